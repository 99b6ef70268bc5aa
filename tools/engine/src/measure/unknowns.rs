//! Everything that a routine can be given, in the terms of `nespick-cycles`.

use nespick_cycles::{ByteSet, Place, Unknown};

use super::linked::Placed;
use crate::kinds::Hints;
use crate::unit::{Field, Role, Routine, Values, Width};

/// The state is made of `fields`. The input and the array hold anything, or else that `extreme` of
/// the `hints`.
pub fn of(
    placed: &Placed,
    routine: &Routine,
    hints: &Hints,
    fields: &[Field],
    extreme: usize,
) -> Vec<Unknown> {
    let unit = placed.unit;
    let values =
        |both: Option<[u8; 2]>| both.map_or(ByteSet::ALL, |it| (it[extreme]..=it[extreme]).into());
    // Any input is safe to pass, so all of them count.
    let mut unknowns = Vec::from_iter(routine.input.as_ref().map(|input| match input.width {
        Width::Byte => Unknown::Byte(Place::A, values(hints.extreme_inputs)),
        Width::Word => Unknown::Word([Place::A, Place::X], (0..=u16::MAX).collect()),
    }));
    // Even a routine that takes no instance indexes by one.
    unknowns.extend(unit.instances.map(|_| Unknown::Byte(Place::X, ByteSet::ALL)));
    if let Some(start) = placed.array {
        unknowns.push(Unknown::List(
            start..start + unit.array_bytes() as u16,
            values(hints.extreme_fills),
        ));
    }
    if let Some(mut address) = placed.state.filter(|_| placed.state != placed.generator) {
        for _ in 0..unit.instances.unwrap_or(1) {
            let first = unknowns.len();
            for field in fields {
                unknowns.push(unknown(field, address, hints));
                address += field.bytes as u16;
            }
            let named = |name| unknowns.get(first + fields.iter().position(|it| it.name == name)?);
            unknowns.extend(
                hints.ordered.and_then(|[position, length]| pair(named(position)?, named(length)?)),
            );
        }
    }
    unknowns
}

fn unknown(field: &Field, address: u16, hints: &Hints) -> Unknown {
    let steers = field.role != Role::List && !hints.only_compared.contains(&field.name);
    match field.values.clone() {
        Values::Word { max, step } => {
            let values = (0..=max).step_by(step.max(1).into()).collect();
            Unknown::Word([address, address + 1].map(Place::Memory), values)
        }
        Values::Bytes(range) if field.bytes == 1 && steers => {
            Unknown::Byte(Place::Memory(address), range.into())
        }
        Values::Bytes(range) => Unknown::List(address..address + field.bytes as u16, range.into()),
    }
}

fn pair(position: &Unknown, length: &Unknown) -> Option<Unknown> {
    let (&Unknown::Byte(high, positions), &Unknown::Byte(low, lengths)) = (position, length) else {
        return None;
    };
    let values = positions.iter().flat_map(|position| {
        let longer = lengths.iter().filter(move |&length| position < length.max(1));
        longer.map(move |length| u16::from_le_bytes([length, position]))
    });
    Some(Unknown::Word([low, high], values.collect()))
}
