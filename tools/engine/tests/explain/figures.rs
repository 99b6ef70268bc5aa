//! The report's figures, against the library and against each other.

use std::sync::LazyLock;

use nespick::{Bag, Counting, Lfsr, Lru, RingLru, list};
use nespick_engine::{Spec, compile};
use serde_json::{Value, json};

const CASES: &str = include_str!("cases.toml");

static REPORT: LazyLock<Value> = LazyLock::new(|| crate::json(CASES));

fn selectors() -> &'static [Value] {
    REPORT["selectors"].as_array().unwrap()
}

fn named(name: &str) -> &'static Value {
    selectors().iter().find(|selector| selector["name"] == name).unwrap()
}

#[test]
fn the_sequence_is_the_librarys() {
    list!(Barred = [4, 5]);
    let (mut bag, mut rng) = (Bag::<7, Counting, true, Barred>::new(), <Lfsr>::new(1));
    bag.reset(&mut rng);
    let dealt: Vec<u8> = (0..100).map(|_| bag.next(&mut rng)).collect();
    assert_eq!(named("piece")["observed"]["first_draws"], json!(dealt));
}

#[test]
fn the_first_releases_keys_are_all_there() {
    let has = |object: &Value, keys: &str| {
        keys.split(' ').for_each(|key| assert!(object.get(key).is_some(), "{key}"));
    };
    let die = named("die");
    has(&REPORT, "version seed draws selectors warnings generator total");
    has(die, "name kind parameters summary plain_summary warnings");
    has(&die["guaranteed"], "shortest_gap longest_gap longest_streak loop_draws first_draw");
    for run in [&die["observed"], &die["plain"]] {
        has(run, "gaps streaks shortest_gap longest_gap longest_streak loop_draws");
        has(run, "bytes_per_draw takes_one_byte first_draws");
        has(&run["outcomes"][0], "value share shortest_gap longest_gap");
    }
    for cost in [&die["cost"], &die["plain_cost"], &REPORT["generator"]] {
        has(cost, "mean_cycles worst_cycles assumes rom ram zeropage");
    }
    assert_eq!((&REPORT["seed"], &REPORT["draws"]), (&json!(1), &json!(131_070)));
    assert_eq!(die["observed"], die["plain"]);
    assert_eq!(named("tile")["observed"]["outcomes"].as_array().unwrap().len(), 960);
}

#[test]
fn no_observation_breaks_a_guarantee() {
    for selector in selectors() {
        let (guaranteed, observed) = (&selector["guaranteed"], &selector["observed"]);
        let name = &selector["name"];
        assert!(observed["shortest_gap"].as_u64() >= guaranteed["shortest_gap"].as_u64(), "{name}");
        for figure in ["longest_gap", "longest_streak", "loop_draws"] {
            let limit = guaranteed[figure].as_u64().unwrap_or(u64::MAX);
            assert!(observed[figure].as_u64().unwrap() <= limit, "{name} {figure}");
        }
        for (index, outcome) in observed["outcomes"].as_array().unwrap().iter().enumerate() {
            let earliest = guaranteed["first_draw"][index].as_u64().unwrap_or(u64::MAX);
            let mut draws = (1..).zip(observed["first_draws"].as_array().unwrap());
            assert!(
                draws.all(|(draw, value)| *value != outcome["value"] || draw >= earliest),
                "{name}"
            );
        }
    }
}

#[test]
fn guarantees_are_as_tight_as_what_happens() {
    for (name, figure, value) in [
        ("target", "shortest_gap", 4),
        ("ring", "longest_streak", 2),
        ("pill", "longest_streak", 1),
        ("side", "longest_streak", 5),
        ("piece", "longest_gap", 12),
        ("drop", "longest_gap", 9),
        ("tile", "loop_draws", 960),
        ("rota", "loop_draws", 4),
        ("sem", "longest_gap", 22),
    ] {
        assert_eq!(named(name)["guaranteed"][figure], value, "{name}");
        assert_eq!(named(name)["observed"][figure], value, "{name}");
    }
    assert_eq!(
        named("target")["guaranteed"]["first_draw"],
        json!([1, 1, 4, 1, 1, 1, 1, 1, 1, 5, 2, 3])
    );
    assert_eq!(named("loot")["guaranteed"]["first_draw"], json!([1, null, 1, 1]));
    assert_eq!(named("tgm")["guaranteed"]["longest_gap"], Value::Null);
}

