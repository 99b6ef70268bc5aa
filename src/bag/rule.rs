//! Fisher and Yates's shuffle, one swap to a deal, and always one deal ahead.
//!
//! The next deal is in slot `at`. The items below it are still in the bag, and those above are dealt.

use core::mem::MaybeUninit;

use crate::rule::list::draw_opener;
use crate::rule::range::below_by_table;
use crate::{hint, unchecked, Source};

/// Deals an item, and draws the one after it. `no_repeat` keeps a round from opening with the
/// entry that closed the last.
///
/// # Safety
/// There are 1 to 255 items, and at least 2 with `no_repeat`. `at` is within them, and stays so.
/// `masks` has a [mask](crate::rule::range::masks) for each.
#[inline(always)]
pub unsafe fn next(
    items: &mut [u8],
    at: &mut u8,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> u8 {
    // SAFETY: the caller's promise.
    unsafe { deal(items, &(items.len() as u8), at, no_repeat, masks, source) }
}

/// [`next`] on the first `len` of `slots`.
///
/// # Safety
/// There are that many, and the rest is as for [`next`].
#[inline(always)]
pub(crate) unsafe fn deal(
    slots: &mut [u8],
    len: &u8,
    at: &mut u8,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> u8 {
    // A swap cannot reach the item dealt, except at the end of a round. Only then is it set aside,
    // which spares a bag of 7 a mean of 5 cycles.
    let mut last_of_round = MaybeUninit::<u8>::uninit();
    let mut left: u8 = *at;
    // SAFETY: `left` becomes 1 to `len`, and is `len` only if `last_of_round` is written.
    unsafe {
        unchecked::check(left < *len);
        unchecked::assume(usize::from(left) < slots.len());
        if left == 0 {
            hint::rarely();
            last_of_round.write(peek(slots, 0));
            left = *len;
        }
        unchecked::assume(usize::from(left) <= slots.len());
        swap_in(slots, left, (no_repeat && left == *len).then_some(*len), masks, source);
        let item: u8 = if left == *len {
            hint::rarely();
            last_of_round.assume_init()
        } else {
            peek(slots, left)
        };
        hint::afresh();
        *at = left - 1;
        item
    }
}

/// [`next`] in fewer bytes, for a caller that has other work to do with the item.
///
/// # Safety
/// As for [`next`].
#[inline(always)]
pub unsafe fn next_short(
    items: &mut [u8],
    at: &mut u8,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> u8 {
    // SAFETY: `left` is 1 to the number of items.
    unsafe {
        let item: u8 = peek(items, *at);
        let refills: bool = *at == 0;
        let left: u8 = if refills { items.len() as u8 } else { *at };
        draw(items, at, left, no_repeat && refills, masks, source);
        item
    }
}

/// Makes one of the first `left` items the next deal. `spares_first` leaves out slot 0, where a
/// round's last deal ends up.
///
/// # Safety
/// `left` is 1 to the number of `items` and of `masks`. With `spares_first` it is the number of
/// items, and not 1.
#[inline(always)]
pub(crate) unsafe fn draw(
    items: &mut [u8],
    at: &mut u8,
    left: u8,
    spares_first: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) {
    // SAFETY: the caller's promise.
    unsafe { swap_in(items, left, spares_first.then_some(items.len() as u8), masks, source) };
    *at = left - 1;
}

/// To spare slot 0, `spares_first_of` is the number of items. That is often a constant.
///
/// # Safety
/// As for [`draw`].
#[inline(always)]
pub(crate) unsafe fn swap_in(
    items: &mut [u8],
    left: u8,
    spares_first_of: Option<u8>,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) {
    // SAFETY: either draw is below `left`.
    unsafe {
        let chosen: u8 = match spares_first_of {
            Some(len) => 1 + below_by_table(source, len - 1, masks),
            None => below_by_table(source, left, masks),
        };
        let displaced: u8 = unchecked::get_before(items, left);
        let drawn: u8 = unchecked::get(items, chosen);
        unchecked::set(items, chosen, displaced);
        unchecked::set_before(items, left, drawn);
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
