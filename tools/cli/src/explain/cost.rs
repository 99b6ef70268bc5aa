//! Cycles and bytes on the 6502.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use nespick_lower::Assembly;

use super::promise;
use super::report::{Cost, Memory};
use crate::spec::{Kind, Selector, Spec};
use crate::{export, measure};

pub struct SpecCosts {
    /// Each selector's, and that of the plain draw that it replaces.
    pub selectors: Vec<(Cost, Option<Cost>)>,
    pub generator: Cost,
    pub total: Memory,
}

/// The names of routines and data.
type Parts<'a> = BTreeSet<&'a str>;

pub fn measure(spec: &Spec) -> Result<SpecCosts> {
    let mut with_plain: Spec = spec.clone();
    for plain in spec.selectors.iter().filter_map(plain_range) {
        if !with_plain.selectors.contains(&plain) {
            with_plain.selectors.push(plain);
        }
    }
    let assembly: Assembly = export::compile(&with_plain)?;
    let cycles: measure::Costs = measure::measure(&with_plain, &assembly)?;

    let generator: Parts = parts(&assembly, "rng");
    let cost = |unit: &str, shared: &Parts| -> Result<Cost> {
        let next = cycles.get(&format!("{unit}_next")).context("a draw was not measured")?;
        Ok(Cost {
            mean_cycles: next.mean,
            worst_cycles: next.bound,
            assumes: next.assumes.clone(),
            memory: memory(&assembly, &(&parts(&assembly, unit) - shared)),
        })
    };
    let of_selector = |selector: &Selector| -> Result<(Cost, Option<Cost>)> {
        let plain = plain_range(selector).map(|plain| cost(&plain.name, &generator));
        Ok((cost(&selector.name, &generator)?, plain.transpose()?))
    };
    let everything = spec.selectors.iter().flat_map(|selector| parts(&assembly, &selector.name));
    Ok(SpecCosts {
        selectors: spec.selectors.iter().map(of_selector).collect::<Result<_>>()?,
        generator: cost("rng", &Parts::new())?,
        total: memory(&assembly, &everything.chain(generator.clone()).collect()),
    })
}

fn plain_range(selector: &Selector) -> Option<Selector> {
    let count = promise::tickets(&selector.kind).len() as u16;
    (count <= 256).then(|| Selector {
        name: format!("plain{count}"),
        zeropage: false,
        kind: Kind::Range { count },
    })
}

/// The symbols of the generator or of one selector, and all that they need.
fn parts<'a>(assembly: &'a Assembly, unit: &str) -> Parts<'a> {
    let start = format!("{unit}_");
    let routines =
        assembly.routines.iter().filter(|routine| routine.exported).map(|routine| &routine.name);
    let data = assembly.data.iter().filter(|datum| datum.exported).map(|datum| &datum.name);
    let mut pending: Vec<&String> =
        routines.chain(data).filter(|name| name.starts_with(&start)).collect();
    let mut parts = Parts::new();
    while let Some(name) = pending.pop() {
        if parts.insert(name)
            && let Some(routine) = assembly.routines.iter().find(|routine| routine.name == *name)
        {
            pending.extend(routine.calls.iter().chain(&routine.uses));
        }
    }
    parts
}

fn memory(assembly: &Assembly, parts: &Parts) -> Memory {
    let mut kept: Assembly = assembly.clone();
    kept.routines.retain(|routine| parts.contains(routine.name.as_str()));
    kept.data.retain(|datum| parts.contains(datum.name.as_str()));
    let usage = kept.usage();
    Memory { rom: usage.code + usage.rodata, ram: usage.ram, zeropage: usage.zeropage }
}
