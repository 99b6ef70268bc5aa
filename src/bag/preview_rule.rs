//! A queue of 1 to 255 results that are drawn but not yet given, soonest first.

use crate::unchecked;

/// Fills the queue from `draw`.
#[inline(always)]
pub fn fill(queue: &mut [u8], mut draw: impl FnMut() -> u8) {
    // Counting in a byte is cheaper than walking a pointer, where the state is longer than a page.
    for place in 0..queue.len() as u8 {
        // SAFETY: `place` is below the length.
        unsafe { unchecked::set(queue, place, draw()) };
    }
}

/// Puts `result` at the back, and gives what leaves the front.
#[inline(always)]
pub fn push(queue: &mut [u8], result: u8) -> u8 {
    queue.iter_mut().rfold(result, |later, slot| core::mem::replace(slot, later))
}
