//! A source may panic at any draw, and the game may catch that. Every index is checked here.

use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};

use nespick::go::Playout;
use nespick::*;

use crate::support::*;

list!(Barred = [0, 2]);
list!(Opening = [0, 1, 2]);

type Routine<T> = fn(&mut T, u8, &mut dyn Source);

/// Calls `routine` on a copy of `it` once for each of its draws, which then panics.
fn interrupted<T: Clone>(it: &T, routine: Routine<T>, input: u8, check: impl Fn(T)) {
    for survived in 0.. {
        let (mut copy, mut rng, mut draws) = (it.clone(), rng(input.into()), 0..survived);
        // This does not print.
        let mut source =
            || draws.next().map_or_else(|| resume_unwind(Box::new(())), |_| rng.next_byte());
        if catch_unwind(AssertUnwindSafe(|| routine(&mut copy, input, &mut source))).is_ok() {
            return;
        }
        check(copy);
    }
}

/// Plays a random game, and interrupts each of its calls.
#[track_caller]
fn check<T: State + Clone>(mut it: T, routines: &[Routine<T>]) {
    let mut dice = ideal(1);
    for _ in 0..300 {
        // The first routine starts afresh, so it comes seldom.
        let number =
            usize::from(dice.next_byte() % 16).div_ceil(15_usize.div_ceil(routines.len() - 1));
        let (routine, input) = (routines[number], dice.next_byte() % 6);
        interrupted(&it, routine, input, |mut left| {
            let bytes = saved(&left);
            assert_eq!(it.clone().restore(&bytes), Ok(()), "{bytes:?}");
            routines[1..].iter().for_each(|routine| routine(&mut left, input, &mut rng(1)));
        });
        routine(&mut it, input, &mut dice);
    }
}

#[track_caller]
fn selector<T: Selector + Clone>(it: T) {
    check(it, &[|it, _, source| it.reset(source), |it, _, source| _ = it.next(source)]);
}

#[test]
fn selectors_stay_valid() {
    selector(Lru::<5, 3>::new());
    selector(RingLru::<5, 3>::new());
    selector(NoRepeat::<6>::new());
    selector(RareRepeat::<6, 30>::new());
    selector(Bag::<5, Counting, true, Barred>::new());
    selector(PreviewBag::<3, 4, Counting, true, Barred>::new());
    selector(History::<7, 4, 6, Barred>::new());
    selector(Pity::<25>::new());
    selector(FinePity::<125, 1000>::new());
    selector(RampPity::<5, 3, 10>::new());
    selector(Sweep::<300>::new());
    check(
        Balancer::new::<5>(),
        &[|it, cap, rng| it.reset(cap, rng), |it, _, rng| _ = it.next(rng)],
    );
}

#[test]
fn lists_that_grow_stay_valid() {
    check(
        GrowingBag::<5, Opening, true>::new(),
        &[
            |it, _, source| it.reset(source),
            |it, _, source| _ = it.next(source),
            |it, item, source| _ = it.add(item, source),
            |it, _, source| _ = it.remove(it.peek().unwrap_or(0), source),
        ],
    );
    check(
        GrowingLru::<5, 3, Opening>::new(),
        &[
            |it, _, _| it.reset(),
            |it, _, source| _ = it.next(source),
            |it, item, _| _ = it.add(item),
            |it, item, _| _ = it.remove(item),
        ],
    );
}

#[test]
fn pools_stay_valid() {
    macro_rules! check_pool {
        ($cell:ty) => {
            check(
                FreeCells::<3, 3, 9, $cell>::new(),
                &[
                    |it, _, source| it.start(&[0, 1, 0, 1, 0, 1, 0, 0, 0], source),
                    |it, cell, source| it.freed(cell.into(), source),
                    |it, _, source| _ = it.pick(&[1, 1, 1, 1, 1, 0, 0, 1, 0], source),
                    |it, tries, source| _ = it.fill_board_move(&[0; 9], tries, source),
                ],
            )
        };
    }
    check_pool!(u8);
    check_pool!(u16);
}

#[test]
fn a_playout_can_go_on() {
    let mut game = Playout::<4, 4, 16>::new();
    let finish = |mut game: Playout<4, 4, 16>| {
        assert!((0..100).any(|seed| (game.step(1, &mut rng(seed)), game.is_over()).1));
    };
    interrupted(&game, |it, _, source| it.start(source), 0, finish);
    game.start(&mut rng(1));
    while !game.is_over() {
        interrupted(&game, |it, _, source| _ = it.step(3, source), 1, finish);
        game.step(3, &mut rng(1));
    }
}

#[test]
fn a_shuffle_loses_nothing() {
    let deck = Vec::from_iter(0..260u16);
    interrupted(
        &deck,
        |it, _, source| shuffle(source, it),
        0,
        |left| assert_eq!(sorted(&left), deck),
    );
}
