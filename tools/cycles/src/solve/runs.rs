//! Bounds a routine on a generator whose period is too long to list.
//!
//! Any byte may come at any draw. But a loop goes round again only on bytes that have certain bits
//! set, and the generator's longest run of those limits its turns.

use super::cost::Cost;
use super::order::Components;
use super::row::row;
use super::stages::{Stage, Ways};
use crate::Error;
use crate::explore::Tables;

/// The cost of all calls, and whether any can redraw. `runs` is that of [`Called`](crate::Called).
pub fn by_runs(
    stages: &[Stage],
    runs: [[u8; 4]; 2],
    tables: &Tables,
) -> Result<(Cost, bool), Error> {
    let any_byte = |ways: &Ways| row(ways, tables).0.into_iter().fold(Cost::NONE, Cost::or);
    let successors = |stage: u32| stages[stage as usize].moves.keys().copied();
    let (mut costs, mut redraws) = (vec![Cost::NONE; stages.len()], false);
    for component in Components::new(stages.len(), successors).iter() {
        let mut within: Vec<Move> = Vec::new();
        for from in component.iter().map(|&stage| stage as usize) {
            costs[from] = any_byte(&stages[from].exits);
            for (&to, ways) in &stages[from].moves {
                let (to, cost) = (to as usize, any_byte(ways));
                if component.contains(&(to as u32)) {
                    let bits = row(ways, tables).1.iter().fold(0xFF, |all, byte| all & byte);
                    within.push(Move { from, to, cost, bits });
                } else {
                    costs[from] = costs[from].or(cost + costs[to]);
                }
            }
        }
        let endless = Error::Endless(stages[component[0] as usize].address);
        redraws |= !within.is_empty();
        for _ in 0..most_moves(&within, runs).ok_or(endless)? {
            let longer: Vec<Cost> = within.iter().map(|it| it.cost + costs[it.to]).collect();
            for (&Move { from, .. }, cost) in within.iter().zip(longer) {
                costs[from] = costs[from].or(cost);
            }
        }
    }
    Ok((costs[0], redraws))
}

/// A draw that stays in a loop.
struct Move {
    from: usize,
    to: usize,
    cost: Cost,
    /// Those that are set in every byte that goes this way.
    bits: u8,
}

/// How many of a loop's moves can come in a row, if anything limits that.
fn most_moves(moves: &[Move], runs: [[u8; 4]; 2]) -> Option<usize> {
    let Some(first) = moves.first() else { return Some(0) };
    let longest = |stride: usize, moves: &mut dyn Iterator<Item = &Move>| -> Option<usize> {
        let bits: u8 = moves.fold(0xFF, |all, it| all & it.bits);
        let spans = std::iter::successors(Some(bits), |span| Some(span & (span >> 1)));
        let neighbours: usize = spans.take(4).take_while(|&span| span != 0).count();
        let run: u8 = runs[stride - 1][neighbours.checked_sub(1)?];
        Some(stride * (usize::from(run) + 1) - 1)
    };
    longest(1, &mut moves.iter()).or_else(|| {
        // A wide draw takes two bytes a turn, and only one of them need have any bit set.
        let mut odd = std::collections::BTreeMap::from([(first.from, false)]);
        for Move { from, to, .. } in moves.iter().cycle().take(moves.len() * moves.len()) {
            if let Some(&side) = odd.get(from)
                && *odd.entry(*to).or_insert(!side) == side
            {
                return None;
            }
        }
        let of_side = |side| longest(2, &mut moves.iter().filter(|it| odd[&it.from] == side));
        [false, true].into_iter().filter_map(of_side).min()
    })
}
