//! The same chance on every try.

use nespick::rule::odds::{self, DRAWS};

use super::advice::too_rare;
use super::character::percentage;
use super::{Character, Kind, Machine, Made, Seen, Trap, Warning, grouped};
use crate::call::{Call, INLINED, INPUT, table};
use crate::kernels::chance::*;
use crate::kernels::compose::add_bytes;
use crate::spec::{Chances, OneIn, Percents, keys};
use crate::unit::{Layout, Routine, Verb, Width};

pub const PICKS: &str = "0 or 1, with a fixed chance";
pub const EXAMPLES: &[&str] = &[
    "percent = 0.6",
    "one_in = 3",
    "percent = 50",
    "percent = [0, \"5/96\", 25, 100]",
    "one_in = [128, 4]",
];

/// Rounding that moves a chance by more than this part of itself is worth a warning.
const NOTICEABLE: f64 = 0.02;

keys! {
    /// How often it gives 1, as in 0.6 or "5/96". With a list, NAME_next takes the entry in A.
    percent: Percents = Percents, "Percent", "0.6";
    /// In place of percent: it gives 1 once in this many tries, on average.
    one_in: OneIn = OneIn, "One in", "1000";
}

#[derive(Debug)]
struct Chance {
    percents: Vec<f64>,
    /// Each out of 65,536.
    draws: Vec<u32>,
    takes_entry: bool,
}

pub fn new(Keys { percent, one_in }: Keys) -> Made {
    one_in.excludes(&percent, "they say the same thing, so keep one")?;
    let from_tries = |Chances { numbers, is_list }| Chances {
        numbers: numbers.into_iter().map(|tries: f64| 100.0 / tries).collect(),
        is_list,
    };
    let wanted = one_in.value.clone().map(from_tries).or(percent.value.clone());
    let Chances { numbers: percents, is_list } =
        wanted.ok_or_else(|| percent.expected("a percentage; or give `one_in`"))?;
    let draws: Result<Vec<u32>, _> = percents.iter().map(|&percent| odds::draws(percent)).collect();
    let draws = draws
        .map_err(|it| if one_in.value.is_some() { one_in.fault(it) } else { percent.fault(it) })?;
    Ok(Box::new(Chance { percents, draws, takes_entry: is_list }))
}

impl Chance {
    /// The entry that the typical game names: the first that is left to chance.
    fn usual(&self) -> usize {
        self.draws.iter().position(|&draws| draws as u16 != 0).unwrap_or(0)
    }

    fn odds(&self, entry: usize) -> f64 {
        f64::from(self.draws[entry]) / DRAWS
    }

    fn by_entry(&self) -> Call {
        let [highs, lows, certainties] = [0, 1, 2]
            .map(|which| Vec::from_iter(self.draws.iter().map(|&it| odds::columns(it)[which])));
        let of_certainties = "For each entry, 1 if it always succeeds and 2 if it never does.";
        chance_by_entry(
            INPUT,
            table("highs", "The high byte of each chance in 65,536.", &highs),
            table("lows", "The low byte of each chance in 65,536.", odds::unless_zeros(&lows)),
            table("certainties", of_certainties, odds::unless_zeros(&certainties)),
            INLINED,
        )
    }
}

impl Kind for Chance {
    fn routines(&self, _: Layout) -> Vec<Routine> {
        let (meaning, last) = ("1 for success, else 0", self.draws.len() as u16 - 1);
        let next: Routine = if self.takes_entry {
            let summary = format!("Tries an entry's chance. One above {last} is taken as {last}.");
            Routine::next(summary, meaning, self.by_entry()).takes(Width::Byte, "entry", 0..=last)
        } else {
            let summary = format!("Tries a chance of {} in 65,536.", grouped(self.draws[0].into()));
            let call = u16::try_from(self.draws[0]).map(|it| chance_next(it, INLINED));
            Routine::next(summary, meaning, call.unwrap_or(add_bytes(0u8, 1u8)))
        };
        vec![Routine::idle_init(), next]
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        machine.call(Verb::Next, self.usual() as u16)
    }

    fn character(&self) -> Character {
        let usual: usize = self.usual();
        let mut summary = format!(
            "Gives 1, for a success, on {} of tries, with no memory. Gaps and streaks here are \
             those of successes.",
            percentage(self.percents[usual])
        );
        let mut tables: Vec<(String, Vec<f64>)> = Vec::new();
        if self.takes_entry {
            summary += &format!(" The game chooses the chance, and here that is entry {usual}.");
            let table = |it| (format!("entry {it}"), vec![1.0 - self.odds(it), self.odds(it)]);
            tables.extend((0..self.draws.len()).map(table));
        }
        Character {
            tables,
            ..Character::of_success(summary, self.odds(usual), self.percents[usual])
        }
    }

    fn outgrows_16_bits(&self) -> Option<String> {
        self.percents.iter().find_map(|percent| too_rare(percent.min(100.0 - percent) / 100.0))
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        let rounded = |(entry, &wanted): (usize, &f64)| {
            let real: f64 = 100.0 * self.odds(entry);
            ((real - wanted).abs() > NOTICEABLE * wanted).then(|| {
                Trap::Surprise.warn(format!(
                    "A chance is a whole number of 65,536ths, so this one is {}, not {}.",
                    percentage(real),
                    percentage(wanted)
                ))
            })
        };
        self.percents.iter().enumerate().filter_map(rounded).collect()
    }

    fn savings(&self) -> Vec<String> {
        let advice = "make the chance a whole number of 256ths, which takes only one byte";
        self.draws
            .iter()
            .any(|it| !it.is_multiple_of(256))
            .then(|| advice.into())
            .into_iter()
            .collect()
    }
}
