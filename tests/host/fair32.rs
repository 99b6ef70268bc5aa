//! `fair32`: its rule, and each promise that docs/generator.md states.

use nespick::rule::fair32::count;
use nespick::{shuffle, Fair32, Source};

use crate::support::*;

#[test]
fn it_matches_the_model() {
    let mut source = ideal(1);
    for _ in 0..100_000 {
        let mut state = [(); 5].map(|()| source.next_byte());
        let mut rng = Fair32::from_state(state);
        let mut sum = 0x93;
        for byte in &mut state {
            sum = sum % 256 + sum / 256 + u32::from(*byte);
            *byte = sum as u8;
        }
        for index in [1, 2] {
            state[4] = state[4].rotate_left(1).wrapping_add(state[index]);
        }
        assert_eq!((rng.next_byte(), rng.state()), (state[4], state));
    }
}

#[test]
fn cleared_ram_gives_the_published_bytes() {
    let mut rng = Fair32::from_state([0; 5]);
    let published = take(8, || format!("{:02X}", rng.next_byte())).join(" ");
    assert!(include_str!("../../docs/generator.md").contains(&published), "{published}");
}

/// The fourth byte only sums, so each lap of the other three adds the same to it.
#[test]
fn its_counter_goes_round_all_values() {
    let mut counter = [0; 4];
    let lap = (1..).find(|_| (count(&mut counter), counter[..3] == [0; 3]).1);
    assert_eq!((lap, counter[3] % 2), (Some(1 << 24), 1));
}

#[test]
fn nearby_seeds_give_unrelated_bytes() {
    let opening = |seed: u16| {
        let mut rng = Fair32::new(seed);
        u32::from_le_bytes([(); 4].map(|()| rng.next_byte()))
    };
    for bit in 0..16 {
        let changes = (0..4096).map(|seed| opening(seed) ^ opening(seed ^ 1 << bit));
        let flipped = f64::from(changes.map(u32::count_ones).sum::<u32>()) / 4096.0;
        assert!((15.0..17.0).contains(&flipped), "bit {bit}: {flipped}");
    }
    assert_even((0..=u16::MAX).map(|seed| opening(seed) as u8), 256, 0.3);
}

#[test]
fn stirs_reach_more_decks_than_seeds_can() {
    let decks = (0..=u16::MAX).flat_map(|seed| {
        [0x01, 0x80].map(|buttons| {
            let (mut rng, mut deck) = (Fair32::new(seed), Vec::from_iter(0..16u8));
            rng.stir(buttons);
            shuffle(&mut rng, &mut deck);
            deck
        })
    });
    assert!(tally(decks).len() > 131_000);
}
