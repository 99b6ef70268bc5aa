//! The quickest and slowest calls of one routine.

use std::ops::RangeInclusive;

use anyhow::Result;
use nespick_cycles::{Analyser, Extremes, Place, Unknown};

use super::linked::Placed;
use super::unknowns;
use crate::kinds::Hints;
use crate::unit::{Field, Routine, Verb};

/// Places in the extremes that [`Hints`] may give.
const SLOWEST: usize = 0;
const QUICKEST: usize = 1;

/// Also says what a reset adds, if it can.
pub fn of(
    analyser: &mut Analyser,
    placed: &Placed,
    routine: &Routine,
    entry: u16,
    hints: &Hints,
) -> Result<(Extremes, Option<String>)> {
    let mut with = |fields: &[Field], extreme: usize| -> Result<Extremes> {
        let unknowns: Vec<Unknown> = unknowns::of(placed, routine, hints, fields, extreme);
        // With instances, every field is reached by an index.
        let indexes_scalars = placed.unit.instances.is_some() && unknowns.iter().any(is_scalar);
        let calls = nespick_cycles::Routine {
            entry,
            unknowns,
            indexes_only_lists: hints.indexes_only_lists && !indexes_scalars,
            loses_only_lists: hints.indexes_only_lists,
            detail: hints.detail,
            hides_limit: hints.hides_limit,
        };
        match placed.unit.instances_for(routine.verb) {
            Some(instances) => of_instances(analyser, &calls, instances),
            None => Ok(analyser.extremes(&calls)?),
        }
    };
    let fields = &placed.unit.fields;
    let mut found = with(fields, SLOWEST)?;
    if hints.extreme_fills.or(hints.extreme_inputs).is_some() {
        found.min = with(fields, QUICKEST)?.min;
    }
    let sentence = match hints.after_reset.as_ref().filter(|_| placed.entry(Verb::Reset).is_some())
    {
        Some((key, fields)) => {
            let fields = [fields, &placed.unit.fields[fields.len()..]].concat();
            let Extremes { bound, redraw, .. } = with(&fields, SLOWEST)?;
            let own: u32 = std::mem::replace(&mut found.bound, bound);
            found.redraw = found.redraw.max(redraw);
            Some(format!(
                "The worst case is for any {key} that a reset can set; for this one it is {own}."
            ))
        }
        None => None,
    };
    Ok((found, sentence))
}

fn is_scalar(unknown: &Unknown) -> bool {
    matches!(unknown, Unknown::Byte(Place::Memory(_), _) | Unknown::Word([Place::Memory(_), _], _))
}

/// Instances differ only in where they lie, so the first stands for all but the last. That one is
/// also what any higher number means, and may take another way in.
fn of_instances(
    analyser: &mut Analyser,
    calls: &nespick_cycles::Routine,
    instances: u8,
) -> Result<Extremes> {
    let mut with = |numbers: RangeInclusive<u8>| {
        let mut calls = calls.clone();
        calls.unknowns.push(Unknown::Byte(Place::X, numbers.into()));
        analyser.extremes(&calls)
    };
    let last: Extremes = with(instances - 1..=255)?;
    let first: Extremes = if instances == 1 { last.clone() } else { with(0..=0)? };
    Ok(Extremes {
        min: first.min.min(last.min),
        worst: first.worst.max(last.worst),
        bound: first.bound.max(last.bound),
        is_loose: first.is_loose || last.is_loose,
        redraw: first.redraw.max(last.redraw),
        by_state: first.by_state,
    })
}
