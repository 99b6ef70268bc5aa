//! The trials for each kind of selector. They follow the library's draw rules and state layouts,
//! which are fixed, and tests compare them with running every state.

use std::cmp::Ordering;

use anyhow::Result;
use nespick::{Lfsr, pity_step};

use super::draws::{self, Draw};
use super::plan::{Caveat, Plan, Probe, Trial, one_of_each};
use super::{free_cells, history, sweep};
use crate::spec::Kind;

/// The plans for the generator's own routines.
pub fn generator() -> Vec<Plan> {
    // Seeding and stirring branch only to avoid the state 0, which they replace with 1.
    let unsticking =
        (0..=u16::MAX).filter(|&seed| <Lfsr>::new(seed).state().to_le_bytes().contains(&0));
    let seeds = draws::spread(64).map(|seed| (seed, 1)).chain(unsticking.map(|seed| (seed, 0)));
    let stirs = [0x0001, 0x00FF, 0x0100, 0x8080].into_iter().flat_map(|state| {
        [0u8, 1, 0x80, 0xFF].map(|byte| Trial::from_generator(state).with_input(byte).times(0))
    });
    let usual = || draws::spread(64).map(Trial::from_generator);
    vec![
        Plan::new(
            "seed",
            seeds.map(|(seed, weight)| Trial::from_generator(1).with_input(seed).times(weight)),
        ),
        Plan::new("stir", usual().chain(stirs)),
        Plan::new("next", draws::by_value(255)),
    ]
}

/// The plans for a selector's routines.
pub fn plans(kind: &Kind, probe: Probe) -> Result<Vec<Plan>> {
    let by_value = |max: u8| vec![Plan::constant("init"), Plan::new("next", draws::by_value(max))];
    Ok(match kind {
        Kind::Range { count } => {
            vec![Plan::constant("init"), Plan::new("next", draws::by_rejections((count - 1) as u8))]
        }
        Kind::Lru { window, .. } => by_value(window - 1),
        Kind::Weighted { weights } => {
            by_value((weights.iter().copied().map(u16::from).sum::<u16>() - 1) as u8)
        }
        Kind::RingLru { items, window } => ring_lru(items.len() as u8, *window),
        Kind::NoRepeat { count } => no_repeat((count - 1) as u8),
        Kind::Balancer { max_run } => balancer(*max_run),
        Kind::FreeCells { width, height } => free_cells::plans(*width, *height),
        Kind::Bag { items, no_repeat, not_first } => {
            bag(items.len() as u8, *no_repeat, opening_draws(&items.values(), not_first))
        }
        Kind::History { count, depth, rolls, not_first } => {
            let values: Vec<u8> = (0..*count as u8).collect();
            history::plans(*count as u8, *depth, *rolls, opening_draws(&values, not_first), probe)?
        }
        Kind::Pity { percent, cap } => pity(*percent, *cap),
        Kind::Sweep { count } => sweep::plans(*count),
    })
}

fn opening_draws(values: &[u8], not_first: &[u8]) -> Vec<Draw> {
    let allowed: usize = values.iter().filter(|value| !not_first.contains(value)).count();
    draws::by_rejections((allowed - 1) as u8)
}

/// A list, whose values never affect the path, and a position in it.
fn list_at(items: u8, position: u8) -> Vec<u8> {
    (0..items).chain([position]).collect()
}

fn ring_lru(items: u8, window: u8) -> Vec<Plan> {
    // The path depends on how the draw compares with the head, and on whether the head is 0.
    let trials = draws::by_value(window - 1).into_iter().flat_map(|draw| {
        let value: u8 = draw.value;
        let heads: [(u8, u8); 4] = [
            (0, 1),
            (1, value.saturating_sub(1)),
            (value, u8::from(value > 0)),
            (items - 1, items - 1 - value),
        ];
        heads.into_iter().filter(|&(_, alike)| alike > 0).map(move |(head, alike)| {
            let key = (draw.rejections, value == window - 1, value.cmp(&head), head == 0);
            (key, Trial::from(draw).with_state(list_at(items, head)).times(alike))
        })
    });
    vec![Plan::constant("init"), Plan::new("next", one_of_each(trials))]
}

fn no_repeat(last: u8) -> Vec<Plan> {
    let trials = draws::by_rejections(last - 1).into_iter().flat_map(|draw| {
        [
            Trial::from(draw).with_state([draw.value]),
            Trial::from(draw).with_state([last]).times(last),
        ]
    });
    vec![Plan::new("init", draws::by_rejections(last)), Plan::new("next", trials)]
}

