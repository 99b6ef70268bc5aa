//! Least recently used, among items that come and go.

use core::marker::PhantomData;

use crate::lru::check_window;
use crate::rule::{self, growing_list, range::masks};
use crate::selector::impl_selector;
use crate::{list, Empty, List, Source};

/// An [`Lru`](crate::Lru) of up to `CAPACITY` items, which the game adds and removes as it goes.
///
/// `L` gives the opening items. While there are no more than `WINDOW`, any can come next, even the
/// last one picked. As long as nothing changes, its sequence is that of an `Lru` of the same items.
///
/// ```
/// nespick::list!(Easy = [0, 1, 2, 3, 4]);
/// let mut rng = nespick::Rng::new(1);
/// let mut pieces = nespick::GrowingLru::<8, 2, Easy>::new();
///
/// assert!(pieces.add(7)); // the level has gone up
/// assert!((0..4).all(|_| pieces.next(&mut rng) != Some(7))); // it waits its turn
/// assert!(pieces.remove(0));
/// assert_eq!(pieces.count(), 5);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct GrowingLru<const CAPACITY: usize, const WINDOW: usize, L: List = Empty> {
    /// Most recent first.
    slots: [u8; CAPACITY],
    /// At most `CAPACITY`.
    count: u8,
    list: PhantomData<L>,
}

impl<const CAPACITY: usize, const WINDOW: usize, L: List> GrowingLru<CAPACITY, WINDOW, L> {
    /// The opening items. `CAPACITY` is 1 to 255, and `WINDOW` 1 to `CAPACITY`.
    pub const fn new() -> Self {
        const {
            let (slots, count) = list::opening::<CAPACITY, L>();
            check_window(CAPACITY, WINDOW);
            Self { slots, count, list: PhantomData }
        }
    }

    /// Goes back to the opening items.
    #[inline]
    pub fn reset(&mut self) {
        *self = Self::new();
    }

    /// Picks an item and makes it the most recent. An empty list gives `None` without drawing.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> Option<u8> {
        let masks: &[u8; WINDOW] = const { &masks::<WINDOW>() };
        // SAFETY: `new` checked the sizes, and `count` is at most `CAPACITY`.
        unsafe { rule::growing_lru::next(&mut self.slots, self.count, WINDOW as u8, masks, source) }
    }

    /// Adds `item` as the most recent, even if it is there already. A full list gives `false`.
    #[inline]
    pub fn add(&mut self, item: u8) -> bool {
        // SAFETY: `count` is at most `CAPACITY`.
        unsafe { growing_list::insert(&mut self.slots, &mut self.count, 0, item) }
    }

    /// Removes the least recent entry equal to `item`, or gives `false` if there is none.
    #[inline]
    pub fn remove(&mut self, item: u8) -> bool {
        // SAFETY: `count` is at most `CAPACITY`.
        unsafe { growing_list::remove(&mut self.slots, &mut self.count, item) }.is_some()
    }

    /// How many items there are.
    #[inline]
    pub const fn count(&self) -> u8 {
        self.count
    }

    /// The items, least recent first. The next pick is one of the first `WINDOW`.
    #[inline]
    pub fn order(&self) -> impl Iterator<Item = u8> + '_ {
        self.slots.get(..usize::from(self.count)).unwrap_or_default().iter().rev().copied()
    }

    fn is_valid(&self) -> bool {
        growing_list::is_valid(&self.slots, self.count)
    }
}

impl_selector!(
    [const CAPACITY: usize, const WINDOW: usize, L: List]
    GrowingLru<CAPACITY, WINDOW, L> => Option<u8>, reset()
);
