//! Selectors described twice: as a spec has them, and as the library's types.

use nespick::*;
use nespick_cli::spec::Spec;

/// A selector on the host.
pub trait Twin {
    fn init(&mut self, rng: &mut Lfsr);
    fn next(&mut self, rng: &mut Lfsr) -> u16;
    /// What the kind's `peek` or `done` would give.
    fn look(&self) -> Option<(&'static str, u8)>;
    fn save(&self, bytes: &mut [u8]);
}

pub struct Case {
    /// Its keys in a spec.
    pub keys: &'static str,
    pub twin: fn() -> Box<dyn Twin>,
    /// A module whose `all` uses all that the selector has.
    pub rust: &'static str,
}

/// A spec of selectors named `s0`, `s1` and so on.
pub fn spec(settings: &str, keys: &[impl AsRef<str>]) -> Spec {
    let table = |(index, keys): (usize, &str)| format!("s{index} = {{ {keys} }}\n");
    let tables: String = keys.iter().map(AsRef::as_ref).enumerate().map(table).collect();
    Spec::parse(&format!("{settings}\n[selectors]\n{tables}"), "test.toml").unwrap()
}

macro_rules! case {
    ($keys:literal, $type:ty = $new:expr, |$it:ident, $rng:ident| $init:expr, $next:expr $(, $verb:literal => $look:expr)?) => {
        Case {
            keys: $keys,
            twin: || {
                struct Host($type);
                #[allow(unused_variables)]
                impl Twin for Host {
                    fn init(&mut self, $rng: &mut Lfsr) {
                        let $it = &mut self.0;
                        $init
                    }
                    fn next(&mut self, $rng: &mut Lfsr) -> u16 {
                        let $it = &mut self.0;
                        $next.into()
                    }
                    fn look(&self) -> Option<(&'static str, u8)> {
                        let $it = &self.0;
                        None$(.or(Some(($verb, $look.into()))))?
                    }
                    fn save(&self, bytes: &mut [u8]) {
                        State::save(&self.0, bytes).unwrap();
                    }
                }
                Box::new(Host($new))
            },
            rust: stringify! {
                pub fn all($it: &mut $type, $rng: &mut impl Source, bytes: &mut [u8], choice: u8) -> u16 {
                    match choice {
                        0 => { $init; 0 }
                        1 => $it.save(bytes).is_ok().into(),
                        2 => $it.restore(bytes).is_ok().into(),
                        $(3 => $look.into(),)?
                        _ => $next.into(),
                    }
                }
                pub type Selector = $type;
            },
        }
    };
    (range $keys:literal, $count:literal) => {
        // A range has no state, and neither has this type.
        case!($keys, Weighted<1, One> = Weighted::new(), |it, rng| it.reset(), below::<$count>(rng))
    };
    (plain $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng| it.reset(), it.next(rng))
    };
    (no_repeat $keys:literal, $count:literal) => {
        case!($keys, NoRepeat<$count> = NoRepeat::new(), |it, rng| it.reset(rng), it.next(rng))
    };
    (balancer $keys:literal, $cap:literal) => {
        case!($keys, Balancer = Balancer::new::<1>(), |it, rng| it.reset($cap, rng), it.next(rng))
    };
    (bag $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng| it.reset(rng), it.next(rng), "peek" => it.peek())
    };
    (sweep $keys:literal, $count:literal) => {
        case!($keys, Sweep<$count> = Sweep::new(), |it, rng| it.reset(rng), it.next(), "done" => it.is_done())
    };
}

macro_rules! lists {
    ($($name:ident = $values:expr;)*) => {
        $(list!($name = $values);)*
        /// The source of the lists that the cases name.
        pub const LISTS: &str = stringify!($(list!($name = $values);)*);
    };
}

lists! {
    One = [1];
    Loot = [40, 25, 12, 10, 6, 4, 2, 1];
    Gaps = [0, 255, 0, 1, 0];
    Many = [1, 2, 3, 4, 5, 0, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17];
    Repeats = [9, 255, 9, 0, 128];
    Awkward = [4, 5, 6];
}

