//! Least recently used, as a ring.

use core::marker::PhantomData;

use crate::lru::check_window;
use crate::selector::impl_selector;
use crate::{list, rule, unchecked, Counting, List, Source};

/// An [`Lru`](crate::Lru) whose draws take the same short time for any `N`.
///
/// It makes the same promises and has the same distribution, but not the same sequence.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut messages = nespick::RingLru::<121, 32>::new();
/// let shown = messages.next(&mut rng);
/// assert!((0..89).all(|_| messages.next(&mut rng) != shown));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct RingLru<const N: usize, const WINDOW: usize, L: List = Counting> {
    /// The ring runs towards slot 0.
    items: [u8; N],
    /// The first slot of the window. Below `N`.
    head: u8,
    list: PhantomData<L>,
}

impl<const N: usize, const WINDOW: usize, L: List> RingLru<N, WINDOW, L> {
    /// The items in their opening order. `N` is 1 to 255, and `WINDOW` 1 to `N`.
    pub const fn new() -> Self {
        const { check_window(N, WINDOW) };
        Self { items: const { list::reversed::<N, L>() }, head: (N - 1) as u8, list: PhantomData }
    }

    /// Goes back to the opening order.
    #[inline]
    pub fn reset(&mut self) {
        list::refill::<N, L>(&mut self.items);
        self.head = (N - 1) as u8;
    }

    /// Picks an item and makes it the most recent.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        // SAFETY: `new` checked the sizes, and `head` is below `N`.
        unsafe {
            rule::ring_lru::next(&mut self.items, &mut self.head, WINDOW as u8, false, source)
        }
    }

    /// The items from the head on: the `WINDOW` that can come next, then the rest, least recent
    /// first.
    #[inline]
    pub fn order(&self) -> impl Iterator<Item = u8> + '_ {
        let slots = (0..N as u8).map(|ahead| rule::ring_lru::slot(self.head, ahead, N as u8));
        // SAFETY: `head` and `ahead` are below `N`, and so is a slot worked out from them.
        slots.map(|slot| unsafe { unchecked::get(&self.items, slot) })
    }

    fn is_valid(&self) -> bool {
        usize::from(self.head) < N && list::is_permutation::<N, L>(&self.items)
    }
}

impl_selector!(
    [const N: usize, const WINDOW: usize, L: List]
    RingLru<N, WINDOW, L> => u8, below list::limit::<N, L>(), reset()
);
