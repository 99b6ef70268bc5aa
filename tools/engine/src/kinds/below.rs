//! A die whose size is known only at run time.

use super::{Character, Kind, Machine, Made};
use crate::call::{INLINED, INPUT};
use crate::kernels::range::*;
use crate::spec::NoKeys;
use crate::unit::{Layout, Routine, Verb, Width};

pub const PICKS: &str = "a value below the number in A";
pub const EXAMPLES: &[&str] = &[""];

/// What the typical game passes.
const SIDES: u16 = 6;

pub type Keys<'a> = NoKeys;

#[derive(Debug)]
struct Below;

pub fn new(_: Keys) -> Made {
    Ok(Box::new(Below))
}

impl Kind for Below {
    fn routines(&self, _: Layout) -> Vec<Routine> {
        let summary = "Picks evenly among the values below n. An n of 0 stands for 256.";
        let next = Routine::next(summary, "0 to n - 1", range_below(INPUT, INLINED));
        vec![Routine::idle_init(), next.takes(Width::Byte, "n", 0..=255)]
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        machine.call(Verb::Next, SIDES)
    }

    fn character(&self) -> Character {
        let summary = format!(
            "Picks evenly below a number that the game passes, with no memory. Here that is {SIDES}."
        );
        Character::below(summary, SIDES.into())
    }

    fn savings(&self) -> Vec<String> {
        vec!["use kind = \"range\" with steady = true, if the number is always the same".into()]
    }
}
