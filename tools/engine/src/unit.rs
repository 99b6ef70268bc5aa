//! What a game sees of the generator or of a selector: its memory, routines and constants.

use std::ops::{Range, RangeInclusive};

use nespick::Source;

pub use crate::call::Width;
use crate::call::{Argument, Call};
use crate::kernels::compose;

/// The generator, or one selector.
#[derive(Debug, Clone, Default)]
pub struct Unit {
    /// The start of each of its symbols, after the prefix.
    pub name: String,
    /// Its kind and keys on one line, such as `lru: items = 12, window = 8`.
    pub title: String,
    /// Whether its state is in the zero page.
    pub zeropage: bool,
    /// How many states lie end to end, if each routine takes the number of one in X.
    pub instances: Option<u8>,
    /// Whether each state ends with a generator of its own.
    pub stream: Option<Stream>,
    /// Where its code and tables go, if not with the rest.
    pub segment: Option<String>,
    /// The parts of one state, in order.
    pub fields: Vec<Field>,
    /// The array that the game and the routines share.
    pub array: Option<Array>,
    /// What it can do.
    pub routines: Vec<Routine>,
    /// The end of each constant's symbol, and its value.
    pub constants: Vec<(String, u8)>,
    /// The game's own constants that it gives, each with the byte that stands in for it here.
    pub game_constants: Vec<(String, u8)>,
}

/// How the generators of a selector's instances start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    /// Each from a seed of its own.
    Own,
    /// All alike, by one call of `NAME_init`.
    Mirrored,
}

/// A part of a state.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    /// The end of its symbol.
    pub name: &'static str,
    /// Its size.
    pub bytes: usize,
    /// What it can hold between calls, once the selector has been started.
    pub values: Values,
    /// How it bears on later draws.
    pub role: Role,
    /// Whether the game has a symbol for it.
    pub is_public: bool,
}

/// What a field can hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Values {
    /// Each byte is in this range.
    Bytes(RangeInclusive<u8>),
    /// Two bytes, low first.
    Word {
        /// The largest.
        max: u16,
        /// Each is a multiple of this.
        step: u16,
    },
}

/// How a field bears on later draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It decides what a draw does.
    Steers,
    /// Draws rearrange it without looking at it.
    List,
    /// It only says where the list starts.
    Head,
}

/// An array that the game reads or writes too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Array {
    /// `NAME_board`, which the export defines.
    Board {
        /// Its size.
        bytes: usize,
    },
    /// One that the game defines.
    Outside {
        /// Its name in the game.
        symbol: String,
        /// The most of it that a routine can use.
        bytes: usize,
    },
    /// What a routine of the game's would give for each index. Only a trial has such an array.
    Answers {
        /// The routine's name in the game.
        routine: String,
        /// The most indices that it can be asked about.
        bytes: usize,
    },
}

/// One exported routine.
#[derive(Debug, Clone)]
pub struct Routine {
    /// The end of its symbol.
    pub verb: Verb,
    /// What it does, in whole sentences.
    pub summary: String,
    /// Its argument, apart from the instance.
    pub input: Option<Input>,
    /// Its result.
    pub output: Option<Output>,
    /// The library's code behind it.
    pub call: Call,
}

/// A routine's argument.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Input {
    /// Its name in C.
    pub name: &'static str,
    /// Where it is.
    pub width: Width,
    /// The values that a game has reason to pass. Others are safe too.
    pub usual: RangeInclusive<u16>,
}

/// A routine's result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Output {
    /// Where it is.
    pub width: Width,
    /// Whether it is in two's complement.
    pub signed: bool,
    /// Completes "it returns".
    pub meaning: String,
}

macro_rules! verbs {
    ($($verb:ident $name:literal,)*) => {
        /// The end of a routine's symbol.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Verb {
            $(#[doc = concat!("`NAME_", $name, "`")] $verb,)*
        }

        impl Verb {
            /// In the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$verb),*];

            /// As in the symbol.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$verb => $name,)*
                }
            }
        }
    };
}

verbs! {
    Seed "seed",
    Stir "stir",
    Init "init",
    Next "next",
    Peek "peek",
    Reset "reset",
    Done "done",
    Filled "filled",
    Freed "freed",
    Open "open",
    Pick "pick",
    Add "add",
    Remove "remove",
    Count "count",
    Left "left",
}

impl Unit {
    /// Its symbol that ends in `ending`.
    pub fn symbol(&self, prefix: &str, ending: &str) -> String {
        format!("{prefix}{}_{ending}", self.name)
    }

    /// The size of one state.
    pub fn state_bytes(&self) -> usize {
        self.fields.iter().map(|field| field.bytes).sum()
    }

    /// The size of `NAME_state`, which holds every instance.
    pub fn all_state_bytes(&self) -> usize {
        self.state_bytes() * usize::from(self.instances.unwrap_or(1))
    }

    /// The size of `NAME_board`, or 0 if there is none.
    pub fn board_bytes(&self) -> usize {
        if let Some(Array::Board { bytes }) = self.array { bytes } else { 0 }
    }

    /// The size of the board or of the game's array, or 0 if there is neither.
    pub fn array_bytes(&self) -> usize {
        match self.array {
            Some(
                Array::Board { bytes }
                | Array::Outside { bytes, .. }
                | Array::Answers { bytes, .. },
            ) => bytes,
            None => 0,
        }
    }

