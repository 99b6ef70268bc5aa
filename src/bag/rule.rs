//! Fisher and Yates's shuffle, one swap to a deal, and always one deal ahead.
//!
//! The next deal is in slot `at`. The items below it are still in the bag, and those above are dealt.

use crate::rule::list::draw_opener;
use crate::rule::range::below_by_table;
use crate::{unchecked, Source};

/// Deals an item, and draws the one after it. `no_repeat` keeps a round from opening with the entry
/// that closed the last.
///
/// # Safety
/// There are 1 to 255 `items`, or at least 2 with `no_repeat`, and a
/// [mask](crate::rule::range::masks) for each. `at` is within them, and stays so.
#[inline(always)]
pub unsafe fn next(
    items: &mut [u8],
    at: &mut u8,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> u8 {
    // SAFETY: `left` is 1 to the length.
    unsafe {
        let item: u8 = peek(items, *at);
        let refills: bool = *at == 0;
        let left: u8 = if refills { items.len() as u8 } else { *at };
        swap_in(items, left, at, no_repeat && refills, masks, source);
        item
    }
}

/// Moves one of the first `left` items to the last of their slots, and points `at` there.
/// `spares_first` leaves out slot 0, where a round's last deal ends up.
///
/// # Safety
/// `left` is 1 to the number of `slots` and of `masks`, and not 1 with `spares_first`.
#[inline(always)]
pub(crate) unsafe fn swap_in(
    slots: &mut [u8],
    left: u8,
    at: &mut u8,
    spares_first: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) {
    let spared = u8::from(spares_first);
    // SAFETY: the draw is below `left`.
    unsafe {
        let chosen: u8 = spared + below_by_table(source, left - spared, masks);
        *at = left - 1;
        unchecked::swap(slots, chosen, *at);
    }
}

/// The next deal.
///
/// # Safety
/// `at` is within `items`.
#[inline(always)]
pub unsafe fn peek(items: &[u8], at: u8) -> u8 {
    // SAFETY: the caller's promise.
    unsafe { unchecked::get(items, at) }
}

/// Draws the first deal of a bag whose items are in their opening order. `counts` says that they
/// are 0, 1, 2 and so on, and so need not be read.
///
/// # Safety
/// There are 1 to 255 items, and `openers` are [theirs](crate::rule::list::find_openers).
#[inline(always)]
pub unsafe fn open(
    items: &mut [u8],
    at: &mut u8,
    counts: bool,
    openers: &[u8],
    source: &mut (impl Source + ?Sized),
) {
    let len = items.len() as u8;
    let top: u8 = len - 1;
    *at = top;
    // SAFETY: an opener is at most `top`.
    unsafe {
        let opener: u8 = draw_opener(openers, len, source);
        if counts {
            unchecked::set(items, top, opener);
            unchecked::set(items, top - opener, 0);
        } else {
            unchecked::swap(items, top - opener, top);
        }
    }
}
