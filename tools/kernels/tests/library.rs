//! Each call gives the results and the saved bytes of the library's type.

use nespick::{Fair32, List, Rng, Selector, Source, list};
use nespick_kernels::*;

list!(Cards = [9, 9, 4, 200, 0]);
list!(Nine = [9]);
list!(Awkward = [4, 5, 6]);
list!(Full = [0, 200, 0, 56, 0]);
list!(Many = [3; 40]);

fn cards() -> Items {
    Items::List(Cards::VALUES.into())
}

/// A routine, and what the library does for the same input.
type Verb<'a, T> = (Call, &'a dyn Fn(&mut T, u8, &mut Rng) -> u16);

/// After `init` on dirty RAM, calls `verbs` in a random order with small inputs.
#[track_caller]
fn check_verbs<T: Selector>(mut selector: T, init: Call, verbs: &[Verb<T>]) {
    for seed in 0..8 {
        let (mut ours, mut theirs, mut script) = (Rng::new(seed), Rng::new(seed), Rng::new(!seed));
        let (mut state, mut saved) = (vec![0xA5; T::SIZE], vec![0; T::SIZE]);
        init.run(&mut state, &mut [], 0, &mut ours);
        selector.reset(&mut theirs);
        for _ in 0..300 {
            selector.save(&mut saved).unwrap();
            assert_eq!((&state, &ours), (&saved, &theirs));
            let (call, library) = nespick::pick(&mut script, verbs).unwrap();
            let input: u8 = nespick::below::<6>(&mut script);
            let result: u16 = call.run(&mut state, &mut [], input.into(), &mut ours);
            assert_eq!(result, library(&mut selector, input, &mut theirs));
        }
    }
}

#[track_caller]
fn check<T: Selector<Output: Into<u16>>>(selector: T, init: Call, next: Call) {
    check_verbs(selector, init, &[(next, &|it, _, rng| it.next(rng).into())]);
}

fn or_none(item: Option<u8>) -> u16 {
    item.unwrap_or(255).into()
}

#[test]
fn lists() {
    use nespick::{Bag, Lru, RingLru};
    check(Lru::<255, 200>::new(), lru::init(&Items::Count(255)), lru::next(255, 200));
    check(Lru::<5, 3, Cards>::new(), lru::init(&cards()), lru::next(5, 3));
    check(RingLru::<5, 3, Cards>::new(), ring_lru::init(&cards()), ring_lru::next(5, 3));
    check(Bag::<1>::new(), bag::init(&Items::Count(1), &[]), bag::next(1, false));
    check(Bag::<255>::new(), bag::init(&Items::Count(255), &[]), bag::next(255, false));
    check_verbs(
        Bag::<5, Cards, true, Nine>::new(),
        bag::init(&cards(), &[9]),
        &[
            (bag::next(5, true), &|it, _, rng| it.next(rng).into()),
            (bag::peek(5), &|it, _, _| it.peek().into()),
        ],
    );
    check(
        nespick::PreviewBag::<5, 9>::new(),
        preview_bag::init(&Items::Count(5), &[], false, 9),
        preview_bag::next(5, false, 9),
    );
    check_verbs(
        nespick::PreviewBag::<5, 4, Cards, true, Nine>::new(),
        preview_bag::init(&cards(), &[9], true, 4),
        &[
            (preview_bag::next(5, true, 4), &|it, _, rng| it.next(rng).into()),
            (preview_bag::peek(5, 4), &|it, ahead, _| or_none(it.peek(ahead))),
        ],
    );
}

#[test]
fn a_balancer_with_its_cap_built_in_flips_as_any_other() {
    for cap in 1..=255 {
        let selector = nespick::Balancer::from_rng(cap, &mut Rng::new(1));
        check(selector, balancer::init(cap), balancer::next_fixed(cap));
    }
}

#[test]
fn growing_lists() {
    fn check_both<L: List>(items: Items) {
        check_verbs(
            nespick::GrowingLru::<6, 3, L>::new(),
            growing_lru::init(&items, 6),
            &[
                (growing_lru::next(6, 3), &|it, _, rng| or_none(it.next(rng))),
                (growing_lru::add(6), &|it, item, _| it.add(item).into()),
                (growing_lru::remove(6), &|it, item, _| it.remove(item).into()),
                (growing_lru::count(6), &|it, _, _| it.count().into()),
            ],
        );
        check_verbs(
            nespick::GrowingBag::<6, L, true>::new(),
            growing_bag::init(&items, 6),
            &[
                (growing_bag::next(6, true), &|it, _, rng| or_none(it.next(rng))),
                (growing_bag::peek(6), &|it, _, _| or_none(it.peek())),
                (growing_bag::add(6), &|it, item, rng| it.add(item, rng).into()),
                (growing_bag::remove(6, true), &|it, item, rng| it.remove(item, rng).into()),
                (growing_bag::count(6), &|it, _, _| it.count().into()),
            ],
        );
    }
    check_both::<nespick::Empty>(Items::Count(0));
    check_both::<nespick::Counting>(Items::Count(6));
    check_both::<Cards>(cards());
}

