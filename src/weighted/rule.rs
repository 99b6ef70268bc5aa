//! Share the numbers below the sum of the weights out in order, draw one, and find whose it is.
//!
//! With weights 3, 0 and 1, index 0 has the draws 0 to 2 and index 2 has the draw 3.

use crate::{unchecked, up_to, Source};

/// Draws an index.
///
/// # Safety
/// `shares` and `ends` are what [`Shares::new`] made.
#[inline(always)]
pub unsafe fn next(shares: Shares, ends: &[u8], source: &mut (impl Source + ?Sized)) -> u8 {
    let draw: u8 = up_to(source, shares.highest);
    // SAFETY: no draw lies beyond the last share, so the search does not pass it.
    let passed = |index: u8| shares.lies_beyond(draw, unsafe { unchecked::get(ends, index) });
    if shares.last - shares.first == 1 {
        return shares.first + u8::from(passed(shares.first));
    }
    first_not(shares.first, shares.last, passed)
}

/// What a draw needs to know besides the table of ends.
#[derive(Debug, Clone, Copy)]
pub struct Shares {
    /// One less than the sum of the weights.
    pub highest: u8,
    /// The first index with any weight.
    pub first: u8,
    /// The last index with any weight.
    pub last: u8,
}

impl Shares {
    /// Shares the draws out, and writes where each share ends: the running sums of the weights,
    /// which the 6502 compares a draw with in one instruction. If they reach 256, which is no byte,
    /// each is one less.
    pub const fn new(weights: &[u8], ends: &mut [u8]) -> Self {
        let (mut first, mut last) = (0, 0);
        let mut sum: u16 = 0;
        let mut index: usize = 0;
        while index < weights.len() {
            if sum == 0 {
                first = index as u8;
            }
            if weights[index] != 0 {
                last = index as u8;
            }
            sum += weights[index] as u16;
            ends[index] = sum as u8;
            index += 1;
        }
        assert!(sum != 0, "at least one weight must be above zero");
        assert!(sum <= 256, "the weights must sum to at most 256");
        while sum == 256 && index != 0 {
            index -= 1;
            ends[index] = ends[index].wrapping_sub(1);
        }
        Self { highest: (sum - 1) as u8, first, last }
    }

    #[inline(always)]
    fn lies_beyond(self, draw: u8, end: u8) -> bool {
        if self.highest == u8::MAX {
            draw > end
        } else {
            draw >= end
        }
    }
}

/// Up to this many outcomes, the table is walked. Beyond, a loop that halves it is quicker.
const LONGEST_SCAN: u8 = 96;
/// Above each of these, one comparison with a constant first halves the walk.
const HALVED_ABOVE: [u8; 2] = [12, 24];

/// The first index from `index` to `last` that is not `passed`. All before it are, and none after.
#[inline(always)]
pub(crate) fn first_not(mut index: u8, mut last: u8, mut passed: impl FnMut(u8) -> bool) -> u8 {
    let span: u8 = last - index;
    if span < LONGEST_SCAN {
        let (middle, quarter): (u8, u8) = (index + (span >> 1), span >> 2);
        let is_quartered: bool = span >= HALVED_ABOVE[1];
        // The walk starts one early, since stepping first leaves one branch a turn.
        index = if span >= HALVED_ABOVE[0] && passed(middle) {
            if is_quartered && passed(middle + quarter) {
                middle + quarter
            } else {
                middle
            }
        } else if is_quartered && passed(index + quarter) {
            index + quarter
        } else {
            index.wrapping_sub(1)
        };
        loop {
            index = index.wrapping_add(1);
            if !passed(index) {
                return index;
            }
        }
    }
    while index != last {
        let middle: u8 = index + ((last - index) >> 1);
        if passed(middle) {
            index = middle + 1;
        } else {
            last = middle;
        }
    }
    index
}
