//! Every item once, then again.

use nespick_cycles::Detail;

use super::advice::too_long;
use super::lists::{self, Growing};
use super::{Character, Hints, Kind, Machine, Made, Promises, Seen, Warning, counted};
use crate::call::{Argument, CALLED, Call, INLINED, INPUT, masks};
use crate::kernels::bag::*;
use crate::kernels::compose::{list_clear, set_byte};
use crate::spec::{Flag, ItemList, Items, ValueList, Whole, keys};
use crate::unit::{Field, Layout, Routine, Verb, Width};

pub const PICKS: &str = "every item once, then refills";
pub const EXAMPLES: &[&str] = &[
    "items = 7",
    "items = [\"I\", \"J\", \"L\", \"S\", \"Z\"]\nno_repeat = true\nnot_first = [\"S\", \"Z\"]",
    "items = [10, 10, 20, 30]",
    "items = { coin = 6, heart = 3 }",
    "items = 7\npreview = 4",
    "items = 5\ncapacity = 12",
    "items = []\ncapacity = 6\nno_repeat = true",
];

/// Up to this long, a preview is filled by calls to `next`, which are smaller than a loop.
const LONGEST_CALLED: u8 = 6;

const DEALS: &str = "Deals the next item.";
const LEFT: &str = "Says how many deals this round has left.";
const SHOWS: &str = "Shows the next item, and changes nothing.";

keys! {
    /// How many, a list of values or names, or how many of each, as in { coin = 6, heart = 3 }.
    items: ItemList = ItemList, "Items", "7";
    /// true keeps the last entry of one bag from opening the next.
    no_repeat: Flag = Flag, "No repeat at a refill", "true";
    /// Values that the first draw must not give.
    not_first: ValueList = ValueList, "Not first", "[0]";
    /// How many deals ahead NAME_peek can see. It then takes 0 for the next in A.
    preview: Whole<u8> = Whole(1, 255), "Preview", "4";
    /// Lets NAME_add and NAME_remove change the bag, up to this many items.
    capacity: Whole<u8> = Whole(1, 255), "Capacity", "32";
}

pub fn new(Keys { items, no_repeat, not_first, preview, capacity }: Keys) -> Made {
    preview.excludes(&capacity, "it would go on showing items that were removed")?;
    not_first.excludes(&capacity, "leave those values out, and add them after the first deal")?;
    let avoids_repeats: bool = no_repeat.value == Some(true);
    if let Some(list) = Growing::new(&items, &capacity)? {
        return Ok(Box::new(GrowingBag { list, no_repeat: avoids_repeats }));
    }
    let items: Items = lists::fixed(&items)?;
    if avoids_repeats && items.len() == 1 {
        return Err(
            no_repeat.fault("one item cannot avoid repeating; add items, or remove this key")
        );
    }
    let barred: Vec<u8> = lists::barred(&not_first, &items)?;
    Ok(Box::new(Bag { items, no_repeat: avoids_repeats, barred, preview: preview.value }))
}

#[derive(Debug)]
struct Bag {
    items: Items,
    no_repeat: bool,
    barred: Vec<u8>,
    preview: Option<u8>,
}

impl Kind for Bag {
    fn fields(&self) -> Vec<Field> {
        let len: usize = self.items.len();
        let queue = self.preview.map(|preview| Field {
            name: "queue",
            is_public: true,
            ..Field::list(preview.into())
        });
        [Field::list(len), Field::byte("at", 0..=len as u8 - 1)].into_iter().chain(queue).collect()
    }

    fn hints(&self, _: Verb) -> Hints {
        Hints { indexes_only_lists: true, ..Hints::default() }
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let Self { items, no_repeat, barred, preview } = self;
        let (slots, at, masks) = (|| state.of("items"), || state.of("at"), || masks(items.len()));
        let open: Call =
            bag_open(slots(), at(), items.counts(), lists::openers(items, barred), CALLED);
        let mut init: Call = lists::refill(items, state).then(open);
        let len = items.len() as u8;
        let (next, peek) = if let Some(preview) = *preview {
            let queue = || state.of("queue");
            let next: Call = preview_next(slots(), at(), queue(), *no_repeat, masks(), INLINED);
            init = if preview <= LONGEST_CALLED {
                (0..preview).fold(init, |before, _| before.then(Argument::OwnNext(next.clone())))
            } else {
                init.then(preview_fill(slots(), at(), queue(), *no_repeat, masks(), CALLED))
            };
            let shows = "Shows an item to come, and changes nothing. The next is 0 ahead.";
            let meaning =
                format!("the item, or {} for {preview} or more ahead", lists::none(items));
            let peek = Routine::new(Verb::Peek, shows, preview_peek(queue(), INPUT));
            let peek = peek.takes(Width::Byte, "ahead", 0..=u16::from(preview) - 1);
            (next, peek.gives(Width::Byte, meaning))
        } else {
            let peek = Routine::new(Verb::Peek, SHOWS, bag_peek(slots(), at()));
            (
                bag_next(slots(), at(), *no_repeat, masks(), INLINED),
                peek.gives(Width::Byte, "the item"),
            )
        };
        vec![
            Routine::drawing_init(init),
            Routine::next(DEALS, lists::meaning(items), next).signed(items.is_signed()),
            peek.signed(items.is_signed()),
            Routine::new(Verb::Left, LEFT, bag_left(at(), len, preview.unwrap_or(0) % len))
                .gives(Width::Byte, format!("1 to {len}")),
        ]
    }

