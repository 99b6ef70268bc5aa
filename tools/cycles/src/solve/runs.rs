//! Bounds a routine without going through the period, which may be too long or take too many passes.
//!
//! Any byte may come at any draw. But a loop goes round again only on bytes that have certain bits
//! set, and the generator's longest run of those limits its turns.

use super::cost::Cost;
use super::order::Components;
use super::row::row;
use super::stages::{Stage, Ways};
use crate::Error;
use crate::explore::Tables;

/// What ends a loop of redraws.
#[derive(Clone, Copy)]
pub struct Limits {
    /// That of [`Called`](crate::Called).
    pub runs: [[u8; 4]; 2],
    /// Whether a loop that shows no bits is taken to need one.
    pub is_trusted: bool,
    /// The bits that are set in the byte that is drawn, for each lead byte.
    pub drawn: [u8; 256],
}

/// A redraw's cost is the most that any of so many adds.
const TURNS_TO_PRICE: usize = 4;

/// The cost of all calls, and the most that one more redraw adds.
pub fn by_runs(stages: &[Stage], limits: Limits, tables: &Tables) -> Result<(Cost, u32), Error> {
    let any_byte = |ways: &Ways| row(ways, tables).0.into_iter().fold(Cost::NONE, Cost::or);
    let successors = |stage: u32| stages[stage as usize].moves.keys().copied();
    let (mut costs, mut redraw) = (vec![Cost::NONE; stages.len()], 0.0);
    for component in Components::new(stages.len(), successors).iter() {
        let mut within: Vec<Move> = Vec::new();
        for from in component.iter().map(|&stage| stage as usize) {
            costs[from] = any_byte(&stages[from].exits);
            for (&to, ways) in &stages[from].moves {
                let (to, cost) = (to as usize, any_byte(ways));
                if component.contains(&(to as u32)) {
                    let leads = row(ways, tables).1.iter().map(usize::from);
                    let bits = leads.fold(0xFF, |all, lead| all & limits.drawn[lead]);
                    within.push(Move { from, to, cost, bits });
                } else {
                    costs[from] = costs[from].or(cost + costs[to]);
                }
            }
        }
        let endless = Error::Endless(stages[component[0] as usize].address);
        let (stride, moves) = most_moves(&within, limits).ok_or(endless)?;
        let lengthen = |costs: &mut [Cost], moves: usize| {
            for _ in 0..moves {
                let longer: Vec<Cost> = within.iter().map(|it| it.cost + costs[it.to]).collect();
                for (&Move { from, .. }, cost) in within.iter().zip(longer) {
                    costs[from] = costs[from].or(cost);
                }
            }
        };
        lengthen(&mut costs, moves);
        let own = |costs: &[Cost]| Vec::from_iter(within.iter().map(|it| costs[it.from]));
        let limited: Vec<Cost> = own(&costs);
        for _ in 0..TURNS_TO_PRICE {
            let before: Vec<Cost> = own(&costs);
            lengthen(&mut costs, stride);
            let added =
                own(&costs).into_iter().zip(before).map(|(now, then)| (now - then).slowest()[1]);
            redraw = added.filter(|it| it.is_finite()).fold(redraw, f32::max);
        }
        within.iter().zip(limited).for_each(|(it, cost)| costs[it.from] = cost);
    }
    Ok((costs[0], redraw as u32))
}

/// A draw that stays in a loop.
struct Move {
    from: usize,
    to: usize,
    cost: Cost,
    /// Those that are set in every byte that goes this way.
    bits: u8,
}

/// The bytes of one turn of a loop, and how many of its moves can come in a row, if anything
/// limits that.
fn most_moves(moves: &[Move], Limits { runs, is_trusted, .. }: Limits) -> Option<(usize, usize)> {
    let Some(first) = moves.first() else { return Some((0, 0)) };
    let longest = |stride: usize, bits: u8| -> Option<(usize, usize)> {
        let spans = std::iter::successors(Some(bits), |span| Some(span & (span >> 1)));
        let neighbours: usize = spans.take(4).take_while(|&span| span != 0).count();
        let run: u8 = runs[stride - 1][neighbours.checked_sub(1)?];
        Some((stride, stride * (usize::from(run) + 1) - 1))
    };
    let bits = |moves: &mut dyn Iterator<Item = &Move>| moves.fold(0xFF, |all, it| all & it.bits);
    let wide = || {
        // A wide draw takes two bytes a turn, and only one of them need have any bit set.
        let mut odd = std::collections::BTreeMap::from([(first.from, false)]);
        for Move { from, to, .. } in moves.iter().cycle().take(moves.len() * moves.len()) {
            if let Some(&side) = odd.get(from)
                && *odd.entry(*to).or_insert(!side) == side
            {
                return None;
            }
        }
        let of_side = |side| longest(2, bits(&mut moves.iter().filter(|it| odd[&it.from] == side)));
        [false, true].into_iter().filter_map(of_side).min()
    };
    // Such a loop may take one byte a turn or two.
    let trusted = || Some((2, longest(1, 1)?.1.max(longest(2, 1)?.1))).filter(|_| is_trusted);
    longest(1, bits(&mut moves.iter())).or_else(wide).or_else(trusted)
}
