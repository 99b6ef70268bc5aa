//! Ranges of up to 65,536 values, and ranges that never redraw.

use crate::rule::fair16::STUCK_BYTE;
use crate::rule::range::{mask_for, redrawn};
use crate::Source;

/// Draws from 0 to `max`, exactly as [`up_to_wide`](crate::rule::range::up_to_wide) does.
#[inline(always)]
pub fn up_to(source: &mut (impl Source + ?Sized), max: u16) -> u16 {
    let [low, high] = max.to_le_bytes();
    let stuck: u8 = STUCK_BYTE & mask_for(if high == 0 { low } else { high });
    let stuck = u16::from_le_bytes(if high == 0 { [stuck, 0] } else { [STUCK_BYTE, stuck] });
    up_to_any(source, max, stuck > max)
}

/// The same, given whether it may reject the bytes of a stuck generator.
#[inline(always)]
pub fn up_to_any(source: &mut (impl Source + ?Sized), max: u16, sticks: bool) -> u16 {
    let [low, high] = max.to_le_bytes();
    let mask: u8 = mask_for(if high == 0 { low } else { high });
    if high == 0 {
        return if low == 0 { 0 } else { redrawn(source, low, mask, sticks).into() };
    }
    loop {
        let (first, second): (u8, u8) = (source.next_byte() & mask, source.next_byte());
        // The high bytes mostly decide.
        if first < high || (first == high && second <= low) {
            return u16::from_le_bytes([second, first]);
        }
        if sticks {
            source.unstick();
        }
    }
}

/// How a range of `count` values is drawn in at most two bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steady {
    /// By [`up_to`], since a power of two is never redrawn.
    Masked,
    /// As that many equal weights.
    Compared,
    /// By [`scaled`], which needs no tables.
    Scaled,
}

impl Steady {
    /// The way for `count` values.
    pub const fn of(count: u32) -> Self {
        if count.is_power_of_two() {
            Self::Masked
        } else if count < crate::rule::fine_weighted::LARGEST_TREE as u32 {
            Self::Compared
        } else {
            Self::Scaled
        }
    }
}

/// The top 16 bits of a 16-bit draw times `count`. The low byte is drawn only if adding `count - 1`
/// to the high byte's product would carry out of that product's low byte.
#[inline(always)]
pub fn scaled(source: &mut (impl Source + ?Sized), count: u16) -> u16 {
    let (whole, fraction) = times(source.next_byte(), count);
    if count < 256 && fraction <= (count as u8).wrapping_neg() {
        return whole;
    }
    let (more, _) = times(source.next_byte(), count);
    // `more` is below `count`, which may leave no room for the fraction in 16 bits.
    let [more_fraction, more_whole] = more.to_le_bytes();
    whole + u16::from(more_whole) + u16::from(fraction.overflowing_add(more_fraction).1)
}

/// `byte * count / 256` and the remainder.
#[inline(always)]
fn times(byte: u8, count: u16) -> (u16, u8) {
    let [low, high] = count.to_le_bytes();
    let pages = u16::from_le_bytes([low_product(byte, high), high_product(byte, high)]);
    (pages + u16::from(high_product(byte, low)), low_product(byte, low))
}

// These two have a step written out for each bit of `factor`, so that a constant's zeros vanish.
// Apart, each needs only one register.

#[inline(always)]
fn low_product(byte: u8, factor: u8) -> u8 {
    let step = |product: u8, bit: u8| (product << 1).wrapping_add(addend(byte, factor, bit));
    step(step(step(step(step(step(step(step(0, 7), 6), 5), 4), 3), 2), 1), 0)
}

#[inline(always)]
fn high_product(byte: u8, factor: u8) -> u8 {
    let step = |product: u16, bit: u8| (product + u16::from(addend(byte, factor, bit))) >> 1;
    step(step(step(step(step(step(step(step(0, 0), 1), 2), 3), 4), 5), 6), 7) as u8
}

#[inline(always)]
fn addend(byte: u8, factor: u8, bit: u8) -> u8 {
    if factor >> bit & 1 == 0 {
        0
    } else {
        byte
    }
}
