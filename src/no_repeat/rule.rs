//! Draw from all the values but the highest, which stands in for the previous result.

use crate::{up_to, Source};

/// Draws a value from 0 to `highest`, which is at least 1, that is not `previous`.
#[inline(always)]
pub fn next(previous: &mut u8, highest: u8, source: &mut (impl Source + ?Sized)) -> u8 {
    let mut value: u8 = up_to(source, highest - 1);
    if value == *previous {
        value = highest;
    }
    *previous = value;
    value
}
