//! Mean cycles, from playing a typical game on the emitted code.
//!
//! Each call starts from a fresh state of the generator, as it would with other draws in between.
//! The worst case from each state is known, and so is their exact mean. How far calls fall short of
//! it often varies far less than the calls do, and then gives their mean from fewer of them.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use nespick_cycles::{Cpu, Error, Image, Registers};

use super::linked::{Linked, Placed};
use crate::kinds::{Kind, Machine};
use crate::spec::{AnyRng, Spec};
use crate::unit::{Input, Routine, Verb, Width};

/// Far beyond the slowest routine that a spec can ask for.
const CYCLE_LIMIT: u32 = 5_000_000;
/// A mean is taken once this much has been played, or sooner if it has settled.
const CYCLES_TO_PLAY: u64 = 3_000_000;
/// It has settled after this many calls, if its standard error is below `SETTLED_ERROR`.
const FEWEST_CALLS: f64 = 2048.0;
const SETTLED_ERROR: f64 = 0.15;
/// A routine that this many draws have not called is not part of a draw.
const TRIAL_DRAWS: usize = 4;

/// One selector on a 6502, and the calls so far of one of its routines.
pub struct Game<'a> {
    cpu: Cpu,
    spec: &'a Spec,
    placed: &'a Placed<'a>,
    /// None for the generator.
    kind: Option<&'a dyn Kind>,
    dice: fastrand::Rng,
    watched: Option<Verb>,
    /// The worst case from each state of the generator, if those are listed.
    worsts: &'a [f32],
    inputs: BTreeSet<u16>,
    cycles: Tally,
    shortfalls: Tally,
    played: u64,
    failure: Option<Error>,
}

#[derive(Default)]
struct Tally {
    calls: f64,
    sum: f64,
    squares: f64,
}

impl Tally {
    fn add(&mut self, sample: f64) {
        self.calls += 1.0;
        self.sum += sample;
        self.squares += sample * sample;
    }

    fn mean(&self) -> f64 {
        self.sum / self.calls
    }

    /// Of the mean.
    fn variance(&self) -> f64 {
        (self.squares / self.calls - self.mean() * self.mean()) / self.calls
    }
}

impl<'a> Game<'a> {
    pub fn new(
        image: &Image,
        spec: &'a Spec,
        placed: &'a Placed<'a>,
        kind: Option<&'a dyn Kind>,
        worsts: &'a [f32],
    ) -> Self {
        Self {
            cpu: Cpu::new(image),
            spec,
            placed,
            kind,
            dice: fastrand::Rng::with_seed(1),
            watched: None,
            worsts,
            inputs: BTreeSet::new(),
            cycles: Tally::default(),
            shortfalls: Tally::default(),
            played: 0,
            failure: None,
        }
    }

    /// Also says for which input, if the game always passes the same one.
    pub fn mean(mut self, routine: &Routine) -> Result<(f64, Option<String>)> {
        self.start();
        self.watched = Some(routine.verb);
        (0..TRIAL_DRAWS).for_each(|_| self.draw());
        let is_in_draw = self.cycles.calls > 0.0;
        while !self.has_played_enough() {
            let calls = self.cycles.calls;
            match routine.verb {
                Verb::Init => self.start(),
                _ => self.draw(),
            }
            if self.cycles.calls == calls && !is_in_draw {
                self.try_once(routine);
            }
        }
        if let Some(error) = self.failure {
            return Err(error.into());
        }
        let worsts: f64 = self.worsts.iter().map(|&worst| f64::from(worst)).sum();
        let mean: f64 = match self.shortfalls.variance() <= self.cycles.variance() {
            true => worsts / self.worsts.len().max(1) as f64 - self.shortfalls.mean(),
            false => self.cycles.mean(),
        };
        let input =
            routine.input.as_ref().filter(|input| input.usual.len() > 1 && self.inputs.len() == 1);
        let sentence =
            |(input, value): (&Input, _)| format!("The mean is for {} = {value}.", input.name);
        Ok((mean, input.zip(self.inputs.first()).map(sentence)))
    }

