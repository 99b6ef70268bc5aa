//! Selectors described twice: as a spec has them, and as the library's types.

use nespick::*;

use crate::twin::Case;

/// The selectors that have the same methods.
macro_rules! shape {
    // These have no state, and neither has this type.
    (function $keys:literal, |$rng:ident, $input:ident, $array:ident: $type:ty| $next:expr) => {
        case!($keys, Weighted<1, One> = Weighted::new(), |it, $rng, $input, $array: $type|
            Init => it.reset(), Next => $next)
    };
    (draw $keys:literal, |$rng:ident| $next:expr) => {
        shape!(function $keys, |$rng, input, array: [u8; 0]| $next)
    };
    (range $keys:literal, $count:literal) => {
        shape!(draw $keys, |rng| below::<$count>(rng))
    };
    (plain $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng| Init => it.reset(), Next => it.next(rng))
    };
    (seeded $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng| Init => it.reset(rng), Next => it.next(rng))
    };
    (tables $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng, table, array: [u8; 0]|
            Init => it.reset(), Next => it.next(table as u8, rng))
    };
    (balancer $keys:literal, $cap:literal) => {
        case!($keys, Balancer = Balancer::new::<1>(), |it, rng, cap, array: [u8; 0]|
            Init => it.reset($cap, rng), Next => it.next(rng), Reset => it.reset(cap as u8, rng))
    };
    (bag $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng|
            Init => it.reset(rng), Next => it.next(rng), Peek => it.peek(), Left => it.left())
    };
    (preview $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng, ahead, array: [u8; 0]|
            Init => it.reset(rng), Next => it.next(rng), Peek => it.peek(ahead as u8), Left => it.left())
    };
    (growing_bag $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng, item, array: [u8; 0]|
            Init => it.reset(rng), Next => it.next(rng), Peek => it.peek(), Count => it.count(), Left => it.left(),
            Add => it.add(item as u8, rng), Remove => it.remove(item as u8, rng))
    };
    (growing_lru $keys:literal, $type:ty) => {
        case!($keys, $type = <$type>::new(), |it, rng, item, array: [u8; 0]|
            Init => it.reset(), Next => it.next(rng), Count => it.count(),
            Add => it.add(item as u8), Remove => it.remove(item as u8))
    };
    (sweep $keys:literal, $count:literal) => {
        case!($keys, Sweep<$count> = Sweep::new(), |it, rng|
            Init => it.reset(rng), Next => it.next(), Done => it.is_done())
    };
    (cells $keys:literal, $type:ty, $cell:ty, $area:literal) => {
        case!($keys, $type = <$type>::new(), |it, rng, input, board: [u8; $area]|
            Init => it.start(board, rng),
            Next => it.generate(board, |_| true),
            Pick => it.pick(board, rng),
            Open => it.fill_board_move(board, input as u8, rng),
            Filled => it.filled(input as $cell),
            Freed => it.freed(input as $cell, rng))
    };
}

macro_rules! lists {
    ($($kind:ident $name:ident = [$($values:tt)*];)*) => {
        $($kind!($name = [$($values)*]);)*
        /// The source of the lists that the cases name.
        pub const LISTS: &str = stringify!($($kind!($name = [$($values)*]);)*);
    };
}

lists! {
    list One = [1];
    list Loot = [40, 25, 12, 10, 6, 4, 2, 1];
    list Gaps = [0, 255, 0, 1, 0];
    list Many = [1, 2, 3, 4, 5, 0, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17];
    list Repeats = [9, 255, 9, 0, 128];
    list Awkward = [4, 5, 6];
    list Three = [0, 1, 2];
    list Prizes = [10, 20, 50];
    list Zones = [7, 9, 0, 9, 20, 4];
    weights Rates = [0, 0.78125, 33.3, 100];
    weights Rare = [900, 90, 9, 1];
    weights Halves = [1.5, 0, 2];
    weights Levels = [[6, 3, 1], [0, 1, 1]];
    weights FineLevels = [[900, 99, 1], [200, 100, 50]];
}

