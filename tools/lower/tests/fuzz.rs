//! Damaged IR gives a result or an error, never a panic. `PROPTEST_CASES` sets how many are tried.

use nespick_lower::{Options, Target, lower};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const SAMPLE: &str = include_str!("sample.ll");
const AWKWARD: [&str; 20] = [
    "0",
    "-1",
    "255",
    "65535",
    "99999999999999999999",
    "i1",
    "i7",
    "i64",
    "i128",
    "i129",
    "void",
    "ptr",
    "{}",
    "undef",
    "null",
    "zeroinitializer",
    "[0 x i8]",
    "\"",
    "(",
    "é",
];

/// Words, with the marks and spaces between them, so that joining the pieces gives the text.
fn pieces(text: &str) -> Vec<&str> {
    let is_mark = |each: char| " \n,()[]{}".contains(each);
    text.split_inclusive(is_mark)
        .flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.len() - 1)))
        .filter(|piece| !piece.is_empty())
        .collect()
}

fn damage(text: &str, (kind, first, second): (u8, Index, Index)) -> String {
    let mut parts = if kind < 3 { text.split_inclusive('\n').collect() } else { pieces(text) };
    let words: Vec<usize> =
        (0..parts.len()).filter(|&at| kind == 3 || parts[at].len() > 1).collect();
    let (at, other) = (*first.get(&words), *second.get(&words));
    let alike: Vec<&str> = parts
        .iter()
        .copied()
        .filter(|part| part.chars().next() == parts[at].chars().next())
        .collect();
    match kind {
        0 | 3 => drop(parts.remove(at)),
        1 => parts.swap(at, other),
        2 | 4 => parts.insert(at, parts[other]),
        5 | 6 => parts[at] = *second.get(&AWKWARD),
        // The same word throughout keeps types and names in step, so the damage gets past the reader.
        7 | 8 => {
            return parts
                .iter()
                .map(|&part| if part == parts[at] { *second.get(&AWKWARD) } else { part })
                .collect();
        }
        _ => parts[at] = *second.get(&alike),
    }
    parts.concat()
}

#[test]
fn the_sample_lowers() {
    let assembly = lower(SAMPLE, &Options::new(Target::Cartridge)).unwrap();
    let names: Vec<&str> = assembly.routines.iter().map(|routine| routine.name.as_str()).collect();
    for expected in ["main", "nmi", "double", "nmi_double", "rt_sdiv32"] {
        assert!(names.contains(&expected), "{expected} is not in {names:?}");
    }
    assert!(!names.contains(&"rt_mul16"), "a helper that nothing calls was linked");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6502), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_ir_gives_a_result_or_a_reason(damages in prop::collection::vec((0..14u8, any::<Index>(), any::<Index>()), 1..4)) {
        let text = damages.into_iter().fold(SAMPLE.to_string(), |text, each| damage(&text, each));
        match lower(&text, &Options::new(Target::Cartridge)) {
            Ok(assembly) => prop_assert!(assembly.routines.iter().any(|routine| routine.name == "main")),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }

    #[test]
    fn text_cut_short_or_ending_in_noise_is_never_taken_for_a_program(cut: Index, noise in ".{0,40}") {
        let end = cut.index(SAMPLE.find("unreachable").unwrap());
        let text = format!("{}{noise}", &SAMPLE[..end]);
        prop_assert!(lower(&text, &Options::new(Target::Cartridge)).is_err());
    }
}
