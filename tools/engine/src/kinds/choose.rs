//! An entry of the game's own array that qualifies.

use super::arrays::GameArray;
use super::{Character, Hints, Kind, Machine, Made};
use crate::call::{Argument, Call, INLINED, array, masks};
use crate::kernels::choose::*;
use crate::spec::{Symbol, Whole, WordOrByte, keys};
use crate::unit::{Array, Layout, Routine, Verb};

pub const PICKS: &str = "an entry of the game's array that qualifies";
pub const EXAMPLES: &[&str] = &[
    "array = \"enemy_hp\"\ncount = 8",
    "array = \"slot_flags\"\nwhere = \"zero\"\nmask = 0x81",
    "array = \"map+3\"\ncount = 15\nstride = 16\nwhere = 3",
    "test = \"fits\"\ncount = 12",
];

/// Beyond this, a table of masks saves under 4% of the time and costs more ROM than working one out.
const LONGEST_TABLE: u16 = 48;
/// Twice the console's RAM, and enough for 255 entries that are 16 bytes apart.
const MOST_BYTES: usize = 4080;

keys! {
    /// The game's array, in assembly or C. It may have an offset, as in "map+128".
    array: Symbol = Symbol::Address, "Array", "\"enemy_hp\"";
    /// In place of array: the game's routine, which takes an index in A and gives nonzero in A if
    /// it qualifies.
    test: Symbol = Symbol::Routine, "Test routine", "\"fits\"";
    /// How many entries there are. Without this, the routine takes that in A.
    count: Whole<u8> = Whole(1, 255), "Length", "8";
    /// The bytes from one entry to the next. The result is still the entry's number.
    stride: Whole<u8> = Whole(1, 255), "Stride", "16";
    /// Which entries qualify: "nonzero", as without this key, "zero", or those that equal a number.
    r#where: WordOrByte = WordOrByte(&["nonzero", "zero"]), "Qualifies when", "\"zero\"";
    /// The bits of an entry that count. Without this, all do.
    mask: Whole<u8> = Whole(1, 255), "Mask", "0x80";
}

#[derive(Debug)]
struct Choose {
    /// Or the routine, if it `is_tested`.
    array: GameArray,
    is_tested: bool,
    stride: u8,
    mask: u8,
    /// What the bits under the mask must equal, if not just anything but 0.
    wanted: Option<u8>,
}

pub fn new(Keys { array, test, count, stride, r#where, mask }: Keys) -> Made {
    const ALONE: &str = "the routine alone says what qualifies";
    array.excludes(&test, ALONE)?;
    stride.excludes(&test, ALONE)?;
    r#where.excludes(&test, ALONE)?;
    mask.excludes(&test, ALONE)?;
    let symbol: Option<String> = test.value.clone().or(array.value.clone());
    let symbol = symbol.ok_or_else(|| {
        array.expected("the name of an array in the game, in quotes; or give `test`")
    })?;
    let choose = Choose {
        array: GameArray { symbol, count: count.value.map(u16::from) },
        is_tested: test.value.is_some(),
        stride: stride.value.unwrap_or(1),
        mask: mask.value.unwrap_or(255),
        wanted: r#where
            .value
            .and_then(|it| it.map_or_else(|word| (word == "zero").then_some(0), Some)),
    };
    if choose.wanted.is_some_and(|wanted| wanted & !choose.mask != 0) {
        return Err(r#where.fault("this has bits that `mask` leaves out, so nothing could qualify"));
    }
    if choose.bytes() > MOST_BYTES {
        let most: usize = (MOST_BYTES - 1) / usize::from(choose.stride) + 1;
        return Err(stride.fault(format!(
            "so many entries would span too much; give a count of at most {most}"
        )));
    }
    Ok(Box::new(choose))
}

impl Choose {
    /// From the first entry to the last.
    fn bytes(&self) -> usize {
        usize::from(self.array.count.unwrap_or(255) - 1) * usize::from(self.stride) + 1
    }

    fn next(&self) -> Call {
        let &Self { ref array, stride, mask, wanted, .. } = self;
        let masks = masks(array.count.filter(|&count| count <= LONGEST_TABLE).unwrap_or(0));
        let (value, equals) = (wanted.unwrap_or(0), wanted.is_some());
        match stride {
            _ if self.is_tested => choose_by_test(array.entries(), array.length(), masks, INLINED),
            1 => choose_next(array.entries(), mask, value, equals, masks, INLINED),
            _ => choose_by_stride(
                self.span(),
                array.length(),
                stride,
                mask,
                value,
                equals,
                masks,
                INLINED,
            ),
        }
    }

    fn span(&self) -> Argument {
        array(self.bytes() as u16)
    }

    fn qualifying(&self) -> String {
        let (Self { array: GameArray { symbol, .. }, stride, .. }, wanted) = (self, self.wanted);
        let test: String = match (wanted, self.mask) {
            _ if self.is_tested => return format!("an index that {symbol} accepts"),
            (None, 255) => "is not 0".into(),
            (Some(value), 255) => format!("is {value}"),
            (None, mask) => format!("has any bit of ${mask:02X}"),
            (Some(0), mask) => format!("has no bit of ${mask:02X}"),
            (Some(value), mask) => format!("is ${value:02X} under the mask ${mask:02X}"),
        };
        let apart = if *stride == 1 { String::new() } else { format!(", {stride} bytes to each,") };
        format!("an entry of {symbol}{apart} that {test}")
    }
}

impl Kind for Choose {
    fn array(&self) -> Option<Array> {
        let (symbol, bytes) = (self.array.symbol.clone(), self.bytes());
        Some(if self.is_tested {
            Array::Answers { routine: symbol, bytes }
        } else {
            Array::Outside { symbol, bytes }
        })
    }

    fn routines(&self, _: Layout) -> Vec<Routine> {
        let mut summary = format!("Picks evenly {}.", self.qualifying());
        if self.is_tested {
            summary += " It asks about each up to twice.";
        }
        let next = Routine::next(summary, "its index, or 255 for none", self.next());
        vec![Routine::idle_init(), self.array.with_length(next)]
    }

    fn hints(&self, _: Verb) -> Hints {
        Hints { indexes_only_lists: true, ..Hints::default() }
    }

    fn start(&self, machine: &mut dyn Machine) {
        let passes: u8 = self.wanted.unwrap_or(self.mask);
        for (index, entry) in machine.array().iter_mut().step_by(self.stride.into()).enumerate() {
            *entry = if index.is_multiple_of(2) { passes } else { !passes };
        }
        machine.call(Verb::Init, 0);
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        machine.call(Verb::Next, self.array.usual_length())
    }

    fn character(&self) -> Character {
        let length: u16 = self.array.usual_length();
        let summary = format!(
            "Picks evenly {}, with no memory. Here there {}, and every second one qualifies.",
            self.qualifying(),
            if length == 1 { "is 1".into() } else { format!("are {length}") }
        );
        Character::even(summary, (0..length).step_by(2).collect())
    }

    fn savings(&self) -> Vec<String> {
        vec![self.array.saving()]
    }
}
