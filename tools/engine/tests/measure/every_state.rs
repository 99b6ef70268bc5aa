//! At small sizes, every state of the generator with every state of the selector.

use std::collections::BTreeMap;

use nespick_cycles::{Registers, Timing};
use nespick_engine::kinds::Machine;
use nespick_engine::unit::{Role, Verb};

use crate::rig::{Rig, SETTINGS, every_state};

#[derive(Debug, PartialEq)]
struct Seen {
    min: u32,
    worst: u32,
    bound: u32,
}

impl Seen {
    const NOTHING: Self = Self { min: u32::MAX, worst: 0, bound: 0 };

    fn add(&mut self, Timing { cycles, bound }: Timing) {
        *self = Self {
            min: self.min.min(cycles),
            worst: self.worst.max(cycles),
            bound: self.bound.max(bound),
        };
    }

    fn measured(rig: &Rig, symbol: &str) -> Self {
        let cost = rig.cost(symbol);
        Self { min: cost.min, worst: cost.worst, bound: cost.bound }
    }
}

/// One state for each value of the fields that steer, as games of 100 draws come to them.
fn reachable_states(rig: &mut Rig) -> Vec<Vec<u8>> {
    let steering = rig.unit().layout().filter(|(_, field)| field.role != Role::List);
    let offsets: Vec<usize> = steering.flat_map(|(at, field)| at..at + field.bytes).collect();
    let mut states = BTreeMap::new();
    for draw in 0..10_000 {
        if draw % 100 == 0 {
            rig.start()
        } else {
            rig.draw()
        }
        let state = rig.state().to_vec();
        states.insert(Vec::from_iter(offsets.iter().map(|&at| state[at])), state);
    }
    states.into_values().collect()
}

/// Also gives the mean.
fn run_all(rig: &mut Rig, symbol: &str, states: &[Vec<u8>], generators: u16) -> (Seen, f64) {
    let (entry, start) = (rig.address(symbol), usize::from(rig.address("s_state")));
    let (mut seen, mut sum) = (Seen::NOTHING, 0.0);
    for state in states {
        for generator in every_state().take(generators.into()) {
            rig.cpu.ram()[start..][..state.len()].copy_from_slice(state);
            let (_, timing) = rig.run(entry, generator, Registers::default());
            seen.add(timing);
            sum += f64::from(timing.cycles);
        }
    }
    (seen, sum / states.len() as f64 / f64::from(generators))
}

fn check(settings: &str, keys: &str, verb: Verb) {
    let (mut rig, symbol) = (Rig::new(settings, keys), format!("s_{}", verb.name()));
    let states = if verb == Verb::Init { vec![Vec::new()] } else { reachable_states(&mut rig) };
    rig.start();
    let (mut seen, mut mean) = run_all(&mut rig, &symbol, &states, u16::MAX);
    if rig.unit().routine(Verb::Reset).is_some() {
        let own = format!("for this one it is {}.", seen.bound);
        assert!(rig.cost(&symbol).assumes.as_ref().unwrap().ends_with(&own), "{}", rig.title);
        seen.bound = seen.bound.max(rig.cost(&symbol).bound);
    }
    assert_eq!(Seen::measured(&rig, &symbol), seen, "{symbol} of {}", rig.title);
    let mut tolerance = 0.001;
    if states.len() > 1 {
        let run = (0..20_000).map(|_| f64::from(rig.checked_call(verb, 0).1.cycles));
        (mean, tolerance) = (run.sum::<f64>() / 20_000.0, 0.015);
    }
    let measured = rig.cost(&symbol).mean;
    assert!((measured / mean - 1.0).abs() < tolerance, "{}: {measured} for {mean}", rig.title);
}

#[test]
fn the_figures_are_those_of_running_every_state() {
    let cases = [
        ("kind = 'range'; count = 6", Verb::Next),
        ("kind = 'range'; count = 320", Verb::Next),
        ("kind = 'range'; count = 6; steady = true", Verb::Next),
        ("kind = 'chance'; percent = 0.6", Verb::Next),
        ("kind = 'lru'; items = 4; window = 3", Verb::Next),
        ("kind = 'weighted'; weights = [5, 0, 4, 2]", Verb::Next),
        ("kind = 'weighted'; weights = [900, 90, 9, 1]", Verb::Next),
        ("kind = 'ring-lru'; items = 3; window = 3", Verb::Next),
        ("kind = 'no-repeat'; count = 4", Verb::Next),
        ("kind = 'bag'; items = 3", Verb::Next),
        ("kind = 'sweep'; count = 300", Verb::Init),
        ("kind = 'balancer'; max_run = 2", Verb::Next),
        ("kind = 'pity'; percent = 70", Verb::Next),
        ("kind = 'history'; count = 3; depth = 1; rolls = 3", Verb::Next),
        ("kind = 'shuffle'; array = 'doors'; count = 3", Verb::Next),
    ];
    for settings in [SETTINGS[1], SETTINGS[2]] {
        cases.iter().for_each(|&(keys, verb)| check(settings, keys, verb));
    }
}

