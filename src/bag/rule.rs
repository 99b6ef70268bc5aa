//! Fisher and Yates's shuffle, one swap to a deal, and always one deal ahead.
//!
//! The next deal is in slot `at`. The items below it are still in the bag, and those above are dealt.

use crate::rule::list::draw_opener;
use crate::rule::range::several_by_table;
use crate::{hint, unchecked, Source};

/// Deals an item, and draws the one after it. `no_repeat` keeps a round from opening with the entry
/// that closed the last.
///
/// # Safety
/// There are 1 to 255 `items`, and a
/// [mask](crate::rule::range::masks) for each. `at` is within them, and stays so.
#[inline(always)]
pub unsafe fn next(
    items: &mut [u8],
    at: &mut u8,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> u8 {
    let len = items.len() as u8;
    // SAFETY: the caller's promise.
    unsafe {
        let item: u8 = peek(items, *at);
        advance(items, &len, at, no_repeat, masks, source);
        item
    }
}

/// Draws the deal after the one at `at`, unless `len` is 0.
///
/// # Safety
/// `len` is at most the number of `slots` and of `masks`. `at` is 0 or below it, and stays so.
#[inline(always)]
pub(crate) unsafe fn advance(
    slots: &mut [u8],
    len: &u8,
    at: &mut u8,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> bool {
    let (old, mut left): (u8, u8) = (*at, *at);
    if old < 2 {
        hint::rarely();
        // A lone item is in its slot already.
        if old != 0 {
            *at = 0;
            return true;
        }
        left = *len;
        if left <= 1 + u8::from(no_repeat) {
            if left == 0 {
                return false;
            }
            *at = left - 1;
            return true;
        }
    }
    // SAFETY: `left` is at most the length, and leaves a choice.
    unsafe { swap_one_of_several(slots, left, at, no_repeat && old == 0, masks, source) };
    true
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
    // The draw may panic, so `at` must be valid before it.
    *at = left - 1;
    if *at != u8::from(spares_first) {
        // SAFETY: the caller's promise.
        unsafe { swap_one_of_several(slots, left, at, spares_first, masks, source) };
    }
}

/// [`swap_in`], where there is more than one to draw from.
#[inline(always)]
unsafe fn swap_one_of_several(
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
        let chosen: u8 = spared + several_by_table(source, left - spared, masks);
        unchecked::assume(usize::from(left) <= masks.len() && usize::from(chosen) < masks.len());
        unchecked::swap(slots, chosen, left - 1);
    }
    *at = left - 1;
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

/// How many deals a round of `len` had left, `deals` ago. Both that and `at` are below `len`.
#[inline(always)]
pub const fn left(len: u8, at: u8, deals: u8) -> u8 {
    if deals != 0 && at >= len - deals {
        return at - (len - deals) + 1;
    }
    at + deals + 1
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
