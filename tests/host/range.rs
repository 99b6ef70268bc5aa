//! Ranges and the shuffle.

use nespick::{below, shuffle, up_to, Source};

use crate::support::*;

#[test]
fn every_bound_matches_the_model() {
    for max in 0..=255 {
        let (mut ours, mut theirs) = (rng(max.into()), rng(max.into()));
        for _ in 0..500 {
            assert_eq!(
                usize::from(up_to(&mut ours, max)),
                model_below(&mut theirs, usize::from(max) + 1)
            );
        }
        assert_eq!(ours, theirs);
    }
}

#[test]
fn a_constant_bound_gives_the_same_sequence() {
    fn check<const N: usize>() {
        let (mut ours, mut theirs) = (rng(3), rng(3));
        assert_eq!(
            take(500, || below::<N>(&mut ours)),
            take(500, || up_to(&mut theirs, (N - 1) as u8))
        );
    }
    check::<1>();
    check::<2>();
    check::<6>();
    check::<100>();
    check::<129>();
    check::<256>();
}

#[test]
fn a_power_of_two_takes_the_low_bits_of_one_byte() {
    for bits in 0..=8 {
        let max = ((1u16 << bits) - 1) as u8;
        assert_eq!(up_to(&mut script(&[0xB5]), max), 0xB5 & max);
    }
}

#[test]
fn over_one_period_values_are_even_and_redraws_are_bounded() {
    let mut most_bytes = 0;
    for max in 1..=255 {
        let mut rng = rng(0);
        up_to(&mut rng, max);
        let mut counts = vec![0; usize::from(max) + 1];
        let mut drawn = 0;
        while drawn < PERIOD {
            let before = drawn;
            let mut counting = || {
                drawn += 1;
                rng.next_byte()
            };
            counts[usize::from(up_to(&mut counting, max))] += 1;
            most_bytes = most_bytes.max(drawn - before);
        }
        assert_eq!(drawn, PERIOD);
        assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1, "{max}");
    }
    assert_eq!(most_bytes, 23);
}

#[test]
fn shuffle_matches_fisher_and_yates() {
    for length in [0, 1, 2, 3, 52, 255, 256] {
        let (mut ours, mut theirs) = (rng(9), rng(9));
        let mut items: Vec<usize> = (0..length).collect();
        let mut model = items.clone();
        shuffle(&mut ours, &mut items);
        for last in (1..length).rev() {
            model.swap(model_below(&mut theirs, last + 1), last);
        }
        assert_eq!((items, ours), (model, theirs));
    }
}

#[test]
fn shuffle_is_even_with_an_ideal_source() {
    let mut source = ideal(1);
    let orders = take(120_000, || {
        let mut order = [0, 1, 2, 3, 4];
        shuffle(&mut source, &mut order);
        order
    });
    assert_even(orders, 120, 0.15);
}

#[test]
fn shuffle_mixes_slices_longer_than_a_byte_can_index() {
    for length in [257, 1000, 70_000] {
        let mut items: Vec<usize> = (0..length).collect();
        shuffle(&mut rng(4), &mut items);
        assert!(sorted(&items).into_iter().eq(0..length));
        assert!(items.iter().enumerate().filter(|&(at, &item)| at == item).count() < 10);
    }
    let mut source = ideal(2);
    let thirds = take(3000, || {
        let mut items: Vec<u16> = (0..300).collect();
        shuffle(&mut source, &mut items);
        items[299] / 100
    });
    assert_even(thirds, 3, 0.1);
}
