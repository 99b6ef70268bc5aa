//! Runs a selector's routines as a game would.

use std::ops::Range;

use nespick::Source;

use crate::kinds::Machine;
use crate::spec::Selector;
use crate::unit::{Role, Unit, Verb};

/// One instance of a selector on this machine, run by the library's own code.
#[derive(Debug, Clone)]
pub struct Player<'a> {
    /// As `NAME_state` would hold it. It starts as zeros.
    pub state: Vec<u8>,
    /// The board, or the game's array.
    pub array: Vec<u8>,
    selector: &'a Selector,
    /// Where the entries of the lists lie in the state.
    entries: Vec<usize>,
    steering: Range<usize>,
    head: Option<usize>,
}

/// A [`Player`] with a generator to draw from.
struct Drawing<'a, 'b> {
    player: &'b mut Player<'a>,
    source: &'b mut dyn Source,
}

impl<'a> Player<'a> {
    /// Call [`start`](Self::start) next.
    pub fn new(selector: &'a Selector) -> Self {
        let unit: &Unit = &selector.unit;
        let with = |role: Role| {
            let fields = unit.layout().filter(move |(_, field)| field.role == role);
            fields.map(|(offset, field)| offset..offset + field.bytes)
        };
        Self {
            state: vec![0; unit.state_bytes()],
            array: vec![0; unit.array_bytes()],
            selector,
            entries: with(Role::List).flatten().collect(),
            steering: with(Role::Steers).reduce(|a, b| a.start..b.end).unwrap_or_default(),
            head: with(Role::Head).next().map(|bytes| bytes.start),
        }
    }

    /// Calls one routine.
    ///
    /// # Panics
    /// The selector has no such routine.
    pub fn call(&mut self, verb: Verb, input: u16, source: &mut dyn Source) -> u16 {
        let routine = self.selector.unit.routine(verb).expect("a kind plays its own routines");
        routine.call.run(&mut self.state, &mut self.array, input, source)
    }

    /// Begins a game.
    pub fn start(&mut self, source: &mut dyn Source) {
        self.selector.kind.start(&mut Drawing { player: self, source });
    }

    /// Takes the next result.
    pub fn draw(&mut self, source: &mut dyn Source) -> u16 {
        self.selector.kind.draw(&mut Drawing { player: self, source })
    }

    /// The bytes of the state that decide what a draw does.
    pub fn steering(&self) -> &[u8] {
        &self.state[self.steering.clone()]
    }

    /// The list that draws rearrange without looking at it, from its head on.
    pub fn list(&self) -> Vec<u8> {
        let mut list: Vec<u8> = self.entries.iter().map(|&offset| self.state[offset]).collect();
        list.rotate_left(self.turn());
        list
    }

    /// Replaces what [`list`](Self::list) gives.
    pub fn set_list(&mut self, list: &[u8]) {
        let (before, from_head) = self.entries.split_at(self.turn());
        for (&offset, &entry) in from_head.iter().chain(before).zip(list) {
            self.state[offset] = entry;
        }
    }

    fn turn(&self) -> usize {
        self.head.map_or(0, |offset| self.state[offset].into())
    }
}

impl Machine for Drawing<'_, '_> {
    fn call(&mut self, verb: Verb, input: u16) -> u16 {
        self.player.call(verb, input, self.source)
    }

    fn array(&mut self) -> &mut [u8] {
        &mut self.player.array
    }
}
