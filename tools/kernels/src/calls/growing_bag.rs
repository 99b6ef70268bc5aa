//! A bag that grows and shrinks. The state is `capacity` slots, the count, the slot of the next
//! deal, and whether anything has been dealt.

use crate::call::{CALLED, INLINED, INPUT, masks, state};
use crate::entries::bag::bag_open;
use crate::entries::compose::{get_byte, set_byte};
use crate::entries::growing_bag::*;
use crate::entries::list::list_clear;
use crate::{Call, Items};

/// Goes back to the opening list, which may be empty, and draws the first deal.
pub fn init(items: &Items, capacity: u8) -> Call {
    if items.is_empty() {
        return list_clear(state(0u8, usize::from(capacity) + 3));
    }
    let [at, started] = [1, 2].map(|place| state(usize::from(capacity) + place, 1u8));
    let open = bag_open(state(0u8, items.len()), at, items.counts(), items.openers(&[]), CALLED);
    set_byte(started, 0u8).then(items.refill_growing(capacity)).then(open)
}

/// Deals an item, or gives 255 if there are none.
pub fn next(capacity: u8, no_repeat: bool) -> Call {
    growing_bag_next(
        state(0u8, capacity),
        state(capacity, 3u8),
        no_repeat,
        masks(capacity),
        INLINED,
    )
}

/// Shows the next deal, or gives 255 if there are no items.
pub fn peek(capacity: u8) -> Call {
    growing_bag_peek(state(0u8, capacity), state(capacity, 3u8))
}

/// Adds its input to the round under way. It gives 1, or 0 if the bag is full.
pub fn add(capacity: u8) -> Call {
    growing_bag_add(state(0u8, capacity), state(capacity, 3u8), INPUT, masks(capacity), CALLED)
}

/// Removes one entry equal to its input. It gives 1, or 0 if there is none.
pub fn remove(capacity: u8, no_repeat: bool) -> Call {
    let (slots, round) = (state(0u8, capacity), state(capacity, 3u8));
    growing_bag_remove(slots, round, INPUT, no_repeat, masks(capacity), CALLED)
}

/// Gives the number of items, dealt or not.
pub fn count(capacity: u8) -> Call {
    get_byte(state(capacity, 1u8))
}
