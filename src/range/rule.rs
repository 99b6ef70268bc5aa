//! Mask a byte down to the bits that the range needs, and draw again while it is too large.
//! A range of one value takes no byte.

use crate::rule::fair16::STUCK_BYTE;
use crate::{unchecked, Source};

/// Draws from 0 to `max`, given its [`mask_for`] and whether it [`sticks`].
#[inline(always)]
pub fn masked(source: &mut (impl Source + ?Sized), max: u8, mask: u8, sticks: bool) -> u8 {
    if max == 0 {
        return 0;
    }
    redrawn(source, max, mask, sticks)
}

/// [`masked`], where `max` is known not to be 0.
#[inline(always)]
pub(crate) fn redrawn(source: &mut (impl Source + ?Sized), max: u8, mask: u8, sticks: bool) -> u8 {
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

/// The largest power of two below `count`, which is at least 2.
#[inline(always)]
pub(crate) fn power_below(count: u8) -> u8 {
    let mut power: u8 = 128;
    while power >= count {
        power >>= 1;
    }
    power
}

/// Draws a value below `count`, which is at least 2. It works the mask out in a loop, which takes
/// half the bytes of [`mask_for`].
#[inline(always)]
pub fn several(source: &mut (impl Source + ?Sized), count: u8, sticks: bool) -> u8 {
    among_several(source, count, (power_below(count) << 1).wrapping_sub(1), sticks)
}

/// Draws a value below `count`, which is not 0, given the mask for one less.
///
/// It gives what [`masked`] does. With a bound that varies, the 6502 tests this way round quicker.
#[inline(always)]
pub fn masked_below(source: &mut (impl Source + ?Sized), count: u8, mask: u8, sticks: bool) -> u8 {
    if count == 1 {
        return 0;
    }
    among_several(source, count, mask, sticks)
}

#[inline(always)]
pub(crate) fn among_several(
    source: &mut (impl Source + ?Sized),
    count: u8,
    mask: u8,
    sticks: bool,
) -> u8 {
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
    if count == 1 {
        return 0;
    }
    // SAFETY: the caller's promise.
    unsafe { several_by_table(source, count, masks) }
}

/// [`below_by_table`], where `count` is known not to be 1.
///
/// # Safety
/// As for that.
#[inline(always)]
pub unsafe fn several_by_table(source: &mut (impl Source + ?Sized), count: u8, masks: &[u8]) -> u8 {
    // SAFETY: the caller's promise.
    among_several(
        source,
        count,
        unsafe { unchecked::get_before(masks, count) },
        may_stick(masks.len()),
    )
}

/// Draws from `min` to `max`, without the `width` values from `from` up, if that leaves any.
#[inline(always)]
pub fn except(
    source: &mut (impl Source + ?Sized),
    [min, max]: [u8; 2],
    from: u8,
    width: u8,
) -> Option<u8> {
    // From here on, values count from `min`.
    let (start, gap): (u8, u8) = match from < min {
        true => (0, width.saturating_sub(min - from)),
        false => (from - min, width),
    };
    let (most, may_cover): (u8, bool) = (max - min, width >= max - min);
    let last: u8 = if start > most {
        most
    } else if !(may_cover && gap > most) && (width == 1 || start <= most - gap) {
        most - gap
    } else if may_cover && start == 0 {
        return None;
    } else {
        start - 1
    };
    let value: u8 = if may_cover {
        masked(source, last, mask_for(last), may_stick(usize::from(most) + 1))
    } else {
        // With constants, the mask is mostly known without working it out.
        let is_fixed: bool = mask_for(most - width) == mask_for(most);
        redrawn(
            source,
            last,
            mask_for(if is_fixed { most } else { last }),
            may_stick(usize::from(most) + 1),
        )
    };
    Some(min + if value < start { value } else { value + gap })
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
    if max == 0 {
        return 0;
    }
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
