//! An entry of the game's own array that qualifies.

use super::arrays::GameArray;
use super::{Character, Kind, Machine, Made, counted};
use crate::call::{Call, INLINED, masks};
use crate::kernels::choose::*;
use crate::spec::{Choice, Symbol, Whole, keys};
use crate::unit::{Array, Layout, Routine, Verb};

pub const PICKS: &str = "an entry of the game's array that qualifies";
pub const EXAMPLES: &[&str] =
    &["array = \"enemy_hp\"\ncount = 8", "array = \"slot_flags\"\nwhere = \"zero\"\nmask = 0x81"];

/// Beyond this, a table of masks saves under 4% of the time and costs more ROM than working one out.
const LONGEST_TABLE: u16 = 48;

keys! {
    /// The game's array, in assembly or C.
    array: Symbol = Symbol, "Array", "\"enemy_hp\"";
    /// Its length. Without this, the routine takes the length in A.
    count: Whole<u8> = Whole(1, 255), "Length", "8";
    /// Which entries qualify: "nonzero", as without this key, or "zero".
    r#where: Choice = Choice(&["nonzero", "zero"]), "Qualifies when", "\"zero\"";
    /// The bits of an entry that count. Without this, all do.
    mask: Whole<u8> = Whole(1, 255), "Mask", "0x80";
}

#[derive(Debug)]
struct Choose {
    array: GameArray,
    nonzero: bool,
    mask: u8,
}

pub fn new(Keys { array, count, r#where, mask }: Keys) -> Made {
    Ok(Box::new(Choose {
        array: GameArray { symbol: array.require()?, count: count.value.map(u16::from) },
        nonzero: r#where.value != Some("zero"),
        mask: mask.value.unwrap_or(255),
    }))
}

impl Kind for Choose {
    fn array(&self) -> Option<Array> {
        Some(self.array.declared())
    }

    fn routines(&self, _: Layout) -> Vec<Routine> {
        let Self { array, nonzero, mask } = self;
        let test: String = match (nonzero, mask) {
            (true, 255) => "is not 0".into(),
            (false, 255) => "is 0".into(),
            (true, _) => format!("has any bit of ${mask:02X}"),
            (false, _) => format!("has no bit of ${mask:02X}"),
        };
        let summary = format!("Picks evenly an entry of {} that {test}.", array.symbol);
        let masks = masks(array.count.filter(|&count| count <= LONGEST_TABLE).unwrap_or(0));
        let call: Call = choose_next(array.entries(), *mask, *nonzero, masks, INLINED);
        let next = Routine::next(summary, "its index, or 255 for none", call);
        vec![Routine::idle_init(), array.with_length(next)]
    }

    fn start(&self, machine: &mut dyn Machine) {
        for (index, entry) in machine.array().iter_mut().enumerate() {
            *entry = if index.is_multiple_of(2) == self.nonzero { self.mask } else { !self.mask };
        }
        machine.call(Verb::Init, 0);
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        machine.call(Verb::Next, self.array.usual_length())
    }

    fn character(&self) -> Character {
        let length: u16 = self.array.usual_length();
        let summary = format!(
            "Picks evenly among the entries of {} that qualify, with no memory. Here it has {}, \
             and every second one qualifies.",
            self.array.symbol,
            counted(length.into(), "byte")
        );
        Character::even(summary, (0..length).step_by(2).collect())
    }

    fn savings(&self) -> Vec<String> {
        vec![self.array.saving()]
    }
}
