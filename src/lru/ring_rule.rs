//! Swap one of the `window` items from the head on into the head's slot, and step the head past it.
//!
//! The ring runs towards slot 0, so the item just picked is the last that the head will reach.

use crate::{unchecked, up_to, Source};

/// Picks an item. `turns_first` changes only the order of the work: it is quicker where the ring is
/// one of several, as a register is then busy with which.
///
/// # Safety
/// There are 1 to 255 items, `window` is 1 to that many, and `head` is within them. It stays so.
#[inline(always)]
pub unsafe fn next(
    items: &mut [u8],
    head: &mut u8,
    window: u8,
    turns_first: bool,
    source: &mut (impl Source + ?Sized),
) -> u8 {
    let len = items.len() as u8;
    let ahead: u8 = up_to(source, window - 1);
    let first: u8 = *head;
    let chosen: u8 = slot(first, ahead, len);
    if turns_first {
        *head = if first == 0 { len } else { first } - 1;
    }
    // SAFETY: `first` and `ahead` are below `len`, and so is a slot worked out from them.
    let item: u8 = unsafe { unchecked::swap(items, chosen, first) };
    if !turns_first {
        *head = if first == 0 { len } else { first } - 1;
    }
    item
}

/// The slot that is `ahead` places on from `head`, in a ring of `len`.
#[inline(always)]
pub(crate) fn slot(head: u8, ahead: u8, len: u8) -> u8 {
    match head.overflowing_sub(ahead) {
        (slot, false) => slot,
        (slot, true) => slot.wrapping_add(len),
    }
}
