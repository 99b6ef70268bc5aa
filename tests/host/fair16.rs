//! `fair16`: its rule, and each promise and limit that docs/generator.md states.

use nespick::{below, shuffle, Fair16, Fast, Lfsr, Rng, Small, Source, State};

use crate::support::*;

fn model(state: u16) -> (u8, u16) {
    let [low, high] = state.to_le_bytes();
    let (doubled, fell_out) = high.overflowing_add(high);
    let shifted = doubled ^ if fell_out { 0 } else { 0x5F };
    let rounds = [0xD5, 0xD3, 0x4D, 0xAD, 0x5D, 0xDB].iter().zip([0x15, 0x15, 0xAD, 0xA6, 0x5A, 0]);
    let byte =
        rounds.fold(shifted, |byte, (add, xor)| byte.rotate_left(1).wrapping_add(*add) ^ xor);
    (byte, u16::from_le_bytes([shifted, shifted ^ low]))
}

/// Two periods of bytes, so that any draw that starts in the first can end.
fn bytes() -> Vec<u8> {
    let mut rng = Rng::new(0);
    take(2 * PERIOD, || rng.next_byte())
}

/// For each place in the period, the value of a range drawn from there and the bytes that it takes.
fn range_draws(bytes: &[u8], count: usize) -> Vec<(usize, usize)> {
    let mask = count.next_power_of_two() - 1;
    let mut draws = vec![(0, 0); PERIOD + 256];
    let mut draw = (0, 0);
    for place in (0..draws.len()).rev() {
        let value = bytes[place] as usize & mask;
        draw = if value < count { (value, 1) } else { (draw.0, draw.1 + 1) };
        draws[place] = draw;
    }
    draws.truncate(PERIOD);
    draws
}

fn pairs(bytes: &[u8], distance: usize) -> usize {
    let mut seen = vec![false; 1 << 16];
    (0..PERIOD)
        .for_each(|at| seen[bytes[at] as usize * 256 + bytes[at + distance] as usize] = true);
    seen.iter().filter(|&&seen| seen).count()
}

#[test]
fn both_profiles_match_the_model_from_every_state() {
    for mut fast in every_state() {
        let (state, mut small) = (fast.state(), Fair16::<Small>::from_state(fast.state()).unwrap());
        assert_eq!((fast.next_byte(), fast.state()), model(state));
        assert_eq!((small.next_byte(), small.state()), model(state));
    }
}

#[test]
fn cleared_ram_gives_the_published_bytes() {
    let mut rng: Lfsr<Fast> = Rng::from_state(0).unwrap();
    let published = take(8, || format!("{:02X}", rng.next_byte())).join(" ");
    assert!(include_str!("../../docs/generator.md").contains(&published), "{published}");
}

#[test]
fn it_saves_its_low_byte_first() {
    assert_eq!(saved(&Rng::from_state(1).unwrap()), [1, 0]);
}

/// There are as many pairs as places, so each comes once, and the period can be no shorter.
#[test]
fn every_pair_but_one_occurs_once_at_each_distance_up_to_256() {
    let bytes = bytes();
    for distance in 1..=256 {
        assert_eq!(pairs(&bytes, distance), PERIOD, "{distance}");
    }
}

#[test]
fn one_byte_comes_every_257_draws() {
    let bytes = bytes();
    let places: Vec<usize> = (0..PERIOD).filter(|&place| bytes[place] == 0xE1).collect();
    assert_eq!(places.len(), 255);
    assert!(places.windows(2).all(|pair| pair[1] - pair[0] == 257));
}

#[test]
fn from_a_random_state_a_range_has_only_the_noise_of_a_true_loop() {
    let worst = |bytes: &[u8], counts: std::ops::RangeInclusive<usize>| {
        let errors = counts.flat_map(|count| {
            let mut times = vec![0.0; count];
            range_draws(bytes, count).iter().for_each(|draw| times[draw.0] += 1.0);
            times.into_iter().map(move |times: f64| (times * count as f64 / 65_535.0 - 1.0).abs())
        });
        (100.0 * errors.fold(0.0, f64::max)).ceil()
    };
    let mut ideal = ideal(1);
    let (ours, truly) = (bytes(), take(2 * PERIOD, || ideal.next_byte()));
    let errors =
        [1..=32, 33..=256].map(|counts| [&ours, &truly].map(|it| worst(it, counts.clone())));
    assert!(errors.iter().all(|[ours, truly]| ours <= truly), "{errors:?}");
    assert_eq!(errors.map(|both| both[0]), [5.0, 13.0]);
}

