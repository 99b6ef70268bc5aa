//! What can be observed: a selector, or the plain draw that it replaces.

use nespick::{Lfsr, Source, up_to};

use super::promise;
use crate::spec::Kind;

pub trait Picker {
    fn start(&mut self, seed: u16);

    fn draw(&mut self) -> u16;

    /// The generator's state.
    fn generator(&self) -> u16;

    /// The other bytes that decide what a draw does.
    fn steering(&self) -> &[u8] {
        &[]
    }

    /// The list that draws rearrange without looking at it, from the next entry on.
    fn list(&self) -> Vec<u8> {
        Vec::new()
    }

    fn set_list(&mut self, _list: &[u8]) {}
}

/// Independent, even draws from the same generator.
pub struct Plain {
    tickets: Vec<u16>,
    rng: Lfsr,
}

impl Plain {
    pub fn instead_of(kind: &Kind) -> Self {
        Self { tickets: promise::tickets(kind), rng: Lfsr::new(0) }
    }
}

impl Picker for Plain {
    fn start(&mut self, seed: u16) {
        self.rng.seed(seed);
    }

    fn draw(&mut self) -> u16 {
        let [low, high] = ((self.tickets.len() - 1) as u16).to_le_bytes();
        if high == 0 {
            return self.tickets[usize::from(up_to(&mut self.rng, low))];
        }
        loop {
            let index = u16::from_be_bytes([up_to(&mut self.rng, high), self.rng.next_byte()]);
            if let Some(&ticket) = self.tickets.get(usize::from(index)) {
                return ticket;
            }
        }
    }

    fn generator(&self) -> u16 {
        self.rng.state()
    }
}
