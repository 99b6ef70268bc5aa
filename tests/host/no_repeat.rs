use nespick::NoRepeat;

use crate::support::*;

fn check<const N: usize>() {
    let (mut ours, mut theirs) = (rng(5), rng(5));
    let mut selector = NoRepeat::<N>::new();
    selector.reset(&mut ours);
    let mut previous = model_below(&mut theirs, N);
    let results = take(20_000, || {
        let value = model_below(&mut theirs, N - 1);
        previous = if value == previous { N - 1 } else { value };
        assert_eq!(usize::from(selector.next(&mut ours)), previous);
        previous
    });
    assert_eq!(longest_run(&results), 1);
    assert_eq!(tally(results).len(), N);
}

#[test]
fn matches_the_model_and_never_repeats() {
    check::<2>();
    check::<3>();
    check::<9>();
    check::<10>();
    check::<256>();
}

#[test]
fn any_value_can_come_first() {
    let firsts = every_state().map(|mut rng| {
        let mut pills = NoRepeat::<9>::new();
        pills.reset(&mut rng);
        pills.next(&mut rng)
    });
    assert_even(firsts, 9, 0.04);
}

#[test]
fn any_other_value_can_follow() {
    let (mut pills, mut rng) = (NoRepeat::<9>::new(), ideal(1));
    assert_even(take(8 * PERIOD, || pills.next(&mut rng)).windows(2), 9 * 8, 0.05);
}
