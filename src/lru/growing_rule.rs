//! The [LRU rule](crate::rule::lru) on a [list that grows](crate::rule::growing_list). A list shorter than the
//! window is all in it.

use crate::rule::lru::promote;
use crate::rule::range::below_by_table;
use crate::Source;

/// Picks an item, unless there are none.
///
/// # Safety
/// `count` is at most the number of slots. `window` is at least 1, and `masks` has that many
/// [masks](crate::rule::range::masks).
#[inline(always)]
pub unsafe fn next(
    slots: &mut [u8],
    count: u8,
    window: u8,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> Option<u8> {
    if count == 0 {
        return None;
    }
    // SAFETY: the draw is below both `window` and `count`.
    Some(unsafe { promote(slots, count - 1 - below_by_table(source, count.min(window), masks)) })
}
