//! Shares from a random state.

use nespick::{Rng, below};
use serde_json::{Value, json};

use crate::json;

#[test]
fn a_selector_with_no_memory_has_its_shares_from_every_state() {
    let report = json(
        "[selectors]\ndie = { kind = 'range', count = 100 }\ndrop = { kind = 'pity', percent = 5 }",
    );
    let mut counts = [0.0; 100];
    for state in (0..=u16::MAX).filter(|&state| state != 0x5F) {
        counts[usize::from(below::<100>(&mut Rng::from_state(state).unwrap()))] += 1.0;
    }
    let selectors = &report["selectors"];
    assert_eq!(selectors[0]["from_random_state"], json!(counts.map(|count| count / 65_535.0)[..]));
    assert_eq!(selectors[1]["from_random_state"], Value::Null);
    assert!(report["sharing"].as_str().unwrap().starts_with("fair16 can be shared"));
}

#[test]
fn a_deck_is_studied_on_fair32() {
    let report = json("selectors.deck = { kind = 'bag', items = 52 }");
    assert_eq!(report["generator_name"], "fair32");
    assert_eq!(report["selectors"][0]["observed"]["loop_draws"], Value::Null);
    assert_eq!(report["generator"]["zeropage"], 5);
}
