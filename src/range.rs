//! Even draws from a range, by masking a byte and redrawing those that are too large.

use crate::{unchecked, Source};

/// Draws a value below `N`, which is 1 to 256. A power of two takes exactly one byte.
///
/// ```
/// let mut rng: nespick::Lfsr = nespick::Lfsr::new(1);
/// let die = 1 + nespick::below::<6>(&mut rng);
/// assert!((1..=6).contains(&die));
/// ```
#[inline(always)]
pub fn below<const N: usize>(source: &mut impl Source) -> u8 {
    const { assert!(N >= 1 && N <= 256, "a range must have 1 to 256 values") };
    up_to(source, (N - 1) as u8)
}

/// Draws a value from 0 to `max` inclusive, for a bound known only at run time.
///
/// It gives the same sequence as [`below`] with `N` one more than `max`.
///
/// ```
/// let mut rng: nespick::Lfsr = nespick::Lfsr::new(1);
/// let last_enemy = 4;
/// assert!(nespick::up_to(&mut rng, last_enemy) <= last_enemy);
/// ```
#[inline(always)]
pub fn up_to(source: &mut impl Source, max: u8) -> u8 {
    masked(source, max, mask_for(max))
}

/// [`up_to`] with the mask looked up in `N` bytes of ROM, which is quicker than working it out.
///
/// # Safety
/// `max` is below `N`.
#[inline(always)]
pub(crate) unsafe fn up_to_by_table<const N: usize>(source: &mut impl Source, max: u8) -> u8 {
    // SAFETY: the caller's promise.
    masked(source, max, unsafe { unchecked::get(const { &masks::<N>() }, max) })
}

/// Draws from 0 to `max` when that may take several bytes: the highest first, and all of them
/// again if the value is too large.
#[inline(always)]
pub(crate) fn up_to_wide(source: &mut impl Source, max: usize) -> usize {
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
    }
}

#[inline(always)]
pub(crate) fn masked(source: &mut impl Source, max: u8, mask: u8) -> u8 {
    loop {
        let value: u8 = source.next_byte() & mask;
        if value <= max {
            return value;
        }
    }
}

/// The fewest low bits that can hold `max`, all set.
#[inline(always)]
pub(crate) const fn mask_for(max: u8) -> u8 {
    let mut mask: u8 = max | (max >> 1);
    mask |= mask >> 2;
    mask | (mask >> 4)
}

const fn masks<const N: usize>() -> [u8; N] {
    let mut masks = [0u8; N];
    let mut max: usize = 0;
    while max < N {
        masks[max] = mask_for(max as u8);
        max += 1;
    }
    masks
}
