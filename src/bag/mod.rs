//! Every item once, then again.

pub mod growing;
pub mod growing_rule;
pub mod preview;
pub mod preview_rule;
pub mod rule;

use core::marker::PhantomData;

use crate::list::{self, Openers};
use crate::rule::range::masks;
use crate::selector::impl_selector;
use crate::{Counting, Empty, List, Source};

/// Deals each of `N` items once in random order, then refills.
///
/// Each draw makes one swap, so none pays for a whole shuffle. At most `2 * N - 2` others come
/// between two deals of an item.
///
/// - `L` gives the items. A value listed twice is dealt twice from each bag.
/// - `NO_REPEAT` keeps the last entry of one bag from opening the next.
/// - `NotFirst` lists values that cannot be the very first deal. They stay in the first bag.
///
/// ```
/// use nespick::{Bag, Counting, Rng};
///
/// nespick::list!(Awkward = [4, 5, 6]);
/// let mut rng = Rng::new(1);
/// let mut pieces = Bag::<7, Counting, false, Awkward>::new();
/// pieces.reset(&mut rng);
/// assert!(pieces.peek() < 4);
///
/// let mut dealt = [(); 7].map(|()| pieces.next(&mut rng));
/// dealt.sort();
/// assert_eq!(dealt, [0, 1, 2, 3, 4, 5, 6]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Bag<
    const N: usize,
    L: List = Counting,
    const NO_REPEAT: bool = false,
    NotFirst: List = Empty,
> {
    /// Still in the bag below `at`, and dealt above it.
    items: [u8; N],
    /// The slot of the next deal, which is already drawn. Below `N`.
    at: u8,
    lists: PhantomData<(L, NotFirst)>,
}

impl<const N: usize, L: List, const NO_REPEAT: bool, NotFirst: List>
    Bag<N, L, NO_REPEAT, NotFirst>
{
    const OPENERS: &'static [u8] = Openers::<N>::new::<L, NotFirst>().positions();
    const TOP: u8 = (N - 1) as u8;

    /// A full bag. `N` is 1 to 255.
    ///
    /// Its first deal is the first item not barred; [`reset`](Self::reset) draws one instead.
    pub const fn new() -> Self {
        const { assert!(N >= 2 || !NO_REPEAT, "avoiding a repeat takes at least two items") };
        const {
            let mut items: [u8; N] = list::reversed::<N, L>();
            let first = (Self::TOP - Self::OPENERS[0]) as usize;
            (items[first], items[N - 1]) = (items[N - 1], items[first]);
            Self { items, at: Self::TOP, lists: PhantomData }
        }
    }

    /// Puts every item back, and draws the first deal.
    #[inline]
    pub fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        list::refill::<N, L>(&mut self.items);
        let counts: bool = const { list::counts::<L>() };
        // SAFETY: `new` checked the size, and these are the list's openers.
        unsafe { rule::open(&mut self.items, &mut self.at, counts, Self::OPENERS, source) };
    }

    /// The item that [`next`](Self::next) will deal.
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        // SAFETY: `at` is below `N`.
        unsafe { rule::peek(&self.items, self.at) }
    }

    /// How many deals this round has left, from `N` down to 1.
    #[inline(always)]
    pub const fn left(&self) -> u8 {
        self.left_before(0)
    }

    /// The same, as it was `deals` ago, which is below `N`.
    #[inline(always)]
    pub(crate) const fn left_before(&self, deals: u8) -> u8 {
        rule::left(N as u8, self.at, deals)
    }

    /// Deals an item, and draws the one after it.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        let masks: &[u8; N] = const { &masks::<N>() };
        // SAFETY: `new` checked the sizes, and `at` is below `N`.
        unsafe { rule::next(&mut self.items, &mut self.at, NO_REPEAT, masks, source) }
    }

    /// A deal for a constant, where there is nothing to draw from.
    pub(crate) const fn deal_unshuffled(&mut self) -> u8 {
        let item: u8 = self.items[self.at as usize];
        self.at = if self.at == 0 { Self::TOP } else { self.at - 1 };
        item
    }

    pub(crate) const fn items(&self) -> &[u8; N] {
        &self.items
    }

    pub(crate) fn is_valid(&self) -> bool {
        usize::from(self.at) < N && list::is_permutation::<N, L>(&self.items)
    }
}

impl_selector!(
    [const N: usize, L: List, const NO_REPEAT: bool, NotFirst: List]
    Bag<N, L, NO_REPEAT, NotFirst> => u8, below list::limit::<N, L>(), reset(source)
);
