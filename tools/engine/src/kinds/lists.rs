//! What the kinds with a list of items share.

use nespick::rule::list::find_openers;

use super::advice::Size;
use super::{Character, Machine, Promises, Seen, Trap, Warning, counted};
use crate::call::{Argument, Call, table};
use crate::kernels::compose;
use crate::spec::{Checked, Given, ItemList, Items, ValueList, Whole};
use crate::unit::{Field, Layout, Routine, Verb, Width};

/// The items of a list that cannot grow.
pub fn fixed(items: &Given<ItemList>) -> Checked<Items> {
    let list: Items = items.require()?;
    if list.len() == 0 {
        return Err(items.fault("the list is empty, but must have 1 to 255 entries"));
    }
    Ok(list)
}

/// Puts `items` at the start of the state. A count needs no table in ROM.
pub fn refill(items: &Items, state: Layout) -> Call {
    match items.counts() {
        true => compose::list_count_into(state.entries(0..items.len())),
        false => copy_opening(items, None, state),
    }
}

/// Copies `items` to the start of the state from a table, and with them any `head` that follows.
pub fn copy_opening(items: &Items, head: Option<u8>, state: Layout) -> Call {
    let bytes = Vec::from_iter(items.values.iter().rev().copied().chain(head));
    let comment: &str = match head {
        Some(_) => "The opening list, last item first, and then its head.",
        None => "The opening list, last item first.",
    };
    let opening: Argument = table("opening", comment, &bytes);
    compose::list_copy_into(state.entries(0..bytes.len()), opening)
}

pub fn openers(items: &Items, barred: &[u8]) -> Argument {
    let mut openers = [0; 255];
    let allowed: usize = find_openers(&items.values, barred, &mut openers);
    table("openers", "The positions of the items that may come first.", &openers[..allowed])
}

/// What `next` gives.
pub fn meaning(items: &Items) -> String {
    if items.counts() { below(items.len()) } else { "one of the items".into() }
}

/// The byte 255, as a caller reads it.
pub fn none(items: &Items) -> i16 {
    if items.is_signed() { -1 } else { 255 }
}

pub fn below(count: usize) -> String {
    format!("0 to {}", count - 1)
}

/// The values that `not_first` bars from the first draw.
pub fn barred(not_first: &Given<ValueList>, items: &Items) -> Checked<Vec<u8>> {
    let value = |item| {
        let stray = format!("{item} never comes up; list only values that this selector gives");
        items.find(item).ok_or_else(|| not_first.fault(stray))
    };
    let barred: Vec<u8> = not_first.value.iter().flatten().map(value).collect::<Checked<_>>()?;
    if !barred.is_empty() && items.values.iter().all(|value| barred.contains(value)) {
        return Err(
            not_first.fault("every item is barred from coming first; leave at least one out")
        );
    }
    Ok(barred)
}

/// The first draw that can give `value`.
pub fn first_unless_barred(barred: &[u8], value: u8) -> Option<usize> {
    Some(1 + usize::from(barred.contains(&value)))
}

pub fn repeated_copies(items: &Items, seen: Seen) -> Option<Warning> {
    let message = "A value that is listed more than once can come twice running.";
    (items.copies() > 1 && seen.repeats).then(|| Trap::Surprise.warn(message))
}

/// A list of which only the least recently used entries can come.
#[derive(Debug)]
pub struct Window {
    pub items: Items,
    pub window: u8,
}

impl Window {
    pub const SUMMARY: &str = "Picks one of the least recently used items.";

    pub fn new(items: &Given<ItemList>, window: &Given<Whole<u8>>) -> Checked<Self> {
        let items: Items = fixed(items)?;
        let wanted = format!("a whole number from 1 to {}, the number of items", items.len());
        let window: u8 = window.require_that(|&it| usize::from(it) <= items.len(), wanted)?;
        Ok(Self { items, window })
    }

    pub fn routines(&self, init: Call, next: Call) -> Vec<Routine> {
        let next = Routine::next(Self::SUMMARY, meaning(&self.items), next);
        vec![Routine::init(init), next.signed(self.items.is_signed())]
    }

