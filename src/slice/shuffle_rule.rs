//! From the last place down, swap in one of the items up to that place.

use crate::rule::range::{grown_mask, may_stick, redrawn, several_by_table};
use crate::{unchecked, Source};

/// Shuffles at most 256 `items`.
#[inline(always)]
pub fn short<T>(items: &mut [T], source: &mut (impl Source + ?Sized)) {
    if items.len() < 2 {
        return;
    }
    let mut last = (items.len() - 1) as u8;
    let mut mask: u8 = grown_mask(last);
    while mask != 0 {
        let narrower: u8 = mask >> 1;
        loop {
            let chosen: u8 = redrawn(source, last, mask, may_stick(usize::from(last) + 1));
            // SAFETY: `chosen <= last < items.len()`. Saying so spares 30 bytes and a panic routine.
            unsafe {
                unchecked::assume(
                    usize::from(last) < items.len() && usize::from(chosen) < items.len(),
                )
            };
            items.swap(usize::from(chosen), usize::from(last));
            last -= 1;
            if last == narrower {
                break;
            }
        }
        mask = narrower;
    }
}

/// As [`short`], with each mask looked up.
///
/// # Safety
/// There are at most 255 `items`, and a [mask](crate::rule::range::masks) for each.
#[inline(always)]
pub unsafe fn by_table(items: &mut [u8], masks: &[u8], source: &mut (impl Source + ?Sized)) {
    let mut left = items.len() as u8;
    while left > 1 {
        // SAFETY: the draw is below `left`, which only falls from the length.
        unsafe { unchecked::swap(items, several_by_table(source, left, masks), left - 1) };
        left -= 1;
    }
}
