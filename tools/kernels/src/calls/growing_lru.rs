//! An LRU list that grows and shrinks. The state is `capacity` slots, then the count.

use crate::call::{INLINED, INPUT, masks, state};
use crate::entries::compose::get_byte;
use crate::entries::growing_lru::{growing_lru_add, growing_lru_next, growing_lru_remove};
use crate::{Call, Items};

/// Goes back to the opening list, which may be empty.
pub fn init(items: &Items, capacity: u8) -> Call {
    items.refill_growing(capacity)
}

/// Picks one of the `window` least recent items, or gives 255 if there are none.
pub fn next(capacity: u8, window: u8) -> Call {
    growing_lru_next(state(0u8, capacity), state(capacity, 1u8), window, masks(window), INLINED)
}

/// Adds its input as the most recent item. It gives 1, or 0 if the list is full.
pub fn add(capacity: u8) -> Call {
    growing_lru_add(state(0u8, capacity), state(capacity, 1u8), INPUT)
}

/// Removes one entry equal to its input. It gives 1, or 0 if there is none.
pub fn remove(capacity: u8) -> Call {
    growing_lru_remove(state(0u8, capacity), state(capacity, 1u8), INPUT)
}

/// Gives the number of items.
pub fn count(capacity: u8) -> Call {
    get_byte(state(capacity, 1u8))
}
