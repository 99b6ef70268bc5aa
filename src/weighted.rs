//! Some outcomes more often than others.

use core::marker::PhantomData;

use crate::state::{impl_selector, Plain};
use crate::{unchecked, up_to, List, Source};

/// Above this many outcomes, halving the table is quicker than walking it.
const LONGEST_SCAN: u8 = 12;

/// Draws an index below `N` in exact proportion to its weight in `L`.
///
/// The weights sum to 1 to 256, and an index of weight 0 never comes. It is cheapest when the sum
/// is a power of two and the heaviest come first. It has no state.
///
/// ```
/// nespick::list!(Odds = [3, 0, 1]);
/// let mut rng: nespick::Lfsr = nespick::Lfsr::new(1);
/// let mut loot = nespick::Weighted::<3, Odds>::new();
/// assert_ne!(loot.next(&mut rng), 1);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct Weighted<const N: usize, L: List> {
    weights: PhantomData<L>,
}

impl<const N: usize, L: List> Weighted<N, L> {
    const SHARES: Shares<N> = Shares::new(L::VALUES);
    const ENDS: &'static [u8; N] = &Self::SHARES.ends;

    /// The selector. `N` is the number of weights, 1 to 256.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::ENDS;
        Self { weights: PhantomData }
    }

    /// Does nothing, since there is nothing to forget.
    #[inline]
    pub fn reset(&mut self) {}

    /// Draws an index.
    #[inline(always)]
    pub fn next(&mut self, source: &mut impl Source) -> u8 {
        let draw: u8 = up_to(source, const { Self::SHARES.highest });
        let lies_beyond = |index: u8| {
            // SAFETY: no draw lies beyond the last share, so neither search passes it.
            let end: u8 = unsafe { unchecked::get(Self::ENDS, index) };
            if const { Self::SHARES.highest == u8::MAX } {
                draw > end
            } else {
                draw >= end
            }
        };
        let mut index: u8 = const { Self::SHARES.first };
        let mut last: u8 = const { Self::SHARES.last };
        if last - index < LONGEST_SCAN {
            // Stepping first leaves one branch a turn.
            index = index.wrapping_sub(1);
            loop {
                index = index.wrapping_add(1);
                if !lies_beyond(index) {
                    return index;
                }
            }
        }
        while index != last {
            let middle: u8 = index + ((last - index) >> 1);
            if lies_beyond(middle) {
                index = middle + 1;
            } else {
                last = middle;
            }
        }
        index
    }
}

/// The draws below the sum of the weights, shared out in order.
struct Shares<const N: usize> {
    /// The running sums of the weights, which the 6502 compares a draw with in one instruction.
    /// If they reach 256, each is one less. Unused before `first`.
    ends: [u8; N],
    /// One less than the sum of all.
    highest: u8,
    /// The first index with any weight.
    first: u8,
    /// The last index with any weight.
    last: u8,
}

impl<const N: usize> Shares<N> {
    const fn new(weights: &[u8]) -> Self {
        assert!(N >= 1 && N <= 256, "there must be 1 to 256 weights");
        assert!(weights.len() == N, "N must be the number of weights");
        let mut shares = Self { ends: [0; N], highest: 0, first: 0, last: 0 };
        let mut sum: u16 = 0;
        let mut index: usize = 0;
        while index < N {
            if sum == 0 {
                shares.first = index as u8;
            }
            if weights[index] != 0 {
                shares.last = index as u8;
            }
            sum += weights[index] as u16;
            shares.ends[index] = sum as u8;
            index += 1;
        }
        assert!(sum != 0, "at least one weight must be above zero");
        assert!(sum <= 256, "the weights must sum to at most 256");
        shares.highest = (sum - 1) as u8;
        while sum == 256 && index != 0 {
            index -= 1;
            shares.ends[index] = shares.ends[index].wrapping_sub(1);
        }
        shares
    }
}

// SAFETY: no bytes at all.
unsafe impl<const N: usize, L: List> Plain for Weighted<N, L> {
    fn is_valid(&self) -> bool {
        true
    }
}

impl_selector!([const N: usize, L: List] Weighted<N, L>);
