//! Rolls that a linear or a short generator gets wrong, from specs that name no generator.

use std::collections::BTreeMap;

use nespick::Source;
use nespick_engine::Spec;
use nespick_engine::play::Player;
use nespick_engine::spec::{AnyRng, FAIR16, FAIR32};
use nespick_engine::unit::Verb;

fn spec(selectors: &[&str]) -> Spec {
    let line = |(number, keys)| format!("s{number} = {{ {keys} }}\n");
    Spec::parse(&format!(
        "[selectors]\n{}",
        String::from_iter(selectors.iter().enumerate().map(line))
    ))
    .unwrap()
}

/// The percentage of each list of results after a check has succeeded, from every state.
fn after_a_check(one_in: u32, rolls: &[&str]) -> BTreeMap<Vec<u16>, f64> {
    let spec = spec(&[&[&*format!("kind = 'chance', one_in = {one_in}")], rolls].concat());
    assert_eq!(spec.generator, &FAIR16);
    let mut players = Vec::from_iter(spec.selectors.iter().map(Player::new));
    let chains = AnyRng::states(spec.generator).filter_map(|mut rng| {
        let mut results = players.iter_mut().map(|player| player.draw(&mut rng));
        (results.next() == Some(1)).then(|| results.collect())
    });
    let (chains, mut shares) = (Vec::from_iter(chains), BTreeMap::new());
    for chain in &chains {
        *shares.entry(Vec::clone(chain)).or_default() += 100.0 / chains.len() as f64;
    }
    shares
}

#[track_caller]
fn assert_near(shares: BTreeMap<Vec<u16>, f64>, right: &[f64], tolerance: f64) {
    let is_near = |(share, right): (&f64, &f64)| (share - right).abs() <= tolerance;
    assert!(shares.len() == right.len() && shares.values().zip(right).all(is_near), "{shares:?}");
}

#[test]
fn a_die_after_a_check_is_even() {
    assert_near(after_a_check(16, &["kind = 'range', min = 1, max = 6"]), &[16.67; 6], 1.0);
    assert_near(after_a_check(8, &["kind = 'range', count = 3"]), &[33.33; 3], 1.0);
}

#[test]
fn two_coins_after_a_check_give_four_pairs() {
    assert_near(after_a_check(16, &["kind = 'range', count = 2"; 2]), &[25.0; 4], 1.5);
}

#[test]
fn a_place_after_a_check_is_any_of_256() {
    assert_eq!(after_a_check(16, &["kind = 'range', count = 16"; 2]).len(), 256);
}

#[test]
fn loot_after_a_rare_check_has_its_weights() {
    let loot = after_a_check(64, &["kind = 'weighted', weights = [70, 25, 5]"]);
    assert_near(loot, &[70.0, 25.0, 5.0], 1.5);
}

#[test]
fn every_card_of_a_deck_has_its_share_of_every_place() {
    let spec = spec(&["kind = 'shuffle', array = 'deck', count = 52"]);
    let (mut player, mut times) = (Player::new(&spec.selectors[0]), [[0.0f64; 52]; 52]);
    for mut rng in AnyRng::states(spec.generator) {
        player.draw(&mut rng);
        (0..52).for_each(|place| times[place][usize::from(player.array[place])] += 1.0);
    }
    let percents = times.map(|place| place.map(|times| times / 655.35));
    assert!((percents[30][31] - 1.92).abs() < 0.12, "{}", percents[30][31]);
    assert!(percents.as_flattened().iter().all(|percent| (percent - 1.92).abs() < 0.25));
}

#[test]
fn a_rare_drop_that_is_tried_each_frame_comes_26_times_an_hour() {
    const HOURS: usize = 20;
    let spec = spec(&["kind = 'chance', one_in = 8192"]);
    let (mut player, mut rng) = (Player::new(&spec.selectors[0]), AnyRng::new(spec.generator, 1));
    let drops = (0..HOURS * 216_000).filter(|_| {
        (0..7).for_each(|_| _ = rng.next_byte());
        player.call(Verb::Next, 0, &mut rng) == 1
    });
    assert!((23..=29).contains(&(drops.count() / HOURS)));
}

#[test]
fn a_held_button_and_a_die_each_frame_take_long_to_loop() {
    let spec = spec(&["kind = 'range', count = 6"]);
    let (mut player, mut rng) =
        (Player::new(&spec.selectors[0]), AnyRng::new(spec.generator, 1985));
    let mut frame = || (rng.stir(0x40), player.draw(&mut rng), rng).2;
    let settled = (0..65_535).map(|_| frame()).last();
    assert!((1..).find(|_| Some(frame()) == settled) > Some(6000));
}

#[test]
fn the_generator_is_chosen_by_what_the_spec_needs() {
    for (keys, is_wide) in [
        ("kind = 'chance', one_in = 1000", false),
        ("kind = 'chance', one_in = 1001", true),
        ("kind = 'chance', percent = 99.95", true),
        ("kind = 'range', count = 1000", false),
        ("kind = 'range', min = 0, max = 1000", true),
        ("kind = 'weighted', weights = [900, 90, 9, 1, 0]", false),
        ("kind = 'weighted', tables = [[1, 1], [1000, 1]]", true),
        ("kind = 'bag', items = 32", false),
        ("kind = 'bag', items = 33", true),
        ("kind = 'bag', items = 2, capacity = 33", true),
        ("kind = 'shuffle', array = 'deck', count = 32", false),
        ("kind = 'shuffle', array = 'deck'", true),
        ("kind = 'sweep', count = 5000", false),
    ] {
        let spec = spec(&["kind = 'range', count = 6", keys]);
        assert_eq!(spec.generator == &FAIR32, is_wide, "{keys}");
        assert_eq!(spec.generator_title().contains("fair32, as `s1`"), is_wide, "{keys}");
        assert_eq!(spec.notices, [""; 0]);
    }
}

#[test]
fn a_named_generator_is_obeyed_with_a_notice_where_it_falls_short() {
    for (name, generator, notices) in [
        ("fair32", &FAIR32, &[][..]),
        ("fair16", &FAIR16, &["`deck` can hold over 32"]),
        ("galois16", &FAIR16, &["galois16 was unfair", "`deck` can hold over 32"]),
    ] {
        let text = format!("generator = '{name}'\nselectors.deck = {{ kind = 'bag', items = 52 }}");
        let spec = Spec::parse(&text).unwrap();
        assert_eq!((spec.generator, spec.notices.len()), (generator, notices.len()));
        assert!(spec.notices.iter().zip(notices).all(|(notice, start)| notice.starts_with(start)));
    }
}
