//! Chances finer than one byte: a 16-bit draw, of which only the bytes that can change the
//! result are taken.
//!
//! What turns a designer's numbers into thresholds uses floats, so on the console it can be used
//! only in constants.

use core::fmt;

use crate::unchecked::get;
use crate::{hint, Source};

/// How many values a 16-bit draw has.
pub const DRAWS: f64 = 65_536.0;

/// Whether a 16-bit draw is below `threshold`.
#[inline(always)]
pub fn is_below(threshold: u16, source: &mut (impl Source + ?Sized)) -> bool {
    let [low, high] = threshold.to_le_bytes();
    if low == 0 {
        return high != 0 && source.next_byte() < high;
    }
    let draw = source.next_byte();
    if high >= 0x80 {
        return draw < high || (draw == high && low_byte(source) < low);
    }
    // The likelier answer takes one comparison.
    if draw > high {
        return false;
    }
    hint::rarely();
    draw != high || low_byte(source) < low
}

/// Whether a 16-bit draw is below a threshold that varies, and is not 0. Its bytes are read only
/// after each draw, so that they need no register.
#[inline(always)]
pub(crate) fn is_below_bytes(
    high: impl Fn() -> u8,
    low: impl Fn() -> u8,
    source: &mut (impl Source + ?Sized),
) -> bool {
    let draw: u8 = source.next_byte();
    draw < high() || (draw == high() && low() != 0 && low_byte(source) < low())
}

/// Tries the chance of `entry`. One beyond the last is taken as the last.
///
/// # Safety
/// There are 1 to 256 `highs`. The other two are as long, or [empty](unless_zeros).
#[inline(always)]
pub unsafe fn by_entry(
    entry: u8,
    [highs, lows, certainties]: [&[u8]; 3],
    source: &mut (impl Source + ?Sized),
) -> bool {
    let entry: u8 = entry.min((highs.len() - 1) as u8);
    // SAFETY: the entry exists.
    let read = |column: &[u8]| if column.is_empty() { 0 } else { unsafe { get(column, entry) } };
    match read(certainties) {
        0 => is_below_bytes(|| read(highs), || read(lows), source),
        certainty => certainty & 1 != 0,
    }
}

/// An entry's byte in each column of [`by_entry`], if it succeeds on so many [`draws`].
pub const fn columns(draws: u32) -> [u8; 3] {
    let certainty: u8 = match draws {
        0 => 2,
        0x1_0000 => 1,
        _ => 0,
    };
    [(draws >> 8) as u8, draws as u8, certainty]
}

/// A column, or nothing in place of one that holds only zeros.
pub const fn unless_zeros(column: &[u8]) -> &[u8] {
    if crate::list::count(column, 0) == column.len() {
        return &[];
    }
    column
}

/// Draws the byte that breaks a tie.
#[inline(always)]
pub(crate) fn low_byte(source: &mut (impl Source + ?Sized)) -> u8 {
    // Without this, every call spends cycles to keep the generator's bytes at hand for a rare one.
    hint::rarely();
    hint::afresh();
    source.next_byte()
}

/// The threshold for a chance of `percent`.
///
/// # Errors
/// It would never succeed, or never fail.
pub const fn threshold(percent: f64) -> Result<u16, OddsError> {
    match nearest(percent / 100.0) {
        0 => Err(OddsError::TooRare),
        draws @ 1..=0xFFFF => Ok(draws as u16),
        _ => Err(OddsError::TooCommon),
    }
}

/// How many of the 65,536 draws succeed in a chance of `percent`, which may be exactly 0 or 100.
///
/// # Errors
/// It would be rounded to one of those.
pub const fn draws(percent: f64) -> Result<u32, OddsError> {
    match threshold(percent) {
        Err(error) if percent != 0.0 && percent != 100.0 => Err(error),
        _ => Ok(nearest(percent / 100.0)),
    }
}

/// How many draws are nearest to that `fraction` of them. It is 0 for anything not positive.
pub const fn nearest(fraction: f64) -> u32 {
    (fraction * DRAWS + 0.5) as u32
}

/// `hits` in `tries`, as a percentage.
pub(crate) const fn percent(hits: u32, tries: u32) -> f64 {
    assert!(tries != 0, "a chance must be out of at least one try");
    100.0 * hits as f64 / tries as f64
}

/// The value, or else a compile error that gives the reason.
pub(crate) const fn met<T: Copy>(odds: Result<T, OddsError>) -> T {
    match odds {
        Ok(value) => value,
        Err(error) => panic!("{}", error.message()),
    }
}

/// Why odds cannot be met.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OddsError {
    /// A weight is negative, infinite or not a number.
    Unusable {
        /// Its place in the list.
        index: usize,
    },
    /// No weight is above zero.
    AllZero,
    /// A weight above zero has a share that rounds to nothing.
    Vanishes {
        /// Its place in the list.
        index: usize,
    },
    /// A chance rounds to nothing.
    TooRare,
    /// A chance rounds to a certainty.
    TooCommon,
    /// A pity's chance neither grows nor has a cap.
    NoRamp,
    /// A pity's long-run rate is too low for its step to be accurate.
    TooRareForPity,
}

impl OddsError {
    const fn message(self) -> &'static str {
        match self {
            Self::Unusable { .. } => "a weight must be a finite number that is not negative",
            Self::AllZero => "at least one weight must be above zero",
            Self::Vanishes { .. } => {
                "a weight's share is under 1 in 65,536, so it would never come"
            }
            Self::TooRare => "the chance is under 1 in 65,536, so it would never come",
            Self::TooCommon => "the chance must be under 100% by at least 1 in 65,536",
            Self::NoRamp => "a pity needs a ramp of at least 1 in 65,536, or a cap",
            Self::TooRareForPity => "a pity's rate must be at least 0.1%",
        }
    }
}

impl fmt::Display for OddsError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl core::error::Error for OddsError {}
