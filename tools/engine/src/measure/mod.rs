//! The cycles of exported routines, from their bytes.
//!
//! `nespick-cycles` does the work. This tells it what each unit's memory and inputs can hold, and
//! plays a typical game on its 6502 for the means.

mod extremes;
mod linked;
mod means;
mod unknowns;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use nespick_cycles::{self as cycles, Analyser, Called, Extremes};
use nespick_lower::Assembly;

use crate::spec::Spec;
pub use linked::Linked;
use means::Game;

const JSR_AND_RTS: u32 = 12;

/// What a routine costs, in CPU cycles with `jsr` and `rts`.
#[derive(Debug, Clone, PartialEq)]
pub struct Cost {
    /// The quickest call, when nothing crosses a page.
    pub min: u32,
    /// The mean in the long run, when nothing crosses a page.
    pub mean: f64,
    /// The slowest call, when nothing crosses a page and no `reset` has changed a key.
    pub worst: u32,
    /// No call takes longer than this, wherever the linker puts code, tables and state.
    pub bound: u32,
    /// Sentences to go with `mean` and `bound`, if they need any.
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
    measure_on(spec, &Linked::new(assembly)?)
}

/// Measures those of the routines of `spec` that `linked` has, whatever they were made from. Each
/// state must have the layout of the export's.
pub fn measure_on(spec: &Spec, linked: &Linked) -> Result<Costs> {
    // The generator's own routines may meet any bytes, its stuck state among them.
    let mut analysers =
        [None, generator_of(spec, linked)?].map(|it| Analyser::new(&linked.image, it));
    let mut costs = Costs::default();
    let generator = spec.generator_unit();
    let selectors = spec.selectors.iter().map(|selector| (&selector.unit, Some(&*selector.kind)));
    for (unit, kind) in [(&generator, None)].into_iter().chain(selectors) {
        let (placed, analyser) =
            (linked.place(spec, unit), &mut analysers[usize::from(kind.is_some())]);
        for routine in &unit.routines {
            let symbol = unit.symbol(&spec.prefix, routine.verb.name());
            let Some(entry) = placed.entry(routine.verb) else { continue };
            let mut cost = || -> Result<Cost> {
                let hints = kind.map(|kind| kind.hints(routine.verb)).unwrap_or_default();
                let (found, assumes) = extremes::of(analyser, &placed, routine, entry, &hints)?;
                let Extremes { min, worst, bound, by_state, .. } = found;
                let (mean, played) = match min == worst {
                    true => (min.into(), None),
                    false => Game::new(&linked.image, spec.generator, &placed, kind, &by_state)
                        .mean(routine)?,
                };
                let assumes =
                    played.into_iter().chain(assumes).reduce(|one, other| one + " " + &other);
                Ok(Cost { min, mean: mean.clamp(min.into(), worst.into()), worst, bound, assumes })
            };
            let cost = cost().with_context(|| {
                format!(
                    "make `{}` smaller or omit {symbol}, whose cycles cannot be counted",
                    unit.name
                )
            })?;
            costs.0.insert(symbol, cost);
        }
    }
    Ok(costs)
}

/// What the analysis can know of the generator, if the code has one.
fn generator_of(spec: &Spec, linked: &Linked) -> Result<Option<cycles::Generator<'static>>> {
    let address = |name: &str| linked.symbols.get(&format!("{}{name}", spec.prefix)).copied();
    Ok(match (spec.generator.period, address("rng_state"), address("rng_next")) {
        (Some(period), Some(state), _) => Some(cycles::Generator::Listed { period, state }),
        (None, _, Some(entry)) => {
            let alone = cycles::Routine { entry, ..cycles::Routine::default() };
            let Extremes { bound, .. } = Analyser::new(&linked.image, None).extremes(&alone)?;
            let cycles = u8::try_from(bound - JSR_AND_RTS)?;
            Some(cycles::Generator::Called(Called { entry, cycles, runs: spec.generator.runs }))
        }
        _ => None,
    })
}