#[test]
fn values() {
    use nespick::{Balancer, History, NoRepeat, Pity, Sweep, Weighted};
    check(NoRepeat::<256>::new(), no_repeat::init(256), no_repeat::next(256));
    check(History::<7, 4, 6, Awkward>::new(), history::init(4), history::next(7, 4, 6, &[4, 5, 6]));
    check(History::<20, 9, 3>::new(), history::init(9), history::next(20, 9, 3, &[]));
    check(Weighted::<5, Full>::new(), Call::nothing(), weighted::next(Full::VALUES));
    check(Weighted::<40, Many>::new(), Call::nothing(), weighted::next(Many::VALUES));
    check(Pity::<5>::new(), pity::init(), pity::next(5, None));
    check(Pity::<25, 3>::new(), pity::init(), pity::next(25, Some(3)));
    check(Balancer::new::<1>(), balancer::init(1), balancer::next());
    check(Balancer::new::<100>(), balancer::init(100), balancer::next());
    check(Sweep::<960>::new(), sweep::init(960), sweep::next(960));
    check_verbs(
        Sweep::<9>::new(),
        sweep::init(9),
        &[
            (sweep::next(9), &|it, _, _| it.next()),
            (sweep::done(9), &|it, _, _| it.is_done().into()),
        ],
    );
}

#[test]
fn every_length_of_the_games_array() {
    let (mut ours, mut theirs, mut noise) = (Rng::new(1), Rng::new(1), Rng::new(2));
    for len in 0..=255u8 {
        let mut array: Vec<u8> = (0..len).map(|_| noise.next_byte() & 7).collect();
        let below: u16 = range::below().run(&mut [], &mut [], len.into(), &mut ours);
        assert_eq!(below, u16::from(nespick::up_to(&mut theirs, len.wrapping_sub(1))));

        for count in [None, Some(len)] {
            for (mask, nonzero) in [(255, true), (255, false), (4, true), (8, true)] {
                let call: Call = choose::next(count, mask, nonzero);
                let index = nespick::choose(&mut theirs, &array, |it| (it & mask != 0) == nonzero);
                let result: u16 = call.run(&mut [], &mut array, len.into(), &mut ours);
                assert_eq!(usize::from(result), index.unwrap_or(255));
            }
            let mut expected: Vec<u8> = array.clone();
            nespick::shuffle(&mut theirs, &mut expected);
            shuffle::next(count.map(u16::from)).run(&mut [], &mut array, len.into(), &mut ours);
            assert_eq!(array, expected);
        }
    }
    let (mut deck, mut expected) = (Vec::from_iter(0..=255), Vec::from_iter(0..=255));
    shuffle::next(Some(256)).run(&mut [], &mut deck, 0, &mut ours);
    nespick::shuffle(&mut theirs, &mut expected);
    assert_eq!((deck, ours), (expected, theirs));
}

/// A game may call a routine before `rng_seed` and `NAME_init`. Every index is checked here.
#[test]
fn cleared_ram_hangs_nothing_and_stays_in_bounds() {
    let calls: [(usize, Call); 16] = [
        (255, lru::next(255, 129)),
        (256, ring_lru::next(255, 129)),
        (256, bag::next(255, true)),
        (260, preview_bag::next(255, true, 4)),
        (256, growing_lru::next(255, 129)),
        (256, growing_lru::add(255)),
        (256, growing_lru::remove(255)),
        (258, growing_bag::next(255, true)),
        (258, growing_bag::add(255)),
        (258, growing_bag::remove(255, true)),
        (1, no_repeat::next(130)),
        (3, balancer::next()),
        (3, balancer::next_fixed(128)),
        (4, history::next(129, 4, 6, &[0])),
        (2, pity::next(5, Some(9))),
        (5, sweep::next(32_769)),
    ];
    for (bytes, call) in calls {
        let (mut state, mut rng) = (vec![0; bytes], AnyRng::Fair16([0; 2]));
        for _ in 0..300 {
            let mut patience = 0..10_000;
            let mut source = || patience.next().map(|_| rng.next_byte()).expect("it hangs");
            call.run(&mut state, &mut [], 0, &mut source);
        }
    }
}

#[test]
fn the_generators_calls_do_what_the_library_does() {
    for (generator, profile) in Generator::ALL.into_iter().zip([Profile::Small, Profile::Fast]) {
        let calls = [generator.seed(profile), generator.stir(profile), generator.next(profile)];
        let mut state = vec![0; generator.fields().len()];
        for seed in 0..=u16::MAX {
            let byte =
                calls.iter().map(|call| call.run(&mut state, &mut [], seed, &mut || 0)).max();
            let (mut any, mut fair16, mut fair32) =
                (AnyRng::new(generator, seed), Rng::new(seed), Fair32::new(seed));
            (any.stir(seed as u8), fair16.stir(seed as u8), fair32.stir(seed as u8));
            let expected = [fair16.next_byte(), fair32.next_byte()][generator as usize];
            assert_eq!((byte, any.next_byte()), (Some(expected.into()), expected));
            assert_eq!(state, any.state());
        }
    }
}