#[test]
fn the_figures_are_those_of_running_every_state_at_larger_sizes() {
    let cases = [
        ("kind = 'range'; count = 129", Verb::Next),
        ("kind = 'lru'; items = 20; window = 20", Verb::Next),
        ("kind = 'weighted'; weights = [1,2,3,4,5,0,7,8,9,10,11,12,13,14,15,16,17]", Verb::Next),
        ("kind = 'ring-lru'; items = 9; window = 5", Verb::Next),
        ("kind = 'no-repeat'; count = 7", Verb::Next),
        ("kind = 'no-repeat'; count = 7", Verb::Init),
        ("kind = 'bag'; items = 10; no_repeat = true", Verb::Next),
        ("kind = 'bag'; items = 7; not_first = [1, 2]", Verb::Init),
        ("kind = 'sweep'; count = 33000", Verb::Init),
        ("kind = 'sweep'; count = 65535", Verb::Init),
        ("kind = 'range'; count = 255", Verb::Next),
        ("kind = 'no-repeat'; count = 2", Verb::Next),
        ("kind = 'ring-lru'; items = 4; window = 4", Verb::Next),
        ("kind = 'bag'; items = 2; no_repeat = true", Verb::Next),
        ("kind = 'balancer'; max_run = 13", Verb::Next),
        ("kind = 'pity'; percent = 25; cap = 6", Verb::Next),
        ("kind = 'history'; count = 3; depth = 3; rolls = 4", Verb::Next),
        ("kind = 'history'; count = 5; depth = 2; rolls = 6; not_first = [0, 1]", Verb::Next),
    ];
    for ((keys, verb), settings) in
        cases.into_iter().zip([SETTINGS[0], SETTINGS[3]].into_iter().cycle())
    {
        check(settings, keys, verb);
    }
}

#[test]
fn a_sweep_is_exact_from_every_cell() {
    for count in [130, 768, 1023, 33_000, 65_535] {
        let mut rig = Rig::new("", &format!("kind = 'sweep'; count = {count}"));
        let cells: Vec<Vec<u8>> = (0..count).map(|cell: u16| cell.to_le_bytes().into()).collect();
        let (seen, mean) = run_all(&mut rig, "s_next", &cells, 1);
        assert_eq!(Seen::measured(&rig, "s_next"), seen, "{count}");
        assert!((rig.cost("s_next").mean - mean).abs() < 1.0, "{count}");
    }
}

#[test]
fn no_board_makes_a_pool_slower_to_start_than_an_empty_one() {
    for settings in [SETTINGS[0], SETTINGS[3]] {
        let mut rig = Rig::new(settings, "kind = 'free-cells'; width = 3; height = 1");
        let (board, mut seen) = (usize::from(rig.address("s_board")), Seen::NOTHING);
        for cells in 0..8 {
            rig.cpu.ram()[board..][..3].copy_from_slice(&[cells & 1, cells & 2, cells & 4]);
            let (Seen { min, worst, bound }, _) = run_all(&mut rig, "s_init", &[vec![]], u16::MAX);
            [min, worst].into_iter().for_each(|cycles| seen.add(Timing { cycles, bound }));
        }
        assert_eq!(Seen::measured(&rig, "s_init"), seen);
    }
}

#[test]
fn the_bounds_of_seeding_and_stirring_are_close_from_every_state() {
    for settings in SETTINGS {
        let mut rig = Rig::new(settings, "kind = 'range'; count = 2");
        let [mut seeding, mut stirring] = [Seen::NOTHING, Seen::NOTHING];
        let [seed, stir] = ["rng_seed", "rng_stir"].map(|symbol| rig.address(symbol));
        for number in 0..=u16::MAX {
            seeding.add(rig.run(seed, 1, Registers::ax(number)).1);
            for byte in [0, 255] {
                stirring.add(rig.run(stir, number, Registers::ax(byte)).1);
            }
        }
        for (symbol, seen) in [("rng_seed", seeding), ("rng_stir", stirring)] {
            let slack = rig.cost(symbol).bound.checked_sub(seen.bound);
            assert!(slack.is_some_and(|cycles| cycles <= 10), "{symbol}: {slack:?}");
        }
    }
}

/// These have too many states to run with each of the generator's, so a sample must come close.
#[test]
fn the_bounds_of_larger_routines_are_within_a_tenth() {
    let cases: [(&str, Verb, &[u16]); 5] = [
        ("kind = 'below'", Verb::Next, &[3, 5, 9, 17, 33, 65, 129]),
        ("kind = 'choose'; array = 'slots'; count = 8", Verb::Next, &[0; 8]),
        ("kind = 'history'; count = 3; depth = 6; rolls = 3", Verb::Next, &[0; 2]),
        ("kind = 'weighted'; tables = [[6, 3, 1], [0, 1, 1]]", Verb::Next, &[0, 1, 2]),
        ("kind = 'lru'; items = 9; window = 3; capacity = 9", Verb::Remove, &[8]),
    ];
    for (keys, verb, inputs) in cases {
        let (mut rig, symbol) = (Rig::new(SETTINGS[3], keys), format!("s_{}", verb.name()));
        let (entry, mut slowest) = (rig.address(&symbol), 0);
        rig.start();
        for generator in every_state().take(if verb == Verb::Next { usize::MAX } else { 1 }) {
            for (attempt, &input) in inputs.iter().enumerate() {
                // One more entry qualifies each time.
                (0..)
                    .zip(rig.array())
                    .for_each(|(index, entry)| *entry = u8::from(index <= attempt));
                slowest = rig.run(entry, generator, Registers::ax(input)).1.bound.max(slowest);
            }
        }
        let bound = rig.cost(&symbol).bound;
        assert!((slowest..=slowest * 11 / 10).contains(&bound), "{keys}: {bound} for {slowest}");
    }
}
