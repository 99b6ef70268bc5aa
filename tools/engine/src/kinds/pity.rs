//! A chance that grows with every miss.

use std::iter;

use nespick::rule::fine_pity::{Fine, Ramp};
use nespick::rule::odds::{DRAWS, OddsError};

use super::character::percentage;
use super::{Character, Kind, Made, Promises, Seen, Trap, Warning, grouped};
use crate::call::INLINED;
use crate::kernels::pity::*;
use crate::spec::{Percent, Whole, keys};
use crate::unit::{Field, Layout, Routine};

pub const PICKS: &str = "0 or 1, likelier after each 0";
pub const EXAMPLES: &[&str] = &[
    "percent = 5",
    "percent = 25\ncap = 6",
    "percent = 2.5",
    "base = 0.6\nramp_from = 74\nramp = 6\ncap = 90",
];

keys! {
    /// The rate of success in the long run. Decimals are fine.
    percent: Percent = Percent, "Percent", "5";
    /// In place of percent: the chance of each early try, in percent.
    base: Percent = Percent, "Base percent", "0.6";
    /// The first try whose chance is above base.
    ramp_from: Whole<u16> = Whole(1, u16::MAX), "Ramps from try", "74";
    /// What that try and each later one adds to the chance, in percent.
    ramp: Percent = Percent, "Ramp percent", "6";
    /// The try on which success is certain. A low one raises the rate.
    cap: Whole<u16> = Whole(1, u16::MAX), "Certain on try", "60";
}

#[derive(Debug)]
struct Pity {
    rule: Rule,
    growth: Growth,
    cap: Option<u16>,
}

#[derive(Debug, Clone, Copy)]
enum Rule {
    /// A whole percentage, whose step has no fraction.
    Whole(Fine),
    Fine(Fine),
    Ramp(Ramp),
}

#[derive(Debug, Clone, Copy)]
enum Growth {
    /// From the first try on, to give this rate in the long run.
    Even {
        percent: f64,
    },
    Late {
        base: f64,
        from: u16,
        ramp: f64,
    },
}

pub fn new(Keys { percent, base, ramp_from, ramp, cap }: Keys) -> Made {
    const EITHER: &str = "give either percent, or base, ramp_from and ramp";
    base.excludes(&percent, EITHER)?;
    ramp_from.excludes(&percent, EITHER)?;
    ramp.excludes(&percent, EITHER)?;
    let growth: Growth = match (base.value, ramp_from.value, ramp.value) {
        (None, None, None) => Growth::Even { percent: percent.require()? },
        _ => Growth::Late {
            base: base.require()?,
            from: ramp_from.require()?,
            ramp: ramp.require()?,
        },
    };
    let rule: Rule = growth.rule(cap.value).map_err(|error| match (growth, error) {
        (Growth::Even { .. }, _) => percent.fault(error),
        (_, OddsError::NoRamp) => ramp.fault(error),
        _ => base.fault(error),
    })?;
    Ok(Box::new(Pity { rule, growth, cap: cap.value }))
}

impl Growth {
    fn rule(self, cap: Option<u16>) -> Result<Rule, OddsError> {
        let cap: u16 = cap.unwrap_or(0);
        Ok(match self {
            Self::Even { percent } if percent.fract() == 0.0 => {
                Rule::Whole(Fine::new(percent, cap)?)
            }
            Self::Even { percent } => Rule::Fine(Fine::new(percent, cap)?),
            Self::Late { base, from, ramp } => Rule::Ramp(Ramp::new(base, from, ramp, cap)?),
        })
    }
}

impl Rule {
    /// The chance of each try since a success, up to the one that cannot miss.
    fn chances(self) -> Vec<f64> {
        let thresholds: Vec<u32> = match self {
            Rule::Whole(Fine { step, last }) | Rule::Fine(Fine { step, last }) => {
                (1..=last / step).map(|tries| (tries * step) >> 8).collect()
            }
            Rule::Ramp(Ramp { base, flat, step, last }) => {
                let ramp =
                    (1..=last.checked_div(step).unwrap_or(0)).map(|steps| base + steps * step);
                iter::repeat_n(base, flat.into()).chain(ramp).map(u32::from).collect()
            }
        };
        thresholds.into_iter().map(|threshold| f64::from(threshold) / DRAWS).chain([1.0]).collect()
    }
}

