//! Least recently used, as a ring.

use super::lists::{Window, copy_opening, refill};
use super::{Character, Kind, Made, Seen, Warning};
use crate::call::{Argument, Call, INLINED};
use crate::kernels::compose::set_byte;
use crate::kernels::lru::*;
use crate::spec::{ItemList, Whole, keys};
use crate::unit::{Field, Layout, Role, Routine};

pub const PICKS: &str = "as lru does, in constant time";
pub const EXAMPLES: &[&str] = &["items = 22\nwindow = 4", "items = [9, 7, 7, 5, 3]\nwindow = 3"];

keys! {
    /// How many, or a list of values or names in opening order.
    items: ItemList = ItemList, "Items", "22";
    /// How many of the least recently used can come. The rest sit out.
    window: Whole<u8> = Whole(1, 255), "Window", "4";
}

#[derive(Debug)]
struct RingLru(Window);

pub fn new(Keys { items, window }: Keys) -> Made {
    Ok(Box::new(RingLru(Window::new(&items, &window)?)))
}

impl Kind for RingLru {
    fn fields(&self) -> Vec<Field> {
        let len: usize = self.0.items.len();
        vec![Field::list(len), Field { role: Role::Head, ..Field::byte("head", 0..=len as u8 - 1) }]
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let Window { items, window } = &self.0;
        let last = items.len() as u8 - 1;
        let init: Call = match items.counts() {
            true => refill(items, state).then(set_byte(state.of("head"), last)),
            false => copy_opening(items, Some(last), state),
        };
        let (slots, head) = (state.of("items"), state.of("head"));
        self.0.routines(init, ring_lru_next(slots, head, *window, Argument::HasInstances, INLINED))
    }

    fn constants(&self) -> Vec<(String, u8)> {
        self.0.items.names()
    }

    fn character(&self) -> Character {
        self.0.character()
    }

    fn traps(&self, seen: Seen) -> Vec<Warning> {
        self.0.traps(seen).collect()
    }

    fn savings(&self) -> Vec<String> {
        self.0.size().saving().into_iter().collect()
    }
}
