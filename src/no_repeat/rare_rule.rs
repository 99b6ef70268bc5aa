//! Give the previous result again by a set chance, and otherwise any other.

use crate::rule::{no_repeat, odds};
use crate::Source;

/// Draws a value from 0 to `highest`, which is `previous` with a chance of `threshold` in 65,536.
#[inline(always)]
pub fn next(
    previous: &mut u8,
    highest: u8,
    threshold: u16,
    source: &mut (impl Source + ?Sized),
) -> u8 {
    if odds::is_below(threshold, source) {
        return *previous;
    }
    no_repeat::next(previous, highest, source)
}

/// The threshold for repeating `percent` of the time, which may be 0.
///
/// # Errors
/// As for [`odds::threshold`].
pub const fn threshold(percent: f64) -> Result<u16, odds::OddsError> {
    if percent == 0.0 {
        return Ok(0);
    }
    odds::threshold(percent)
}