/// A fine chance without its fraction.
fn whole(chance: u32) -> u16 {
    (chance >> 8) as u16
}

/// Successes for each try, in the long run.
fn rate(chances: &[f64]) -> f64 {
    let (mut mean_tries, mut still_missing): (f64, f64) = (0.0, 1.0);
    for chance in chances {
        mean_tries += still_missing;
        still_missing *= 1.0 - chance;
    }
    1.0 / mean_tries
}

impl Pity {
    fn cap_surprise(&self) -> Option<String> {
        let (cap, uncapped) = (self.cap?, self.growth.rule(None).ok()?.chances().len());
        let real: f64 = 100.0 * rate(&self.rule.chances());
        match self.growth {
            _ if usize::from(cap) >= uncapped => Some(format!(
                "The cap does nothing, as success is certain on try {uncapped} anyway."
            )),
            Growth::Even { percent } if real >= 1.05 * percent => {
                Some(format!("The cap raises the rate of success from {percent}% to {real:.1}%."))
            }
            Growth::Late { from, .. } if cap <= from => {
                Some(format!("The ramp does nothing, as the cap ends every wait by try {cap}."))
            }
            _ => None,
        }
    }
}

impl Kind for Pity {
    fn fields(&self) -> Vec<Field> {
        match self.rule {
            Rule::Whole(Fine { step, last }) => {
                vec![Field::word("chance", whole(last), whole(step))]
            }
            Rule::Fine(Fine { last, .. }) => {
                vec![Field::byte("fraction", 0..=255), Field::word("chance", whole(last), 1)]
            }
            Rule::Ramp(Ramp { flat, step, last, .. }) => {
                vec![Field::word("waited", flat, 1), Field::word("added", last, step.max(1))]
            }
        }
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let all = || state.whole();
        let (init, next) = match self.rule {
            Rule::Whole(Fine { step, last }) => {
                (pity_init(all()), pity_next(all(), whole(step), whole(last), INLINED))
            }
            Rule::Fine(Fine { step, last }) => (
                fine_pity_init(all()),
                fine_pity_next(all(), whole(step), step as u8, whole(last), last as u8, INLINED),
            ),
            Rule::Ramp(Ramp { base, flat, step, last }) => {
                (ramp_pity_init(all()), ramp_pity_next(all(), base, flat, step, last, INLINED))
            }
        };
        let summary = "Tries a chance that grows with each failure.";
        vec![Routine::init(init), Routine::next(summary, "1 for success, else 0", next)]
    }

    fn character(&self) -> Character {
        let chances: Vec<f64> = self.rule.chances();
        let (growth, asked): (String, f64) = match self.growth {
            Growth::Even { percent } => (
                format!("starts at {:.2}%, grows by as much with each miss", 100.0 * chances[0]),
                percent,
            ),
            Growth::Late { base, from, ramp } => {
                let [base, ramp] = [base, ramp].map(percentage);
                let growth =
                    format!("is {base} before try {from}, grows by {ramp} on each from then on");
                (growth, 100.0 * rate(&chances))
            }
        };
        let summary: String = match chances.len() {
            1 => "Gives 1, for a success, on every try.".into(),
            tries => format!(
                "Gives 1 for a success. The chance {growth}, and is certain on try {}. Gaps and \
                 streaks here are those of successes.",
                grouped(tries as u128)
            ),
        };
        let misses_first: usize = chances.iter().take_while(|&&chance| chance == 0.0).count();
        Character::of_success(summary, rate(&chances), asked)
            .promising(Promises {
                shortest_gap: Some(misses_first),
                longest_gap: Some(chances.len() - 1),
                ..Promises::default()
            })
            .opening(|value| {
                if value == 1 { Some(misses_first + 1) } else { (chances.len() > 1).then_some(1) }
            })
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        let never: Option<Warning> = self.character().never_comes("as the first try is certain");
        never.into_iter().chain(self.cap_surprise().map(|it| Trap::Surprise.warn(it))).collect()
    }

    fn savings(&self) -> Vec<String> {
        let is_whole = matches!(self.growth, Growth::Even { percent } if percent.fract() == 0.0);
        (!is_whole).then(|| "use a whole percent".into()).into_iter().collect()
    }
}
