//! A die.

use nespick::rule::wide_range::Steady;

use super::advice::{STEADY, Size, too_rare};
use super::{Character, Kind, Made, Seen, Trap, Warning, counted, grouped, shares};
use crate::call::{Call, INLINED};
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
}

#[derive(Debug)]
struct Range {
    min: i32,
    max: i32,
    steady: bool,
}

pub fn new(Keys { count, min, max, steady }: Keys) -> Made {
    const EITHER: &str = "give either count, or min and max";
    min.excludes(&count, EITHER)?;
    max.excludes(&count, EITHER)?;
    let steady: bool = steady.value == Some(true);
    if min.value.is_none() && max.value.is_none() {
        return Ok(Box::new(Range { min: 0, max: count.require()? as i32 - 1, steady }));
    }
    let min: i32 = min.require()?;
    // A signed result has one bit less.
    let highest: i32 = if min < 0 { 32_767 } else { 65_535 };
    let wanted = format!("a whole number from {min}, which is min, to {highest}");
    let max: i32 = max.require_that(|max| (min..=highest).contains(max), wanted)?;
    Ok(Box::new(Range { min, max, steady }))
}

impl Range {
    fn count(&self) -> usize {
        (self.max - self.min) as usize + 1
    }

    fn next(&self) -> (Call, Width) {
        let (&Self { min, max, steady }, count) = (self, self.count());
        let from_zero: Call = match Steady::of(count as u32) {
            Steady::Compared if steady => {
                shares::draw(&vec![1.0; count], true).expect("equal weights can be met")
            }
            Steady::Scaled if steady => scaled_range_next(count as u16, INLINED),
            _ if count <= 256 => range_up_to((count - 1) as u16, INLINED),
            _ => wide_range_next((count - 1) as u16, INLINED),
        };
        let is_byte: bool = (min >= 0 && max <= 255) || (min >= -128 && max <= 127);
        let width: Width = if is_byte { Width::Byte } else { Width::Word };
        (from_zero.plus(min as u16, width), width)
    }

    fn size(&self) -> Option<Size> {
        (!self.steady).then(|| Size::new("count", self.count(), 65_536))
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
        let (call, width) = self.next();
        let next = Routine::new(Verb::Next, "Picks a value, each as likely as the others.", call)
            .gives(width, format!("{} to {}", self.min, self.max));
        vec![Routine::idle_init(), next.signed(self.min < 0)]
    }

    fn character(&self) -> Character {
        let bits: u16 = if self.next().1 == Width::Word { 0xFFFF } else { 0xFF };
        let summary =
            format!("Picks evenly among {}, with no memory.", counted(self.count(), "value"));
        let mut die = Character::below(summary, self.count());
        for (outcome, number) in die.outcomes.iter_mut().zip(self.min..) {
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
