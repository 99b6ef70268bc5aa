//! Consecutive draws, for the baselines whose figures are observed and not worked out.

use anyhow::{Context, Result, ensure};
use nespick_engine::unit::{Unit, Verb, Width};
use nespick_harness::Return;

use crate::bench::Bench;
use crate::cases::Job;
use crate::setting::Form;
use crate::{Figures, c};

/// The generator's state at the start of a run.
const FIRST_STATE: [u8; 2] = [0xEF, 0xBE];
/// A run makes this many calls, unless they are slow.
const CALLS: usize = 4096;
const CYCLES: f64 = 1e6;

/// Calls of our `NAME_next`, for a baseline's `pick_next` to match.
pub(crate) struct Run {
    first_state: Vec<u8>,
    result_bytes: usize,
    calls: usize,
    /// Each result, and then the last state.
    outputs: Vec<u8>,
}

impl Run {
    /// Starts `unit` afresh, and records it.
    pub fn of_unit(ours: &mut Bench, unit: &Unit, mean_cycles: f64) -> Result<Self> {
        let mut state_bytes: usize = 0;
        if unit.routine(Verb::Init).is_some() {
            ours.write("rng_state", &FIRST_STATE)?;
            ours.call(&unit.symbol("", "init"), 0)?;
            state_bytes = unit.state_bytes();
        }
        let output = unit.routine(Verb::Next).and_then(|routine| routine.output.as_ref());
        let result_bytes: usize = output.map_or(0, |it| 1 + usize::from(it.width == Width::Word));
        Self::record(ours, &unit.name, state_bytes, result_bytes, mean_cycles)
    }

    pub fn record(
        ours: &mut Bench,
        name: &str,
        state_bytes: usize,
        result_bytes: usize,
        mean_cycles: f64,
    ) -> Result<Self> {
        let first_state: Vec<u8> = ours.read(&format!("{name}_state"), state_bytes)?;
        let calls: usize = CALLS.min((CYCLES / mean_cycles) as usize);
        let mut run = Self { first_state, result_bytes, calls, outputs: Vec::new() };
        run.outputs = run.play(ours, name)?.0;
        Ok(run)
    }

    /// Checks that `baseline` gives the same outputs, and gives the cycles that were seen.
    pub fn repeat(&self, baseline: &mut Bench) -> Result<Figures> {
        let (outputs, cycles) = self.play(baseline, "pick")?;
        ensure!(outputs == self.outputs, "the baseline's sequence is not ours");
        Ok(Figures { rom: baseline.size("pick_next")?, ..Figures::observed(&cycles) })
    }

    /// The figures of tuned C, and then of plain C.
    pub fn in_c(&self, form: Form, job: &Job) -> Result<[Figures; 2]> {
        let compile = |source: &str| c::compile(form, job, self.first_state.len(), source);
        let tuned: Figures = self.repeat(&mut compile(c::TUNED)?).context("in tuned C")?;
        let mut plain: Bench = compile(c::PLAIN)?;
        plain.call("pick_init", 0)?;
        let cycles = (0..self.calls).map(|_| Ok(plain.call("pick_next", 0)?.cycles));
        let figures = Figures::observed(&cycles.collect::<Result<Vec<u32>>>()?);
        Ok([tuned, Figures { rom: plain.size("pick_next")?, ..figures }])
    }

    fn play(&self, bench: &mut Bench, name: &str) -> Result<(Vec<u8>, Vec<u32>)> {
        let (state, next): (String, String) = (format!("{name}_state"), format!("{name}_next"));
        bench.write("rng_state", &FIRST_STATE)?;
        bench.write(&state, &self.first_state)?;
        let (mut outputs, mut all_cycles): (Vec<u8>, Vec<u32>) = Default::default();
        for _ in 0..self.calls {
            let Return { registers, cycles } = bench.call(&next, 0)?;
            outputs.extend(&[registers.a, registers.x][..self.result_bytes]);
            all_cycles.push(cycles);
        }
        outputs.extend(bench.read(&state, self.first_state.len())?);
        Ok((outputs, all_cycles))
    }
}
