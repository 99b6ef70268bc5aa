//! Chances, fine weights, tables, and wide and steady ranges.

use nespick::*;

use crate::support::*;

/// What `draw` gives for each 16-bit draw, and whether it took the low byte.
fn every_draw<T>(mut draw: impl FnMut(&mut dyn FnMut() -> u8) -> T) -> Vec<(T, bool)> {
    let with = |value: u16| {
        let mut bytes = value.to_be_bytes().into_iter();
        (draw(&mut || bytes.next().expect("drew a third byte")), bytes.next().is_none())
    };
    (0..=u16::MAX).map(with).collect()
}

/// The results for each 16-bit draw, as the reference describes them.
fn model(weights: &[f64]) -> Vec<(u8, bool)> {
    let total: f64 = weights.iter().sum();
    let exact = Vec::from_iter(weights.iter().map(|weight| weight / total * 65_536.0));
    let mut shares = Vec::from_iter(exact.iter().map(|&share| share as usize));
    let mut claims = Vec::from_iter(0..weights.len());
    let claim =
        |&index: &usize| exact[index].fract() + f64::from(exact[index] > 0.0 && exact[index] < 1.0);
    claims.sort_by(|one, other| claim(other).total_cmp(&claim(one)));
    let spare = 65_536 - shares.iter().sum::<usize>();
    claims[..spare].iter().for_each(|&index| shares[index] += 1);
    let results =
        Vec::from_iter((0..weights.len()).flat_map(|index| vec![index as u8; shares[index]]));
    let with_tie =
        |page: &[u8]| Vec::from_iter(page.iter().map(|&index| (index, page[0] != page[255])));
    results.chunks(256).flat_map(with_tie).collect()
}

fn check_fine<const N: usize, W: Weights>() {
    let expected = model(W::TABLES[0]);
    assert!(every_draw(|mut bytes| FineWeighted::<N, W>::new().next(&mut bytes)) == expected);
    let mut steady = FineWeighted::<N, W, Counting, true>::new();
    assert!(every_draw(|mut bytes| steady.next(&mut bytes)) == expected);
}

#[test]
fn fine_weights_match_the_model_for_every_draw() {
    weights!(Only = [0.25]);
    weights!(Pair = [200, 100]);
    weights!(Loot = [900, 90, 9, 1]);
    weights!(Gaps = [0, 0, 1.5, 0, 300, 0.01, 0, 0]);
    weights!(Crowded = [30_000, 1, 1, 1, 1, 1, 1, 1, 1, 30_000]);
    weights!(Finest = [1, 65_534, 1]);
    weights!(Sixteen = [1, 2, 3, 4, 5, 6, 7, 8, 9, 9000, 1, 2, 3, 4, 5, 6]);
    #[derive(Debug)]
    struct Most;
    impl Weights for Most {
        const TABLES: &'static [&'static [f64]] = &[&{
            let mut weights = [1.0; 256];
            weights[100] = 700.0;
            weights
        }];
    }
    check_fine::<1, Only>();
    check_fine::<2, Pair>();
    check_fine::<4, Loot>();
    check_fine::<8, Gaps>();
    check_fine::<10, Crowded>();
    check_fine::<3, Finest>();
    check_fine::<16, Sixteen>();
    check_fine::<256, Most>();
}

#[test]
fn each_table_draws_as_it_would_alone() {
    weights!(Whole = [[3, 0, 1], [0, 256, 0], [0, 100, 156], [5, 1, 0]]);
    weights!(Mixed = [[3, 0, 1], [0, 0.5, 900], [1, 0, 0]]);
    let mut whole = WeightedTables::<4, 3, Whole>::new();
    for table in [0, 1, 2, 3, 4, 255] {
        let weights = Whole::TABLES[usize::from(table.min(3))];
        let draws = tickets(&Vec::from_iter(weights.iter().map(|&weight| weight as usize)));
        let (mut ours, mut theirs) = (Rng::new(1), Rng::new(1));
        let expected = take(2000, || draws[model_below(&mut theirs, draws.len())]);
        assert_eq!(take(2000, || whole.next(table, &mut ours)), expected);
    }
    let mut mixed = WeightedTables::<3, 3, Mixed>::new();
    for table in [0, 1, 2, 3] {
        let expected = model(Mixed::TABLES[usize::from(table.min(2))]);
        assert!(every_draw(|mut bytes| mixed.next(table, &mut bytes)) == expected);
    }
    let mut steady = WeightedTables::<4, 3, Whole, Counting, true>::new();
    assert!(every_draw(|mut bytes| steady.next(3, &mut bytes)) == model(Whole::TABLES[3]));
}

