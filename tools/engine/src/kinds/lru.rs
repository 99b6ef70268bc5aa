//! Least recently used, as a list that shifts.

use super::lists::{self, Growing, Window};
use super::{Character, Kind, Machine, Made, Seen, Trap, Warning};
use crate::call::{Call, INLINED, INPUT, masks};
use crate::kernels::compose::list_clear;
use crate::kernels::lru::*;
use crate::spec::{ItemList, Whole, keys};
use crate::unit::{Field, Layout, Routine};

pub const PICKS: &str = "among the least recently used";
pub const EXAMPLES: &[&str] = &[
    "items = 12\nwindow = 8",
    "items = [3, 1, 1, 4, -1]\nwindow = 3",
    "items = 6\nwindow = 4\ncapacity = 22",
];

/// From this length on, shifting a list costs clearly more than turning a ring.
const LONG_LIST: usize = 8;

keys! {
    /// How many, or a list of values or names in opening order.
    items: ItemList = ItemList, "Items", "12";
    /// How many of the least recently used can come. The rest sit out.
    window: Whole<u8> = Whole(1, 255), "Window", "8";
    /// Lets NAME_add and NAME_remove change the list, up to this many items.
    capacity: Whole<u8> = Whole(1, 255), "Capacity", "32";
}

pub fn new(Keys { items, window, capacity }: Keys) -> Made {
    let Some(list) = Growing::new(&items, &capacity)? else {
        return Ok(Box::new(Lru(Window::new(&items, &window)?)));
    };
    let wanted = format!("a whole number from 1 to {}, the capacity", list.capacity);
    let window: u8 = window.require_that(|&window| window <= list.capacity, wanted)?;
    Ok(Box::new(GrowingLru { list, window }))
}

#[derive(Debug)]
struct Lru(Window);

impl Kind for Lru {
    fn fields(&self) -> Vec<Field> {
        vec![Field::list(self.0.items.len())]
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let next: Call = lru_next(state.whole(), self.0.window, INLINED);
        self.0.routines(lists::refill(&self.0.items, state), next)
    }

    fn constants(&self) -> Vec<(String, u8)> {
        self.0.items.names()
    }

    fn character(&self) -> Character {
        self.0.character()
    }

    fn traps(&self, seen: Seen) -> Vec<Warning> {
        let ring = "kind = \"ring-lru\" feels exactly the same and is quicker, as it does not \
                    shift the list.";
        let is_long: bool = self.0.items.len() >= LONG_LIST;
        self.0.traps(seen).chain(is_long.then(|| Trap::CheaperNeighbour.warn(ring))).collect()
    }

    fn savings(&self) -> Vec<String> {
        let ring = "use kind = \"ring-lru\", which feels the same and does not shift the list";
        let ring: Option<String> = (self.0.items.len() > 2).then(|| ring.into());
        ring.into_iter().chain(self.0.size().saving()).collect()
    }
}

#[derive(Debug)]
struct GrowingLru {
    list: Growing,
    window: u8,
}

impl GrowingLru {
    /// The fixed list that it is while the game changes nothing.
    fn as_played(&self) -> Window {
        let items = self.list.played_items();
        Window { window: self.window.min(items.len() as u8), items }
    }
}

impl Kind for GrowingLru {
    fn fields(&self) -> Vec<Field> {
        self.list.fields()
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let Self { list, window } = self;
        let (slots, length) = (|| state.of("items"), || state.of("length"));
        let init =
            if list.items.len() == 0 { list_clear(state.whole()) } else { list.refill(state) };
        let next: Call = growing_lru_next(slots(), length(), *window, masks(*window), INLINED);
        let next = Routine::next(Window::SUMMARY, list.meaning(), next);
        let mut routines = vec![Routine::init(init), next.signed(list.items.is_signed())];
        routines.extend(list.changes(
            state,
            "Adds an item, as the most recently used.",
            growing_lru_add(slots(), length(), INPUT),
            growing_lru_remove(slots(), length(), INPUT),
        ));
        routines
    }

    fn constants(&self) -> Vec<(String, u8)> {
        self.list.items.names()
    }

    fn start(&self, machine: &mut dyn Machine) {
        self.list.start(machine);
    }

    fn character(&self) -> Character {
        self.list.described(self.as_played().character())
    }

    fn traps(&self, seen: Seen) -> Vec<Warning> {
        lists::repeated_copies(&self.list.items, seen).into_iter().collect()
    }

    fn savings(&self) -> Vec<String> {
        vec!["lower the capacity, since a draw shifts the list".into()]
    }
}
