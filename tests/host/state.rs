//! Saving, restoring and resetting, for every type that has state.

use std::fmt::Debug;

use nespick::go::{Color, VetoBalancer};
use nespick::*;

use crate::support::*;

list!(Items = [9, 9, 4, 200, 0]);
list!(Nine = [9]);

/// `draw` is any use of the selector, and `reset` starts it afresh.
fn check<T: State + Clone + PartialEq + Debug, R: PartialEq + Debug>(
    fresh: T,
    reset: impl Fn(&mut T, &mut dyn FnMut() -> u8),
    draw: impl Fn(&mut T, &mut dyn FnMut() -> u8) -> R,
) {
    assert_eq!((T::SIZE, align_of::<T>()), (size_of::<T>(), 1));
    let bytes_from = |seed| {
        let mut rng = rng(seed);
        move || rng.next_byte()
    };
    let mut used = fresh.clone();
    let mut noise = bytes_from(1);
    for step in 0..300 {
        let bytes = saved(&used);
        let mut copy = fresh.clone();
        copy.restore(&bytes).unwrap();
        assert_eq!(draw(&mut copy, &mut bytes_from(step)), draw(&mut used, &mut bytes_from(step)));
        assert_eq!(copy, used);

        let (mut old, mut new) = (used.clone(), fresh.clone());
        reset(&mut old, &mut bytes_from(step));
        reset(&mut new, &mut bytes_from(step));
        assert_eq!(old, new, "a reset forgets everything");

        // Damaged bytes are either refused, or safe to use: this build checks every index.
        let mut damaged = bytes;
        if T::SIZE > 0 {
            damaged[usize::from(noise()) % T::SIZE] = noise() >> (noise() % 8);
        }
        match copy.restore(&damaged) {
            Ok(()) => drop(take(20, || draw(&mut copy, &mut noise))),
            Err(error) => assert_eq!((error, &copy), (StateError::Invalid, &used)),
        }
        assert_eq!(fresh.clone().restore(&saved(&copy)), Ok(()));
    }
    for size in [T::SIZE + 1].into_iter().chain(T::SIZE.checked_sub(1)) {
        assert_eq!(used.save(&mut vec![0; size]), Err(StateError::WrongSize));
        assert_eq!(used.restore(&vec![0; size]), Err(StateError::WrongSize));
    }
    // A source stuck on zero, as a generator in cleared RAM is, must not hang it.
    reset(&mut used, &mut || 0);
    take(300, || draw(&mut used, &mut || 0));
    // Nor one stuck on $80, as the other generator is.
    reset(&mut used, &mut || 0x80);
    take(300, || draw(&mut used, &mut || 0x80));
}

#[test]
fn every_selector_saves_restores_and_resets() {
    check(rng(1), |it, _| it.seed(5), |it, _| it.next_byte());
    check(Fair32::new(1), |it, _| it.seed(5), |it, _| it.next_byte());
    check(Lru::<5, 3, Items>::new(), |it, _| it.reset(), |it, mut bytes| it.next(&mut bytes));
    check(RingLru::<22, 4>::new(), |it, _| it.reset(), |it, mut bytes| it.next(&mut bytes));
    check(
        NoRepeat::<9>::new(),
        |it, mut bytes| it.reset(&mut bytes),
        |it, mut bytes| it.next(&mut bytes),
    );
    check(
        Balancer::new::<5>(),
        |it, mut bytes| it.reset(1, &mut bytes),
        |it, mut bytes| it.next(&mut bytes),
    );
    check(
        Bag::<5, Items, true, Nine>::new(),
        |it, mut bytes| it.reset(&mut bytes),
        |it, mut bytes| it.next(&mut bytes),
    );
    check(
        PreviewBag::<5, 3, Items, true, Nine>::new(),
        |it, mut bytes| it.reset(&mut bytes),
        |it, mut bytes| it.next(&mut bytes),
    );
    check(
        GrowingLru::<7, 3, Items>::new(),
        |it, _| it.reset(),
        |it, mut bytes| (it.add(bytes() & 3), it.remove(bytes() & 3), it.next(&mut bytes)),
    );
    check(
        GrowingBag::<7, Nine, true>::new(),
        |it, mut bytes| it.reset(&mut bytes),
        |it, mut bytes| {
            let changes = (it.add(bytes() & 1, &mut bytes), it.remove(bytes() & 1, &mut bytes));
            (changes, it.next(&mut bytes))
        },
    );
    check(FinePity::<25, 1000, 30>::new(), |it, _| it.reset(), |it, mut bytes| it.next(&mut bytes));
    check(RampPity::<1, 9, 5>::new(), |it, _| it.reset(), |it, mut bytes| it.next(&mut bytes));
    check(
        RareRepeat::<9, 20>::new(),
        |it, mut bytes| it.reset(&mut bytes),
        |it, mut bytes| it.next(&mut bytes),
    );
    check(
        FreeCells::<3, 3, 9, u16>::new(),
        |it, mut bytes| it.start(&[0, 1, 0, 0, 1, 0, 0, 0, 1], &mut bytes),
        |it, mut bytes| {
            let board = [(); 9].map(|()| bytes() & 1);
            it.freed((bytes() % 9).into(), &mut bytes);
            (it.pick(&board, &mut bytes), it.fill_board_move(&board, 3, &mut bytes))
        },
    );
    check(History::<7, 4, 6>::new(), |it, _| it.reset(), |it, mut bytes| it.next(&mut bytes));
    check(Weighted::<5, Items>::new(), |it, _| it.reset(), |it, mut bytes| it.next(&mut bytes));
    check(Pity::<5, 30>::new(), |it, _| it.reset(), |it, mut bytes| it.next(&mut bytes));
    check(
        Sweep::<100>::new(),
        |it, mut bytes| it.reset(&mut bytes),
        |it, _| (it.next(), it.is_done()),
    );
    check(
        Sweep::<960>::new(),
        |it, mut bytes| it.reset(&mut bytes),
        |it, _| (it.next(), it.is_done()),
    );
    check(
        VetoBalancer::<3>::new(),
        |it, _| it.reset(),
        |it, bytes| it.request(if bytes() < 128 { Color::Black } else { Color::White }),
    );
    check(
        FreeCells::<3, 3, 9>::new(),
        |it, mut bytes| it.start(&[0, 1, 0, 0, 1, 0, 0, 0, 1], &mut bytes),
        |it, mut bytes| {
            let board = [(); 9].map(|()| bytes() & 1);
            it.freed(bytes() % 9, &mut bytes);
            (it.generate(&board, |cell| cell > 2), it.fill_board_move(&board, 3, &mut bytes))
        },
    );
}

