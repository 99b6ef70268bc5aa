use nespick::{list, Bag, Counting, Empty, List};

use crate::support::*;

list!(Awkward = [4, 5, 6]);
list!(Fruit = [10, 10, 20, 30, 255]);
list!(Ten = [10]);

fn check<const N: usize, L: List, const NO_REPEAT: bool, NotFirst: List>() {
    let items = &L::VALUES[..N];
    let mut bag = Bag::<N, L, NO_REPEAT, NotFirst>::new();
    for seed in 0..20 {
        let (mut ours, mut theirs) = (rng(seed), rng(seed));
        bag.reset(&mut ours);
        let allowed: Vec<usize> =
            (0..N).filter(|&at| !NotFirst::VALUES.contains(&items[at])).collect();
        let mut model = items.to_vec();
        model.swap(0, allowed[model_below(&mut theirs, allowed.len())]);
        let mut dealt = Vec::new();
        for at in (0..N).cycle().take(N * 12) {
            assert_eq!((bag.peek(), usize::from(bag.left())), (model[at], N - at));
            assert_eq!(bag.next(&mut ours), model[at]);
            dealt.push(model[at]);
            let following = (at + 1) % N;
            let end = if NO_REPEAT && following == 0 { N - 1 } else { N };
            model.swap(following, end - 1 - model_below(&mut theirs, end - following));
        }
        assert!(dealt.chunks(N).all(|deal| sorted(deal) == sorted(items)));
        assert!(!NotFirst::VALUES.contains(&dealt[0]));
    }
}

#[test]
fn matches_the_model_and_deals_each_item_once() {
    check::<1, Counting, false, Empty>();
    check::<2, Counting, true, Empty>();
    check::<7, Counting, false, Empty>();
    check::<7, Counting, true, Awkward>();
    check::<5, Fruit, true, Ten>();
    check::<255, Counting, false, Awkward>();
}

#[test]
fn at_most_twelve_others_come_between_two_of_seven() {
    let (mut plain, mut strict, mut rng) =
        (Bag::<7>::new(), Bag::<7, Counting, true>::new(), rng(1));
    assert_eq!(gap_range(&take(PERIOD, || plain.next(&mut rng))), (0, 12));
    assert_eq!(gap_range(&take(PERIOD, || strict.next(&mut rng))), (1, 12));
}

#[test]
fn every_order_is_equally_likely_whatever_came_before() {
    let (mut bag, mut source) = (Bag::<3>::new(), ideal(1));
    assert_even(take(216_000, || bag.next(&mut source)).chunks(6), 36, 0.12);
    let mut strict = Bag::<3, Counting, true>::new();
    assert_even(take(144_000, || strict.next(&mut source)).chunks(6), 24, 0.12);
}

#[test]
fn the_first_deal_is_even_among_the_allowed() {
    let firsts = every_state().map(|mut rng| {
        let mut bag = Bag::<7, Counting, false, Awkward>::new();
        bag.reset(&mut rng);
        bag.peek()
    });
    assert_even(firsts, 4, 0.001);
}

#[test]
fn a_bag_never_reset_still_honours_not_first() {
    let (mut bag, mut rng) = (Bag::<5, Fruit, false, Ten>::new(), rng(1));
    assert_eq!(bag.peek(), 20);
    assert_eq!(sorted(&take(5, || bag.next(&mut rng))), Fruit::VALUES);
}
