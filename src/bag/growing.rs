//! Every item once, then again, among items that come and go.

use core::marker::PhantomData;

use crate::rule::growing_bag::{self, Round};
use crate::rule::{bag, range::masks};
use crate::selector::impl_selector;
use crate::{list, Counting, Empty, List, Source};

/// A [`Bag`](crate::Bag) of up to `CAPACITY` items, which the game adds and removes as it goes.
///
/// `L` gives the opening items, and `NO_REPEAT` is as for a `Bag` while there are two or more. As
/// long as nothing changes, its sequence is that of a `Bag` of the same items.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut deck = nespick::GrowingBag::<20>::new();
/// assert_eq!(deck.next(&mut rng), None);
///
/// for card in [3, 3, 8] {
///     deck.add(card, &mut rng);
/// }
/// let mut hand = [(); 3].map(|()| deck.next(&mut rng));
/// hand.sort();
/// assert_eq!(hand, [Some(3), Some(3), Some(8)]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct GrowingBag<const CAPACITY: usize, L: List = Empty, const NO_REPEAT: bool = false> {
    slots: [u8; CAPACITY],
    /// Always valid for `slots`.
    round: Round,
    list: PhantomData<L>,
}

impl<const CAPACITY: usize, L: List, const NO_REPEAT: bool> GrowingBag<CAPACITY, L, NO_REPEAT> {
    const MASKS: &'static [u8; CAPACITY] = &masks::<CAPACITY>();
    const OPENING: u8 = list::opening::<CAPACITY, L>().1;

    /// The opening items. `CAPACITY` is 1 to 255.
    ///
    /// Its first deal is the first of them; [`reset`](Self::reset) draws one instead.
    pub const fn new() -> Self {
        const {
            let (slots, count) = list::opening::<CAPACITY, L>();
            let round = Round { count, at: count.saturating_sub(1), started: 0 };
            Self { slots, round, list: PhantomData }
        }
    }

    /// Goes back to the opening items, and draws the first deal if there are any.
    #[inline]
    pub fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        *self = Self::new();
        if let Some(items @ [_, ..]) = self.slots.get_mut(..usize::from(Self::OPENING)) {
            let openers: &[u8] = const { Counting::VALUES.split_at(Self::OPENING as usize).0 };
            // SAFETY: there are items, and any of them may come first.
            unsafe { bag::open(items, &mut self.round.at, false, openers, source) };
        }
    }

    /// The item that [`next`](Self::next) will deal.
    ///
    /// Removing that value can change it, and so can adding one before the first deal.
    #[inline(always)]
    pub fn peek(&self) -> Option<u8> {
        // SAFETY: `round` is valid.
        unsafe { growing_bag::peek(&self.slots, &self.round) }
    }

    /// Deals an item, and draws the one after it. An empty bag gives `None` without drawing.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> Option<u8> {
        // SAFETY: `round` is valid.
        unsafe {
            growing_bag::next(&mut self.slots, &mut self.round, NO_REPEAT, Self::MASKS, source)
        }
    }

    /// Adds `item` to the round under way, even if it is there already. A full bag gives `false`.
    #[inline]
    pub fn add(&mut self, item: u8, source: &mut (impl Source + ?Sized)) -> bool {
        // SAFETY: `round` is valid.
        unsafe { growing_bag::add(&mut self.slots, &mut self.round, item, Self::MASKS, source) }
    }

    /// Removes an entry equal to `item`, or gives `false` if there is none. Of several, it takes
    /// one that this round has dealt if it can.
    #[inline]
    pub fn remove(&mut self, item: u8, source: &mut (impl Source + ?Sized)) -> bool {
        let Self { slots, round, .. } = self;
        // SAFETY: `round` is valid.
        unsafe { growing_bag::remove(slots, round, item, NO_REPEAT, Self::MASKS, source) }
    }

    /// How many items there are, dealt or not.
    #[inline]
    pub const fn count(&self) -> u8 {
        self.round.count
    }

    /// How many deals this round has left, which is 0 only if the bag is empty.
    #[inline]
    pub const fn left(&self) -> u8 {
        self.round.left()
    }

    fn is_valid(&self) -> bool {
        self.round.is_valid(&self.slots)
    }
}

impl_selector!(
    [const CAPACITY: usize, L: List, const NO_REPEAT: bool]
    GrowingBag<CAPACITY, L, NO_REPEAT> => Option<u8>, reset(source)
);
