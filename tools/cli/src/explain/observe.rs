//! Runs a picker and counts what it does.

use std::sync::LazyLock;

use nespick::{Lfsr, Source};

use super::picker::Picker;
use super::promise;
use super::report::{Behaviour, Histogram, Outcome};
use crate::spec::Kind;

pub const SEED: u16 = 1;
/// Two periods of the generator, and two passes of the longest sweep.
pub const DRAWS: usize = 2 * PERIOD;
pub const PERIOD: usize = 65_535;
/// The search for a loop gives up on one that is longer.
pub const LONGEST_SEARCH: usize = 1 << 20;
const STRIP_DRAWS: usize = 100;

/// For each state of the generator, how many bytes it lies after one fixed state.
static POSITIONS: LazyLock<Vec<usize>> = LazyLock::new(|| {
    let mut positions: Vec<usize> = vec![0; PERIOD + 1];
    let mut rng: Lfsr = Lfsr::new(0);
    for position in 0..PERIOD {
        positions[usize::from(rng.state())] = position;
        rng.next_byte();
    }
    positions
});

pub fn behaviour(kind: &Kind, picker: &mut impl Picker) -> Behaviour {
    let positions: &[usize] = &POSITIONS;
    picker.start(SEED);
    let mut results: Vec<u16> = Vec::with_capacity(DRAWS);
    let (mut bytes, mut takes_one_byte): (usize, bool) = (0, true);
    let mut before: usize = positions[usize::from(picker.generator())];
    while results.len() < DRAWS {
        results.push(picker.draw());
        let after: usize = positions[usize::from(picker.generator())];
        let taken: usize = (after + PERIOD - before) % PERIOD;
        bytes += taken;
        takes_one_byte &= taken == 1;
        before = after;
    }

    let (outcomes, gaps) = outcomes_and_gaps(kind, &results);
    let runs = results.chunk_by(|a, b| a == b).filter(|run| is_counted(kind, run[0]));
    let streaks: Histogram = histogram(runs.map(<[u16]>::len));
    Behaviour {
        outcomes,
        shortest_gap: gaps.keys().next().copied(),
        longest_gap: gaps.keys().last().copied(),
        longest_streak: streaks.keys().last().copied(),
        gaps,
        streaks,
        loop_draws: short_loop(&results).or_else(|| long_loop(picker)),
        bytes_per_draw: bytes as f64 / DRAWS as f64,
        takes_one_byte,
        first_draws: results[..STRIP_DRAWS].into(),
    }
}

/// With pity only successes are of interest, and a run of misses shows as a gap between them.
fn is_counted(kind: &Kind, value: u16) -> bool {
    !matches!(kind, Kind::Pity { .. }) || value == 1
}

fn outcomes_and_gaps(kind: &Kind, results: &[u16]) -> (Vec<Outcome>, Histogram) {
    let values: Vec<u16> = promise::outcomes(kind);
    let mut draws_of: Vec<Vec<usize>> = vec![Vec::new(); usize::from(values[values.len() - 1]) + 1];
    for (draw, &value) in results.iter().enumerate() {
        draws_of[usize::from(value)].push(draw);
    }
    let gaps_of =
        |value: u16| draws_of[usize::from(value)].windows(2).map(|pair| pair[1] - pair[0] - 1);
    let outcome = |&value: &u16| Outcome {
        value,
        share: draws_of[usize::from(value)].len() as f64 / results.len() as f64,
        shortest_gap: gaps_of(value).min(),
        longest_gap: gaps_of(value).max(),
    };
    let counted = values.iter().copied().filter(|&value| is_counted(kind, value));
    (values.iter().map(outcome).collect(), histogram(counted.flat_map(gaps_of)))
}

fn histogram(lengths: impl Iterator<Item = usize>) -> Histogram {
    let mut counts: Vec<usize> = vec![0; DRAWS + 1];
    lengths.for_each(|length| counts[length] += 1);
    counts.into_iter().enumerate().filter(|&(_, count)| count != 0).collect()
}

/// Finds results that loop quickly while the generator moves on, as a fixed rotation does.
fn short_loop(results: &[u16]) -> Option<u128> {
    let settled: &[u16] = &results[results.len() / 2..];
    (1..=256)
        .find(|&period| settled[period..] == settled[..settled.len() - period])
        .map(|period| period as u128)
}

/// A list may come back rearranged when everything else has looped, so the whole takes as many of
/// those loops as it takes to undo that. It can be trillions of draws, too many to run.
fn long_loop(picker: &mut impl Picker) -> Option<u128> {
    let draws: usize = steering_loop(picker)?;
    let values: Vec<u8> = picker.list();
    if values.is_empty() {
        return Some(draws as u128);
    }
    picker.set_list(&Vec::from_iter(0..values.len() as u8));
    for _ in 0..draws {
        picker.draw();
    }
    Some(draws as u128 * rounds_to_return(&values, &picker.list()))
}

/// Brent's search for a cycle. It leaves the picker inside the loop.
fn steering_loop(picker: &mut impl Picker) -> Option<usize> {
    [PERIOD, LONGEST_SEARCH / 4, LONGEST_SEARCH].into_iter().find_map(|patience| {
        let (generator, steering): (u16, Vec<u8>) = (picker.generator(), picker.steering().into());
        (1..=patience).find(|_| {
            picker.draw();
            picker.generator() == generator && picker.steering() == steering
        })
    })
}

/// How often `values` must be rearranged by `sources` to look the same again.
fn rounds_to_return(values: &[u8], sources: &[u8]) -> u128 {
    let rounds_for = |first: usize| -> u128 {
        let slots = std::iter::successors(Some(first), |&slot| {
            Some(sources[slot].into()).filter(|&next| next != first)
        });
        let ring: Vec<u8> = slots.map(|slot| values[slot]).collect();
        let twice: Vec<u8> = ring.repeat(2);
        twice[1..].windows(ring.len()).take_while(|&turned| turned != ring).count() as u128 + 1
    };
    (0..values.len()).map(rounds_for).fold(1, num_integer::lcm)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rearrangement_returns_when_all_its_rings_do() {
        assert_eq!(rounds_to_return(&[5, 6, 7], &[0, 1, 2]), 1);
        assert_eq!(rounds_to_return(&[1, 2, 3, 4, 5], &[1, 0, 3, 4, 2]), 6);
    }

    #[test]
    fn equal_values_return_sooner() {
        assert_eq!(rounds_to_return(&[1, 2, 1, 2], &[1, 2, 3, 0]), 2);
        assert_eq!(rounds_to_return(&[9, 9, 3, 4, 5], &[1, 0, 3, 4, 2]), 3);
    }
}
