//! Cycles and bytes on the 6502.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use nespick_lower::Assembly;

use super::report::{Cost, Memory};
use crate::measure::{self, Costs};
use crate::spec::Spec;
use crate::unit::{Unit, Verb};

/// A larger even pick takes more than a byte, and so is no fair comparison.
const MOST_TICKETS: usize = 256;

pub struct Bill {
    pub selectors: Vec<Cost>,
    /// `None` for the game's own.
    pub generator: Option<Cost>,
    pub total: Memory,
}

/// The names of routines and data.
type Parts<'a> = BTreeSet<&'a str>;

pub fn bill(spec: &Spec, assembly: &Assembly, costs: &Costs) -> Result<Bill> {
    let units = spec.units();
    let omitted: Vec<String> = (units.iter().filter(|unit| !spec.exports(unit, Verb::Next)))
        .map(|unit| unit.symbol("", Verb::Next.name()))
        .collect();
    // A draw that `omit` leaves out is timed as if it were there, but takes no memory.
    let restored: Option<Costs> = if omitted.is_empty() {
        None
    } else {
        let mut whole = spec.clone();
        whole.omit.retain(|routine| !omitted.contains(routine));
        Some(measure::measure(&whole, &crate::compile(&whole)?)?)
    };
    let costs = restored.as_ref().unwrap_or(costs);

    let cost = |unit: &Unit, shared: &Parts| -> Result<Cost> {
        let symbol = unit.symbol(&spec.prefix, Verb::Next.name());
        let next = costs.get(&symbol).with_context(|| format!("{symbol} was not measured"))?;
        Ok(Cost {
            mean_cycles: next.mean,
            worst_cycles: next.bound,
            assumes: next.assumes.clone(),
            memory: memory(assembly, &(&parts(spec, assembly, unit) - shared)),
        })
    };
    let (generator, selectors) = units.split_at(units.len() - spec.selectors.len());
    let shared: Parts = generator.iter().flat_map(|unit| parts(spec, assembly, unit)).collect();
    let usage = assembly.usage();
    Ok(Bill {
        selectors: selectors.iter().map(|unit| cost(unit, &shared)).collect::<Result<_>>()?,
        generator: generator.first().map(|unit| cost(unit, &Parts::new())).transpose()?,
        total: Memory { rom: usage.code + usage.rodata, ram: usage.ram, zeropage: usage.zeropage },
    })
}

/// The cost of each even pick that has been compiled.
#[derive(Default)]
pub struct PlainCosts(HashMap<String, Cost>);

impl PlainCosts {
    /// The cost of an even pick among `tickets` values, under the settings of `spec`.
    pub fn of(&mut self, spec: &Spec, tickets: usize) -> Result<Option<Cost>> {
        if tickets > MOST_TICKETS {
            return Ok(None);
        }
        let &Spec { generator, profile, align_tables, inline, preserve, .. } = spec;
        let game_generator = spec.game_generator.clone();
        let key = format!(
            "{:?}",
            (tickets, generator.name, &game_generator, profile, align_tables, inline, preserve)
        );
        if !self.0.contains_key(&key) {
            let text = format!(
                "omit = ['rng_seed', 'rng_stir']\nselectors.plain = {{ kind = 'range', count = {tickets} }}"
            );
            let plain = Spec {
                generator,
                game_generator,
                profile,
                align_tables,
                inline,
                preserve,
                ..Spec::parse(&text)?
            };
            let assembly = crate::compile(&plain)?;
            let bill = bill(&plain, &assembly, &measure::measure(&plain, &assembly)?)?;
            self.0.extend([key.clone()].into_iter().zip(bill.selectors));
        }
        Ok(self.0.get(&key).cloned())
    }
}

/// The symbols of the generator or of one selector, and all that they need.
fn parts<'a>(spec: &Spec, assembly: &'a Assembly, unit: &Unit) -> Parts<'a> {
    let endings = unit.routines.iter().map(|routine| routine.verb.name()).chain(["state", "board"]);
    let own: Vec<String> = endings.map(|ending| unit.symbol(&spec.prefix, ending)).collect();
    let routines = assembly.routines.iter().map(|routine| &routine.name);
    let symbols = routines.chain(assembly.data.iter().map(|datum| &datum.name));
    let mut pending: Vec<&String> = symbols.filter(|name| own.contains(name)).collect();
    let mut parts = Parts::new();
    while let Some(name) = pending.pop() {
        if parts.insert(name)
            && let Some(routine) = assembly.routine(name)
        {
            pending.extend(routine.calls.iter().chain(&routine.uses));
        }
    }
    parts
}

fn memory(assembly: &Assembly, parts: &Parts) -> Memory {
    let routines = assembly.routines.iter().filter(|routine| parts.contains(&*routine.name));
    let data = assembly.data.iter().filter(|datum| parts.contains(&*datum.name));
    let kept = Assembly {
        fixed_stores: Vec::new(),
        crossings: Vec::new(),
        routines: routines.cloned().collect(),
        data: data.cloned().collect(),
        outside: Vec::new(),
        segments: assembly.segments.clone(),
    };
    let usage = kept.usage();
    Memory { rom: usage.code + usage.rodata, ram: usage.ram, zeropage: usage.zeropage }
}