#[test]
fn tables_can_have_more_than_256_entries_in_all() {
    struct Long;
    impl Weights for Long {
        const TABLES: &'static [&'static [f64]] =
            &[&[1.0; 100], &[2.0; 100], &[1.0; 100], &[2.0; 100]];
    }
    for table in 0..4 {
        let mut whole = WeightedTables::<4, 100, Long>::new();
        let results = (0..100).map(|byte| whole.next(table, &mut script(&[byte])));
        assert_even(results.inspect(|&index| assert!(index < 100)), 100, 0.0);
    }
    let mut fine = WeightedTables::<4, 100, Long, Counting, true>::new();
    assert!(every_draw(|mut bytes| fine.next(2, &mut bytes)) == model(&[1.0; 100]));
}

#[test]
fn values_stand_in_for_indices() {
    list!(Bytes = [1, 0, 3]);
    weights!(Floats = [1, 0, 3]);
    list!(Prizes = [10, 20, -1i8 as u8]);
    let mut rng = Rng::new(1);
    let drawn = take(50, || {
        [
            Weighted::<3, Bytes, Prizes>::new().next(&mut rng),
            FineWeighted::<3, Floats, Prizes>::new().next(&mut rng),
            WeightedTables::<1, 3, Floats, Prizes>::new().next(0, &mut rng),
        ]
    });
    for kind in 0..3 {
        let seen: Vec<u8> = tally(drawn.iter().map(|three| three[kind])).into_keys().collect();
        assert_eq!(sorted(&seen), [10, 255]);
    }
}

#[test]
fn a_chance_is_the_nearest_number_of_draws() {
    fn check<const HITS: u32, const TRIES: u32>(threshold: usize) {
        let expected = (0..65_536)
            .map(|draw| (draw < threshold, draw / 256 == threshold / 256 && threshold % 256 != 0));
        assert!(every_draw(|mut bytes| chance::<HITS, TRIES>(&mut bytes)).into_iter().eq(expected));
        let hits = every_state().filter(|rng| chance::<HITS, TRIES>(&mut rng.clone())).count();
        assert!(hits.abs_diff(threshold) <= 1);
    }
    check::<6, 1000>(393);
    check::<1, 1000>(66);
    check::<1, 2>(32_768);
    check::<1, 65_536>(1);
    check::<65_535, 65_536>(65_535);
}

#[test]
fn a_share_does_not_depend_on_its_place() {
    weights!(First = [0.25, 60, 29.75, 10]);
    weights!(Last = [60, 29.75, 10, 0.25]);
    let first = every_draw(|mut bytes| FineWeighted::<4, First>::new().next(&mut bytes));
    let last = every_draw(|mut bytes| FineWeighted::<4, Last>::new().next(&mut bytes));
    assert_eq!(tally(first.iter().map(|it| it.0)), tally(last.iter().map(|it| (it.0 + 1) % 4)));
}

#[test]
fn what_is_certain_takes_no_byte() {
    weights!(Rates = [0, 100]);
    weights!(Lone = [0, 0.5]);
    let none = &mut script(&[]);
    assert_eq!([chance::<0, 1>(none), chance::<1, 1>(none)], [false, true]);
    assert_eq!([0, 1, 2].map(|entry| chance_by::<2, Rates>(none, entry)), [false, true, true]);
    assert_eq!(
        (below::<1>(none), between(none, 7u16..=7), FineWeighted::<2, Lone>::new().next(none)),
        (0, 7, 1)
    );
    assert_eq!(
        (between_except(none, 3..=5, 4, 9), between_except(none, 3..=5, 2, 4)),
        (Some(3), None)
    );
    assert_eq!(
        (choose_weighted(none, &[0; 4]), choose(none, &[0, 1], |&it| it != 0)),
        (None, Some(1))
    );
}

#[test]
fn each_entry_draws_as_its_chance_would_alone() {
    weights!(Rates = [100.0 / 128.0, 0.6, 50]);
    let by = |entry: u8| every_draw(|mut bytes| chance_by::<3, Rates>(&mut bytes, entry));
    assert!(by(0) == every_draw(|mut bytes| chance::<1, 128>(&mut bytes)));
    assert!(by(1) == every_draw(|mut bytes| chance::<6, 1000>(&mut bytes)));
    assert!(by(200) == every_draw(|mut bytes| chance::<1, 2>(&mut bytes)));
}

