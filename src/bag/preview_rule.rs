//! A queue of 1 to 255 results that are drawn but not yet given, soonest first.

use crate::unchecked;

/// Fills the queue from `draw`.
#[inline(always)]
pub fn fill(queue: &mut [u8], mut draw: impl FnMut() -> u8) {
    for slot in 0..queue.len() as u8 {
        // SAFETY: `slot` is below the length.
        unsafe { unchecked::set(queue, slot, draw()) };
    }
}

/// Puts `result` at the back, and gives what leaves the front.
#[inline(always)]
pub fn push(queue: &mut [u8], mut result: u8) -> u8 {
    let mut slot = queue.len() as u8;
    while slot != 0 {
        slot -= 1;
        // SAFETY: `slot` only falls from the length.
        unsafe {
            let sooner: u8 = unchecked::get(queue, slot);
            unchecked::set(queue, slot, result);
            result = sooner;
        }
    }
    result
}
