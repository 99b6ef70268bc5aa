//! Share the numbers below the sum of the weights out in order, draw one, and find whose it is.
//!
//! With weights 3, 0 and 1, index 0 has the draws 0 to 2 and index 2 has the draw 3. First the
//! weights are [scaled](Scale), so that few draws are wasted.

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
        let mut scale = Scale::NOTHING;
        let mut index: usize = 0;
        while index < weights.len() {
            if scale.sum == 0 {
                first = index as u8;
            }
            if weights[index] != 0 {
                last = index as u8;
            }
            scale = scale.with(weights[index] as u16);
            index += 1;
        }
        assert!(scale.sum != 0, "at least one weight must be above zero");
        assert!(scale.sum <= 256, "the weights must sum to at most 256");
        let (sum, mut running, mut index) = (scale.of(scale.sum), 0, 0);
        while index < weights.len() {
            running += weights[index] as u16;
            ends[index] = scale.of(running).wrapping_sub((sum == 256) as u16) as u8;
            index += 1;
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

/// Turns whole weights into those of the same proportions, with a sum of at most 256, that redraw
/// least. Of several such, it takes the smallest. So 6, 3 and 1 become 150, 75 and 25.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    sum: u16,
    /// The greatest that all the weights have.
    divisor: u16,
}

impl Scale {
    /// That of no weights.
    pub const NOTHING: Self = Self { sum: 0, divisor: 0 };

    /// With one weight more.
    pub const fn with(self, weight: u16) -> Self {
        let (mut divisor, mut rest) = (self.divisor, weight);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { sum: self.sum + weight, divisor }
    }

    /// What a weight or a running sum becomes. The weights sum to 1 to 256.
    pub const fn of(self, weight: u16) -> u16 {
        let factor: u16 = 256 / (self.sum / self.divisor);
        weight / self.divisor * (factor >> factor.trailing_zeros())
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
