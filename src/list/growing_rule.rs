//! A list in the first `count` of at most 255 slots. The others hold 0, so that equal lists save
//! as equal bytes.

use crate::unchecked;

/// Puts `item` in `slot` and moves the later entries up, unless the list is full.
///
/// # Safety
/// `slot` is at most `count`, which is at most the number of slots and stays so.
#[inline(always)]
pub unsafe fn insert(slots: &mut [u8], count: &mut u8, slot: u8, item: u8) -> bool {
    let mut hole: u8 = *count;
    if hole == slots.len() as u8 {
        return false;
    }
    *count += 1;
    // SAFETY: `hole` is within `slots`, and falls only to `slot`.
    unsafe {
        while hole != slot {
            unchecked::assume(hole != 0);
            unchecked::set(slots, hole, unchecked::get_before(slots, hole));
            hole -= 1;
        }
        unchecked::set(slots, slot, item);
    }
    true
}

/// Takes out the last entry equal to `item`, moves the later ones down, and says how many
/// entries there were up to and including it.
///
/// # Safety
/// `count` is at most the number of slots. It stays so.
#[inline(always)]
pub unsafe fn remove(slots: &mut [u8], count: &mut u8, item: u8) -> Option<u8> {
    let mut after: u8 = *count;
    // SAFETY: `after` is 1 to the old count wherever it is used.
    unsafe {
        while after != 0 {
            if unchecked::get_before(slots, after) == item {
                close_up(slots, count, after);
                return Some(after);
            }
            after -= 1;
        }
    }
    None
}

/// # Safety
/// `after` is 1 to `count`, which is at most the number of slots.
#[inline(always)]
unsafe fn close_up(slots: &mut [u8], count: &mut u8, mut after: u8) {
    // SAFETY: `after` rises only to `count`.
    unsafe {
        while after != *count {
            unchecked::set_before(slots, after, unchecked::get(slots, after));
            after += 1;
        }
        unchecked::set_before(slots, after, 0);
    }
    *count -= 1;
}

/// Whether these are the parts of a list.
pub(crate) fn is_valid(slots: &[u8], count: u8) -> bool {
    slots.get(usize::from(count)..).is_some_and(|unused| unused.iter().all(|&slot| slot == 0))
}