/// One of each rule, at a size that games use.
pub fn usual() -> Vec<Case> {
    vec![
        shape!(range "kind = 'range', count = 6", 6),
        shape!(plain "kind = 'lru', items = 12, window = 8", Lru<12, 8>),
        shape!(plain "kind = 'ring-lru', items = 22, window = 4", RingLru<22, 4>),
        shape!(seeded "kind = 'no-repeat', count = 9", NoRepeat<9>),
        shape!(balancer "kind = 'balancer', max_run = 5", 5),
        shape!(bag "kind = 'bag', items = 7", Bag<7>),
        shape!(plain "kind = 'history', count = 7, depth = 4, rolls = 6", History<7, 4, 6>),
        shape!(plain "kind = 'weighted', weights = [40, 25, 12, 10, 6, 4, 2, 1]", Weighted<8, Loot>),
        shape!(plain "kind = 'pity', percent = 5", Pity<5>),
        shape!(sweep "kind = 'sweep', count = 960", 960),
        shape!(cells "kind = 'free-cells', width = 6, height = 5", FreeCells<6, 5, 30>, u8, 30),
        shape!(function "kind = 'below'", |rng, n, array: [u8; 0]| up_to(rng, (n as u8).wrapping_sub(1))),
        shape!(function "kind = 'choose', array = 'slots', count = 8", |rng, n, array: [u8; 8]| choose(rng, array, |&entry| entry != 0)),
        shape!(function "kind = 'shuffle', array = 'deck', count = 8", |rng, n, array: [u8; 8]| shuffle(rng, array)),
        shape!(draw "kind = 'chance', percent = 0.6", |rng| chance::<6, 1000>(rng)),
        shape!(draw "kind = 'range', min = -1, max = 1", |rng| between(rng, -1i8..=1)),
        shape!(draw "kind = 'range', count = 320", |rng| between(rng, 0u16..=319)),
        shape!(draw "kind = 'range', count = 10, steady = true", |rng| steady_below::<10>(rng)),
        shape!(plain "kind = 'weighted', weights = [900, 90, 9, 1]", FineWeighted<4, Rare>),
        shape!(tables "kind = 'weighted', tables = [[6, 3, 1], [0, 1, 1]]", WeightedTables<2, 3, Levels>),
        shape!(plain "kind = 'pity', percent = 2.5", FinePity<25, 1000>),
        shape!(plain "kind = 'pity', base = 0.6, ramp_from = 14, ramp = 6", RampPity<6, 14, 60, 1000>),
        shape!(seeded "kind = 'no-repeat', count = 7, repeat_percent = 10", RareRepeat<7, 10>),
        shape!(preview "kind = 'bag', items = 7, preview = 4", PreviewBag<7, 4>),
        shape!(growing_bag "kind = 'bag', items = 3, capacity = 12", GrowingBag<12, Three>),
        shape!(function "kind = 'range', min = 2, max = 11, avoid = 3", |rng, from, array: [u8; 0]| between_except(rng, 2..=11, from as u8, 3)),
        shape!(function "kind = 'chance', percent = [0, '1/128', 33.3, 100]", |rng, entry, array: [u8; 0]| chance_by::<4, Rates>(rng, entry as u8)),
        shape!(function "kind = 'weighted', array = 'threat', count = 5", |rng, n, array: [u8; 5]| choose_weighted(rng, array)),
        shape!(function "kind = 'choose', test = 'fits', count = 9", |rng, n, array: [u8; 9]| choose(rng, array, |&entry| entry != 0)),
        shape!(tables "kind = 'weighted', tables = [[6, 3, 1], [0, 1, 1]], values = [[7, 9, 0], [9, 20, 4]]", WeightedTables<2, 3, Levels, Zones>),
        shape!(growing_lru "kind = 'lru', items = 3, capacity = 22, window = 4", GrowingLru<22, 4, Three>),
    ]
}