    /// What a trial calls its array.
    pub fn array_symbol(&self, prefix: &str) -> Option<String> {
        Some(match self.array.as_ref()? {
            Array::Board { .. } => self.symbol(prefix, "board"),
            Array::Outside { symbol, .. } => symbol.clone(),
            Array::Answers { routine, .. } => format!("{routine}()"),
        })
    }

    /// How many instances this routine chooses among, if it takes one.
    pub fn instances_for(&self, verb: Verb) -> Option<u8> {
        self.instances.filter(|_| verb != Verb::Init || self.stream != Some(Stream::Mirrored))
    }

    /// Runs a routine on the host, as the 6502 would on all of `NAME_state`.
    pub fn run(
        &self,
        routine: &Routine,
        (states, instance): (&mut [u8], u8),
        array: &mut [u8],
        input: u16,
        source: &mut dyn Source,
    ) -> u16 {
        let (stride, count) = (self.state_bytes(), self.instances_for(routine.verb));
        let start: usize = usize::from(count.map_or(0, |count| instance.min(count - 1))) * stride;
        let result: u16 = routine.call.run(&mut states[start..][..stride], array, input, source);
        if count != self.instances {
            compose::repeat_first(self.all_states(), stride as u16).run(states, &mut [], 0, source);
        }
        result
    }

    pub(crate) fn all_states(&self) -> Argument {
        Argument::State { offset: 0, bytes: self.all_state_bytes() }
    }

    /// Each field, after its offset in a state.
    pub fn layout(&self) -> impl Iterator<Item = (usize, &Field)> {
        self.fields.iter().scan(0, |end: &mut usize, field| {
            *end += field.bytes;
            Some((*end - field.bytes, field))
        })
    }

    /// Its routine for `verb`, if it has one.
    pub fn routine(&self, verb: Verb) -> Option<&Routine> {
        self.routines.iter().find(|routine| routine.verb == verb)
    }
}

impl Field {
    pub(crate) fn byte(name: &'static str, values: RangeInclusive<u8>) -> Self {
        Self::array(name, 1, values)
    }

    pub(crate) fn array(name: &'static str, bytes: usize, values: RangeInclusive<u8>) -> Self {
        Self { name, bytes, values: Values::Bytes(values), role: Role::Steers, is_public: false }
    }

    pub(crate) fn word(name: &'static str, max: u16, step: u16) -> Self {
        Self {
            name,
            bytes: 2,
            values: Values::Word { max, step },
            role: Role::Steers,
            is_public: false,
        }
    }

    pub(crate) fn list(bytes: usize) -> Self {
        Self { role: Role::List, ..Self::array("items", bytes, 0..=255) }
    }
}

impl Routine {
    pub(crate) fn new(verb: Verb, summary: impl Into<String>, call: Call) -> Self {
        Self { verb, summary: summary.into(), input: None, output: None, call }
    }

    pub(crate) fn init(call: Call) -> Self {
        Self::new(Verb::Init, "Starts afresh.", call)
    }

    pub(crate) fn drawing_init(call: Call) -> Self {
        Self::new(Verb::Init, "Starts afresh. It draws, so seed first.", call)
    }

    pub(crate) fn idle_init() -> Self {
        Self::new(Verb::Init, "Does nothing, as there is no state.", compose::nothing())
    }

    pub(crate) fn next(summary: impl Into<String>, meaning: impl Into<String>, call: Call) -> Self {
        Self::new(Verb::Next, summary, call).gives(Width::Byte, meaning)
    }

    pub(crate) fn takes(
        self,
        width: Width,
        name: &'static str,
        usual: RangeInclusive<u16>,
    ) -> Self {
        Self { input: Some(Input { name, width, usual }), ..self }
    }

    pub(crate) fn gives(self, width: Width, meaning: impl Into<String>) -> Self {
        Self { output: Some(Output { width, signed: false, meaning: meaning.into() }), ..self }
    }

    pub(crate) fn signed(self, signed: bool) -> Self {
        Self { output: self.output.map(|output| Output { signed, ..output }), ..self }
    }
}

/// Finds the fields of a state for a kernel, by their names.
#[derive(Clone, Copy)]
pub struct Layout<'a>(pub(crate) &'a [Field]);

impl Layout<'_> {
    pub(crate) fn of(self, name: &str) -> Argument {
        self.span(name, name)
    }

    pub(crate) fn whole(self) -> Argument {
        Argument::State { offset: 0, bytes: self.0.iter().map(|field| field.bytes).sum() }
    }

    /// These two fields and all between them, as one.
    pub(crate) fn span(self, first: &str, last: &str) -> Argument {
        let place = |name: &str| self.0.iter().position(|it| it.name == name).expect("a field");
        let size = |fields: &[Field]| fields.iter().map(|field| field.bytes).sum();
        let (before, within) = self.0[..=place(last)].split_at(place(first));
        Argument::State { offset: size(before), bytes: size(within) }
    }

    /// These entries of the list that a state starts with.
    pub(crate) fn entries(self, entries: Range<usize>) -> Argument {
        Argument::State { offset: entries.start, bytes: entries.len() }
    }
}