#[test]
fn impossible_states_are_refused() {
    #[track_caller]
    fn refuses<T: State>(mut value: T, bytes: &[u8]) {
        assert_eq!(value.restore(bytes), Err(StateError::Invalid));
    }
    refuses(FreeCells::<1, 1, 1, u16>::new(), &[0, 0, 1, 0, 1, 0, 1, 0]);
    refuses(Lru::<3, 2>::new(), &[0, 1, 1]);
    refuses(Lru::<3, 2>::new(), &[0, 1, 3]);
    refuses(Lru::<5, 2, Items>::new(), &[9, 4, 4, 200, 0]);
    refuses(RingLru::<3, 2>::new(), &[0, 1, 2, 3]);
    refuses(RingLru::<3, 2>::new(), &[0, 0, 2, 0]);
    refuses(NoRepeat::<9>::new(), &[9]);
    refuses(Bag::<3>::new(), &[0, 1, 2, 3]);
    refuses(Bag::<3>::new(), &[2, 1, 2, 0]);
    refuses(PreviewBag::<3, 1>::new(), &[0, 1, 2, 0, 3]);
    refuses(GrowingLru::<2, 1>::new(), &[0, 0, 3]);
    refuses(GrowingLru::<2, 1>::new(), &[5, 5, 1]);
    refuses(GrowingBag::<2>::new(), &[5, 6, 2, 2, 1]);
    refuses(GrowingBag::<2>::new(), &[5, 6, 2, 0, 0]);
    refuses(GrowingBag::<2>::new(), &[0, 0, 0, 0, 1]);
    refuses(History::<7, 3, 4>::new(), &[7, 255, 255]);
    refuses(History::<7, 3, 4>::new(), &[1, 255, 2]);
    refuses(Sweep::<960>::new(), &[0xC0, 3, 0, 0, 1]);
    refuses(Sweep::<960>::new(), &[0, 0, 0xC0, 3, 1]);
    refuses(Sweep::<960>::new(), &[1, 0, 2, 0, 0]);
    refuses(Sweep::<960>::new(), &[1, 0, 1, 0, 2]);
    refuses(VetoBalancer::<3>::new(), &[252]);
    for bytes in [
        [0, 0, 1, 0, 2, 2],
        [0, 2, 1, 1, 2, 2],
        [0, 1, 1, 1, 3, 2],
        [0, 1, 1, 1, 1, 1],
        [0, 1, 1, 2, 2, 2],
        [0, 1, 1, 1, 2, 3],
        [0, 1, 254, 255, 2, 2],
        [0, 1, 255, 254, 1, 1],
    ] {
        refuses(FreeCells::<2, 1, 2>::new(), &bytes);
    }
}

#[test]
fn a_balancer_accepts_exactly_its_levels() {
    for step in 0..=255 {
        for highest in 0..=255 {
            let cap = (1..=255u8).find(|&cap| 255 / cap == step && cap * step - 1 == highest);
            for threshold in 0..=if cap.is_some() { 255 } else { 0 } {
                let is_level =
                    cap.is_some_and(|cap| threshold % step == 0 && threshold / step <= cap);
                assert_eq!(
                    Balancer::new::<1>().restore(&[threshold, step, highest]).is_ok(),
                    is_level
                );
            }
        }
    }
}

#[test]
fn pity_accepts_exactly_its_chances() {
    let accepted =
        (0..=u16::MAX).filter(|chance| Pity::<5, 40>::new().restore(&chance.to_le_bytes()).is_ok());
    assert!(accepted.eq((0..40).map(|misses| misses * 249)));
}