/// The least and greatest sizes, those beside 128 and 256, and every option.
pub fn edges() -> Vec<Case> {
    vec![
        shape!(range "kind = 'range', count = 1", 1),
        shape!(range "kind = 'range', count = 129", 129),
        shape!(range "kind = 'range', count = 255", 255),
        shape!(range "kind = 'range', count = 256", 256),
        shape!(plain "kind = 'lru', items = 1, window = 1", Lru<1, 1>),
        shape!(plain "kind = 'lru', items = 2, window = 2", Lru<2, 2>),
        shape!(plain "kind = 'lru', items = [9, 255, 9, 0, 128], window = 3", Lru<5, 3, Repeats>),
        shape!(plain "kind = 'lru', items = 130, window = 129", Lru<130, 129>),
        shape!(plain "kind = 'lru', items = 255, window = 255", Lru<255, 255>),
        shape!(plain "kind = 'ring-lru', items = 1, window = 1", RingLru<1, 1>),
        shape!(plain "kind = 'ring-lru', items = [9, 255, 9, 0, 128], window = 1", RingLru<5, 1, Repeats>),
        shape!(plain "kind = 'ring-lru', items = 129, window = 128", RingLru<129, 128>),
        shape!(plain "kind = 'ring-lru', items = 255, window = 255", RingLru<255, 255>),
        shape!(seeded "kind = 'no-repeat', count = 2", NoRepeat<2>),
        shape!(seeded "kind = 'no-repeat', count = 130", NoRepeat<130>),
        shape!(seeded "kind = 'no-repeat', count = 256", NoRepeat<256>),
        shape!(balancer "kind = 'balancer', max_run = 1", 1),
        shape!(balancer "kind = 'balancer', max_run = 128", 128),
        shape!(balancer "kind = 'balancer', max_run = 255", 255),
        shape!(bag "kind = 'bag', items = 1", Bag<1>),
        shape!(bag "kind = 'bag', items = 2, no_repeat = true", Bag<2, Counting, true>),
        shape!(bag "kind = 'bag', items = 7, no_repeat = true, not_first = [4, 5, 6]", Bag<7, Counting, true, Awkward>),
        shape!(bag "kind = 'bag', items = [9, 255, 9, 0, 128]", Bag<5, Repeats>),
        shape!(bag "kind = 'bag', items = 255", Bag<255>),
        shape!(plain "kind = 'history', count = 2, depth = 1, rolls = 1", History<2, 1, 1>),
        shape!(plain "kind = 'history', count = 3, depth = 5, rolls = 4", History<3, 5, 4>),
        shape!(plain "kind = 'history', count = 7, depth = 4, rolls = 4, not_first = [4, 5, 6]", History<7, 4, 4, Awkward>),
        shape!(plain "kind = 'history', count = 255, depth = 130, rolls = 255", History<255, 130, 255>),
        shape!(plain "kind = 'weighted', weights = [1]", Weighted<1, One>),
        shape!(plain "kind = 'weighted', weights = [0, 255, 0, 1, 0]", Weighted<5, Gaps>),
        shape!(plain "kind = 'weighted', weights = [1,2,3,4,5,0,7,8,9,10,11,12,13,14,15,16,17]", Weighted<17, Many>),
        shape!(plain "kind = 'pity', percent = 1", Pity<1>),
        shape!(plain "kind = 'pity', percent = 99", Pity<99>),
        shape!(plain "kind = 'pity', percent = 10, cap = 1", Pity<10, 1>),
        shape!(plain "kind = 'pity', percent = 25, cap = 6", Pity<25, 6>),
        shape!(sweep "kind = 'sweep', count = 1", 1),
        shape!(sweep "kind = 'sweep', count = 255", 255),
        shape!(sweep "kind = 'sweep', count = 256", 256),
        shape!(sweep "kind = 'sweep', count = 257", 257),
        shape!(sweep "kind = 'sweep', count = 65535", 65535),
        shape!(cells "kind = 'free-cells', width = 1, height = 1", FreeCells<1, 1, 1>, u8, 1),
        shape!(cells "kind = 'free-cells', width = 17, height = 15", FreeCells<17, 15, 255>, u8, 255),
        shape!(cells "kind = 'free-cells', width = 16, height = 16", FreeCells<16, 16, 256, u16>, u16, 256),
        shape!(function "kind = 'choose', array = 'slots', count = 255, where = 'zero', mask = 0x81", |rng, n, array: [u8; 255]| choose(rng, array, |&entry| entry & 0x81 == 0)),
        shape!(function "kind = 'shuffle', array = 'deck', count = 256", |rng, n, array: [u8; 256]| shuffle(rng, array)),
        shape!(function "kind = 'range', count = 256, avoid = 255", |rng, from, array: [u8; 0]| between_except(rng, 0..=255, from as u8, 255)),
        shape!(function "kind = 'range', count = 2, avoid = 2", |rng, from, array: [u8; 0]| between_except(rng, 0..=1, from as u8, 2)),
        shape!(function "kind = 'weighted', array = 'threat', count = 255", |rng, n, array: [u8; 255]| choose_weighted(rng, array)),
        shape!(draw "kind = 'chance', one_in = 8", |rng| chance::<1, 8>(rng)),
        shape!(draw "kind = 'chance', percent = 100", |rng| chance::<1, 1>(rng)),
        shape!(draw "kind = 'chance', one_in = 65536", |rng| chance::<1, 65536>(rng)),
        shape!(draw "kind = 'range', count = 65536", |rng| between(rng, 0..=u16::MAX)),
        shape!(draw "kind = 'range', min = -160, max = 159", |rng| between(rng, -160i16..=159)),
        shape!(draw "kind = 'range', count = 100, steady = true", |rng| steady_below::<100>(rng)),
        shape!(draw "kind = 'range', count = 65535, steady = true", |rng| steady_below::<65535>(rng)),
        shape!(plain "kind = 'weighted', weights = [1.5, 0, 2], values = [10, 20, 50], steady = true", FineWeighted<3, Halves, Prizes, true>),
        shape!(tables "kind = 'weighted', tables = [[900, 99, 1], [200, 100, 50]], values = [10, 20, 50]", WeightedTables<2, 3, FineLevels, Prizes>),
        shape!(plain "kind = 'pity', base = 0, ramp_from = 300, ramp = 20, cap = 303", RampPity<0, 300, 20, 100, 303>),
        shape!(preview "kind = 'bag', items = 7, preview = 9, no_repeat = true, not_first = [4, 5, 6]", PreviewBag<7, 9, Counting, true, Awkward>),
        shape!(growing_bag "kind = 'bag', items = [], capacity = 2, no_repeat = true", GrowingBag<2, Empty, true>),
        shape!(growing_lru "kind = 'lru', items = [], capacity = 255, window = 255", GrowingLru<255, 255>),
    ]
}
