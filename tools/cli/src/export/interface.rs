//! The symbols that a spec exports: what each means, and the call to the library behind it.

use crate::spec::{Items, Kind, Profile, Selector, Spec};

/// The generator, or one selector.
pub struct Unit {
    /// Without the prefix.
    pub name: String,
    pub title: String,
    pub zeropage: bool,
    pub state_bytes: usize,
    /// The size of `NAME_board`, or 0 if there is none.
    pub board_bytes: usize,
    /// The library's type for the state, which the program calls `Own`.
    pub rust_type: String,
    /// A constant of that type. Evaluating it makes the library check the parameters.
    pub constructor: &'static str,
    /// The constant lists that `rust_type` names.
    pub lists: Vec<(&'static str, Vec<u8>)>,
    pub functions: Vec<Function>,
}

/// One exported routine.
pub struct Function {
    /// The end of its symbol.
    pub verb: &'static str,
    pub summary: String,
    pub input: Option<Value>,
    pub output: Option<Value>,
    /// Rust that may use `state`, `board`, its input, and a generator: `inlined` or `called`.
    pub body: String,
}

/// An argument or a result.
pub struct Value {
    pub width: Width,
    /// An argument's name, or what a result means.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Byte,
    Word,
}

impl Unit {
    /// Its symbol that ends in `ending`.
    pub fn symbol(&self, prefix: &str, ending: &str) -> String {
        format!("{prefix}{}_{ending}", self.name)
    }
}

impl Function {
    fn new(verb: &'static str, summary: impl Into<String>, body: impl Into<String>) -> Self {
        Self { verb, summary: summary.into(), input: None, output: None, body: body.into() }
    }

    fn takes(self, width: Width, name: &str) -> Self {
        Self { input: Some(Value { width, text: name.into() }), ..self }
    }

