//! Roll until a value is not a recent one or the rolls run out, and remember it.
//!
//! `recent` is newest first, and its length is the depth.

use crate::rule::list::draw_opener;
use crate::{unchecked, up_to, Source};

/// Marks a place in the history that holds no result yet.
pub const NOTHING: u8 = 255;

/// Empties the history.
#[inline(always)]
pub fn reset(recent: &mut [u8]) {
    recent.fill(NOTHING);
}

/// Draws a value below `count`. If some are barred, the very first is one of the `openers`.
///
/// # Safety
/// The depth, `count` and `rolls` are 1 to 255. `openers` are [those](crate::rule::list::find_openers)
/// of the values below `count`.
#[inline(always)]
pub unsafe fn next(
    recent: &mut [u8],
    count: u8,
    rolls: u8,
    openers: &[u8],
    source: &mut (impl Source + ?Sized),
) -> u8 {
    // SAFETY: the caller's promises.
    unsafe {
        let opens: bool = openers.len() as u8 != count && unchecked::get(recent, 0) == NOTHING;
        let value: u8 = if opens {
            draw_opener(openers, count, source)
        } else {
            roll(recent, count, rolls, source)
        };
        remember(recent, value);
        value
    }
}

#[inline(always)]
fn roll(recent: &[u8], count: u8, mut rolls: u8, source: &mut (impl Source + ?Sized)) -> u8 {
    loop {
        let value: u8 = up_to(source, count - 1);
        rolls -= 1;
        if rolls == 0 || !holds(recent, value) {
            return value;
        }
    }
}

// The rest is tuning. A turn of a loop costs the 6502 more than the work in it, so the newest four
// places are spelled out, and a usual history has no loop.

/// `recent.contains(&value)`.
#[inline(always)]
fn holds(recent: &[u8], value: u8) -> bool {
    let depth = recent.len() as u8;
    // SAFETY: `slot` is checked against the length.
    let is_at = |slot: u8| slot < depth && unsafe { unchecked::get(recent, slot) } == value;
    if is_at(0) || is_at(1) || is_at(2) || is_at(3) {
        return true;
    }
    let mut slot: u8 = depth;
    while slot > 4 {
        slot -= 1;
        // SAFETY: `slot` only falls from the length.
        if unsafe { unchecked::get(recent, slot) } == value {
            return true;
        }
    }
    false
}

/// Moves every result one place older, and puts `value` first.
///
/// # Safety
/// `recent` is not empty.
#[inline(always)]
unsafe fn remember(recent: &mut [u8], value: u8) {
    let oldest: u8 = recent.len() as u8 - 1;
    // SAFETY: each slot is 1 to `oldest`.
    unsafe {
        let mut age_into =
            |slot: u8| unchecked::set(recent, slot, unchecked::get_before(recent, slot));
        let mut slot: u8 = oldest;
        while slot > 3 {
            age_into(slot);
            slot -= 1;
        }
        if oldest >= 3 {
            age_into(3);
        }
        if oldest >= 2 {
            age_into(2);
        }
        if oldest >= 1 {
            age_into(1);
        }
        unchecked::set(recent, 0, value);
    }
}
