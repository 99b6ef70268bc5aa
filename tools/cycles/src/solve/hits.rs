//! Lowers the worst case of a routine that looks for its draws in a list.
//!
//! The graph lets every draw be found in the entry that takes longest to reach. But one entry holds
//! one value, so different draws need different entries, and there may not be enough.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::stages::{Stage, Ways};
use crate::Period;
use crate::explore::{Guard, Hit, Tables};

const MOST_STAGES: usize = 1024;
const MOST_WAYS: usize = 20_000;
const MOST_STEPS: usize = 4_000_000;

/// The slowest way of one sort for one lead byte, and the value that it finds in the list.
#[derive(Clone, Copy)]
struct Way {
    cost: Cost,
    finds: Option<u8>,
}

impl Way {
    const NONE: Self = Self { cost: Cost::NONE, finds: None };

    fn or(self, other: Self) -> Self {
        let agree = self.cost == Cost::NONE || self.finds == other.finds;
        Self { cost: self.cost.or(other.cost), finds: other.finds.filter(|_| agree) }
    }
}

/// What one lead byte can do at one stage.
#[derive(Clone)]
struct Choice {
    /// Without a hit and with one.
    exits: [Way; 2],
    /// To each next stage.
    onward: Vec<(u32, Way)>,
}

/// A call, part-way through.
#[derive(Clone)]
struct Walk<'a> {
    stage: u32,
    position: usize,
    so_far: Cost,
    found: Found<'a>,
}

impl Walk<'_> {
    /// None if its tallies overflow.
    fn take(&mut self, (stage, way): (u32, Way)) -> Option<()> {
        self.so_far = self.so_far + way.cost + self.found.saving(way.finds);
        (self.stage, self.position) = (stage, (self.position + 1) % Period::LEN);
        self.found.add(way.finds)
    }
}

/// The worst and the bound, given the graph's own for each position. None if the routine has no
/// hits, or too many calls to walk one by one.
pub fn slowest(
    stages: &[Stage],
    limits: &[Cost],
    period: &Period,
    tables: &Tables,
) -> Option<[f32; 2]> {
    let ways = stages.iter().flat_map(|stage| stage.moves.values()).map(Ways::len);
    if stages.len() > MOST_STAGES || ways.sum::<usize>() > MOST_WAYS {
        return None;
    }
    let savings = savings(stages)?;
    let choices: Vec<Vec<Choice>> = stages.iter().map(|stage| choices(stage, tables)).collect();
    let (mut slowest, mut steps_left) = ([0.0f32; 2], MOST_STEPS);
    let mut walks: Vec<Walk> = Vec::new();
    for (position, limit) in limits[..Period::LEN].iter().enumerate() {
        if (0..2).any(|lane| limit.slowest()[lane] > slowest[lane]) {
            let found = Found { times: [0; 256], at_least: [0; 256], savings: &savings };
            walks.push(Walk { stage: 0, position, so_far: Cost::ZERO, found });
        }
        while let Some(mut walk) = walks.pop() {
            while walk.so_far != Cost::NONE {
                let lead = usize::from(period.leads[walk.position]);
                let Choice { exits, onward } = &choices[walk.stage as usize][lead];
                steps_left = steps_left.checked_sub(1 + 8 * onward.len().saturating_sub(1))?;
                for exit in exits {
                    let cycles =
                        (walk.so_far + exit.cost + walk.found.saving(exit.finds)).slowest();
                    slowest = [0, 1].map(|lane| slowest[lane].max(cycles[lane]));
                }
                let Some((&first, others)) = onward.split_first() else { break };
                for &other in others {
                    let mut fork = walk.clone();
                    fork.take(other).filter(|()| walks.len() < MOST_STAGES)?;
                    walks.push(fork);
                }
                walk.take(first)?;
            }
        }
    }
    Some(slowest)
}

/// The values found so far, placed so that the commonest is in the slowest entry.
#[derive(Clone)]
struct Found<'a> {
    times: [u8; 256],
    /// How many values have been found more often than each number of times.
    at_least: [u16; 256],
    savings: &'a [Cost],
}

impl Found<'_> {
    /// What finding a value next adds to the cost of finding it in the slowest entry. It would rank
    /// just behind the values that have been found more often.
    fn saving(&self, value: Option<u8>) -> Cost {
        let Some(value) = value else { return Cost::ZERO };
        let rank = self.at_least[usize::from(self.times[usize::from(value)])];
        self.savings.get(usize::from(rank)).copied().unwrap_or(Cost::NONE)
    }

    fn add(&mut self, value: Option<u8>) -> Option<()> {
        let Some(value) = value else { return Some(()) };
        let times = &mut self.times[usize::from(value)];
        self.at_least[usize::from(*times)] += 1;
        *times = times.checked_add(1)?;
        Some(())
    }
}

/// For each entry, the least by which a hit there is ever quicker than the slowest, as a negative
/// cost. They are sorted with the slowest first.
fn savings(stages: &[Stage]) -> Option<Vec<Cost>> {
    let mut by_entry: BTreeMap<u16, [f32; 2]> = BTreeMap::new();
    for ways in stages.iter().flat_map(|stage| stage.moves.values().chain([&stage.exits])) {
        let hits = || ways.iter().filter_map(|(&(guard, hit), &cost)| Some((guard, hit?, cost)));
        let mut tops: FxHashMap<(Guard, Hit), Cost> = FxHashMap::default();
        for (guard, hit, cost) in hits() {
            let top = tops.entry((guard, Hit { entry: 0, ..hit })).or_insert(cost);
            *top = top.or(cost);
        }
        for (guard, hit, cost) in hits() {
            let top = tops[&(guard, Hit { entry: 0, ..hit })].slowest();
            let saving = by_entry.entry(hit.entry).or_insert([f32::NEG_INFINITY; 2]);
            *saving = [0, 1].map(|lane| saving[lane].max(cost.slowest()[lane] - top[lane]));
        }
    }
    let [worsts, bounds] = [0, 1].map(|lane| {
        let mut sorted: Vec<f32> = by_entry.values().map(|saving| saving[lane]).collect();
        sorted.sort_by(|one, other| other.total_cmp(one));
        sorted
    });
    let savings = worsts.into_iter().zip(bounds).map(|both| Cost::ZERO.with_slowest(both.into()));
    (!by_entry.is_empty()).then(|| savings.collect())
}

fn choices(stage: &Stage, tables: &Tables) -> Vec<Choice> {
    let mut choices = vec![Choice { exits: [Way::NONE; 2], onward: Vec::new() }; 256];
    for (lead, way) in by_lead(&stage.exits, tables) {
        let exit = &mut choices[lead].exits[usize::from(way.finds.is_some())];
        *exit = exit.or(way);
    }
    for (&target, ways) in &stage.moves {
        for (lead, way) in by_lead(ways, tables) {
            match choices[lead].onward.last_mut() {
                Some((last, best)) if *last == target => *best = best.or(way),
                _ => choices[lead].onward.push((target, way)),
            }
        }
    }
    choices
}

fn by_lead(ways: &Ways, tables: &Tables) -> impl Iterator<Item = (usize, Way)> {
    ways.iter().flat_map(move |(&(guard, hit), &cost)| {
        super::row::guarded(guard, cost, tables).map(move |(lead, cost)| {
            (lead, Way { cost, finds: hit.map(|hit| tables.entries(hit.draw)[lead]) })
        })
    })
}
