//! Faults that other libraries have shipped.

use nespick::{list, shuffle, up_to, Bag, Counting, History, Lru, NoRepeat, RingLru, Source};

use crate::support::*;

#[test]
fn seed_zero_has_the_full_period() {
    let mut moving = rng(0);
    let period = (1..=PERIOD).find(|_| {
        moving.next_byte();
        moving == rng(0)
    });
    assert_eq!(period, Some(PERIOD));
}

#[test]
fn nearby_seeds_start_differently() {
    assert!(tally((0..=255).map(|seed| rng(seed).next_byte())).len() >= 140);
}

#[test]
fn one_period_holds_every_byte_equally() {
    let mut rng = rng(0);
    let counts = tally(take(PERIOD, || rng.next_byte()));
    assert!((0..=255).all(|byte| counts[&byte] == if byte == 0xE1 { 255 } else { 256 }));
}

#[test]
fn reseeding_leaves_nothing_behind() {
    let mut rng = rng(7);
    let mut run = || {
        rng.seed(192);
        take(50, || rng.next_byte())
    };
    assert_eq!(run(), run());
}

#[test]
fn the_top_value_comes_and_the_next_does_not() {
    for max in 0..=255 {
        let mut rng = rng(0);
        let values = take(4000, || up_to(&mut rng, max));
        assert_eq!((values.iter().min(), values.iter().max()), (Some(&0), Some(&max)));
    }
}

#[test]
fn a_shuffle_of_three_is_even_over_all_seeds() {
    let orders = (0..=u16::MAX).map(|seed| {
        let mut order = [0, 1, 2];
        shuffle(&mut rng(seed), &mut order);
        order
    });
    assert_even(orders, 6, 0.01);
}

#[test]
fn a_new_game_gets_a_new_bag() {
    for mut rng in every_state() {
        let mut bag = Bag::<7>::new();
        bag.reset(&mut rng);
        take(5, || bag.next(&mut rng));
        bag.reset(&mut rng);
        assert_eq!(sorted(&take(7, || bag.next(&mut rng))), [0, 1, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn not_first_removes_no_pieces() {
    list!(Barred = [0, 2, 6]);
    for mut rng in every_state() {
        let mut bag = Bag::<7, Counting, false, Barred>::new();
        bag.reset(&mut rng);
        let dealt = take(7, || bag.next(&mut rng));
        assert!(![0, 2, 6].contains(&dealt[0]));
        assert_eq!(sorted(&dealt), [0, 1, 2, 3, 4, 5, 6]);
    }
}

/// That one item is refused is among the compile-fail tests.
#[test]
fn avoiding_repeats_does_not_hang() {
    list!(Twins = [1, 1]);
    let mut rng = rng(1);
    let (mut pair, mut bag, mut lru) =
        (NoRepeat::<2>::new(), Bag::<2, Counting, true>::new(), Lru::<2, 1>::new());
    assert_eq!(longest_run(&take(100, || pair.next(&mut rng))), 1);
    assert_eq!(longest_run(&take(100, || bag.next(&mut rng))), 1);
    assert_eq!(longest_run(&take(100, || lru.next(&mut rng))), 1);

    let (mut bag, mut lru) = (Bag::<2, Twins, true>::new(), Lru::<2, 1, Twins>::new());
    let mut ring = RingLru::<2, 1, Twins>::new();
    assert_eq!(
        take(9, || [bag.next(&mut rng), lru.next(&mut rng), ring.next(&mut rng)]),
        [[1; 3]; 9]
    );

    let mut everything_is_recent = History::<2, 8, 255>::new();
    assert_eq!(tally(take(100, || everything_is_recent.next(&mut rng))).len(), 2);
}
