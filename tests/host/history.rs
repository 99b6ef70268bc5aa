use nespick::{list, Empty, History, List};

use crate::support::*;

list!(Barred = [5, 0, 3]);

fn check<const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List>() {
    let allowed: Vec<u8> = (0..N as u8).filter(|value| !NotFirst::VALUES.contains(value)).collect();
    let mut history = History::<N, DEPTH, ROLLS, NotFirst>::new();
    for seed in 0..10 {
        let (mut ours, mut theirs) = (rng(seed), rng(seed));
        let mut recent: Vec<u8> = Vec::new();
        for _ in 0..300 {
            let mut value = 0;
            for _ in 0..ROLLS {
                value = match recent[..] {
                    [] => allowed[model_below(&mut theirs, allowed.len())],
                    _ => model_below(&mut theirs, N) as u8,
                };
                if !recent.contains(&value) {
                    break;
                }
            }
            recent.insert(0, value);
            recent.truncate(DEPTH);
            assert_eq!(history.next(&mut ours), value);
            assert!(history.recent().eq(recent.iter().copied()));
        }
        history.reset();
    }
}

#[test]
fn matches_the_model() {
    check::<2, 1, 1, Empty>();
    check::<2, 5, 255, Empty>();
    check::<7, 4, 4, Empty>();
    check::<7, 4, 6, Barred>();
    check::<255, 255, 3, Barred>();
}

#[test]
fn repeats_as_often_as_the_tgm_games() {
    fn percent_recent<const ROLLS: usize>() -> f64 {
        let (mut history, mut source) = (History::<7, 4, ROLLS>::new(), ideal(1));
        let results = take(200_000, || history.next(&mut source));
        results.windows(5).filter(|five| five[..4].contains(&five[4])).count() as f64 / 2000.0
    }
    assert!((percent_recent::<4>() - 9.6).abs() < 0.25);
    assert!((percent_recent::<6>() - 3.3).abs() < 0.15);
}

#[test]
fn the_first_result_is_even_among_the_allowed() {
    let firsts: Vec<u8> =
        every_state().map(|mut rng| History::<7, 4, 6, Barred>::new().next(&mut rng)).collect();
    assert!(firsts.iter().all(|first| !Barred::VALUES.contains(first)));
    assert_even(firsts, 4, 0.001);
}
