//! The trials for a history, whose slowest state depends on the rolls to come.
//!
//! From a given generator state, the slowest history holds the values of the first few rolls, with
//! the commonest where the search takes longest to find it. A call then ends on its last roll or on
//! a miss. The order of the search is not assumed, but timed.

use std::cmp::Reverse;

use anyhow::Result;

use super::Cost;
use super::draws::{self, BYTES, Draw, Front, PERIOD, STATES};
use super::plan::{Plan, Probe, Trial};

/// An unused place in the history.
const NOTHING: u8 = 255;
/// The mean comes from a run of about this many comparisons, or of 4,096 calls if that is fewer.
const RUN_COMPARISONS: usize = 100_000;

pub fn plans(
    count: u8,
    depth: u8,
    rolls: u8,
    opening: Vec<Draw>,
    probe: Probe,
) -> Result<Vec<Plan>> {
    let mut trials: Vec<Trial> = Rolls::new(count).slowest(&slots(depth, probe)?, rolls);
    let empty: Vec<u8> = vec![NOTHING; depth.into()];
    trials.extend(opening.into_iter().map(|draw| Trial::from(draw).with_state(&*empty).times(0)));
    // The run starts full, and each call has the history that the one before left.
    let full: Vec<u8> = (0..count).cycle().take(depth.into()).collect();
    trials.push(Trial::from_state(full).times(0));
    let likely_rolls: u8 = if depth < count { rolls.min(count / (count - depth)) } else { rolls };
    let calls: usize = RUN_COMPARISONS / ((usize::from(depth) + 4) * usize::from(likely_rolls));
    trials.extend(draws::spread(calls.clamp(2, 4096)).map(Trial::from_generator));
    Ok(vec![Plan::constant("init"), Plan::new("next", trials)])
}

/// A place in the history, and how much longer than the quickest it takes to find a value there.
struct Slot {
    index: usize,
    cycles: u32,
    bound: u32,
}

/// Every slot, slowest first.
fn slots(depth: u8, probe: Probe) -> Result<Vec<Slot>> {
    let generator: u16 = draws::before(0, 1).expect("every pair but two zeros comes");
    let mut slots: Vec<Slot> = Vec::new();
    for index in 0..depth.into() {
        let mut recent: Vec<u8> = vec![2; depth.into()];
        recent[index] = 0;
        let Cost { worst, bound, .. } = probe(Trial::from_generator(generator).with_state(recent))?;
        slots.push(Slot { index, cycles: worst, bound });
    }
    slots.sort_by_key(|slot| Reverse((slot.cycles, slot.bound)));
    let least = |of: fn(&Slot) -> u32| slots.iter().map(of).min().unwrap_or(0);
    let (cycles, bound): (u32, u32) = (least(|slot| slot.cycles), least(|slot| slot.bound));
    let beyond_least =
        |slot: Slot| Slot { cycles: slot.cycles - cycles, bound: slot.bound - bound, ..slot };
    Ok(slots.into_iter().map(beyond_least).collect())
}

/// Every roll in two periods of the generator: its value, and the position after its last byte.
struct Rolls(Vec<(u8, usize)>);

/// A call that starts at roll `first`, of which `hits` are in the history.
#[derive(Clone, Copy)]
struct Call {
    first: usize,
    hits: usize,
}

impl Rolls {
    fn new(count: u8) -> Self {
        let mask: u8 = draws::mask_for(count - 1);
        let values = BYTES.iter().map(|byte| byte & mask).zip(1..);
        Self(values.filter(|&(value, _)| value < count).collect())
    }

    /// Starting just after the roll before gives a roll all of its rejections.
    fn start(&self, roll: usize) -> usize {
        self.0[roll - 1].1
    }

    fn slowest(&self, slots: &[Slot], rolls: u8) -> Vec<Trial> {
        // Work is rolls, bytes drawn and searching. Each way of ending has code of its own.
        let [mut misses, mut last_rolls]: [Front<4, Call>; 2] = [Front::new(), Front::new()];
        for first in (1..).take_while(|&first| self.start(first) < self.start(1) + PERIOD) {
            let mut tally = Tally::new();
            for (hits, &(value, end)) in self.0[first..][..rolls.into()].iter().enumerate() {
                let bytes = (end - self.start(first)) as u32;
                let work: [u32; 4] = [hits as u32, bytes, tally.cycles, tally.bound];
                if hits + 1 == usize::from(rolls) {
                    last_rolls.offer(work, Call { first, hits });
                    break;
                }
                if tally.counts[usize::from(value)] == 0 {
                    misses.offer(work, Call { first, hits });
                    if usize::from(tally.at_least[1]) == slots.len() {
                        break;
                    }
                }
                tally.add(value, slots);
            }
        }
        let calls = misses.into_calls().chain(last_rolls.into_calls());
        calls.map(|call| self.trial(call, slots)).collect()
    }

    fn trial(&self, Call { first, hits }: Call, slots: &[Slot]) -> Trial {
        let mut tally = Tally::new();
        self.0[first..][..hits].iter().for_each(|&(value, _)| tally.add(value, slots));
        let times = |value: &u8| tally.counts[usize::from(*value)];
        let (mut rolled, others): (Vec<u8>, Vec<u8>) =
            (0..NOTHING).partition(|value| times(value) > 0);
        rolled.sort_by_key(|value| Reverse(times(value)));
        // With few values, the filler may not be one of them. That can only overstate the worst.
        let filler: Option<u8> = others.into_iter().find(|&value| value != self.0[first + hits].0);
        let mut recent: Vec<u8> = vec![filler.unwrap_or(NOTHING); slots.len()];
        slots.iter().zip(rolled).for_each(|(slot, value)| recent[slot.index] = value);
        Trial::from_generator(STATES[self.start(first) % PERIOD]).with_state(recent).times(0)
    }
}

/// The rolls so far, and the time that finding them takes in the slowest order.
struct Tally {
    counts: [u8; 256],
    /// How many values have come at least this often.
    at_least: [u8; 256],
    cycles: u32,
    bound: u32,
}

impl Tally {
    fn new() -> Self {
        Self { counts: [0; 256], at_least: [0; 256], cycles: 0, bound: 0 }
    }

    fn add(&mut self, value: u8, slots: &[Slot]) {
        let count: &mut u8 = &mut self.counts[usize::from(value)];
        *count += 1;
        // The value now ranks just behind those that had already come this often.
        let rank: &mut u8 = &mut self.at_least[usize::from(*count)];
        let slot: &Slot = &slots[usize::from(*rank)];
        (self.cycles, self.bound) = (self.cycles + slot.cycles, self.bound + slot.bound);
        *rank += 1;
    }
}
