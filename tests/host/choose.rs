use nespick::{choose, pick, Source};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn matches_a_list_of_those_that_qualify(
        entries in prop::collection::vec(0..4u8, 0..600),
        len in prop::sample::select(vec![0, 1, 2, 9, 255, 256, 257, 600]),
        most in 0..5u8,
        seed: u16,
    ) {
        let entries = &entries[..len.min(entries.len())];
        let (mut ours, mut models) = (rng(seed), rng(seed));
        let listed: Vec<usize> = (0..entries.len()).rev().filter(|&at| entries[at] < most).collect();
        let expected = (!listed.is_empty()).then(|| listed[model_below(&mut models, listed.len())]);
        prop_assert_eq!(choose(&mut ours, entries, |&entry| entry < most), expected);

        let expected = (!entries.is_empty()).then(|| &entries[model_below(&mut models, entries.len())]);
        prop_assert_eq!(pick(&mut ours, entries), expected);
        prop_assert_eq!(ours, models);
    }
}

#[test]
fn two_choices_with_a_byte_between_are_even_and_independent() {
    let alive = [1, 0, 0, 7, 1, 0, 2, 0, 0, 0, 0, 9];
    let pairs = every_state().map(|mut rng| {
        let first = choose(&mut rng, &alive, |&health| health != 0);
        rng.next_byte();
        (first, choose(&mut rng, &alive, |&health| health != 0))
    });
    assert_even(pairs, 25, 0.08);
}

#[test]
fn answers_that_change_between_the_counts_give_none() {
    let mut asked = 0;
    let qualifies_at_first = |_: &u8| (asked += 1, asked <= 3).1;
    assert_eq!(choose(&mut rng(1), &[0; 3], qualifies_at_first), None);
}
