//! Some outcomes more often than others.

pub mod fine;
pub mod fine_rule;
pub mod rule;
pub mod tables;
pub mod tables_rule;

use core::marker::PhantomData;

use self::rule::Shares;
use crate::selector::impl_selector;
use crate::{list, Counting, List, Source};

/// Draws an index below `N` in exact proportion to its weight in `L`.
///
/// The weights sum to 1 to 256, and an index of weight 0 never comes. It is cheapest when the
/// heaviest come first. With `Values` it gives the entry at that index
/// instead. It has no state. [`FineWeighted`](crate::FineWeighted) takes any weights.
///
/// ```
/// nespick::list!(Odds = [3, 0, 1]);
/// let mut rng = nespick::Rng::new(1);
/// let mut loot = nespick::Weighted::<3, Odds>::new();
/// assert_ne!(loot.next(&mut rng), 1);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Weighted<const N: usize, L: List, Values: List = Counting> {
    lists: PhantomData<(L, Values)>,
}

impl<const N: usize, L: List, Values: List> Weighted<N, L, Values> {
    const SHARED_OUT: (Shares, [u8; N]) = {
        assert!(N >= 1 && N <= 256, "there must be 1 to 256 weights");
        assert!(L::VALUES.len() == N, "N must be the number of weights");
        list::assert_one_each::<N, Values>();
        let mut ends = [0u8; N];
        (Shares::new(L::VALUES, &mut ends), ends)
    };
    const ENDS: &'static [u8; N] = &Self::SHARED_OUT.1;

    /// The selector. `N` is the number of weights, 1 to 256.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::ENDS;
        Self { lists: PhantomData }
    }

    /// Does nothing, since there is nothing to forget.
    #[inline]
    pub fn reset(&mut self) {}

    /// Draws an index, or its value.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        // SAFETY: both come from `Shares::new`, and the index is below `N`.
        unsafe {
            list::value_at::<Values>(rule::next(const { Self::SHARED_OUT.0 }, Self::ENDS, source))
        }
    }

    fn is_valid(&self) -> bool {
        true
    }
}

impl_selector!(
    [const N: usize, L: List, Values: List]
    Weighted<N, L, Values> => u8, below list::limit::<N, Values>(), reset()
);
