//! The trials that measure one routine, and how their results add up.

use std::collections::BTreeMap;

use anyhow::Result;
use nespick_harness::{Registers, Timing};

use super::draws::Draw;
use super::{Bench, Cost};

/// One call, which stands for a class of them.
#[derive(Debug, Clone)]
pub struct Trial {
    pub generator: u16,
    /// In A and X.
    pub input: u16,
    /// The selector's state. If empty, it stays as the last trial left it.
    pub state: Vec<u8>,
    /// The same for its board.
    pub board: Vec<u8>,
    /// How often the class comes in the long run, relative to the others. 0 keeps it out of the mean.
    pub weight: f64,
}

impl Trial {
    pub fn from_generator(generator: u16) -> Self {
        Self { generator, input: 0, state: Vec::new(), board: Vec::new(), weight: 1.0 }
    }

    /// For a routine that draws nothing.
    pub fn from_state(state: impl Into<Vec<u8>>) -> Self {
        Self::from_generator(1).with_state(state)
    }

    pub fn with_state(self, state: impl Into<Vec<u8>>) -> Self {
        Self { state: state.into(), ..self }
    }

    pub fn with_input(self, input: impl Into<u16>) -> Self {
        Self { input: input.into(), ..self }
    }

    pub fn times(self, factor: impl Into<f64>) -> Self {
        Self { weight: self.weight * factor.into(), ..self }
    }
}

impl From<Draw> for Trial {
    fn from(draw: Draw) -> Self {
        Self::from_generator(draw.generator).times(draw.states)
    }
}

/// Keeps the first trial for each key, with the weight of them all.
pub fn one_of_each<K: Ord>(trials: impl IntoIterator<Item = (K, Trial)>) -> Vec<Trial> {
    let mut classes: BTreeMap<K, Trial> = BTreeMap::new();
    for (key, trial) in trials {
        let weight: f64 = trial.weight;
        classes.entry(key).and_modify(|first| first.weight += weight).or_insert(trial);
    }
    classes.into_values().collect()
}

/// Times one call of a selector's `next`, for plans that depend on how its code came out.
pub type Probe<'a> = &'a mut dyn FnMut(Trial) -> Result<Cost>;

/// How to measure one routine.
pub struct Plan {
    /// The end of its symbol.
    pub verb: &'static str,
    pub trials: Vec<Trial>,
    pub caveat: Caveat,
}

/// What the trials leave out.
pub enum Caveat {
    None,
    /// The slowest call is not known, but each group has a trial that is slowest in one part of the
    /// routine, so their sum is above it.
    SumOfParts {
        groups: Vec<Vec<Trial>>,
        sentence: &'static str,
    },
    /// After a change of the balancer's cap, these trials are the slowest.
    OtherCaps(Vec<Trial>),
}

impl Plan {
    pub fn new(verb: &'static str, trials: impl IntoIterator<Item: Into<Trial>>) -> Self {
        Self { verb, trials: trials.into_iter().map(Into::into).collect(), caveat: Caveat::None }
    }

    /// For a routine that always takes one path.
    pub fn constant(verb: &'static str) -> Self {
        Self::new(verb, [Trial::from_generator(1)])
    }

    pub fn run(&self, bench: &mut Bench, unit: &str) -> Result<Cost> {
        let mut run = |trials: &[Trial]| self.run_trials(trials, bench, unit);
        let mut cost: Cost = run(&self.trials)?;
        match &self.caveat {
            Caveat::None => {}
            Caveat::SumOfParts { groups, sentence } => {
                let parts: Vec<Cost> =
                    groups.iter().map(|group| run(group)).collect::<Result<_>>()?;
                cost.worst = parts.iter().map(|part| part.worst).sum();
                cost.bound = parts.iter().map(|part| part.bound).sum();
                cost.assumes = Some(sentence.to_string());
            }
            Caveat::OtherCaps(trials) => {
                let bound: u32 = run(trials)?.bound;
                cost.assumes = Some(format!("With another max_run, at most {bound}."));
            }
        }
        Ok(cost)
    }

    fn run_trials(&self, trials: &[Trial], bench: &mut Bench, unit: &str) -> Result<Cost> {
        let routine: u16 = bench.address(&format!("{unit}_{}", self.verb))?;
        let generator: u16 = bench.address("rng_state")?;
        let [state, board] =
            ["state", "board"].map(|ending| bench.address(&format!("{unit}_{ending}")).ok());
        let mut cost = Cost { min: u32::MAX, mean: 0.0, worst: 0, bound: 0, assumes: None };
        for trial in trials {
            bench.console.write(generator, &trial.generator.to_le_bytes());
            for (address, bytes) in [(state, &trial.state), (board, &trial.board)] {
                if let Some(address) = address.filter(|_| !bytes.is_empty()) {
                    bench.console.write(address, bytes);
                }
            }
            let Timing { cycles, bound } = bench.time(routine, Registers::ax(trial.input))?;
            cost.min = cost.min.min(cycles);
            cost.mean += trial.weight * f64::from(cycles);
            cost.worst = cost.worst.max(cycles);
            cost.bound = cost.bound.max(bound);
        }
        cost.mean /= trials.iter().map(|trial| trial.weight).sum::<f64>();
        Ok(cost)
    }
}
