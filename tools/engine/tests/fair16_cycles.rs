//! What `fair16` and `steady` may cost, measured on the exported code.

use nespick_engine::kinds::KINDS;
use nespick_engine::measure::{Cost, measure};
use nespick_engine::{Spec, compile};

/// The cost of `symbol`, and the bytes of table in the whole export.
fn cost(settings: &str, kind: &str, keys: &str, symbol: &str) -> (Cost, usize) {
    let text = format!("{settings}\n[selectors.it]\nkind = \"{kind}\"\n{keys}");
    let spec = Spec::parse(&text).unwrap();
    let assembly = compile(&spec).unwrap();
    (measure(&spec, &assembly).unwrap().get(symbol).unwrap().clone(), assembly.usage().rodata)
}

const FAIR16: &str = "generator = \"fair16\"";

#[test]
fn a_byte_takes_32_cycles_with_a_table_and_a_mean_of_51_without() {
    let (fast, table) = cost(FAIR16, "range", "count = 2", "rng_next");
    assert_eq!((fast.worst, table), (32, 256));
    let (small, table) =
        cost(&format!("{FAIR16}\nprofile = \"small\""), "range", "count = 2", "rng_next");
    assert_eq!((small.mean.round(), small.worst, table), (51.0, 53, 0));
}

#[test]
fn no_kind_but_a_ramp_is_more_than_a_cycle_slower_than_on_galois16() {
    // Each form of pity has a rule of its own, with arithmetic around the draw.
    let examples = KINDS.iter().flat_map(|kind| {
        let forms: usize = if kind.name == "pity" { kind.examples.len() } else { 1 };
        kind.examples[..forms].iter().map(|keys| (kind.name, keys))
    });
    let slower = examples.filter_map(|(kind, keys)| {
        let means = [FAIR16, "generator = \"galois16\""]
            .map(|generator| cost(generator, kind, keys, "it_next").0.mean);
        // A ramp can compare with galois16's state byte, which is the draw. fair16's is not.
        let slack = if keys.contains("ramp") { 4.5 } else { 1.0 };
        (means[0] > means[1] + slack).then_some((kind, keys, means))
    });
    assert_eq!(slower.collect::<Vec<_>>(), []);
}

#[test]
fn a_steady_draw_of_up_to_ten_outcomes_takes_at_most_125_cycles() {
    let ranges = (1..=10).map(|count| ("range", format!("count = {count}")));
    // Rare outcomes side by side leave the most for the second byte to decide.
    let weights = [
        "40, 25, 12, 10, 6, 4, 2, 1, 1, 1",
        "4, 156, 648, 498, 31, 56, 108, 1299, 121, 37",
        "9000, 500, 300, 200, 100, 50, 20, 10, 5, 1",
        "1, 3020, 190, 6, 104, 87, 26, 24, 142, 311",
        "30000, 1, 1, 1, 1, 1, 1, 1, 1, 30000",
    ];
    let weights = weights.map(|weights| ("weighted", format!("weights = [{weights}]")));
    for (kind, keys) in ranges.chain(weights) {
        let (next, _) = cost(FAIR16, kind, &format!("{keys}\nsteady = true"), "it_next");
        assert!(next.worst <= 125, "{keys}: {next:?}");
    }
}
