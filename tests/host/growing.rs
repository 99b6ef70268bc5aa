//! Lists that grow and shrink.

use nespick::{
    list, Bag, Counting, Empty, GrowingBag, GrowingLru, Lru, Rng, Selector, Source, State,
};
use proptest::prelude::*;

use crate::support::*;

list!(Opening = [3, 1, 3, 0]);

#[derive(Debug, Clone, Copy)]
enum Step {
    Next,
    Add(u8),
    Remove(u8),
}

/// Few values, so that lists empty, fill and hold duplicates.
fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        2 => Just(Step::Next),
        1 => (0..4u8).prop_map(Step::Add),
        1 => (0..5u8).prop_map(Step::Remove),
    ];
    prop::collection::vec(step, 0..200)
}

fn take_out(list: &mut Vec<u8>, item: u8) -> bool {
    list.iter().position(|&entry| entry == item).map(|at| list.remove(at)).is_some()
}

fn check_bag<const NO_REPEAT: bool>(steps: &[Step], seed: u16) {
    let mut rng = Rng::new(seed);
    let mut bag = GrowingBag::<6, Opening, NO_REPEAT>::from_rng(&mut rng);
    let (mut undealt, mut dealt, mut started) = (vec![3, 1, 3, 0], Vec::new(), false);
    for &step in steps {
        let (before, shown) = ((bag, rng.clone()), bag.peek());
        let changes = match step {
            Step::Next => {
                assert_eq!(bag.next(&mut rng), shown);
                dealt.extend(shown.inspect(|&item| assert!(take_out(&mut undealt, item))));
                started = true;
                shown.is_some()
            }
            Step::Add(item) => {
                let fits = undealt.len() + dealt.len() < 6;
                assert_eq!(bag.add(item, &mut rng), fits);
                undealt.extend(fits.then_some(item));
                assert!(!started || bag.peek() == shown);
                fits
            }
            Step::Remove(item) => {
                let found = take_out(&mut dealt, item) || take_out(&mut undealt, item);
                assert_eq!(bag.remove(item, &mut rng), found);
                assert!(shown == Some(item) || bag.peek() == shown);
                found
            }
        };
        if undealt.is_empty() {
            undealt.append(&mut dealt);
            started &= !undealt.is_empty();
        }
        assert!(changes || (bag, rng.clone()) == before);
        assert_eq!(usize::from(bag.count()), undealt.len() + dealt.len());
        assert_eq!(usize::from(bag.left()), undealt.len());
        assert_eq!(bag.peek().is_none(), undealt.is_empty());
        assert_eq!(before.0.clone().restore(&saved(&bag)), Ok(()));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_lru_matches_a_queue(steps in steps(), seed: u16) {
        let (mut ours, mut models) = (Rng::new(seed), Rng::new(seed));
        let (mut lru, mut queue) = (GrowingLru::<6, 3, Opening>::new(), vec![3, 1, 3, 0]);
        for step in steps {
            match step {
                Step::Next => {
                    let window = queue.len().min(3);
                    let picked = (window != 0).then(|| queue.remove(model_below(&mut models, window)));
                    queue.extend(picked);
                    prop_assert_eq!(lru.next(&mut ours), picked);
                }
                Step::Add(item) => {
                    prop_assert_eq!(lru.add(item), queue.len() < 6);
                    queue.push(item);
                    queue.truncate(6);
                }
                Step::Remove(item) => prop_assert_eq!(lru.remove(item), take_out(&mut queue, item)),
            }
            prop_assert_eq!(&Vec::from_iter(lru.order()), &queue);
            prop_assert_eq!(usize::from(lru.count()), queue.len());
            prop_assert_eq!(GrowingLru::<6, 3>::new().restore(&saved(&lru)), Ok(()));
        }
        prop_assert_eq!(ours, models);
    }

    #[test]
    fn a_bag_deals_each_entry_once_a_round(steps in steps(), seed: u16) {
        check_bag::<false>(&steps, seed);
        check_bag::<true>(&steps, seed);
    }

    #[test]
    fn removing_the_next_deal_brings_no_repeat(deals in 1..12usize, seed: u16) {
        let mut rng = Rng::new(seed);
        let mut bag = GrowingBag::<3, Counting, true>::from_rng(&mut rng);
        let last = bag.iter(&mut rng).nth(deals).unwrap();
        prop_assert!(bag.remove(bag.peek().unwrap(), &mut rng));
        prop_assert_ne!(bag.next(&mut rng), last);
    }
}

#[test]
fn left_alone_they_give_the_sequences_of_the_fixed_types() {
    fn results<S: Selector>(mut selector: S, seed: u16) -> Vec<Option<u8>>
    where
        S::Output: Into<Option<u8>>,
    {
        let mut rng = Rng::new(seed);
        selector.reset(&mut rng);
        selector.iter(&mut rng).map(Into::into).take(600).collect()
    }
    for seed in 0..20 {
        assert_eq!(
            results(GrowingLru::<9, 3, Opening>::new(), seed),
            results(Lru::<4, 3, Opening>::new(), seed)
        );
        assert_eq!(
            results(GrowingLru::<255, 255, Counting>::new(), seed),
            results(Lru::<255, 255>::new(), seed)
        );
        assert_eq!(
            results(GrowingBag::<9, Opening, true>::new(), seed),
            results(Bag::<4, Opening, true>::new(), seed)
        );
        assert_eq!(
            results(GrowingBag::<255, Counting>::new(), seed),
            results(Bag::<255>::new(), seed)
        );
    }
}

#[test]
fn a_bag_filled_one_item_at_a_time_opens_evenly() {
    let first_two = every_state().map(|mut rng| {
        let mut bag = GrowingBag::<8, Empty>::new();
        for item in 0..4 {
            bag.add(item, &mut rng);
        }
        let first = bag.next(&mut rng);
        rng.next_byte();
        (first, bag.next(&mut rng))
    });
    assert_even(first_two, 12, 0.05);
}

/// A puzzle game that adds a harder piece every second deal relies on this for its difficulty.
#[test]
fn an_added_item_waits_until_the_window_reaches_it() {
    list!(Easy = [0, 1, 2, 3, 4, 5, 6, 7]);
    let first_draws_of_the_hardest = every_state().step_by(16).map(|mut rng| {
        let mut pieces = GrowingLru::<12, 4, Easy>::new();
        (1..).find(|&draw: &u8| {
            if draw % 2 == 1 && pieces.count() < 12 {
                pieces.add(pieces.count());
            }
            pieces.next(&mut rng) == Some(11)
        })
    });
    // It is added before draw 7, and then 8 of the 11 ahead of it must be picked.
    assert_eq!(first_draws_of_the_hardest.min(), Some(Some(15)));
}
