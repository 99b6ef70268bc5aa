//! The spec's keys for `nespick export --help`, from what each kind declares.

use nespick_engine::kinds::KINDS;
use nespick_engine::spec::{Key, common_keys};

const WIDTH: usize = 100;

const SETTINGS: &str = r#"The spec is TOML. Its settings come first, and each is optional:

    preserve = ["x", "y"]  # routines keep these registers; without this, only X
    profile = "small"      # slower than "fast", but with no table; the sequence is the same
    inline = false         # routines call rng_next instead of holding a copy: slower and smaller
    omit = ["rng_stir"]    # leaves these routines out
    align_tables = true    # faster, if the tables start on a page
    prefix = "p2_"         # put before every symbol, for a second copy
    generator = "fair32"   # or "fair16"; without this, the export takes the one that the spec needs
    # generator = { call = "rand", changes = ["y"] } takes bytes in A from the game's own routine
    scratch = "temp"       # temporaries lie from this symbol of the game's zero page on

    [segments]             # for ca65 and llvm-mos
    code = "CODE"
    rodata = "RODATA"
    bss = "BSS"
    zeropage = "ZEROPAGE"

Then comes a table for each selector, which gives NAME_init, NAME_next and NAME_state:

    [selectors.NAME]
    kind = "lru"
    items = 12
    window = 8
"#;

pub fn spec_keys() -> String {
    let mut text = format!("{SETTINGS}\nAny kind\n{}", lines(&common_keys()));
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
