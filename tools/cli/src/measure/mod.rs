//! The cycles of exported routines, counted in an emulator.
//!
//! Running a routine from every state of the generator and the selector would take minutes. So the
//! host sorts those states into classes that must take the same path through any translation of
//! the library's code, and the emulator runs one *trial* for each class.

mod bench;
mod draws;
mod free_cells;
mod history;
mod plan;
mod selectors;
mod sweep;

use std::collections::BTreeMap;
use std::{panic, thread};

use anyhow::{Context, Result};
use nespick_lower::Assembly;

use crate::spec::Spec;
pub use bench::Bench;
use plan::{Plan, Trial};

/// What a routine costs, in CPU cycles with `jsr` and `rts`.
#[derive(Debug, Clone, PartialEq)]
pub struct Cost {
    /// The quickest call, when nothing crosses a page.
    pub min: u32,
    /// The mean in the long run, when nothing crosses a page.
    pub mean: f64,
    /// The slowest call, when nothing crosses a page.
    pub worst: u32,
    /// No call takes longer than this, wherever the linker puts code, tables and state.
    pub bound: u32,
    /// A sentence to go with `bound`, if it needs one.
    pub assumes: Option<String>,
}

/// The cost of each exported routine.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Costs(BTreeMap<String, Cost>);

impl Costs {
    /// The cost of the routine with this symbol, prefix included.
    pub fn get(&self, symbol: &str) -> Option<&Cost> {
        self.0.get(symbol)
    }
}

/// Measures every routine that was compiled from `spec` into `assembly`.
pub fn measure(spec: &Spec, assembly: &Assembly) -> Result<Costs> {
    measure_on(spec, &Bench::new(spec, assembly)?)
}

/// Measures those of the routines of `spec` that `bench` has, whatever they were made from.
pub fn measure_on(spec: &Spec, bench: &Bench) -> Result<Costs> {
    let threads: usize = thread::available_parallelism().map_or(1, usize::from);
    let threads: usize = threads.clamp(1, spec.selectors.len().max(1));
    let share = |first: usize| -> Result<Costs> {
        let (mut bench, mut costs) = (bench.restarted()?, Costs::default());
        if first == 0 {
            costs.add(&mut bench, &spec.prefix, "rng", selectors::generator())?;
        }
        for selector in spec.selectors.iter().skip(first).step_by(threads) {
            let mut probe =
                |trial: Trial| Plan::new("next", [trial]).run(&mut bench, &selector.name);
            let plans: Vec<Plan> = selectors::plans(&selector.kind, &mut probe)?;
            costs.add(&mut bench, &spec.prefix, &selector.name, plans)?;
        }
        Ok(costs)
    };
    thread::scope(|scope| {
        let shares: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        let mut all = Costs::default();
        for share in shares {
            all.0.extend(share.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?.0);
        }
        Ok(all)
    })
}

impl Costs {
    fn add(&mut self, bench: &mut Bench, prefix: &str, unit: &str, plans: Vec<Plan>) -> Result<()> {
        for plan in plans {
            let symbol = format!("{unit}_{}", plan.verb);
            if bench.address(&symbol).is_ok() {
                let cost: Cost =
                    plan.run(bench, unit).with_context(|| format!("cannot measure {symbol}"))?;
                self.0.insert(format!("{prefix}{symbol}"), cost);
            }
        }
        Ok(())
    }
}
