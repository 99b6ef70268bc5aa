//! What a spec may say, and what a wrong one is told.

use nespick_cli::spec::{Items, Kind, Profile, Spec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::user::{Folder, assert_mentions};

const CLEAN: &str =
    "profile = \"small\"\n\n[selectors.wall]\nkind = \"ring-lru\"\nitems = 22\nwindow = 4\n";

#[track_caller]
fn assert_refused(text: &str, start: &str, advice: &str) {
    let message = Spec::parse(text, "game.toml").expect_err(text).to_string();
    assert!(message.starts_with(&format!("game.toml:{start}")), "{message}");
    assert!(!message.contains('\n'), "{message}");
    assert_mentions(&message, &[advice]);
}

#[test]
fn a_wrong_selector_is_told_its_line_its_key_and_the_remedy() {
    // The lines below a table's heading, parted by `;`. The last is at fault.
    for (lines, advice) in [
        ("kind = 'lur'", "did you mean `lru`?"),
        ("kind = 'norepeat'", "did you mean `no-repeat`?"),
        ("kind = 'xyzzy'", "the choices are range, lru,"),
        ("kind = 3", "found 3, but this must be one of range"),
        ("count = 3; knid = 'range'", "did you mean `kind`?"),
        ("kind = 'lru'; items = 12; windw = 8", "did you mean `window`?"),
        ("kind = 'lru'; count = 12", "items, kind, window, zeropage"),
        ("kind = 'range'; count = 2; profile = 'small'", "move it above"),
        ("kind = 'range'; count = 2; zeropage = 'yes'", "true or false"),
        ("kind = 'range'; count = 0", "from 1 to 256"),
        ("kind = 'range'; count = 257", "found 257"),
        ("kind = 'range'; count = -1", "found -1"),
        ("kind = 'range'; count = 6.0", "whole number"),
        ("kind = 'range'; count = '6'", "found '6'"),
        ("kind = 'range'; count = 99999999999999999999999", "from 1 to 256"),
        ("kind = 'lru'; items = 12; window = 13", "from 1 to 12, the number of items"),
        ("kind = 'ring-lru'; items = [4, 4]; window = 0", "from 1 to 2,"),
        ("kind = 'lru'; window = 1; items = 256", "or a list"),
        ("kind = 'lru'; window = 1; items = []", "must have 1 to 255"),
        ("kind = 'lru'; window = 1; items = [1, 256]", "found 256"),
        ("kind = 'no-repeat'; count = 1", "from 2 to 256"),
        ("kind = 'balancer'; max_run = 0", "from 1 to 255"),
        ("kind = 'free-cells'; width = 16; height = 16", "from 1 to 15, since"),
        ("kind = 'bag'; items = 1; no_repeat = true", "cannot avoid repeating"),
        ("kind = 'bag'; items = [3, 3, 5]; not_first = [5, 3]", "every item is barred"),
        ("kind = 'bag'; items = 7; not_first = [7]", "7 never comes up"),
        ("kind = 'history'; count = 2; depth = 1; rolls = 1; not_first = [0, 1]", "every item"),
        ("kind = 'history'; count = 7; depth = 4; rolls = 0", "from 1 to 255"),
        ("kind = 'weighted'; weights = [0, 0]", "every weight is 0"),
        ("kind = 'weighted'; weights = [200, 57]", "add up to 257"),
        ("kind = 'weighted'; weights = 5", "a list of numbers"),
        ("kind = 'pity'; percent = 100", "from 1 to 99"),
        ("kind = 'pity'; percent = 5; cap = 0", "from 1 to 65535"),
        ("kind = 'sweep'; count = 65536", "from 1 to 65535"),
        ("kind = 'bag'; items = 254; zeropage = true", "257 bytes"),
    ] {
        let lines: Vec<&str> = lines.split("; ").collect();
        let key = lines.last().unwrap().split(' ').next().unwrap();
        let start = format!("{}: selectors.x.{key}: ", 1 + lines.len());
        assert_refused(&format!("[selectors.x]\n{}", lines.join("\n")), &start, advice);
    }
}

#[test]
fn a_wrong_file_is_told_the_same() {
    let long = "n".repeat(49);
    let bags: String =
        (0..7).map(|index| format!("b{index} = {{ kind = 'bag', items = 255 }}\n")).collect();
    let dice: String =
        (0..257).map(|index| format!("d{index} = {{ kind = 'range', count = 6 }}\n")).collect();
    for (text, start, advice) in [
        ("\n[selector.x]", "2: selector: ", "did you mean `selectors`?"),
        ("profile = 'tiny'", "1: profile: ", "fast, small"),
        ("prefix = '2p'", "1: prefix: ", "start with a letter"),
        ("prefix = \"a\\nrts\"", "1: prefix: ", "\"a\\nrts\" cannot be used"),
        ("[segments]\ncode = 'A\"B'", "2: segments.code: ", "a segment's name"),
        ("[segments]\nzp = 'ZP'", "2: segments.zp: ", "zeropage"),
        ("[segments]\nzeropage = 'BSS'", "2: segments.zeropage: ", "another kind of memory"),
        ("[segments]\nbss = 'CODE'", "2: segments.bss: ", "another kind of memory"),
        ("[selectors]\nkind = 'lru'", "2: selectors.kind: ", "[selectors.NAME]"),
        ("[[selectors]]", "1: selectors: ", "[selectors.NAME]"),
        ("\n\n[selectors.x]", "3: selectors.x: ", "`kind` is missing"),
        ("[selectors.x]\nkind = 'lru'\nitems = 3", "1: selectors.x: ", "`window` is missing"),
        (
            "[selectors.x]\nkind = 'weighted'\nweights = [\n1,\n300]",
            "5: selectors.x.weights",
            "300",
        ),
        ("[selectors.my-bag]", "1: selectors.my-bag: ", "use only A-Z"),
        ("[selectors._bag]", "1: selectors._bag: ", "start with a letter"),
        ("[selectors.'pièce']", "1: selectors.pièce: ", "use only A-Z"),
        ("[selectors.rng]", "1: selectors.rng: ", "the generator's"),
        (&format!("[selectors.{long}]"), "1: selectors.n", "at most 48"),
        ("[selectors.x]\n[selectors.x]", "2: `[selectors.x]`", "duplicate"),
        ("[selectors.x]\nkind = lru", "2: `kind = lru`", "not valid TOML"),
        (&format!("[selectors]\n{bags}"), "8: selectors.b6: ", "1792 bytes"),
        (&format!("[selectors]\n{dice}"), "258: selectors.d256: ", "at most 256"),
    ] {
        assert_refused(text, start, advice);
    }
}

#[test]
fn files_saved_in_other_ways_read_like_a_clean_one() {
    let clean = Spec::parse(CLEAN, "clean").unwrap();
    assert_eq!(clean.profile, Profile::Small);
    assert_eq!(clean.selectors[0].kind, Kind::RingLru { items: Items::Count(22), window: 4 });

    let marked = format!("\u{FEFF}{CLEAN}");
    let folder = Folder::new();
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace("ring-lru", "Ring_LRU").replace("small", "SMALL").into(),
        CLEAN.replace("22", "0x16").into(),
        [b"# caf\xE9\n", CLEAN.as_bytes()].concat(),
    ] {
        folder.write("spec.toml", bytes);
        assert_eq!(Spec::load(&folder.path("spec.toml")).unwrap(), clean);
    }
}

#[test]
fn a_mebibyte_is_the_most() {
    let folder = Folder::new();
    folder.write("full.toml", "#".repeat(1 << 20));
    assert_eq!(Spec::load(&folder.path("full.toml")).unwrap(), Spec::default());
    folder.write("over.toml", "#".repeat((1 << 20) + 1));
    assert_mentions(&folder.fail("nespick export over.toml --out out"), &["over.toml", "1 MiB"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_edit_gives_a_spec_or_a_located_error(at in 0..CLEAN.len(), cut in 0..4usize, text in r#"[\[\]{}=.,"'#\n\r\\0-9a-zé]{0,4}"#) {
        let edited = format!("{}{text}{}", &CLEAN[..at], &CLEAN[CLEAN.len().min(at + cut)..]);
        if let Err(error) = Spec::parse(&edited, "f") {
            let message = error.to_string();
            let line = message.split(':').nth(1).unwrap().parse::<usize>().unwrap();
            prop_assert!((1..=11).contains(&line) && !message.contains('\n'), "{message}");
        }
    }
}
