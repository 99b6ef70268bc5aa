//! The cycles of exported routines, from their bytes.
//!
//! `nespick-cycles` does the work. This tells it what each unit's memory and inputs can hold, and
//! plays a typical game on its 6502 for the means.

mod extremes;
mod linked;
mod means;
mod source;
mod unknowns;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use nespick_cycles::{Analyser, Extremes};
use nespick_lower::Assembly;

use crate::spec::Spec;
use crate::unit::{Array, Unit};
pub use linked::Linked;
use means::Game;
use source::Source;

const JSR_AND_RTS: u32 = 12;
const LOOSE: &str = "The worst case is a bound that no call may reach.";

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
    /// On the game's generator those two count no redraw, and each adds up to this. Otherwise it is 0.
    pub redraw: u32,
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
    measure_on(spec, &Linked::new(spec, assembly)?)
}

/// Measures those of the routines of `spec` that `linked` has, whatever they were made from. Each
/// state must have the layout of the export's.
pub fn measure_on(spec: &Spec, linked: &Linked) -> Result<Costs> {
    let (mut analysers, mut costs) = (BTreeMap::new(), Costs::default());
    let generator: Option<Unit> = spec.generator_unit();
    let selectors = spec.selectors.iter().map(|selector| (&selector.unit, Some(&*selector.kind)));
    for (unit, kind) in generator.iter().map(|unit| (unit, None)).chain(selectors) {
        let placed = linked.place(spec, unit);
        for routine in &unit.routines {
            let symbol = unit.symbol(&spec.prefix, routine.verb.name());
            let Some(entry) = placed.entry(routine.verb) else { continue };
            let mut cost = || -> Result<Cost> {
                let hints = kind.map(|kind| kind.hints(routine.verb)).unwrap_or_default();
                // The generator's own routines may meet any bytes, its stuck state among them.
                let source = kind.map(|_| Source::of(spec, linked, unit, hints.hides_limit));
                let source: Source = source.transpose()?.unwrap_or_default();
                let analyser = analysers
                    .entry(source.key())
                    .or_insert_with(|| Analyser::new(&linked.image, source.generator));
                let (found, of_reset) = extremes::of(analyser, &placed, routine, entry, &hints)?;
                let Extremes { mut min, worst, bound, is_loose, redraw, by_state } = found;
                let redraw: u32 = if source.is_games { redraw } else { 0 };
                if source.varies && routine.call.draws() {
                    min = JSR_AND_RTS;
                }
                let (mean, played) = match min == worst && redraw == 0 {
                    true => (min.into(), None),
                    false => {
                        Game::new(&linked.image, spec, &placed, kind, &by_state).mean(routine)?
                    }
                };
                let of_worst: Option<String> = match redraw {
                    0 => of_reset.or(is_loose.then(|| LOOSE.into())),
                    _ => Some(format!(
                        "The worst case is with no redraw, and each adds up to {redraw}."
                    )),
                };
                let sentences =
                    [played, of_worst, left_out(spec, unit).filter(|_| routine.call.draws())];
                let assumes =
                    sentences.into_iter().flatten().reduce(|one, other| one + " " + &other);
                let most: f64 = if redraw == 0 { worst.into() } else { f64::INFINITY };
                Ok(Cost { min, mean: mean.clamp(min.into(), most), worst, bound, redraw, assumes })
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

/// Says which of the game's routines a unit's draws may call.
fn left_out(spec: &Spec, unit: &Unit) -> Option<String> {
    let generator = spec.game_generator.as_ref().map(|game| &*game.call);
    let test = if let Some(Array::Answers { routine, .. }) = &unit.array {
        Some(&**routine)
    } else {
        None
    };
    let names: Vec<&str> =
        generator.filter(|_| unit.stream.is_none()).into_iter().chain(test).collect();
    (!names.is_empty())
        .then(|| format!("The cycles spent in {} are not counted.", names.join(" and ")))
}