#[test]
fn a_stride_that_shares_a_factor_with_the_period_divides_it() {
    for (stride, events) in [(2, 65_535), (3, 21_845), (5, 13_107), (15, 4369), (17, 3855)] {
        let mut moving = rng(1);
        let found = (1..).find(|_| {
            take(stride, || moving.next_byte());
            moving == rng(1)
        });
        assert_eq!(found, Some(events));
    }
}

#[test]
fn every_order_of_up_to_seven_items_comes() {
    let orders = |items: usize| {
        let shuffled = every_state().map(|mut rng| {
            let mut order = [0u8, 1, 2, 3, 4, 5, 6, 7];
            shuffle(&mut rng, &mut order[..items]);
            u64::from_le_bytes(order)
        });
        tally(shuffled).len()
    };
    assert_eq!([5, 6, 7].map(orders), [120, 720, 5040]);
    assert!(orders(8) < 40_320);
}

#[test]
fn only_two_seeds_share_a_state_and_none_is_stuck() {
    let states = tally((0..=u16::MAX).map(|seed| rng(seed).state()));
    assert_eq!(states.len(), PERIOD);
    assert!(!states.contains_key(&STUCK));
}

#[test]
fn each_bit_of_a_seed_changes_about_half_of_the_first_bytes() {
    let first = |seed: u16| {
        let mut rng = rng(seed);
        u16::from_le_bytes([rng.next_byte(), rng.next_byte()])
    };
    for bit in 0..16 {
        let flipped: u32 =
            (0..4096).map(|seed| (first(seed) ^ first(seed ^ 1 << bit)).count_ones()).sum();
        assert!((7.0..9.0).contains(&(f64::from(flipped) / 4096.0)), "bit {bit}: {flipped}");
    }
}

#[test]
fn its_longest_runs_are_those_that_worst_cases_rest_on() {
    let bytes = bytes();
    let longest = |stride: usize, bits: u8| {
        let masks = (0..=8 - bits).map(|shift| ((1u16 << bits) - 1) as u8 * (1 << shift));
        let runs = masks.flat_map(|mask| (0..stride).map(move |start| (mask, start))).map(
            |(mask, start)| {
                let set = Vec::from_iter(
                    bytes[start..].iter().step_by(stride).map(|byte| byte & mask == mask),
                );
                set.split(|&is_set| !is_set).map(<[bool]>::len).max().unwrap()
            },
        );
        runs.max().unwrap() as u8
    };
    let found = [1, 2].map(|stride| [1, 2, 3, 4].map(|bits| longest(stride, bits)));
    assert_eq!(found, nespick::rule::fair16::LONGEST_RUNS);
}

#[test]
fn a_fork_is_never_stuck_and_may_be_any_other_state() {
    let forks =
        tally((0..=u16::MAX).map(|bytes| Rng::fork(&mut script(&bytes.to_le_bytes())).state()));
    assert!(forks.len() == PERIOD && !forks.contains_key(&STUCK));
}

#[test]
fn a_stir_draws_once_and_once_more_for_each_bit() {
    for byte in 0..=255u8 {
        let (mut stirred, mut drawn) = (rng(1), rng(1));
        stirred.stir(byte);
        take(9 - byte.leading_zeros() as usize, || drawn.next_byte());
        assert_eq!(stirred, drawn);
    }
}

#[test]
fn every_way_in_leaves_the_stuck_state() {
    // SAFETY: two bytes. An exported generator can be loaded with these.
    let stuck = || unsafe { std::mem::transmute::<u16, Rng>(STUCK) };
    let mut rng = stuck();
    assert_eq!(take(3, || below::<256>(&mut rng)), [0xE1; 3]);
    rng.restore(&STUCK.to_le_bytes()).unwrap();
    assert_eq!([rng.state(), Rng::from_state(STUCK).unwrap().state()], [0, 0]);
    for byte in 0..=255 {
        let (mut left, mut cleared) = (stuck(), rng.clone());
        [&mut left, &mut cleared].into_iter().for_each(|it| it.stir(byte));
        assert_eq!(left, cleared);
    }
}
