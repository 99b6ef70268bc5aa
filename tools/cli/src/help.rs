//! The spec's keys for `nespick export --help`, from what each kind declares.

use nespick_engine::kinds::KINDS;
use nespick_engine::spec::{Key, common_keys, top_keys};

const WIDTH: usize = 100;

const OPENING: &str = r#"The spec is TOML. It has a table for each selector, which gives NAME_init, NAME_next and NAME_state:

    [selectors.NAME]
    kind = "lru"
    items = 12
    window = 8

Settings, which come before the first table
"#;

pub fn spec_keys() -> String {
    let mut text = format!("{OPENING}{}\nAny kind\n{}", lines(&top_keys()), lines(&common_keys()));
    for kind in KINDS {
        text += &format!("\nkind = \"{}\": {}\n{}", kind.name, kind.picks, lines(&kind.keys()));
    }
    text
}

fn lines(keys: &[Key]) -> String {
    let line = |key: &Key| {
        let (first, rest) = (format!("    {:16}", key.name), " ".repeat(20));
        let layout = textwrap::Options::new(WIDTH).initial_indent(&first).subsequent_indent(&rest);
        textwrap::fill(key.help, layout) + "\n"
    };
    keys.iter().map(line).collect()
}