    pub fn character(&self) -> Character {
        let (items, window) = (&self.items, usize::from(self.window));
        let (rest, copies) = (items.len() - window, items.copies());
        let summary = format!(
            "Picks evenly among the {window} least recently used of {}. A picked item then sits out {}.",
            counted(items.len(), "item"),
            counted(rest, "draw")
        );
        let promises = Promises {
            shortest_gap: (copies == 1).then_some(rest),
            longest_gap: (window == 1).then_some(rest),
            longest_streak: (rest >= copies).then_some(copies),
            loop_draws: (window == 1).then_some(items.len()),
        };
        Character::among(summary, items).promising(promises).opening(|value| {
            let position: usize = items.values.iter().position(|&other| other == value)?;
            Some((position + 1).saturating_sub(window) + 1)
        })
    }

    pub fn traps(&self, seen: Seen) -> impl Iterator<Item = Warning> {
        let plain =
            "The window holds the whole list, so nothing is held back and this is plain random.";
        let is_plain: bool = usize::from(self.window) == self.items.len() && self.window > 1;
        let surprise = is_plain.then(|| Trap::Surprise.warn(plain));
        surprise.or(repeated_copies(&self.items, seen)).into_iter().chain(self.size().warning())
    }

    pub fn size(&self) -> Size {
        Size::new("window", self.window.into(), self.items.len() - 1)
    }
}

/// A list that the game adds to and removes from.
#[derive(Debug)]
pub struct Growing {
    /// What it holds after `init`, which may be nothing.
    pub items: Items,
    pub capacity: u8,
}

impl Growing {
    /// What `next` gives.
    pub fn meaning(&self) -> String {
        format!("an item, or {} if there are none", none(&self.items))
    }

    /// `None` if there is no capacity.
    pub fn new(items: &Given<ItemList>, capacity: &Given<Whole<u8>>) -> Checked<Option<Self>> {
        if capacity.value.is_none() {
            return Ok(None);
        }
        let items: Items = items.value.clone().unwrap_or_default();
        let wanted = format!("a whole number from {}, the number of items, to 255", items.len());
        let capacity: u8 = capacity.require_that(|&it| usize::from(it) >= items.len(), wanted)?;
        Ok(Some(Self { items, capacity }))
    }

    pub fn fields(&self) -> Vec<Field> {
        vec![Field::list(self.capacity.into()), Field::byte("length", 0..=self.capacity)]
    }

    /// Goes back to the opening list, which is not empty.
    pub fn refill(&self, state: Layout) -> Call {
        let len: usize = self.items.len();
        compose::list_clear(state.entries(len..self.capacity.into()))
            .then(refill(&self.items, state))
            .then(compose::set_byte(state.of("length"), len as u8))
    }

    pub fn changes(&self, state: Layout, adds: &str, add: Call, remove: Call) -> [Routine; 3] {
        let change = |verb: Verb, summary: &str, call: Call, failure: &str| {
            Routine::new(verb, summary, call)
                .takes(Width::Byte, "item", 0..=u16::from(self.capacity) - 1)
                .gives(Width::Byte, format!("1, or 0 if {failure} and nothing changed"))
        };
        [
            change(Verb::Add, adds, add, "the list is full"),
            change(Verb::Remove, "Removes one entry of that value.", remove, "there is none"),
            Routine::new(
                Verb::Count,
                "Says how many items there are.",
                compose::get_byte(state.of("length")),
            )
            .gives(Width::Byte, format!("0 to {}", self.capacity)),
        ]
    }

    /// The typical game leaves the opening list as it is, or fills an empty one.
    pub fn played_items(&self) -> Items {
        if self.items.len() == 0 { Items::counting(self.capacity) } else { self.items.clone() }
    }

    pub fn start(&self, machine: &mut dyn Machine) {
        machine.call(Verb::Init, 0);
        for item in (0..self.capacity).filter(|_| self.items.len() == 0) {
            machine.call(Verb::Add, item.into());
        }
    }

    pub fn described(&self, mut played: Character) -> Character {
        let contents: &str = if self.items.len() == 0 { "a full list" } else { "the opening list" };
        played.summary += &format!(
            " That is for {contents}. The game can add and remove items, up to {} in all.",
            self.capacity
        );
        played
    }
}