/// One of each kind, at a size that games use.
pub fn usual() -> Vec<Case> {
    vec![
        case!(range "kind = 'range', count = 6", 6),
        case!(plain "kind = 'lru', items = 12, window = 8", Lru<12, 8>),
        case!(plain "kind = 'ring-lru', items = 22, window = 4", RingLru<22, 4>),
        case!(no_repeat "kind = 'no-repeat', count = 9", 9),
        case!(balancer "kind = 'balancer', max_run = 5", 5),
        case!(bag "kind = 'bag', items = 7", Bag<7>),
        case!(plain "kind = 'history', count = 7, depth = 4, rolls = 6", History<7, 4, 6>),
        case!(plain "kind = 'weighted', weights = [40, 25, 12, 10, 6, 4, 2, 1]", Weighted<8, Loot>),
        case!(plain "kind = 'pity', percent = 5", Pity<5>),
        case!(sweep "kind = 'sweep', count = 960", 960),
    ]
}

/// The least and greatest sizes, those beside 128 and 256, and every option.
pub fn edges() -> Vec<Case> {
    vec![
        case!(range "kind = 'range', count = 1", 1),
        case!(range "kind = 'range', count = 129", 129),
        case!(range "kind = 'range', count = 255", 255),
        case!(range "kind = 'range', count = 256", 256),
        case!(plain "kind = 'lru', items = 1, window = 1", Lru<1, 1>),
        case!(plain "kind = 'lru', items = 2, window = 2", Lru<2, 2>),
        case!(plain "kind = 'lru', items = [9, 255, 9, 0, 128], window = 3", Lru<5, 3, Repeats>),
        case!(plain "kind = 'lru', items = 130, window = 129", Lru<130, 129>),
        case!(plain "kind = 'lru', items = 255, window = 255", Lru<255, 255>),
        case!(plain "kind = 'ring-lru', items = 1, window = 1", RingLru<1, 1>),
        case!(plain "kind = 'ring-lru', items = [9, 255, 9, 0, 128], window = 1", RingLru<5, 1, Repeats>),
        case!(plain "kind = 'ring-lru', items = 129, window = 128", RingLru<129, 128>),
        case!(plain "kind = 'ring-lru', items = 255, window = 255", RingLru<255, 255>),
        case!(no_repeat "kind = 'no-repeat', count = 2", 2),
        case!(no_repeat "kind = 'no-repeat', count = 130", 130),
        case!(no_repeat "kind = 'no-repeat', count = 256", 256),
        case!(balancer "kind = 'balancer', max_run = 1", 1),
        case!(balancer "kind = 'balancer', max_run = 128", 128),
        case!(balancer "kind = 'balancer', max_run = 255", 255),
        case!(bag "kind = 'bag', items = 1", Bag<1>),
        case!(bag "kind = 'bag', items = 2, no_repeat = true", Bag<2, Counting, true>),
        case!(bag "kind = 'bag', items = 7, no_repeat = true, not_first = [4, 5, 6]", Bag<7, Counting, true, Awkward>),
        case!(bag "kind = 'bag', items = [9, 255, 9, 0, 128]", Bag<5, Repeats>),
        case!(bag "kind = 'bag', items = 255", Bag<255>),
        case!(plain "kind = 'history', count = 2, depth = 1, rolls = 1", History<2, 1, 1>),
        case!(plain "kind = 'history', count = 3, depth = 5, rolls = 4", History<3, 5, 4>),
        case!(plain "kind = 'history', count = 7, depth = 4, rolls = 4, not_first = [4, 5, 6]", History<7, 4, 4, Awkward>),
        case!(plain "kind = 'history', count = 255, depth = 130, rolls = 255", History<255, 130, 255>),
        case!(plain "kind = 'weighted', weights = [1]", Weighted<1, One>),
        case!(plain "kind = 'weighted', weights = [0, 255, 0, 1, 0]", Weighted<5, Gaps>),
        case!(plain "kind = 'weighted', weights = [1,2,3,4,5,0,7,8,9,10,11,12,13,14,15,16,17]", Weighted<17, Many>),
        case!(plain "kind = 'pity', percent = 1", Pity<1>),
        case!(plain "kind = 'pity', percent = 99", Pity<99>),
        case!(plain "kind = 'pity', percent = 10, cap = 1", Pity<10, 1>),
        case!(plain "kind = 'pity', percent = 25, cap = 6", Pity<25, 6>),
        case!(sweep "kind = 'sweep', count = 1", 1),
        case!(sweep "kind = 'sweep', count = 255", 255),
        case!(sweep "kind = 'sweep', count = 256", 256),
        case!(sweep "kind = 'sweep', count = 257", 257),
        case!(sweep "kind = 'sweep', count = 65535", 65535),
    ]
}
