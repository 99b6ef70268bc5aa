//! Sources, models and measures that several tests share.

use std::collections::HashMap;
use std::hash::Hash;

use nespick::{Rng, Source, State};
use proptest::test_runner::{Config, RngSeed};

pub const PERIOD: usize = 65_535;

/// The state that `fair16` would never leave.
pub const STUCK: u16 = 0x005F;

pub fn rng(seed: u16) -> Rng {
    Rng::new(seed)
}

pub fn every_state() -> impl Iterator<Item = Rng> {
    (0..=u16::MAX).filter(|&state| state != STUCK).map(|state| Rng::from_state(state).unwrap())
}

/// A source that gives these bytes and panics if asked for more.
pub fn script(bytes: &[u8]) -> impl Source + '_ {
    let mut bytes = bytes.iter();
    move || *bytes.next().expect("drew more bytes than the script has")
}

/// Bytes without the LFSR's short period (a 64-bit linear congruence), for judging distributions.
pub fn ideal(mut state: u64) -> impl Source {
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 56) as u8
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1985), failure_persistence: None, ..Config::default() }
}

/// The model of a range, on which the other models draw.
pub fn model_below(source: &mut impl Source, count: usize) -> usize {
    loop {
        if count == 1 {
            return 0;
        }
        let high = if count > 256 { usize::from(source.next_byte()) } else { 0 };
        let value = (high * 256 + usize::from(source.next_byte())) % count.next_power_of_two();
        if value < count {
            return value;
        }
    }
}

pub fn take<T>(count: usize, draw: impl FnMut() -> T) -> Vec<T> {
    std::iter::repeat_with(draw).take(count).collect()
}

pub fn sorted<T: Ord + Clone>(values: &[T]) -> Vec<T> {
    let mut values = values.to_vec();
    values.sort();
    values
}

pub fn tally<T: Hash + Eq>(values: impl IntoIterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
}

/// Asserts that exactly `kinds` values occur, each within `tolerance` of an equal share.
#[track_caller]
pub fn assert_even<T: Hash + Eq>(
    values: impl IntoIterator<Item = T>,
    kinds: usize,
    tolerance: f64,
) {
    let counts: Vec<usize> = tally(values).into_values().collect();
    assert_eq!(counts.len(), kinds);
    let share = counts.iter().sum::<usize>() as f64 / kinds as f64;
    assert!(
        counts.iter().all(|&count| (count as f64 / share - 1.0).abs() <= tolerance),
        "{counts:?}"
    );
}

/// The fewest and the most other results between two alike.
pub fn gap_range(results: &[u8]) -> (usize, usize) {
    let mut last = [None; 256];
    let gaps: Vec<usize> = results
        .iter()
        .enumerate()
        .filter_map(|(now, &value)| {
            last[usize::from(value)].replace(now).map(|then| now - then - 1)
        })
        .collect();
    (*gaps.iter().min().unwrap(), *gaps.iter().max().unwrap())
}

pub fn longest_run<T: PartialEq>(results: &[T]) -> usize {
    results.chunk_by(|a, b| a == b).map(<[T]>::len).max().unwrap()
}

pub fn saved<T: State>(value: &T) -> Vec<u8> {
    let mut bytes = vec![0; T::SIZE];
    value.save(&mut bytes).unwrap();
    bytes
}

pub fn numbered<C: TryFrom<usize>>(cell: usize) -> C {
    C::try_from(cell).ok().expect("the cell fits its type")
}

/// The index that each draw gives. Of all whole weights in these proportions, they are the smallest
/// that waste the fewest bytes.
pub fn tickets(weights: &[usize]) -> Vec<u8> {
    let sum: usize = weights.iter().sum();
    let totals =
        (1..=256usize).filter(|total| weights.iter().all(|weight| weight * total % sum == 0));
    let total = totals.min_by_key(|total| 256 - total * 256 / total.next_power_of_two()).unwrap();
    (0..weights.len()).flat_map(|index| vec![index as u8; weights[index] * total / sum]).collect()
}
