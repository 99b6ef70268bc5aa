//! The [bag's rule](crate::rule::bag) on a [list that grows](crate::rule::growing_list).
//!
//! A game may be showing the next deal, so a change leaves it alone where it can. Before the first
//! deal it is drawn again instead, or a bag filled one item at a time would always open alike.
//!
//! # Safety
//! Each function needs `round` to be [valid](Round::is_valid) for `slots`, and leaves it so. There is
//! at least one slot, and `masks` has a [mask](crate::rule::range::masks) for each.

#![allow(clippy::missing_safety_doc)]

use crate::rule::{bag, growing_list};
use crate::Source;

/// The state besides the slots. All zeros is an empty bag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Round {
    /// How many items there are, dealt or not.
    pub(crate) count: u8,
    /// The slot of the next deal.
    pub(crate) at: u8,
    /// 1 if there has been a deal since the bag was last reset or empty, and otherwise 0.
    pub(crate) started: u8,
}

impl Round {
    /// How many deals it has left.
    #[inline(always)]
    pub const fn left(&self) -> u8 {
        if self.count == 0 {
            return 0;
        }
        self.at + 1
    }

    /// Whether it can go with `slots`.
    pub fn is_valid(&self, slots: &[u8]) -> bool {
        let is_placed: bool = match self.started {
            0 => self.at == self.count.saturating_sub(1),
            1 => self.at < self.count,
            _ => false,
        };
        is_placed && growing_list::is_valid(slots, self.count)
    }
}

/// Deals an item and draws the one after it, unless there are none.
#[inline(always)]
pub unsafe fn next(
    slots: &mut [u8],
    round: &mut Round,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> Option<u8> {
    // SAFETY: `at` is 0 or below `count`, which is within the slots.
    unsafe {
        let item: u8 = bag::peek(slots, round.at);
        if !bag::advance(slots, &round.count, &mut round.at, no_repeat, masks, source) {
            return None;
        }
        round.started = 1;
        Some(item)
    }
}

/// The next deal.
#[inline(always)]
pub unsafe fn peek(slots: &[u8], round: &Round) -> Option<u8> {
    // SAFETY: `at` is below a `count` that is not 0.
    (round.count != 0).then(|| unsafe { bag::peek(slots, round.at) })
}

/// Adds `item` to those not yet dealt, unless the bag is full.
#[inline(always)]
pub unsafe fn add(
    slots: &mut [u8],
    round: &mut Round,
    item: u8,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> bool {
    // SAFETY: `at` is at most the old count, and ends below the new one.
    unsafe {
        if !growing_list::insert(slots, &mut round.count, round.at, item) {
            return false;
        }
        if round.count != 1 {
            round.at += 1;
            if round.started == 0 {
                bag::swap_in(slots, round.count, &mut round.at, false, masks, source);
            }
        }
    }
    true
}

/// Takes out one entry equal to `item`, a dealt one if it can, unless there is none.
#[inline(always)]
pub unsafe fn remove(
    slots: &mut [u8],
    round: &mut Round,
    item: u8,
    no_repeat: bool,
    masks: &[u8],
    source: &mut (impl Source + ?Sized),
) -> bool {
    // SAFETY: `count` is within the slots.
    let Some(after) = (unsafe { growing_list::remove(slots, &mut round.count, item) }) else {
        return false;
    };
    let Round { count, at, started } = *round;
    if count == 0 {
        round.started = 0;
    } else if after <= at {
        round.at = at - 1;
    } else if after - 1 == at {
        let left: u8 = if at == 0 { count } else { at };
        let spares_first: bool = no_repeat && started != 0 && left == count && count != 1;
        // SAFETY: `left` is 1 to `count`, which is within the slots.
        unsafe { bag::swap_in(slots, left, &mut round.at, spares_first, masks, source) };
    }
    true
}
