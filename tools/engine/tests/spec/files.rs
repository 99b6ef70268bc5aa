use nespick_engine::Spec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::assert_refused;

const SETTINGS: &str = "profile = \"small\"\n";
const SELECTOR: &str = "\n[selectors.wall] # 壁\nkind = \"ring-lru\"\nitems = 22\nwindow = 4\n";

fn little(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn big(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
}

#[test]
fn files_saved_in_other_ways_read_like_a_clean_one() {
    let clean = format!("{SETTINGS}{SELECTOR}");
    let (marked, tail) = (format!("\u{FEFF}{clean}"), format!("\u{FEFF}{SELECTOR}"));
    let after_settings = |rest: Vec<u8>| [SETTINGS.as_bytes(), &rest].concat();
    for bytes in [
        marked.clone().into_bytes(),
        little(&marked),
        big(&marked),
        after_settings(tail.clone().into()),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace(' ', "\u{A0}").into(),
        clean.replace(" = ", "\u{200B}\u{202F}=\u{3000}").into(),
        clean.replace("ring-lru", "Ring_LRU").replace("small", "SMALL").into(),
        clean.replace("22", "0x16").into(),
        [b"# caf\xE9\n", clean.as_bytes()].concat(),
    ] {
        let spec = Spec::from_file(&bytes).unwrap_or_else(|error| panic!("{error}: {bytes:?}"));
        assert_eq!(format!("{:?}", spec.profile), "Small");
        assert_eq!(spec.selectors[0].unit.title, "ring-lru: items = 22, window = 4");
    }
}

#[test]
fn another_encoding_is_named() {
    let clean = format!("{SETTINGS}{SELECTOR}");
    let appended = [SETTINGS.as_bytes(), &little(SELECTOR)].concat();
    for (bytes, cause) in [
        (little(&clean), "UTF-16"),
        (big(&clean), "UTF-16"),
        (appended, "UTF-16"),
        (b"[selectors.caf\xE9]".into(), "Windows-1252"),
    ] {
        let message = Spec::from_file(&bytes).unwrap_err().message;
        assert!(message.contains(cause) && message.contains("save it as UTF-8"), "{message}");
    }
    let spec = Spec::from_file(&[b"# caf\xE9\n", clean.as_bytes()].concat()).unwrap();
    assert!(spec.notices[0].contains("line 1") && spec.notices[0].contains("Windows-1252"));
}

#[test]
fn habits_from_elsewhere_are_named_with_what_to_type() {
    for (line, advice) in [
        ("items = [$10, $20]", "type 0x10 for $10"),
        ("items = $0C", "type 0x0C for $0C"),
        ("items = [%101]", "type 0b101 for %101"),
        ("items = 012", "no 0 in front"),
        ("percent = 5%", "type \"5%\""),
        ("percent = 0.5 %", "type \"0.5 %\""),
        ("percent = 5/96", "type \"5/96\""),
        ("count = 5%", "`count` takes a whole number"),
        ("window = five", "`window` takes a whole number"),
        ("weights = { Big Bomb = 1 }", "type \"Big Bomb\""),
        ("items = [1, 2\nwindow = 1", "its [ is never closed"),
        ("percent = .5", "type 0.5 for .5"),
        ("percent = 0,5", "decimals after a point"),
        ("weights = [1 2]", "need commas"),
        ("items = [\"I\" \"J\"]", "need commas"),
        ("weights = 1, 2", "a list goes in brackets"),
        ("; it's 5% likely", "type # in place of ;"),
        ("items = 7 ; pieces", "type # in place of ;"),
        ("items = 7;", "needs no ;"),
        ("items = 7 // pieces", "type # in place of //"),
        ("/* pieces */", "type # in place of /*"),
        ("kind = “bag”", "curly quotes"),
        ("kind = ‘bag’", "curly quotes"),
        ("min = −1", "type a plain -"),
        ("```toml", "remove this line"),
        ("items: 7", "type = in place of :"),
        ("kind = bag # 5%; “ok”", "type \"bag\""),
    ] {
        assert_refused(&format!("[selectors.x]\n{line}\n"), "2: ", advice);
    }
    assert_refused("[selectors.x]\nweights = [\n  1, 2,\n  3 4,\n]", "4: ", "need commas");
    assert_refused("[selectors.x]\nweights = [\n  1\n  2\n]", "4: ", "comma");
}

#[test]
fn quotes_that_are_advised_are_then_accepted() {
    for (keys, word) in [
        ("kind = 'chance'\npercent = 5/96", "5/96"),
        ("kind = 'chance'\npercent = [1, 0.5 %]", "0.5 %"),
        ("kind = 'pity'\npercent = 5%", "5%"),
        ("kind = 'weighted'\nweights = [1/3, '2/3']", "1/3"),
        ("kind = 'weighted'\nweights = { Big Bomb = 1 }", "Big Bomb"),
        ("kind = 'weighted'\nweights = [1]\nvalues = [OBJ_COIN]", "OBJ_COIN"),
        ("kind = 'choose'\narray = map+128", "map+128"),
        ("kind = 'bag'\nitems = [coin]", "coin"),
        ("kind = 'below'\nstream = own", "own"),
    ] {
        let (text, quoted) = (format!("[selectors.x]\n{keys}"), format!("\"{word}\""));
        assert_refused(&text, "", &format!("type {quoted}"));
        Spec::parse(&text.replace(word, &quoted)).expect(keys);
    }
}

#[test]
fn a_mebibyte_is_the_most() {
    assert!(Spec::from_file(&vec![b'#'; 1 << 20]).unwrap().selectors.is_empty());
    assert!(Spec::from_file(&vec![b'#'; (1 << 20) + 1]).unwrap_err().message.contains("1 MiB"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_edit_gives_a_spec_or_a_located_error(at in 0..60usize, cut in 0..4usize, text in r#"[\[\]{}=.,"'#\n\r\\0-9a-zé$%;/ \x00]{0,4}"#) {
        let clean = [SETTINGS, SELECTOR].concat().into_bytes();
        let edited = [&clean[..at], text.as_bytes(), &clean[at + cut..]].concat();
        if let Err(error) = Spec::from_file(&edited) {
            prop_assert!((1..=11).contains(&error.line) && !error.message.contains('\n'), "{error}");
        }
    }
}