    fn gives(self, width: Width, meaning: impl Into<String>) -> Self {
        Self { output: Some(Value { width, text: meaning.into() }), ..self }
    }
}

/// The generator, and then each selector.
pub fn units(spec: &Spec) -> Vec<Unit> {
    std::iter::once(generator(spec.profile)).chain(spec.selectors.iter().map(selector)).collect()
}

fn generator(profile: Profile) -> Unit {
    let profile: &str = match profile {
        Profile::Fast => "Fast",
        Profile::Small => "Small",
    };
    Unit {
        name: "rng".into(),
        title: format!("the generator, {} profile", profile.to_lowercase()),
        zeropage: true,
        state_bytes: 2,
        board_bytes: 0,
        rust_type: format!("Lfsr<{profile}>"),
        constructor: "Own::new(0)",
        lists: Vec::new(),
        functions: vec![
            Function::new(
                "seed",
                "Starts the sequence from any number, such as a count of frames.",
                "state.seed(seed)",
            )
            .takes(Width::Word, "seed"),
            Function::new("stir", "Mixes in a byte, such as the buttons held.", "state.stir(byte)")
                .takes(Width::Byte, "byte"),
            Function::new("next", "Draws a byte.", "state.next_byte()")
                .gives(Width::Byte, "0 to 255"),
        ],
    }
}

fn selector(Selector { name, zeropage, kind }: &Selector) -> Unit {
    let mut lists: Vec<(&str, Vec<u8>)> = Vec::new();
    Unit {
        name: name.clone(),
        title: kind.to_string(),
        zeropage: *zeropage,
        state_bytes: kind.state_bytes(),
        board_bytes: kind.board_bytes(),
        rust_type: rust_type(kind, &mut lists),
        constructor: match kind {
            Kind::Range { .. } => "()",
            Kind::Balancer { .. } => "Own::new::<1>()",
            _ => "Own::new()",
        },
        lists,
        functions: [init(kind), next(kind)].into_iter().chain(extras(kind)).collect(),
    }
}

fn rust_type(kind: &Kind, lists: &mut Vec<(&'static str, Vec<u8>)>) -> String {
    let mut list = |name: &'static str, values: &[u8]| -> &'static str {
        lists.push((name, values.into()));
        name
    };
    let mut contents = |items: &Items| match items {
        Items::Count(_) => "Counting",
        Items::List(values) => list("Items", values),
    };
    match kind {
        Kind::Range { .. } => "()".into(),
        Kind::Lru { items, window } => {
            format!("Lru<{}, {window}, {}>", items.len(), contents(items))
        }
        Kind::RingLru { items, window } => {
            format!("RingLru<{}, {window}, {}>", items.len(), contents(items))
        }
        Kind::NoRepeat { count } => format!("NoRepeat<{count}>"),
        Kind::Balancer { .. } => "Balancer".into(),
        Kind::FreeCells { width, height } => {
            format!("FreeCells<{width}, {height}, {}>", kind.board_bytes())
        }
        Kind::Bag { items, no_repeat, not_first } => {
            let contents: &str = contents(items);
            format!(
                "Bag<{}, {contents}, {no_repeat}, {}>",
                items.len(),
                list("NotFirst", not_first)
            )
        }
        Kind::History { count, depth, rolls, not_first } => {
            format!("History<{count}, {depth}, {rolls}, {}>", list("NotFirst", not_first))
        }
        Kind::Weighted { weights } => {
            format!("Weighted<{}, {}>", weights.len(), list("Weights", weights))
        }
        Kind::Pity { percent, cap } => format!("Pity<{percent}, {}>", cap.unwrap_or(0)),
        Kind::Sweep { count } => format!("Sweep<{count}>"),
    }
}

fn init(kind: &Kind) -> Function {
    const AFRESH: &str = "Starts afresh.";
    const DRAWS: &str = "Starts afresh. It draws, so seed first.";
    let (summary, body): (&str, &str) = match kind {
        Kind::Range { .. } | Kind::Weighted { .. } => ("Does nothing, as there is no state.", ""),
        Kind::Lru { .. } | Kind::RingLru { .. } | Kind::History { .. } | Kind::Pity { .. } => {
            (AFRESH, "state.reset()")
        }
        Kind::NoRepeat { .. } | Kind::Bag { .. } | Kind::Sweep { .. } => {
            (DRAWS, "state.reset(called)")
        }
        Kind::Balancer { max_run: 1 } => (DRAWS, "state.reset(1, called)"),
        // What `reset` gives, but worked out now and not on the console.
        Kind::Balancer { max_run } => (AFRESH, &format!("*state = Balancer::new::<{max_run}>()")),
        Kind::FreeCells { .. } => (
            "Lists the board's empty cells. It draws, so seed first.",
            "state.start(board, inlined)",
        ),
    };
    Function::new("init", summary, body)
}

fn next(kind: &Kind) -> Function {
    let below = |count: usize| format!("0 to {}", count - 1);
    let among = |items: &Items| match items {
        Items::Count(_) => below(items.len()),
        Items::List(_) => "one of the items".into(),
    };
    let (summary, result): (&str, String) = match kind {
        Kind::Range { count } => {
            ("Picks a value, each as likely as the others.", below((*count).into()))
        }
        Kind::Lru { items, .. } | Kind::RingLru { items, .. } => {
            ("Picks one of the least recently used items.", among(items))
        }
        Kind::NoRepeat { count } => ("Picks any value but the last one.", below((*count).into())),
        Kind::Balancer { .. } => ("Flips a coin that leans against streaks.", "0 or 1".into()),
        Kind::FreeCells { .. } => {
            ("Gives an empty cell: the same one until the board changes.", CELL.into())
        }
        Kind::Bag { items, .. } => ("Deals the next item.", among(items)),
        Kind::History { count, .. } => {
            ("Picks a value, rerolling recent ones.", below((*count).into()))
        }
        Kind::Weighted { weights } => {
            ("Picks an index, in proportion to its weight.", below(weights.len()))
        }
        Kind::Pity { .. } => {
            ("Tries a chance that grows with each failure.", "1 for success, else 0".into())
        }
        Kind::Sweep { count } => ("Visits a cell that this pass has not.", below((*count).into())),
    };
    let (width, body): (Width, &str) = match kind {
        Kind::Range { count } => (Width::Byte, &format!("below::<{count}>(inlined)")),
        Kind::Balancer { .. } | Kind::Pity { .. } => (Width::Byte, "state.next(inlined).into()"),
        Kind::FreeCells { .. } => (Width::Byte, "state.generate(board, |_| true).unwrap_or(255)"),
        Kind::Sweep { .. } => (Width::Word, "state.next()"),
        _ => (Width::Byte, "state.next(inlined)"),
    };
    Function::new("next", summary, body).gives(width, result)
}

const CELL: &str = "a cell, or 255 for none";

fn extras(kind: &Kind) -> Vec<Function> {
    match kind {
        Kind::Balancer { .. } => vec![
            Function::new(
                "reset",
                "Starts afresh with a new longest run. 0 is taken as 1.",
                "state.reset(max_run, called)",
            )
            .takes(Width::Byte, "max_run"),
        ],
        Kind::Bag { .. } => vec![
            Function::new("peek", "Shows the next item, and changes nothing.", "state.peek()")
                .gives(Width::Byte, "the item"),
        ],
        Kind::Sweep { .. } => vec![
            Function::new("done", "Says whether a pass has just ended.", "state.is_done().into()")
                .gives(Width::Byte, "1 after a pass's last cell, else 0"),
        ],
        Kind::FreeCells { .. } => vec![
            Function::new(
                "filled",
                "Call this after filling a cell of the board.",
                "state.filled(cell)",
            )
            .takes(Width::Byte, "cell"),
            Function::new(
                "freed",
                "Call this after emptying a cell of the board.",
                "state.freed(cell, inlined)",
            )
            .takes(Width::Byte, "cell"),
            Function::new(
                "open",
                "Looks for an empty cell with eight empty neighbours.",
                "state.fill_board_move(board, tries, called).unwrap_or(255)",
            )
            .takes(Width::Byte, "tries")
            .gives(Width::Byte, CELL),
        ],
        _ => Vec::new(),
    }
}
