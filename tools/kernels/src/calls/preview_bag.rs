//! A bag that shows several deals ahead. The state is a bag's, then those deals, soonest first.

use crate::call::{Argument, CALLED, INLINED, INPUT, masks, state};
use crate::entries::preview_bag::{preview_fill, preview_next, preview_peek};
use crate::{Call, Items, bag};

/// Up to this long, a preview is filled by calls to `next`, which are smaller than a loop. Each
/// moves the whole queue along.
const LONGEST_CALLED: u8 = 6;

/// Puts every item back, and draws the first `preview` deals.
pub fn init(items: &Items, not_first: &[u8], no_repeat: bool, preview: u8) -> Call {
    let len: u8 = items.len();
    if preview <= LONGEST_CALLED {
        let deal = || Argument::OwnNext(next(len, no_repeat, preview));
        return (0..preview).fold(bag::init(items, not_first), |before, _| before.then(deal()));
    }
    let (slots, at) = (state(0u8, len), state(len, 1u8));
    let fill: Call = preview_fill(slots, at, queue(len, preview), no_repeat, masks(len), CALLED);
    bag::init(items, not_first).then(fill)
}

/// Deals one of `len` items.
pub fn next(len: u8, no_repeat: bool, preview: u8) -> Call {
    let (slots, at) = (state(0u8, len), state(len, 1u8));
    preview_next(slots, at, queue(len, preview), no_repeat, masks(len), INLINED)
}

/// Shows the deal that is its input ahead, from 0, or gives 255 if that is beyond the preview.
pub fn peek(len: u8, preview: u8) -> Call {
    preview_peek(queue(len, preview), INPUT)
}

fn queue(len: u8, preview: u8) -> Argument {
    state(usize::from(len) + 1, preview)
}
