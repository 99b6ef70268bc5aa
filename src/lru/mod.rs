//! Least recently used, as a list that shifts.

pub mod growing;
pub mod growing_rule;
pub mod ring;
pub mod ring_rule;
pub mod rule;

use core::marker::PhantomData;

use crate::selector::impl_selector;
use crate::{list, Counting, List, Source};

/// Picks evenly among the `WINDOW` least recently used of `N` items.
///
/// A picked entry cannot return for `N - WINDOW` draws. `L` gives the items in their opening
/// order, so those listed late are safe at first; a value listed twice comes twice as often. A draw
/// takes time in proportion to `N`, which [`RingLru`](crate::RingLru) avoids. The idea is from the
/// NESdev wiki's "Least recently used" page.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut targets = nespick::Lru::<12, 8>::new();
/// let hit = targets.next(&mut rng);
/// assert!((0..4).all(|_| targets.next(&mut rng) != hit));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Lru<const N: usize, const WINDOW: usize, L: List = Counting> {
    /// Most recent first.
    items: [u8; N],
    list: PhantomData<L>,
}

impl<const N: usize, const WINDOW: usize, L: List> Lru<N, WINDOW, L> {
    /// The items in their opening order. `N` is 1 to 255, and `WINDOW` 1 to `N`.
    pub const fn new() -> Self {
        const { check_window(N, WINDOW) };
        Self { items: const { list::reversed::<N, L>() }, list: PhantomData }
    }

    /// Goes back to the opening order.
    #[inline]
    pub fn reset(&mut self) {
        list::refill::<N, L>(&mut self.items);
    }

    /// Picks an item and makes it the most recent.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        // SAFETY: `new` checked the sizes.
        unsafe { rule::next(&mut self.items, WINDOW as u8, source) }
    }

    /// The items, least recent first. The next pick is one of the first `WINDOW`.
    #[inline]
    pub fn order(&self) -> impl Iterator<Item = u8> + '_ {
        self.items.iter().rev().copied()
    }

    fn is_valid(&self) -> bool {
        list::is_permutation::<N, L>(&self.items)
    }
}

pub(crate) const fn check_window(items: usize, window: usize) {
    assert!(window >= 1, "the window must hold at least one item");
    assert!(window <= items, "the window cannot be larger than the list");
}

impl_selector!(
    [const N: usize, const WINDOW: usize, L: List]
    Lru<N, WINDOW, L> => u8, below list::limit::<N, L>(), reset()
);
