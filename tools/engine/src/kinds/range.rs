//! A die.

use nespick::rule::wide_range::Steady;

use super::advice::{STEADY, Size, too_rare};
use super::{Character, Kind, Machine, Made, Seen, Trap, Warning, counted, grouped, shares};
use crate::call::{Call, INLINED, INPUT};
use crate::kernels::range::*;
use crate::spec::{Flag, Whole, keys};
use crate::unit::{Layout, Routine, Verb, Width};

pub const PICKS: &str = "any value, evenly";
pub const EXAMPLES: &[&str] = &[
    "count = 6",
    "min = -1\nmax = 1",
    "count = 320",
    "min = 1\nmax = 6\nsteady = true",
    "count = 100\nsteady = true",
    "min = -160\nmax = 159\nsteady = true",
    "count = 12\navoid = 1",
    "min = -4\nmax = 5\navoid = 3",
];

/// A steady range is worth a warning when some values come this much more often than others.
const NOTICEABLE: f64 = 0.04;

keys! {
    /// It gives 0 to one less than this. Above 256, the result is in A (low) and X (high).
    count: Whole<u32> = Whole(1, 65_536), "Values", "6";
    /// In place of count: the lowest value. Negative ones are two's complement.
    min: Whole<i32> = Whole(-32_768, 65_535), "Lowest", "1";
    /// The highest value, to go with min.
    max: Whole<i32> = Whole(-32_768, 65_535), "Highest", "6";
    /// true takes at most two bytes a draw, so the worst case is near the mean.
    steady: Flag = Flag, "Steady time", "true";
    /// NAME_next takes a value in A, and gives any but this many from it up.
    avoid: Whole<u8> = Whole(1, 255), "Avoid", "1";
}

#[derive(Debug)]
struct Range {
    min: i32,
    max: i32,
    steady: bool,
    avoid: Option<u8>,
}

pub fn new(Keys { count, min, max, steady, avoid }: Keys) -> Made {
    const EITHER: &str = "give either count, or min and max";
    min.excludes(&count, EITHER)?;
    max.excludes(&count, EITHER)?;
    let (min, max): (i32, i32) = if min.value.is_none() && max.value.is_none() {
        (0, count.require()? as i32 - 1)
    } else {
        let min: i32 = min.require()?;
        // A signed result has one bit less.
        let highest: i32 = if min < 0 { 32_767 } else { 65_535 };
        let wanted = format!("a whole number from {min}, which is min, to {highest}");
        (min, max.require_that(|max| (min..=highest).contains(max), wanted)?)
    };
    let range = Range { min, max, steady: steady.value == Some(true), avoid: avoid.value };
    if range.steady {
        avoid.excludes(&steady, "what is left is known only at run time, so it may be redrawn")?;
    }
    if range.avoid.is_some() && range.width() == Width::Word {
        return Err(
            avoid.fault("the value to avoid comes in A, so keep to 0 to 255, or -128 to 127")
        );
    }
    Ok(Box::new(range))
}

impl Range {
    fn count(&self) -> usize {
        (self.max - self.min) as usize + 1
    }

    fn width(&self) -> Width {
        let is_byte: bool =
            (self.min >= 0 && self.max <= 255) || (self.min >= -128 && self.max <= 127);
        if is_byte { Width::Byte } else { Width::Word }
    }

    /// The values that the typical game avoids: those in the middle, or the last if that is all.
    fn avoided(&self) -> std::ops::Range<i32> {
        let width = i32::from(self.avoid.unwrap_or(0));
        let left: i32 = self.count() as i32 - width;
        let from: i32 = if left > 0 { self.min + left / 2 } else { self.max };
        from..from + width
    }

    fn next(&self) -> Call {
        let (&Self { min, max, steady, avoid }, count) = (self, self.count());
        if let Some(width) = avoid {
            let sign: u8 = if min < 0 { 0x80 } else { 0 };
            return range_except(INPUT, min as u8, max as u8, width, sign, INLINED);
        }
        let from_zero: Call = match Steady::of(count as u32) {
            Steady::Compared if steady => {
                shares::draw(&vec![1.0; count], true).expect("equal weights can be met")
            }
            Steady::Scaled if steady => scaled_range_next(count as u16, INLINED),
            _ if count <= 256 => range_up_to((count - 1) as u16, INLINED),
            _ => wide_range_next((count - 1) as u16, INLINED),
        };
        from_zero.plus(min as u16, self.width())
    }

    fn size(&self) -> Option<Size> {
        (!self.steady && self.avoid.is_none()).then(|| Size::new("count", self.count(), 65_536))
    }

    fn uneven(&self) -> Option<Warning> {
        let least: usize = 65_536 / self.count();
        let is_even: bool = self.count().is_power_of_two() || 1.0 / least as f64 <= NOTICEABLE;
        (self.steady && !is_even).then(|| {
            Trap::Surprise.warn(format!(
                "steady shares 65,536 draws among {} values, so some get {least} and some {}. \
                 Without it they are even.",
                grouped(self.count() as u128),
                least + 1
            ))
        })
    }
}

impl Kind for Range {
    fn routines(&self, _: Layout) -> Vec<Routine> {
        let (mut summary, mut meaning) = (
            String::from("Picks a value, each as likely as the others."),
            format!("{} to {}", self.min, self.max),
        );
        if let Some(width) = self.avoid {
            summary +=
                &format!(" It avoids {} from the given one up.", counted(width.into(), "value"));
            if usize::from(width) >= self.count() {
                meaning += if self.min < 0 {
                    ", or -1 if none is left"
                } else {
                    ", or 255 if none is left"
                };
            }
        }
        let mut next = Routine::new(Verb::Next, summary, self.next()).gives(self.width(), meaning);
        if self.avoid.is_some() {
            let usual = if self.min < 0 { 0..=255 } else { self.min as u16..=self.max as u16 };
            next = next.takes(Width::Byte, "avoided", usual);
        }
        vec![Routine::idle_init(), next.signed(self.min < 0)]
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        machine.call(Verb::Next, (self.avoided().start as u8).into())
    }

    fn character(&self) -> Character {
        let bits: u16 = if self.width() == Width::Word { 0xFFFF } else { 0xFF };
        let mut summary =
            format!("Picks evenly among {}, with no memory.", counted(self.count(), "value"));
        let avoided = self.avoided();
        if self.avoid.is_some() {
            let (from, width) = (avoided.start, counted(avoided.len(), "value"));
            summary +=
                &format!(" It avoids {width} from one that the game passes. Here that is {from}.");
        }
        let mut numbers = Vec::from_iter((self.min..=self.max).filter(|it| !avoided.contains(it)));
        numbers.extend(numbers.is_empty().then_some(255));
        let mut die = Character::below(summary, numbers.len());
        for (outcome, number) in die.outcomes.iter_mut().zip(numbers) {
            outcome.value = number as u16 & bits;
            outcome.label = (number < 0).then(|| number.to_string());
        }
        Character { tickets: die.outcomes.iter().map(|outcome| outcome.value).collect(), ..die }
    }

    fn outgrows_16_bits(&self) -> Option<String> {
        too_rare(1.0 / self.count() as f64)
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        self.uneven().into_iter().chain(self.size().and_then(|size| size.warning())).collect()
    }

    fn savings(&self) -> Vec<String> {
        let saving: Option<String> = self.size().and_then(|size| size.saving());
        saving.map_or(Vec::new(), |saving| vec![STEADY.into(), saving])
    }
}
