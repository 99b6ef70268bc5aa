//! Shuffles the game's own array.

use super::advice::too_long;
use super::arrays::GameArray;
use super::{Character, Kind, Machine, Made, Seen, Trap, Warning, counted};
use crate::call::{Call, INLINED, masks};
use crate::kernels::shuffle::*;
use crate::spec::{Symbol, Whole, keys};
use crate::unit::{Array, Layout, Routine, Verb};

pub const PICKS: &str = "a new order for the game's array";
pub const EXAMPLES: &[&str] = &["array = \"doors\"\ncount = 5", "array = \"hand\""];

keys! {
    /// The game's array, in assembly or C. It may have an offset, as in "map+128".
    array: Symbol = Symbol::Address, "Array", "\"deck\"";
    /// Its length. Without this, the routine takes the length in A.
    count: Whole<u16> = Whole(1, 256), "Length", "8";
}

#[derive(Debug)]
struct Shuffle(GameArray);

pub fn new(Keys { array, count }: Keys) -> Made {
    Ok(Box::new(Shuffle(GameArray { symbol: array.require()?, count: count.value })))
}

impl Kind for Shuffle {
    fn array(&self) -> Option<Array> {
        Some(self.0.declared())
    }

    fn routines(&self, _: Layout) -> Vec<Routine> {
        let summary = format!("Shuffles {} in place.", self.0.symbol);
        let call: Call = match self.0.count {
            Some(count @ ..=255) => shuffle_by_table(self.0.entries(), masks(count), INLINED),
            _ => shuffle_next(self.0.entries(), INLINED),
        };
        let next = Routine::new(Verb::Next, summary, call);
        vec![Routine::idle_init(), self.0.with_length(next)]
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        let length: u16 = self.0.usual_length();
        machine.array().iter_mut().zip(0..length).for_each(|(entry, index)| *entry = index as u8);
        machine.call(Verb::Next, length);
        machine.array()[0].into()
    }

    fn character(&self) -> Character {
        let length = usize::from(self.0.usual_length());
        let summary = format!(
            "Shuffles {} in place, with no memory. Here it has {}, and the result is the entry \
             that ends up first.",
            self.0.symbol,
            counted(length, "byte")
        );
        Character::below(summary, length)
    }

    fn outgrows_16_bits(&self) -> Option<String> {
        too_long(self.0.count.unwrap_or(255).into())
    }

    fn traps(&self, Seen { generator, .. }: Seen) -> Vec<Warning> {
        let longest: u16 = generator.longest_shuffle;
        let warning = |count: u16| {
            Trap::NeverComes.warn(format!(
                "{count} entries have more orders than the generator has states, so one shuffle of \
                 a fixed list reaches only some. Shuffling the last result again reaches more."
            ))
        };
        self.0.count.filter(|&count| count > longest).map(warning).into_iter().collect()
    }

    fn savings(&self) -> Vec<String> {
        vec![self.0.saving(), "use kind = \"bag\", which makes one swap a draw".into()]
    }
}
