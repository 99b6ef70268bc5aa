//! Every item once, then again. The state is the items, then the slot of the next deal.

use crate::call::{CALLED, INLINED, masks, state};
use crate::entries::bag::{bag_next, bag_next_no_repeat, bag_open, bag_peek};
use crate::{Call, Items};

/// Puts every item back, and draws a first deal that is none of `not_first`.
pub fn init(items: &Items, not_first: &[u8]) -> Call {
    let len: u8 = items.len();
    items.refill().then(bag_open(
        state(0u8, len),
        state(len, 1u8),
        items.counts(),
        items.openers(not_first),
        CALLED,
    ))
}

/// Deals one of `len` items.
pub fn next(len: u8, no_repeat: bool) -> Call {
    let kernel = if no_repeat { bag_next_no_repeat } else { bag_next };
    kernel(state(0u8, len), state(len, 1u8), masks(len), INLINED)
}

/// Shows the next deal.
pub fn peek(len: u8) -> Call {
    bag_peek(state(0u8, len), state(len, 1u8))
}
