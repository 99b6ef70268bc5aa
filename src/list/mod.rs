//! Constant lists as types, which puts them in ROM and lets the compiler check them.

pub mod growing_rule;
pub mod rule;

pub(crate) use rule::count;

/// A constant list of bytes: items, weights or barred values. Declare one with [`list!`](crate::list!).
pub trait List {
    /// The bytes.
    const VALUES: &'static [u8];

    /// How many there are, so that `Bag<{ Fruit::LEN }, Fruit>` need not count them.
    const LEN: usize = Self::VALUES.len();
}

/// Declares a type that implements [`List`].
///
/// ```
/// nespick::list!(
///     /// The silos, 2 and 9, come last and so are safe at first.
///     pub Targets = [0, 1, 3, 4, 5, 6, 7, 8, 10, 11, 2, 9]
/// );
/// let targets = nespick::Lru::<12, 8, Targets>::new();
/// assert_eq!(targets.order().last(), Some(9));
/// ```
#[macro_export]
macro_rules! list {
    ($(#[$attribute:meta])* $visibility:vis $name:ident = $values:expr $(;)?) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $visibility struct $name;

        impl $crate::List for $name {
            const VALUES: &'static [u8] = &$values;
        }
    };
}

list!(
    /// The list with nothing in it.
    pub Empty = []
);

/// The items 0, 1, 2 and so on, as many as the selector has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counting;

impl List for Counting {
    const VALUES: &'static [u8] = &{
        let mut values = [0u8; 256];
        let mut value: usize = 0;
        while value < 256 {
            values[value] = value as u8;
            value += 1;
        }
        values
    };
}

/// Whether `L` is [`Counting`] or has its values, which are their positions and so need no ROM.
pub(crate) const fn counts<L: List>() -> bool {
    let mut position: usize = 0;
    while position < L::VALUES.len() && L::VALUES[position] as usize == position {
        position += 1;
    }
    position == 256 && L::VALUES.len() == 256
}

/// The `N` items of `L`, last first, as a selector keeps them.
pub(crate) const fn reversed<const N: usize, L: List>() -> [u8; N] {
    assert!(N >= 1 && N <= 255, "a list must have 1 to 255 items");
    assert!(counts::<L>() || L::VALUES.len() == N, "N must be the length of the list");
    let mut items = [0u8; N];
    let mut position: usize = 0;
    while position < N {
        items[N - 1 - position] = L::VALUES[position];
        position += 1;
    }
    items
}

/// One more than the highest of the `N` items of `L`.
pub(crate) const fn limit<const N: usize, L: List>() -> usize {
    let (mut limit, mut position) = (0, 0);
    while position < N {
        if L::VALUES[position] as usize >= limit {
            limit = L::VALUES[position] as usize + 1;
        }
        position += 1;
    }
    limit
}

/// The slots and count of a list of `CAPACITY` that opens with `L`. [`Counting`] fills it.
pub(crate) const fn opening<const CAPACITY: usize, L: List>() -> ([u8; CAPACITY], u8) {
    assert!(CAPACITY >= 1 && CAPACITY <= 255, "the capacity must be 1 to 255");
    let count: usize = if counts::<L>() { CAPACITY } else { L::VALUES.len() };
    assert!(count <= CAPACITY, "the opening list is longer than the capacity");
    let mut slots = [0u8; CAPACITY];
    let mut position: usize = 0;
    while position < count {
        slots[count - 1 - position] = L::VALUES[position];
        position += 1;
    }
    (slots, count as u8)
}

/// Sets `items` to [`reversed`].
#[inline(always)]
pub(crate) fn refill<const N: usize, L: List>(items: &mut [u8; N]) {
    if const { counts::<L>() } {
        rule::count_into(items);
    } else {
        *items = const { reversed::<N, L>() };
    }
}

/// Whether `items` is `L` in some order. It takes quadratic time, to need no memory.
pub(crate) fn is_permutation<const N: usize, L: List>(items: &[u8; N]) -> bool {
    if const { counts::<L>() } {
        return (0..N as u8).all(|item| count(items, item) != 0);
    }
    let opening: &[u8; N] = const { &reversed::<N, L>() };
    opening.iter().all(|&item| count(items, item) == count(opening, item))
}

/// The positions in a list whose items may come first.
pub(crate) struct Openers<const N: usize> {
    /// In the list's order, and padded with zeros.
    positions: [u8; N],
    allowed: usize,
}

impl<const N: usize> Openers<N> {
    pub(crate) const fn new<L: List, NotFirst: List>() -> Self {
        let items: [u8; N] = reversed::<N, L>();
        let mut barred: usize = 0;
        while barred < NotFirst::VALUES.len() {
            let is_item: bool = count(&items, NotFirst::VALUES[barred]) != 0;
            assert!(is_item, "NotFirst names a value that is not an item");
            barred += 1;
        }
        let mut positions = [0u8; N];
        let listed: &[u8] = L::VALUES.split_at(N).0;
        let allowed: usize = rule::find_openers(listed, NotFirst::VALUES, &mut positions);
        assert!(allowed != 0, "NotFirst bars every item, so nothing can come first");
        Self { positions, allowed }
    }

    pub(crate) const fn positions(&self) -> &[u8] {
        self.positions.split_at(self.allowed).0
    }
}

/// Checks that `Values` has one entry for each of `N` outcomes.
pub(crate) const fn assert_one_each<const N: usize, Values: List>() {
    assert!(
        counts::<Values>() || Values::VALUES.len() == N,
        "there must be one value for each weight"
    );
}

/// # Safety
/// `index` is within `Values`.
#[inline(always)]
pub(crate) unsafe fn value_at<Values: List>(index: u8) -> u8 {
    if const { counts::<Values>() } {
        return index;
    }
    // SAFETY: the caller's promise.
    unsafe { rule::get(Values::VALUES, index) }
}
