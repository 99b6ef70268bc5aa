//! Mask a byte down to the bits that the range needs, and draw again while it is too large.

use crate::rule::fair16::STUCK_BYTE;
use crate::{unchecked, Source};

/// Draws from 0 to `max`, given its [`mask_for`] and whether it [`sticks`].
#[inline(always)]
pub fn masked(source: &mut (impl Source + ?Sized), max: u8, mask: u8, sticks: bool) -> u8 {
    loop {
        let value: u8 = source.next_byte() & mask;
        if value <= max {
            return value;
        }
        if sticks {
            source.unstick();
        }
    }
}

/// Whether a draw from 0 to `max` rejects the byte of a stuck generator.
#[inline(always)]
pub const fn sticks(max: u8) -> bool {
    STUCK_BYTE & mask_for(max) > max
}

/// Whether any range of up to `count` values [`sticks`].
#[inline(always)]
pub const fn may_stick(count: usize) -> bool {
    const { assert!(STUCK_BYTE & 31 == 1) };
    count > 32
}

/// The fewest low bits that can hold `max`, all set.
#[inline(always)]
pub const fn mask_for(max: u8) -> u8 {
    let mut mask: u8 = max | (max >> 1);
    mask |= mask >> 2;
    mask | (mask >> 4)
}

/// Draws a value below `count`, which is not 0, given the mask for one less.
///
/// It gives what [`masked`] does. With a bound that varies, the 6502 tests this way round quicker.
#[inline(always)]
pub fn masked_below(source: &mut (impl Source + ?Sized), count: u8, mask: u8, sticks: bool) -> u8 {
    loop {
        let value: u8 = source.next_byte() & mask;
        if value < count {
            return value;
        }
        if sticks {
            source.unstick();
        }
    }
}

/// Draws a value below `count` with the mask looked up, which is quicker than working it out.
///
/// # Safety
/// `masks` is from [`masks`], and `count` is 1 to its length.
#[inline(always)]
pub unsafe fn below_by_table(source: &mut (impl Source + ?Sized), count: u8, masks: &[u8]) -> u8 {
    // SAFETY: the caller's promise.
    masked_below(
        source,
        count,
        unsafe { unchecked::get_before(masks, count) },
        may_stick(masks.len()),
    )
}

/// The [`mask_for`] each number below `N`.
pub const fn masks<const N: usize>() -> [u8; N] {
    let mut masks = [0u8; N];
    let mut max: usize = 0;
    while max < N {
        masks[max] = mask_for(max as u8);
        max += 1;
    }
    masks
}

/// Draws from 0 to `max` when that may take several bytes: the highest first, and all of them
/// again if the value is too large.
#[inline(always)]
pub fn up_to_wide(source: &mut (impl Source + ?Sized), max: usize) -> usize {
    let mut top: usize = max;
    let mut lower_bytes: u8 = 0;
    while top > 255 {
        top >>= 8;
        lower_bytes += 1;
    }
    loop {
        let mut value = usize::from(source.next_byte() & mask_for(top as u8));
        for _ in 0..lower_bytes {
            value = (value << 8) | usize::from(source.next_byte());
        }
        if value <= max {
            return value;
        }
        if lower_bytes != 0 || sticks(top as u8) {
            source.unstick();
        }
    }
}