    fn has_played_enough(&self) -> bool {
        let variance = self.cycles.variance().min(self.shortfalls.variance());
        let has_settled = self.cycles.calls >= FEWEST_CALLS && variance < SETTLED_ERROR.powi(2);
        let is_out_of_time = self.cycles.calls > 0.0 && self.played > CYCLES_TO_PLAY;
        has_settled || is_out_of_time || self.failure.is_some()
    }

    fn start(&mut self) {
        self.array().fill(0);
        if let Some(kind) = self.kind {
            kind.start(self);
        }
    }

    fn draw(&mut self) {
        if let Some(kind) = self.kind {
            kind.draw(self);
        }
    }

    /// Calls a routine with a usual input, and then undoes what it did.
    fn try_once(&mut self, routine: &Routine) {
        let before = self.parts().map(|part| self.cpu.ram()[part].to_vec());
        let input = routine.input.as_ref().map_or(0, |input| self.dice.u16(input.usual.clone()));
        self.call(routine.verb, input);
        self.restore(before);
    }

    /// The addresses of the first instance's state, and of the array.
    fn parts(&self) -> [Range<usize>; 2] {
        let Placed { unit, state, array, .. } = self.placed;
        [(state, unit.state_bytes()), (array, unit.array_bytes())].map(|(start, bytes)| {
            // A part that the image lacks goes where nothing else is.
            let start = start.map_or(usize::from(Image::ROM_START) - bytes, usize::from);
            start..start + bytes
        })
    }

    fn restore(&mut self, contents: [Vec<u8>; 2]) {
        for (part, bytes) in self.parts().into_iter().zip(contents) {
            self.cpu.ram()[part].copy_from_slice(&bytes);
        }
    }

    /// For a routine that the image lacks.
    fn call_on_host(&mut self, routine: &Routine, input: u16) -> u16 {
        let [mut state, mut array] = self.parts().map(|part| self.cpu.ram()[part].to_vec());
        let mut source = AnyRng::new(self.spec.generator, self.dice.u16(..));
        let result = routine.call.run(&mut state, &mut array, input, &mut source);
        self.restore([state, array]);
        self.played += 100;
        result
    }
}

impl Machine for Game<'_> {
    fn call(&mut self, verb: Verb, input: u16) -> u16 {
        let placed = self.placed;
        let Some(routine) = placed.unit.routine(verb) else { return 0 };
        let Some(entry) = placed.entry(verb) else { return self.call_on_host(routine, input) };
        let position: u16 = self.dice.u16(..u16::MAX);
        if let Some(address) = placed.generator.map(usize::from) {
            let rng = AnyRng::numbered(self.spec.generator, position);
            self.cpu.ram()[address..][..rng.state().len()].copy_from_slice(rng.state());
        } else {
            self.dice.fill(&mut self.cpu.ram()[Linked::POOL]);
        }
        match self.cpu.call(entry, Registers::ax(input), CYCLE_LIMIT) {
            Ok((registers, timing)) => {
                self.played += u64::from(timing.cycles);
                if self.watched == Some(verb) {
                    let cycles = f64::from(timing.cycles);
                    self.inputs.insert(input);
                    self.cycles.add(cycles);
                    let worst: f32 = self.worsts.get(usize::from(position)).copied().unwrap_or(0.0);
                    self.shortfalls.add(f64::from(worst) - cycles);
                }
                routine.output.as_ref().map_or(0, |output| match output.width {
                    Width::Byte => registers.a.into(),
                    Width::Word => registers.word(),
                })
            }
            Err(error) => {
                self.failure = Some(error);
                0
            }
        }
    }

    fn array(&mut self) -> &mut [u8] {
        let [_, array] = self.parts();
        &mut self.cpu.ram()[array]
    }
}
