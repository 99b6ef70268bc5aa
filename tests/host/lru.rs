//! `Lru` and `RingLru`.

use nespick::{list, Counting, List, Lru, RingLru};

use crate::support::*;

list!(Houses = [0, 1, 3, 4, 5, 6, 7, 8, 10, 11, 2, 9]);
list!(Doubled = [7, 7, 200, 3, 255]);

/// Checks both selectors against their models and promises.
fn check<const N: usize, const WINDOW: usize, L: List>() {
    let opening = &L::VALUES[..N];
    let (mut lru, mut ring) = (Lru::<N, WINDOW, L>::new(), RingLru::<N, WINDOW, L>::new());
    for seed in 0..3 {
        let (mut ours, mut theirs) = (rng(seed), rng(seed));
        let mut model = opening.to_vec();
        let from_list = take(3000, || {
            assert!(lru.order().eq(model.iter().copied()));
            let item = model.remove(model_below(&mut theirs, WINDOW));
            model.push(item);
            assert_eq!(lru.next(&mut ours), item);
            item
        });

        let mut model = opening.to_vec();
        let from_ring = take(3000, || {
            assert!(ring.order().eq(model.iter().copied()));
            model.swap(0, model_below(&mut theirs, WINDOW));
            model.rotate_left(1);
            assert_eq!(ring.next(&mut ours), model[N - 1]);
            model[N - 1]
        });

        if tally(opening).len() == N {
            for results in [from_list, from_ring] {
                assert_eq!(gap_range(&results).0, N - WINDOW);
                for (draw, item) in results.iter().enumerate().take(N) {
                    assert!(opening[..N.min(WINDOW + draw)].contains(item));
                }
            }
        }
        lru.reset();
        ring.reset();
    }
}

#[test]
fn match_their_models_and_keep_the_gap_and_opening_order() {
    check::<1, 1, Counting>();
    check::<2, 1, Counting>();
    check::<5, 1, Counting>();
    check::<7, 7, Counting>();
    check::<10, 3, Counting>();
    check::<12, 8, Houses>();
    check::<22, 4, Counting>();
    check::<121, 32, Counting>();
    check::<255, 200, Counting>();
    check::<5, 2, Doubled>();
}

#[test]
fn an_item_listed_late_comes_as_soon_as_it_enters_the_window() {
    let mut earliest = [usize::MAX; 12];
    for mut rng in every_state() {
        let mut targets = Lru::<12, 8, Houses>::new();
        for draw in 1..=6 {
            let first = &mut earliest[usize::from(targets.next(&mut rng))];
            *first = draw.min(*first);
        }
    }
    assert_eq!(earliest, [1, 1, 4, 1, 1, 1, 1, 1, 1, 5, 2, 3]);
}

#[test]
fn both_have_the_same_distribution() {
    // Every script of five draws is equally likely, so this is exact.
    let scripts: Vec<Vec<u8>> = (0..243u32)
        .map(|code| (0..5).map(|digit| (code / 3u32.pow(digit) % 3) as u8).collect())
        .collect();
    let from_list = tally(scripts.iter().map(|bytes| {
        let (mut lru, mut source) = (Lru::<5, 3>::new(), script(bytes));
        take(5, || lru.next(&mut source))
    }));
    let from_ring = tally(scripts.iter().map(|bytes| {
        let (mut ring, mut source) = (RingLru::<5, 3>::new(), script(bytes));
        take(5, || ring.next(&mut source))
    }));
    assert_eq!(from_list, from_ring);
}

#[test]
fn a_value_listed_twice_comes_twice_as_often() {
    let (mut lru, mut rng) = (Lru::<5, 2, Doubled>::new(), rng(1));
    let results = take(PERIOD, || lru.next(&mut rng));
    let counts = tally(results.iter().copied());
    assert!((counts[&7] as f64 / counts[&3] as f64 - 2.0).abs() < 0.05);
    assert_eq!(longest_run(&results), 2);
}
