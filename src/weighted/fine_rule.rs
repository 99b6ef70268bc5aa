//! Share the 65,536 draws of 16 bits out in order, draw one, and find whose it is.
//!
//! It takes only the bytes that can change the result.

use crate::rule::odds::{self, OddsError};
use crate::rule::weighted::first_not;
use crate::{unchecked, Source};

/// The last draw of each share.
#[derive(Debug, Clone, Copy)]
pub struct Ends<'a> {
    /// Their high bytes.
    pub highs: &'a [u8],
    /// Their low bytes.
    pub lows: &'a [u8],
}

/// What a draw needs to know besides the [`Ends`].
#[derive(Debug, Clone, Copy)]
pub struct Shares {
    /// The first index with any weight.
    pub first: u8,
    /// The last index with any weight.
    pub last: u8,
    /// Whether the low byte may have to choose among more than two.
    pub is_crowded: bool,
}

/// Draws an index.
///
/// # Safety
/// `shares` and `ends` are what [`Shares::new`] made.
#[inline(always)]
pub unsafe fn next(shares: Shares, ends: Ends, source: &mut (impl Source + ?Sized)) -> u8 {
    if shares.first == shares.last {
        return shares.first;
    }
    let high = source.next_byte();
    // SAFETY: no draw lies beyond the last share, so neither search passes it.
    unsafe {
        let mut index = first_not(shares.first, shares.last, |index| high > ends.high(index));
        if ends.is_tied(index, high) {
            let low = odds::low_byte(source);
            if !shares.is_crowded {
                return index + u8::from(low > ends.low(index));
            }
            while high == ends.high(index) && low > ends.low(index) {
                index += 1;
            }
        }
        index
    }
}

/// Draws the same as [`next`], in more code and a time that hardly varies.
///
/// # Safety
/// As for [`next`].
#[inline(always)]
pub unsafe fn next_steady(shares: Shares, ends: Ends, source: &mut (impl Source + ?Sized)) -> u8 {
    let Shares { first, last, is_crowded } = shares;
    // SAFETY: the caller's promise, and each index is from `first` to `last`.
    unsafe {
        if first == last || last - first >= LARGEST_TREE {
            return next(shares, ends, source);
        }
        let high = source.next_byte();
        if !is_crowded {
            let index = by_tree(first, last, |index| Some(high > ends.high(index))).unwrap_or(last);
            if !ends.is_tied(index, high) || odds::low_byte(source) <= ends.low(index) {
                return index;
            }
            return index + 1;
        }
        // A second tree takes long, so the first stops at a tie and leaves the index to it.
        let unless_tied = |index: u8| {
            // In this order, one comparison serves both branches of the 6502.
            if high < ends.high(index) {
                return Some(false);
            }
            (!ends.is_tied(index, high)).then_some(high != ends.high(index))
        };
        by_tree(first, last, unless_tied).unwrap_or_else(|| {
            let draw = u16::from_le_bytes([odds::low_byte(source), high]);
            let end = |index: u8| u16::from_le_bytes([ends.low(index), ends.high(index)]);
            by_tree(first, last, |index| Some(draw > end(index))).unwrap_or(last)
        })
    }
}

/// The most outcomes that [`next_steady`] tells apart by unrolled comparisons.
pub const LARGEST_TREE: u8 = 16;

/// [`first_not`] with no loop, so that each comparison is with a constant. It gives up if `passed` does.
#[inline(always)]
fn by_tree(first: u8, last: u8, passed: impl Fn(u8) -> Option<bool>) -> Option<u8> {
    macro_rules! halve {
        ($first:expr, $last:expr;) => {
            Some($first)
        };
        ($first:expr, $last:expr; $size:literal $($smaller:literal)*) => {{
            let middle = $first + (($last - $first) >> 1);
            if $first != $last && passed(middle)? {
                halve!(middle + 1, $last; $($smaller)*)
            } else {
                halve!($first, middle; $($smaller)*)
            }
        }};
    }
    halve!(first, last; 16 8 4 2)
}

impl Ends<'_> {
    /// Whether this share ends among the draws that have this `high` byte, and before their last.
    #[inline(always)]
    unsafe fn is_tied(self, index: u8, high: u8) -> bool {
        // SAFETY: the caller keeps to the table.
        unsafe { high == self.high(index) && self.low(index) != u8::MAX }
    }

    #[inline(always)]
    unsafe fn high(self, index: u8) -> u8 {
        // SAFETY: the caller keeps to the table.
        unsafe { unchecked::get(self.highs, index) }
    }

    #[inline(always)]
    unsafe fn low(self, index: u8) -> u8 {
        // SAFETY: the caller keeps to the table.
        unsafe { unchecked::get(self.lows, index) }
    }
}

impl Shares {
    /// Shares the draws out among up to 256 `weights`, and writes the [`Ends`]. No share is a whole
    /// draw out, and only among equal weights does the order decide which are rounded up.
    ///
    /// # Errors
    /// A weight is unusable or would never come, or all are 0.
    pub const fn new(
        weights: &[f64],
        highs: &mut [u8],
        lows: &mut [u8],
    ) -> Result<Self, OddsError> {
        let (mut total, mut index) = (0.0, 0);
        while index < weights.len() {
            total += weights[index];
            if !(weights[index] >= 0.0 && total.is_finite()) {
                return Err(OddsError::Unusable { index });
            }
            index += 1;
        }
        if total == 0.0 {
            return Err(OddsError::AllZero);
        }
        let mut shares = Self { first: 0, last: 0, is_crowded: false };
        let (mut taken, mut index) = (0, 0);
        while index < weights.len() {
            let before = taken;
            taken += draws(weights, total, index);
            if weights[index] > 0.0 {
                if taken == before || odds::nearest(weights[index] / total) == 0 {
                    return Err(OddsError::Vanishes { index });
                }
                shares.last = index as u8;
            }
            [lows[index], highs[index]] = (taken.wrapping_sub(1) as u16).to_le_bytes();
            if before == 0 {
                shares.first = index as u8;
            } else if taken <= 0xFFFF && highs[index] == highs[index - 1] {
                shares.is_crowded = true;
            }
            index += 1;
        }
        Ok(shares)
    }
}

/// How many draws the weight at `index` gets. Each share is rounded down, and the draws that are
/// left go first to those that would have none, and then to those that lost most.
pub const fn draws(weights: &[f64], total: f64, index: usize) -> u32 {
    let (whole, claim) = split(weights[index], total);
    let (mut given, mut other): (u32, usize) = (0, 0);
    while other < weights.len() && claim > 0.0 {
        let (its_whole, its_claim) = split(weights[other], total);
        given += its_whole + (its_claim > claim || (its_claim == claim && other < index)) as u32;
        other += 1;
    }
    whole + (claim > 0.0 && given < 0x1_0000) as u32
}

/// A weight's whole draws, and its claim to one more.
const fn split(weight: f64, total: f64) -> (u32, f64) {
    let exact: f64 = weight / total * odds::DRAWS;
    let whole = exact as u32;
    (whole, exact - whole as f64 + (whole == 0 && weight > 0.0) as u8 as f64)
}