#[test]
fn shares_stand_beside_plain_ones() {
    let share = |name: &str, run: &str, index: usize| {
        named(name)[run]["outcomes"][index]["share"].as_f64().unwrap()
    };
    assert!((share("loot", "observed", 0) - 69.0 / 129.0).abs() < 0.002);
    assert!((share("loot", "plain", 0) - 0.25).abs() < 0.002);
    assert!((share("drop", "plain", 1) - 0.05).abs() < 0.002);
    assert_eq!(named("target")["plain"]["shortest_gap"], 0);
}

#[test]
fn loops_match_a_brute_force_search() {
    fn brute_force<T: Clone + PartialEq>(mut state: T, draw: impl Fn(&mut T, &mut Lfsr)) -> usize {
        let mut rng = Lfsr::new(1);
        draw(&mut state, &mut rng);
        let start = (rng.clone(), state.clone());
        (1..)
            .find(|_| {
                draw(&mut state, &mut rng);
                rng == start.0 && state == start.1
            })
            .unwrap()
    }
    list!(Items = [7, 7, 1, 2, 3, 4, 5]);
    let few = brute_force(Lru::<5, 2>::new(), |lru, rng| _ = lru.next(rng));
    assert_eq!(named("few")["observed"]["loop_draws"], few);
    // Only the order from the head on decides what a ring gives.
    let ring = brute_force(Ordered(RingLru::new()), |ring, rng| _ = ring.0.next(rng));
    assert_eq!(named("ring")["observed"]["loop_draws"], ring);
    assert_eq!(named("die")["observed"]["loop_draws"], 49_151);

    #[derive(Clone)]
    struct Ordered(RingLru<7, 3, Items>);
    impl PartialEq for Ordered {
        fn eq(&self, other: &Self) -> bool {
            self.0.order().eq(other.0.order())
        }
    }
}

#[test]
fn costs_are_those_of_the_export() {
    let usage = compile(&Spec::parse(CASES).unwrap()).unwrap().usage();
    assert_eq!(
        REPORT["total"],
        json!({"rom": usage.code + usage.rodata, "ram": usage.ram, "zeropage": usage.zeropage})
    );
    assert_eq!(named("die")["cost"], named("die")["plain_cost"]);
    assert_eq!(
        (&named("pill")["cost"]["ram"], &named("target")["cost"]["ram"]),
        (&json!(0), &json!(12))
    );
    assert!(named("pill")["cost"]["rom"].as_u64().unwrap() < 100, "the tables are the generator's");
    for cost in selectors().iter().map(|selector| &selector["cost"]) {
        assert!(
            (12.0..=cost["worst_cycles"].as_f64().unwrap())
                .contains(&cost["mean_cycles"].as_f64().unwrap())
        );
    }
}

#[test]
fn traps_are_named_and_sound_choices_left_alone() {
    for (name, trap, words) in [
        ("one", "short-period", "the same result every time"),
        ("rota", "short-period", "a pattern of 4 draws"),
        ("deep", "short-period", "loops after only"),
        ("deep", "surprise", "Keep depth below count"),
        ("loot", "never-comes", "Outcome 1 can never come"),
        ("loot", "cheaper-neighbour", "128 or 256"),
        ("die", "cheaper-neighbour", "4 or 8"),
        ("slow", "cheaper-neighbour", "127 or 255"),
        ("target", "cheaper-neighbour", "ring-lru"),
        ("ring", "surprise", "twice running"),
        ("drop", "surprise", "from 5% to 10."),
    ] {
        let warnings = named(name)["warnings"].as_array().unwrap();
        let is_it = |warning: &Value| {
            warning["trap"] == trap && warning["message"].as_str().unwrap().contains(words)
        };
        assert!(warnings.iter().any(is_it), "{name}: {warnings:?}");
    }
    for name in ["pill", "side", "piece", "tile", "sem"] {
        assert_eq!(named(name)["warnings"], json!([]), "{name}");
    }
    assert!(REPORT["warnings"][0]["message"].as_str().unwrap().contains("target, few, pill"));
}
