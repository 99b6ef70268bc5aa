//! Least recently used, as a list that shifts.

use nespick_kernels::{growing_lru, lru as kernels};

use super::lists::{self, Growing, Window};
use super::{Character, Kind, Made, Seen, Trap, Warning};
use crate::play::Machine;
use crate::spec::{ItemList, Whole, keys};
use crate::unit::{Field, Routine};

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

    fn routines(&self) -> Vec<Routine> {
        self.0.routines(kernels::init, kernels::next)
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

    fn routines(&self) -> Vec<Routine> {
        let (list, capacity) = (&self.list, self.list.capacity);
        let mut routines = vec![
            Routine::init(growing_lru::init(&list.items.for_kernels(), capacity)),
            Routine::next(
                Window::SUMMARY,
                self.list.meaning(),
                growing_lru::next(capacity, self.window),
            )
            .signed(list.items.is_signed()),
        ];
        routines.extend(list.changes(
            "Adds an item, as the most recently used.",
            [growing_lru::add, growing_lru::remove, growing_lru::count].map(|call| call(capacity)),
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
