//! The answers that a designer asks for, against what the odds say.

use nespick::{Bag, Rng};
use nespick_engine::Spec;
use nespick_engine::explain::{self, Options};
use nespick_engine::kinds::KINDS;
use serde_json::json;

use crate::{alone, json, report, words};

#[test]
fn a_pitys_waits_follow_from_its_rule() {
    let step = f64::from(nespick::pity_step(5).unwrap()) / 65_536.0;
    let waiting = |tries: u32| (1..=tries).map(|n| 1.0 - step * f64::from(n)).product::<f64>();
    let [half, most] = [0.5, 0.05].map(|left| (1..).find(|&n| waiting(n) <= left).unwrap());

    let text = words(&report(&alone("kind = 'pity', percent = 5"), Options::DEFAULT));
    let wanted = |most: u32| {
        format!(
            "Half of players have a success by try {half}, and 95% by try {most}. With memoryless \
             draws, that is 14 and 59."
        )
    };
    // The players are a sample, and just under 95% have one by the try before.
    assert!([most - 1, most].iter().any(|&most| text.contains(&wanted(most))), "{text}");
    assert!(text.contains("It succeeds on tries") && !text.contains("0 0 0"), "{text}");
}

#[test]
fn a_loot_table_stands_beside_draws_of_its_own_odds_by_name() {
    let spec = alone("kind = 'weighted', weights = { coin = 12, heart = 3, star = 1 }");
    let loot = &json(&spec)["selectors"][0];
    for (index, (name, odds)) in
        [("coin", 0.75), ("heart", 0.1875), ("star", 0.0625)].iter().enumerate()
    {
        let outcome = &loot["memoryless"]["outcomes"][index];
        assert_eq!(outcome["name"], *name);
        assert!((outcome["share"].as_f64().unwrap() - odds).abs() < 0.004);
    }
    let star = &loot["waits"][2];
    assert_eq!([&star["memoryless"]["half_by"], &star["memoryless"]["most_by"]], [11, 47]);
    for (figure, slack) in [("half_by", 1), ("most_by", 2), ("drought", 3)] {
        let [ours, ideal] =
            ["observed", "memoryless"].map(|run| star[run][figure].as_u64().unwrap());
        assert!(ours.abs_diff(ideal) <= slack, "{figure}: {ours} and {ideal}");
    }
    assert!(words(&report(&spec, Options::DEFAULT)).contains("Half of players have star by try"));
}

#[test]
fn droughts_and_streaks_are_those_of_a_play_of_the_chosen_length() {
    let play = |keys: &str, draws: u16| {
        let report = report(&alone(keys), Options { draws, ..Options::DEFAULT });
        serde_json::to_value(report).unwrap()["selectors"][0]["play"].take()
    };
    let always = |figure: u32| json!({"typical": figure, "unlucky": figure});
    let rota = play("kind = 'lru', items = 4, window = 1", 50);
    assert_eq!(rota["observed"], json!({"drought": always(3), "streak": always(1)}));
    assert_eq!(play("kind = 'bag', items = 7", 1)["observed"]["drought"], always(1));

    // The median longest run of a fair coin is 7 in 100 flips, and 10 in 1,000.
    for (draws, longest) in [(100, 7), (1000, 10)] {
        let coin = play("kind = 'balancer', max_run = 3", draws);
        assert_eq!(coin["observed"]["streak"], always(3));
        assert_eq!(coin["memoryless"]["streak"]["typical"], longest);
    }
}

#[test]
fn the_seed_is_that_of_rng_seed_in_the_report_and_in_a_deal() {
    let text = alone("kind = 'bag', items = 7");
    let (mut bag, mut rng) = (Bag::<7>::new(), Rng::new(1985));
    bag.reset(&mut rng);
    let dealt: Vec<u8> = (0..100).map(|_| bag.next(&mut rng)).collect();

    let report = serde_json::to_value(report(&text, Options { seed: 1985, draws: 9 })).unwrap();
    assert_eq!(report["selectors"][0]["observed"]["first_draws"], json!(dealt));
    assert_eq!([&report["seed"], &report["play_draws"], &report["draws"]], [1985, 9, 131_070]);
    let spec = Spec::parse(&text).unwrap();
    let last = explain::deal(&spec, &spec.selectors[0], 1985, Some(100)).last;
    assert_eq!(last, format!("Draw 100: {}", dealt[99]));
}

#[test]
fn every_example_of_every_kind_has_its_declared_odds_and_fits_a_terminal() {
    for kind in KINDS {
        for keys in kind.examples {
            let text =
                format!("generator = 'fair16'\n[selectors.it]\nkind = '{}'\n{keys}", kind.name);
            let report = report(&text, Options::DEFAULT);
            assert!(explain::text(&report).lines().all(|line| line.len() <= 80), "{text}");
            let page = explain::page("", &report);
            let report = serde_json::to_value(report).unwrap();
            let plots = if report["selectors"][0]["has_memory"] == true { 4 } else { 3 };
            assert!(!page.contains("NaN") && page.matches("<svg").count() == plots, "{text}");
            for row in report["selectors"][0]["waits"].as_array().unwrap() {
                let [odds, share] = ["odds", "share"].map(|key| row[key].as_f64().unwrap());
                assert!((share - odds).abs() < 0.05 * odds.sqrt() + 1e-9, "{row} in {text}");
            }
        }
    }
}
