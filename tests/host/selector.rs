//! What makes the library feel like Rust.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use nespick::*;

use crate::support::*;

list!(Fruit = [10, 10, 2, 30]);
variants!(
    enum Door {
        Goat = 5,
        Car,
        Nothing = 0,
    }
);

/// The trait's verbs, through a `dyn Source`, do what `from_rng` and the type's own `next` do.
#[track_caller]
fn check<S>(
    fresh: S,
    from_rng: fn(&mut Rng) -> S,
    next: fn(&mut S, &mut Rng) -> S::Output,
    limit: usize,
) where
    S: Selector + Copy + Eq + Hash + Debug,
    S::Output: Into<usize>,
{
    let (mut used, mut highest, mut states) = (fresh, 0, HashSet::new());
    for seed in 0..40 {
        let (mut ours, mut theirs) = (Rng::new(seed), Rng::new(seed));
        let source: &mut dyn Source = &mut ours;
        used.reset(source);
        let mut ready = from_rng(&mut theirs);
        assert_eq!(used, ready);
        let results: Vec<usize> = used.iter(source).map(Into::into).take(50).collect();
        assert_eq!(results, take(50, || next(&mut ready, &mut theirs).into()));
        highest = results.into_iter().fold(highest, usize::max);
        states.insert(used);
        assert!(states.contains(&ready));
    }
    assert_eq!((S::LIMIT, highest + 1), (limit, limit));
}

#[test]
fn every_selector_has_the_same_verbs() {
    check(Lru::<{ Fruit::LEN }, 2, Fruit>::new(), Lru::from_rng, Lru::next, 31);
    check(RingLru::<9, 2>::new(), RingLru::from_rng, RingLru::next, 9);
    check(Bag::<7>::new(), Bag::from_rng, Bag::next, 7);
    check(PreviewBag::<4, 3, Fruit>::new(), PreviewBag::from_rng, PreviewBag::next, 31);
    check(NoRepeat::<9>::new(), NoRepeat::from_rng, NoRepeat::next, 9);
    check(History::<7, 4, 6>::new(), History::from_rng, History::next, 7);
    check(Weighted::<{ Fruit::LEN }, Fruit>::new(), Weighted::from_rng, Weighted::next, 4);
    check(Pity::<25>::new(), Pity::from_rng, Pity::next, 2);
    check(Sweep::<30>::new(), Sweep::from_rng, |sweep, _| sweep.next(), 30);
    check(Balancer::new::<1>(), |rng| Balancer::from_rng(1, rng), Balancer::next, 2);
    check(Balancer::new::<100>(), |rng| Balancer::from_rng(100, rng), Balancer::next, 2);
}

#[test]
fn a_bag_made_from_the_generator_opens_with_any_card() {
    assert_even(every_state().map(|mut rng| Bag::<52>::from_rng(&mut rng).peek()), 52, 0.06);
}

#[test]
fn variants_are_picked_in_the_order_written() {
    let mut doors = Lru::<{ Door::COUNT }, 1>::new();
    let picked = take(3, || *doors.next_from(&Door::ALL, &mut || 0));
    assert_eq!(picked, [Door::Goat, Door::Car, Door::Nothing]);
}

#[test]
fn the_rest_of_a_sweep_ends_with_its_pass() {
    let mut sweep = Sweep::<300>::from_rng(&mut rng(1));
    let first = sweep.next();
    let cells: Vec<u16> = sweep.rest().chain([first]).collect();
    assert_eq!(sorted(&cells), Vec::from_iter(0..300));
    assert_eq!(sweep.rest().next(), None);
}

#[test]
fn functions_and_pools_take_a_dyn_source() {
    fn draws(source: &mut (impl Source + ?Sized)) -> impl PartialEq + Debug {
        let mut cards = [0, 1, 2, 3, 4];
        shuffle(source, &mut cards);
        let cell = <free_cells!(3, 3)>::from_board(&[0; 9], source).pick(&[0; 9], source).unwrap();
        [cards[0], cell, below::<6>(source), up_to(source, 9), *pick(source, &cards).unwrap()]
    }
    let by_pointer = draws(&mut rng(1) as &mut dyn Source);
    assert_eq!(format!("{by_pointer:?}"), format!("{:?}", draws(&mut rng(1))));
}

#[test]
fn arrays_and_tuples_save_end_to_end_and_restore_whole_or_not_at_all() {
    type Game = (Rng, [NoRepeat<9>; 3], Weighted<4, Fruit>, Lru<2, 1>);
    let fresh: Game = (Rng::new(1), Default::default(), Weighted::new(), Lru::new());
    let bytes = [0xEF, 0xBE, 4, 8, 2, 0, 1];
    let mut game = fresh.clone();
    game.restore(&bytes).unwrap();
    assert_eq!((game.0.state(), saved(&game.1[1]), saved(&game)), (0xBEEF, vec![8], bytes.into()));

    for damaged in 2..Game::SIZE {
        let (mut game, mut bytes) = (fresh.clone(), bytes);
        bytes[damaged] = 9;
        assert_eq!((game.restore(&bytes), &game), (Err(StateError::Invalid), &fresh));
    }
    assert_eq!(
        (game.1.restore(&[0, 0, 9]), saved(&game.1)),
        (Err(StateError::Invalid), vec![4, 8, 2])
    );
    for size in [Game::SIZE - 1, Game::SIZE + 1] {
        assert_eq!(game.save(&mut vec![0; size]), Err(StateError::WrongSize));
        assert_eq!(game.restore(&vec![1; size]), Err(StateError::WrongSize));
    }
}
