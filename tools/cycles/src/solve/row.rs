//! What ways cost, by the lead byte that takes them.

use super::cost::Cost;
use super::stages::Ways;
use crate::ByteSet;
use crate::explore::{Guard, Tables};

pub type Row = [Cost; 256];

/// The cost of some ways for each lead byte, and the bytes that have any.
pub fn row(ways: &Ways, tables: &Tables) -> (Row, ByteSet) {
    let (mut row, mut all) = ([Cost::NONE; 256], ByteSet::default());
    for (&(guard, _), &cost) in ways {
        guarded(guard, cost, tables).for_each(|(lead, cost)| row[lead] = row[lead].or(cost));
        all = all.union(tables.members(guard.values));
    }
    (row, all)
}

/// Each lead byte that a guard lets through, and what a way then costs.
pub fn guarded(guard: Guard, cost: Cost, tables: &Tables) -> impl Iterator<Item = (usize, Cost)> {
    let [cycles, crossings] = [guard.cycles, guard.crossings].map(|table| tables.entries(table));
    let leads = tables.members(guard.values).iter().map(usize::from);
    leads.map(move |lead| (lead, cost + Cost::new(cycles[lead].into(), crossings[lead].into())))
}
