//! Specs at the edges.

use nespick_engine::explain::{self, Explainer, Options};
use nespick_engine::{Spec, compile, measure};

use crate::{alone, json, report, words};

#[test]
fn the_longest_sweep_is_abridged_but_its_figures_cover_every_cell() {
    let report = report(&alone("kind = 'sweep', count = 65535"), Options::DEFAULT);
    let printed = serde_json::to_string(&report).unwrap();
    assert!(printed.len() < 30_000 && explain::page("", &report).len() < 30_000);
    let sweep = &serde_json::to_value(&report).unwrap()["selectors"][0];
    assert_eq!(sweep["abridged"], true);
    assert_eq!([&sweep["outcome_count"], &sweep["observed"]["longest_gap"]], [65_535, 65_534]);
    assert!(words(&report).contains("49152 to 65534"));
}

#[test]
fn a_long_loop_is_not_passed_off_as_seen() {
    let text =
        words(&report("selectors.it = { kind = 'lru', items = 12, window = 8 }", Options::DEFAULT));
    assert!(text.contains("Worked out from its state: from seed 1, it loops after 393,210 draws"));
}

#[test]
fn a_preview_does_not_change_a_bags_loop() {
    let looping =
        |keys: &str| json(&alone(keys))["selectors"][0]["observed"]["loop_draws"].as_u64();
    let plain = looping("kind = 'bag', items = 7");
    assert!(plain.is_some());
    assert_eq!(looping("kind = 'bag', items = 7, preview = 4"), plain);
    assert_eq!(looping("kind = 'bag', items = 7, preview = 255"), plain);
}

#[test]
fn an_omitted_draw_is_timed_but_takes_no_memory() {
    let bag = "prefix = 'my_'\nselectors.it = { kind = 'bag', items = 7 }";
    let (whole, less) = (json(bag), json(&format!("omit = ['it_next', 'rng_next']\n{bag}")));
    let cost = |report: &serde_json::Value, key: &str| report["selectors"][0]["cost"][key].as_f64();
    assert_eq!(cost(&less, "mean_cycles"), cost(&whole, "mean_cycles"));
    assert!(less["total"]["rom"].as_u64() < whole["total"]["rom"].as_u64());
}

#[test]
fn an_explainer_that_is_used_again_gives_what_a_new_one_would() {
    let mut explainer = Explainer::default();
    let pills = alone("kind = 'no-repeat', count = 9");
    for (text, seed) in [
        (pills.clone(), 1),
        (pills.clone(), 2),
        (pills.replace("fair16", "fair32"), 2),
        (format!("profile = 'small'\n{pills}"), 2),
        (pills.replace('9', "5"), 2),
    ] {
        let (spec, options) = (Spec::parse(&text).unwrap(), Options { seed, draws: 20 });
        let assembly = compile(&spec).unwrap();
        let costs = measure::measure(&spec, &assembly).unwrap();
        let again = explainer.report(&spec, &assembly, &costs, options, |_| {}).unwrap();
        assert_eq!(explain::html(&again), explain::html(&report(&text, options)));
    }
}
