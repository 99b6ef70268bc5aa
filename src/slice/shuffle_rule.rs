//! From the last place down, swap in one of the items up to that place.

use crate::rule::range::{among_several, may_stick, power_below, several_by_table, up_to_wide};
use crate::{unchecked, Source};

/// Shuffles any number of `items`.
#[inline(always)]
pub fn any<T>(mut items: &mut [T], source: &mut (impl Source + ?Sized)) {
    // Apart from the main loop, so that a short array costs no 16-bit arithmetic.
    while items.len() > 255 {
        let last: usize = items.len() - 1;
        items.swap(up_to_wide(source, last), last);
        items = &mut items[..last];
    }
    let mut left = items.len() as u8;
    if left < 2 {
        return;
    }
    // One mask serves until only `power` are left.
    let mut power: u8 = power_below(left);
    loop {
        let mask: u8 = (power << 1).wrapping_sub(1);
        loop {
            let chosen = usize::from(among_several(source, left, mask, may_stick(items.len())));
            left -= 1;
            // SAFETY: `chosen <= left < items.len()`.
            unsafe { unchecked::swap_entries(items, chosen, left.into()) };
            if left == power {
                break;
            }
        }
        power >>= 1;
        if power == 0 {
            return;
        }
    }
}

/// As [`any`], with each mask looked up.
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