    fn constants(&self) -> Vec<(String, u8)> {
        self.items.names()
    }

    fn character(&self) -> Character {
        let bag: Character = character(&self.items, self.no_repeat);
        bag.opening(|value| lists::first_unless_barred(&self.barred, value))
    }

    fn outgrows_16_bits(&self) -> Option<String> {
        too_long(self.items.len())
    }

    fn traps(&self, seen: Seen) -> Vec<Warning> {
        lists::repeated_copies(&self.items, seen).filter(|_| self.no_repeat).into_iter().collect()
    }

    fn savings(&self) -> Vec<String> {
        let ring = "use kind = \"ring-lru\" with a window of 2, 4 or 8, which never redraws";
        let advice =
            [(self.preview > Some(1), "shorten the preview"), (self.items.len() > 2, ring)];
        advice.into_iter().filter(|&(helps, _)| helps).map(|(_, advice)| advice.into()).collect()
    }
}

#[derive(Debug)]
struct GrowingBag {
    list: Growing,
    no_repeat: bool,
}

impl Kind for GrowingBag {
    fn fields(&self) -> Vec<Field> {
        let round = [Field::byte("at", 0..=self.list.capacity - 1), Field::byte("started", 0..=1)];
        self.list.fields().into_iter().chain(round).collect()
    }

    fn hints(&self, verb: Verb) -> Hints {
        let ordered = (verb == Verb::Add).then_some(["at", "length"]);
        Hints { ordered, detail: Detail::Most, ..Hints::default() }
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let (Self { list, no_repeat }, items) = (self, &self.list.items);
        let (slots, round) = (|| state.of("items"), || state.span("length", "started"));
        let (masks, opening) = (|| masks(list.capacity), state.entries(0..items.len()));
        let init: Call = match items.len() {
            0 => list_clear(state.whole()),
            _ => set_byte(state.of("started"), 0u8).then(list.refill(state)).then(bag_open(
                opening,
                state.of("at"),
                items.counts(),
                lists::openers(items, &[]),
                CALLED,
            )),
        };
        let next: Call = growing_bag_next(slots(), round(), *no_repeat, masks(), INLINED);
        let peek = Routine::new(Verb::Peek, SHOWS, growing_bag_peek(slots(), round()));
        let mut routines = vec![
            Routine::drawing_init(init),
            Routine::next(DEALS, list.meaning(), next).signed(items.is_signed()),
            peek.gives(Width::Byte, list.meaning()).signed(items.is_signed()),
            Routine::new(Verb::Left, LEFT, growing_bag_left(round()))
                .gives(Width::Byte, format!("1 to {}, or 0 if there are no items", list.capacity)),
        ];
        routines.extend(list.changes(
            state,
            "Adds an item, which can come before the next refill.",
            growing_bag_add(slots(), round(), INPUT, masks(), CALLED),
            growing_bag_remove(slots(), round(), INPUT, *no_repeat, masks(), CALLED),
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
        let items: Items = self.list.played_items();
        self.list.described(character(&items, self.no_repeat && items.len() > 1))
    }

    fn outgrows_16_bits(&self) -> Option<String> {
        too_long(self.list.capacity.into())
    }

    fn traps(&self, seen: Seen) -> Vec<Warning> {
        lists::repeated_copies(&self.list.items, seen)
            .filter(|_| self.no_repeat)
            .into_iter()
            .collect()
    }

    fn savings(&self) -> Vec<String> {
        vec!["lower the capacity, since longer bags redraw more".into()]
    }
}

fn character(items: &Items, no_repeat: bool) -> Character {
    let (len, copies) = (items.len(), items.copies());
    let summary =
        format!("Deals {} once each in random order, then refills.", counted(len, "item"));
    Character::among(summary, items).promising(Promises {
        shortest_gap: (no_repeat && copies == 1).then_some(1),
        longest_gap: Some(2 * len - 2),
        longest_streak: (copies < len).then_some(2 * copies),
        loop_draws: None,
    })
}
