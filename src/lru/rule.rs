//! Pick one of the `window` least recent items, and move it to the most recent end.
//!
//! `items` is most recent first.

use crate::{unchecked, up_to, Source};

/// Picks an item.
///
/// # Safety
/// There are 1 to 255 items, and `window` is 1 to that many.
#[inline(always)]
pub unsafe fn next(items: &mut [u8], window: u8, source: &mut (impl Source + ?Sized)) -> u8 {
    let oldest: u8 = items.len() as u8 - 1;
    // SAFETY: the draw is below `window`, so at most `oldest`.
    unsafe { promote(items, oldest - up_to(source, window - 1)) }
}

/// Makes the item in `slot` the most recent, and returns it.
///
/// # Safety
/// `slot` is within `items`.
#[inline(always)]
pub(crate) unsafe fn promote(items: &mut [u8], mut slot: u8) -> u8 {
    // SAFETY: `slot` only falls.
    unsafe {
        let item: u8 = unchecked::get(items, slot);
        while slot != 0 {
            let newer: u8 = unchecked::get_before(items, slot);
            unchecked::set(items, slot, newer);
            slot -= 1;
        }
        unchecked::set(items, 0, item);
        item
    }
}
