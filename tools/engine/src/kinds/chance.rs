//! The same chance on every try.

use nespick::rule::odds::{DRAWS, nearest, threshold};

use super::advice::too_rare;
use super::character::percentage;
use super::{Character, Kind, Made, Seen, Trap, Warning, grouped};
use crate::call::{Call, INLINED};
use crate::kernels::chance::*;
use crate::spec::{Percent, Whole, keys};
use crate::unit::{Layout, Routine};

pub const PICKS: &str = "0 or 1, with a fixed chance";
pub const EXAMPLES: &[&str] = &["percent = 0.6", "one_in = 3", "percent = 50"];

/// Rounding that moves a chance by more than this part of itself is worth a warning.
const NOTICEABLE: f64 = 0.02;

keys! {
    /// How often it gives 1. Decimals are fine.
    percent: Percent = Percent, "Percent", "0.6";
    /// In place of percent: it gives 1 once in this many tries, on average.
    one_in: Whole<u32> = Whole(2, 65_536), "One in", "1000";
}

#[derive(Debug)]
struct Chance {
    percent: f64,
    next: Call,
}

pub fn new(Keys { percent, one_in }: Keys) -> Made {
    one_in.excludes(&percent, "they say the same thing, so keep one")?;
    let wanted: f64 = match one_in.value {
        Some(tries) => 100.0 / f64::from(tries),
        None => percent.value.ok_or_else(|| percent.expected("a percentage; or give `one_in`"))?,
    };
    let threshold: u16 = threshold(wanted).map_err(|error| percent.fault(error))?;
    let next: Call = chance_next(threshold, INLINED);
    Ok(Box::new(Chance { percent: wanted, next }))
}

impl Chance {
    /// Out of 65,536.
    fn threshold(&self) -> u32 {
        nearest(self.percent / 100.0)
    }

    fn odds(&self) -> f64 {
        f64::from(self.threshold()) / DRAWS
    }
}

impl Kind for Chance {
    fn routines(&self, _: Layout) -> Vec<Routine> {
        let summary = format!("Tries a chance of {} in 65,536.", grouped(self.threshold().into()));
        vec![
            Routine::idle_init(),
            Routine::next(summary, "1 for success, else 0", self.next.clone()),
        ]
    }

    fn character(&self) -> Character {
        let summary = format!(
            "Gives 1, for a success, on {} of tries, with no memory. Gaps and streaks here are \
             those of successes.",
            percentage(self.percent)
        );
        Character::of_success(summary, self.odds(), self.percent)
    }

    fn outgrows_16_bits(&self) -> Option<String> {
        too_rare(self.percent.min(100.0 - self.percent) / 100.0)
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        let real: f64 = 100.0 * self.odds();
        let rounded = || {
            Trap::Surprise.warn(format!(
                "A chance is a whole number of 65,536ths, so this one is {}, not {}.",
                percentage(real),
                percentage(self.percent)
            ))
        };
        ((real / self.percent - 1.0).abs() > NOTICEABLE).then(rounded).into_iter().collect()
    }

    fn savings(&self) -> Vec<String> {
        let advice = "make the chance a whole number of 256ths, which takes only one byte";
        (!self.threshold().is_multiple_of(256)).then(|| advice.into()).into_iter().collect()
    }
}