fn balancer(cap: u8) -> Vec<Plan> {
    let sides: Vec<Draw> = draws::by_value(1);
    let resets = (0..=255u8)
        .flat_map(|cap| sides.iter().map(move |&draw| Trial::from(draw).with_input(cap)));
    // A cap of 128 leaves the most bytes unused, and any bytes that another rejects it rejects too.
    let next = Plan { caveat: Caveat::OtherCaps(flips(128)), ..Plan::new("next", flips(cap)) };
    vec![Plan::new("init", sides.clone()), next, Plan::new("reset", resets)]
}

fn flips(cap: u8) -> Vec<Trial> {
    let step: u8 = 255 / cap;
    let highest: u8 = cap * step - 1;
    // In the long run the level is distributed as the heads among `cap` fair coins.
    let mut shares: Vec<f64> = vec![1.0];
    for level in 0..cap {
        shares.push(shares[usize::from(level)] * f64::from(cap - level) / f64::from(level + 1));
    }
    let mut trials: Vec<((u8, bool, Ordering), Trial)> = Vec::new();
    for draw in draws::masked(highest, 0xFF) {
        let even: u8 = draw.value / step;
        for levels in [0..even, even..even + 1] {
            trials.extend(flip(
                draw,
                highest,
                step,
                levels.start,
                &shares[levels.start.into()..levels.end.into()],
            ));
        }
        trials.extend(flip(draw, highest, step, cap, &shares[usize::from(even) + 1..]));
    }
    one_of_each(trials)
}

/// A flip at `level`, standing for the levels that have these `shares`.
fn flip(
    draw: Draw,
    highest: u8,
    step: u8,
    level: u8,
    shares: &[f64],
) -> Option<((u8, bool, Ordering), Trial)> {
    let key = (draw.rejections, draw.value == highest, draw.value.cmp(&(level * step)));
    let trial: Trial = Trial::from(draw).with_state([level * step, step, highest]);
    (!shares.is_empty()).then(|| (key, trial.times(shares.iter().sum::<f64>())))
}

fn bag(items: u8, no_repeat: bool, opening: Vec<Draw>) -> Vec<Plan> {
    let trials = (0..items).flat_map(|at| {
        let max: u8 = at.checked_sub(1).unwrap_or(items - 1 - u8::from(no_repeat));
        draws::by_rejections(max).into_iter().map(move |draw| {
            let key = (at.min(2), draw.rejections, draw.value == 0, draw.value == max);
            (key, Trial::from(draw).with_state(list_at(items, at)))
        })
    });
    vec![
        Plan::new("init", opening),
        Plan::new("next", one_of_each(trials)),
        Plan::new("peek", [Trial::from_state(list_at(items, items - 1))]),
    ]
}

fn pity(percent: u8, cap: Option<u16>) -> Vec<Plan> {
    let step: u16 = pity_step(percent).expect("a spec's percentage has been checked");
    let most_misses: u16 = (u16::MAX / step).min(cap.map_or(u16::MAX, |cap| cap - 1));
    let [last_low, last_high] = (most_misses * step).to_le_bytes();
    let mut trials = Vec::new();
    let mut share: f64 = 1.0;
    for misses in 0..most_misses {
        let (before, chance): ([u8; 2], u16) = ((misses * step).to_le_bytes(), (misses + 1) * step);
        let [low, high] = chance.to_le_bytes();
        let arithmetic = (before[0] == last_low, before[1] == last_high, low < before[0]);
        // A draw on each side of the chance, by its first byte or its second, and the draws like it.
        let draws: [(u8, u8, u32); 5] = [
            (0, 1, u32::from(high) << 8),
            (255, 0, u32::from(255 - high) << 8),
            (high, low.wrapping_sub(1), low.into()),
            (high, low, 1),
            (high, 255, (255 - low).into()),
        ];
        for (outcome, (first, second, alike)) in
            draws.into_iter().enumerate().filter(|(_, draw)| draw.2 > 0)
        {
            let Some(generator) = draws::before(first, second) else { continue };
            let trial: Trial =
                Trial::from_generator(generator).with_state(before).times(share * f64::from(alike));
            trials.push(((arithmetic, outcome), trial));
        }
        share *= 1.0 - f64::from(chance) / 65_536.0;
    }
    let certain: Trial = Trial::from_state([last_low, last_high]).times(share * 65_536.0);
    vec![
        Plan::constant("init"),
        Plan::new("next", one_of_each(trials).into_iter().chain([certain])),
    ]
}
