use nespick::{pity_step, Pity, Source};

use crate::support::*;

/// The long-run percentage when each try adds `step` out of 65,536.
fn long_run_percent(step: f64) -> f64 {
    let (mut tries, mut still_missing) = (0.0, 1.0);
    for nth in 1.. {
        tries += still_missing;
        still_missing *= 1.0 - f64::from(nth) * step / 65_536.0;
        if still_missing <= 1e-15 {
            break;
        }
    }
    100.0 / tries
}

#[test]
fn the_step_is_the_nearest_for_every_percentage() {
    assert_eq!([5, 10, 25, 50].map(pity_step), [249, 966, 5554, 19_799].map(Some));
    assert_eq!([0, 100].map(pity_step), [None; 2]);
    for percent in 1..=99 {
        let step = f64::from(pity_step(percent).unwrap());
        assert!(
            (long_run_percent(step - 0.5)..long_run_percent(step + 0.5)).contains(&percent.into())
        );
    }
}

fn check<const PERCENT: u8, const CAP: u16>() {
    let step = u32::from(pity_step(PERCENT).unwrap());
    let (mut ours, mut theirs) = (rng(6), rng(6));
    let mut pity = Pity::<PERCENT, CAP>::new();
    let mut nth = 0;
    for _ in 0..PERIOD {
        nth += 1;
        let chance = nth * step;
        let success = chance > 65_535 || nth == u32::from(CAP) || {
            let high = u32::from(theirs.next_byte());
            let low = if high == chance / 256 && chance % 256 != 0 {
                theirs.next_byte().into()
            } else {
                0
            };
            high * 256 + low < chance
        };
        assert_eq!(pity.next(&mut ours), success);
        if success {
            nth = 0;
        }
    }
}

#[test]
fn matches_the_model() {
    check::<1, 0>();
    check::<5, 0>();
    check::<5, 1>();
    check::<5, 20>();
    check::<50, 4>();
    check::<50, 1000>();
    check::<99, 0>();
}

#[test]
fn the_chance_of_a_try_is_exact() {
    let mut pity = Pity::<25>::new();
    for nth in 1..=3 {
        let wins =
            (0..=u16::MAX).filter(|draw| pity.clone().next(&mut script(&draw.to_be_bytes())));
        assert_eq!(wins.count(), nth * 5554);
        assert!(!pity.next(&mut || 255));
    }
}

#[test]
fn the_generator_gives_the_long_run_percentage() {
    fn error<const PERCENT: u8>() -> f64 {
        let (mut pity, mut rng) = (Pity::<PERCENT>::new(), rng(1));
        let wins = (0..200_000).filter(|_| pity.next(&mut rng)).count();
        (wins as f64 / 2000.0 / f64::from(PERCENT) - 1.0).abs()
    }
    let errors =
        [error::<1>(), error::<5>(), error::<10>(), error::<25>(), error::<50>(), error::<99>()];
    assert!(errors.iter().all(|&error| error < 0.04), "{errors:?}");
}

#[test]
fn the_worst_luck_ends_on_a_known_try() {
    fn wins<const PERCENT: u8, const CAP: u16>(tries: usize) -> Vec<usize> {
        let mut pity = Pity::<PERCENT, CAP>::new();
        (1..=tries).filter(|_| pity.next(&mut || 255)).collect()
    }
    assert_eq!(wins::<5, 0>(600), [264, 528]);
    assert_eq!(wins::<5, 40>(100), [40, 80]);
    assert_eq!(wins::<50, 0>(8), [4, 8]);
}
