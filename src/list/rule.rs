//! What the selectors that keep a list share: its opening order, and what may come first.
//!
//! A list has at most 255 items. It is kept last item first, because a 6502 loop is quickest
//! counting down to zero.

use crate::{unchecked, up_to, Source};

/// Reads an entry of a table.
///
/// # Safety
/// `index` is within `table`.
#[inline(always)]
pub unsafe fn get(table: &[u8], index: u8) -> u8 {
    // SAFETY: the caller's promise.
    unsafe { unchecked::get(table, index) }
}

/// Sets `items` to 0, 1, 2 and so on, which needs no table.
#[inline(always)]
pub fn count_into(items: &mut [u8]) {
    let len = items.len() as u8;
    // SAFETY: `slot` and `item` add up to the last slot, and neither passes 0.
    unsafe {
        if (1..=128).contains(&len) {
            // The 6502 sees a count pass 0 for nothing, and an upward slot can start at any offset.
            let (mut slot, mut item): (u8, i8) = (0, (len - 1) as i8);
            while item >= 0 {
                unchecked::assume(slot < 128);
                unchecked::set(items, slot, item as u8);
                (slot, item) = (slot + 1, item - 1);
            }
        } else {
            let (mut slot, mut item): (u8, u8) = (len, 0);
            while slot != 0 {
                slot -= 1;
                unchecked::set(items, slot, item);
                item += 1;
            }
        }
    }
}

/// Draws one of `openers`, the positions that may come first in a list of `len` items.
///
/// # Safety
/// `openers` is what [`find_openers`] left, and is not empty.
#[inline(always)]
pub unsafe fn draw_opener(openers: &[u8], len: u8, source: &mut (impl Source + ?Sized)) -> u8 {
    let allowed = openers.len() as u8;
    let choice: u8 = up_to(source, allowed - 1);
    // With nothing barred the table would only count, so it stays out of the ROM.
    if allowed == len {
        return choice;
    }
    // SAFETY: `choice` is below the length.
    unsafe { unchecked::get(openers, choice) }
}

/// Writes the position of each of `items` that is not `barred`, and says how many there are.
pub const fn find_openers(items: &[u8], barred: &[u8], openers: &mut [u8]) -> usize {
    let mut allowed: usize = 0;
    let mut position: usize = 0;
    while position < items.len() {
        if count(barred, items[position]) == 0 {
            openers[allowed] = position as u8;
            allowed += 1;
        }
        position += 1;
    }
    allowed
}

/// How often `wanted` occurs. `contains` would bring a word-at-a-time search into the ROM.
pub(crate) const fn count(values: &[u8], wanted: u8) -> usize {
    let mut found: usize = 0;
    let mut position: usize = 0;
    while position < values.len() {
        found += (values[position] == wanted) as usize;
        position += 1;
    }
    found
}
