//! The trials for a history, whose slowest state depends on the rolls to come.
//!
//! From a given generator state, the slowest history holds the values of the first few rolls, with
//! the commonest where the search finds it last. A call then ends on its last roll or on a miss.

use super::draws::{self, BYTES, Draw, Front, PERIOD, STATES};
use super::plan::{Plan, Trial};

/// An unused place in the history.
const NOTHING: u8 = 255;
/// The mean comes from a run of about this many comparisons, or of 4,096 calls if that is fewer.
const RUN_COMPARISONS: usize = 100_000;

pub fn plans(count: u8, depth: u8, rolls: u8, opening: Vec<Draw>) -> Vec<Plan> {
    let empty: Vec<u8> = vec![NOTHING; depth.into()];
    let mut trials: Vec<Trial> = Rolls::new(count).slowest(depth, rolls);
    trials.extend(opening.into_iter().map(|draw| Trial::from(draw).with_state(&*empty).times(0)));
    // The run starts full, and each call has the history that the one before left.
    let full: Vec<u8> = (0..count).cycle().take(depth.into()).collect();
    trials.push(Trial::from_state(full).times(0));
    let likely_rolls: u8 = if depth < count { rolls.min(count / (count - depth)) } else { rolls };
    let calls: usize = RUN_COMPARISONS / ((usize::from(depth) + 4) * usize::from(likely_rolls));
    trials.extend(draws::spread(calls.clamp(2, 4096)).map(Trial::from_generator));
    vec![Plan::constant("init"), Plan::new("next", trials)]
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

    fn slowest(&self, depth: u8, rolls: u8) -> Vec<Trial> {
        // Work is rolls, bytes drawn and comparisons. Each way of ending has code of its own.
        let [mut misses, mut last_rolls]: [Front<3, Call>; 2] = [Front::new(), Front::new()];
        for first in (1..).take_while(|&first| self.start(first) < self.start(1) + PERIOD) {
            let mut tally = Tally::new();
            for (hits, &(value, end)) in self.0[first..][..rolls.into()].iter().enumerate() {
                let work: [u32; 3] =
                    [hits as u32, (end - self.start(first)) as u32, tally.comparisons];
                if hits + 1 == usize::from(rolls) {
                    last_rolls.offer(work, Call { first, hits });
                    break;
                }
                if tally.counts[usize::from(value)] == 0 {
                    misses.offer(work, Call { first, hits });
                    if tally.at_least[1] == depth {
                        break;
                    }
                }
                tally.add(value, depth);
            }
        }
        misses
            .into_calls()
            .chain(last_rolls.into_calls())
            .map(|call| self.trial(call, depth))
            .collect()
    }

    fn trial(&self, Call { first, hits }: Call, depth: u8) -> Trial {
        let mut tally = Tally::new();
        self.0[first..][..hits].iter().for_each(|&(value, _)| tally.add(value, depth));
        // The search runs from the oldest result, which is last, to the newest.
        let mut recent: Vec<u8> =
            (0..NOTHING).filter(|&value| tally.counts[usize::from(value)] > 0).collect();
        recent.sort_by_key(|&value| std::cmp::Reverse(tally.counts[usize::from(value)]));
        if recent.is_empty() {
            // An empty history would take the path of the very first draw.
            recent.push(u8::from(self.0[first].0 == 0));
        }
        recent.resize(depth.into(), NOTHING);
        Trial::from_generator(STATES[self.start(first) % PERIOD]).with_state(recent).times(0)
    }
}

/// The rolls so far, and the comparisons that finding them takes in the slowest order.
struct Tally {
    counts: [u8; 256],
    /// How many values have come at least this often.
    at_least: [u8; 256],
    comparisons: u32,
}

impl Tally {
    fn new() -> Self {
        Self { counts: [0; 256], at_least: [0; 256], comparisons: 0 }
    }

    fn add(&mut self, value: u8, depth: u8) {
        let count: &mut u8 = &mut self.counts[usize::from(value)];
        *count += 1;
        // The value now ranks just behind those that had already come this often.
        let rank: &mut u8 = &mut self.at_least[usize::from(*count)];
        self.comparisons += u32::from(depth - *rank);
        *rank += 1;
    }
}