#[test]
fn a_range_with_a_gap_is_a_draw_among_what_is_left() {
    let (mut ours, mut theirs) = (Rng::new(1), Rng::new(1));
    for (min, max) in [(0, 0), (0, 7), (3, 11), (0, 255), (200, 255), (9, 3)] {
        for (from, count) in (0..=255).flat_map(|from| [0, 1, 3, 255].map(|count| (from, count))) {
            let left =
                Vec::from_iter((min..=max).filter(|&it: &u8| it < from || it - from >= count));
            let expected = (!left.is_empty()).then(|| left[model_below(&mut theirs, left.len())]);
            assert_eq!(between_except(&mut ours, min..=max, from, count), expected);
        }
    }
}

#[test]
fn weights_that_change_are_tickets_counted_from_the_end() {
    let (mut ours, mut theirs, mut noise) = (Rng::new(1), Rng::new(1), ideal(1));
    for shift in (0..2000).map(|round| round % 8) {
        let weights = [(); 9].map(|()| noise.next_byte() >> shift);
        let tickets =
            Vec::from_iter((0..9).rev().flat_map(|index| vec![index; weights[index].into()]));
        let expected =
            (!tickets.is_empty()).then(|| tickets[model_below(&mut theirs, tickets.len())]);
        assert_eq!(choose_weighted(&mut ours, &weights), expected);
    }
}

#[test]
fn between_is_the_start_plus_a_draw() {
    fn check<T: Bound + Into<i32>>(min: T, max: T) {
        let (mut ours, mut theirs) = (Rng::new(1), Rng::new(1));
        let count = (max.into() - min.into() + 1).max(1) as usize;
        for _ in 0..2000 {
            let expected = min.into() + model_below(&mut theirs, count) as i32;
            assert_eq!(between(&mut ours, min..=max).into(), expected);
        }
    }
    check(1u8, 6);
    check(0u8, 255);
    check(9u8, 3);
    check(-1i8, 1);
    check(-128i8, 127);
    check(1000u16, 1255);
    check(0u16, 256);
    check(0u16, 319);
    check(0u16, 32_768);
    check(0u16, 65_535);
    check(-160i16, 159);
    check(i16::MIN, i16::MAX);
}

#[test]
fn a_steady_range_is_even_to_one_draw_in_65536() {
    fn check<const N: u32>() {
        let results = every_draw(|mut bytes| steady_below::<N>(&mut bytes));
        let mut counts = vec![0; N as usize];
        results.iter().for_each(|&(value, _)| counts[usize::from(value)] += 1);
        assert!(counts.iter().all(|count| [65_536 / N, 65_536u32.div_ceil(N)].contains(count)));
        if N.is_power_of_two() {
            assert!(results.iter().all(|&(_, took_two)| took_two == (N > 256)));
        } else if N < 16 {
            let expected = model(&vec![1.0; N as usize]).into_iter();
            assert!(expected.map(|(value, took_two)| (value.into(), took_two)).eq(results));
        } else {
            let scaled = |draw: u32| ((draw * N) >> 16) as u16;
            let took_two = |draw: u32| (draw / 256 * N) % 256 + N > 256;
            assert!((0..65_536).map(|draw| (scaled(draw), took_two(draw))).eq(results));
        }
    }
    check::<1>();
    check::<3>();
    check::<10>();
    check::<15>();
    check::<16>();
    check::<17>();
    check::<100>();
    check::<255>();
    check::<320>();
    check::<1024>();
    check::<65_535>();
    check::<65_536>();
}

#[test]
fn a_repeat_has_its_chance_and_the_rest_are_even() {
    let mut source = ideal(1);
    let mut lanes = RareRepeat::<4, 10>::new();
    let results = take(100_000, || lanes.next(&mut source));
    let repeats = results.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!((9700..10_300).contains(&repeats), "{repeats}");
    assert_even(results.windows(2).filter(|pair| pair[0] != pair[1]), 12, 0.04);

    let again = every_draw(|bytes| {
        let (high, low) = (bytes(), bytes());
        RareRepeat::<2, 10>::new().next(&mut script(&[high, low, 0])) == 0
    });
    assert!(again.iter().map(|draw| draw.0).eq((0..65_536).map(|draw| draw < 6554)));
}

#[test]
fn a_repeat_that_never_comes_is_no_repeat() {
    let (mut ours, mut theirs) = (Rng::new(1), Rng::new(1));
    let (mut never, mut plain) = (RareRepeat::<9, 0>::new(), NoRepeat::<9>::new());
    assert_eq!(take(500, || never.next(&mut ours)), take(500, || plain.next(&mut theirs)));
}
