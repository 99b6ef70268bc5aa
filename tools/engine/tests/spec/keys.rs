use nespick_engine::kinds::KINDS;
use nespick_engine::spec::{common_keys, top_keys};
use nespick_engine::{Spec, export};

use crate::assert_refused;

#[test]
fn a_wrong_selector_is_told_its_line_its_key_and_the_remedy() {
    // The lines below a table's heading, parted by `;`. The last is at fault.
    for (lines, advice) in [
        ("kind = 'lur'", "did you mean `lru`?"),
        ("kind = 'norepeat'", "did you mean `no-repeat`?"),
        ("kind = 'xyzzy'", "the choices are range, "),
        ("kind = 3", "found 3, but this must be one of range"),
        ("count = 3; knid = 'range'", "did you mean `kind`?"),
        ("kind = 'lru'; items = 12; windw = 8", "did you mean `window`?"),
        ("kind = 'lru'; count = 12", "this is a key of range, "),
        ("kind = 'range'; count = 2; profile = 'small'", "move it above"),
        ("kind = 'range'; count = 2; zeropage = 'yes'", "true or false"),
        ("kind = 'range'; count = 0", "from 1 to 65536"),
        ("kind = 'range'; count = 65537", "found 65537"),
        ("kind = 'range'; count = -1", "found -1"),
        ("kind = 'range'; count = 6.0", "whole number"),
        ("kind = 'range'; count = '6'", "found '6'"),
        ("kind = 'range'; count = 99999999999999999999999", "from 1 to 65536"),
        ("kind = 'lru'; items = 12; window = 13", "from 1 to 12, the number of items"),
        ("kind = 'ring-lru'; items = [4, 4]; window = 0", "from 1 to 2"),
        ("kind = 'lru'; window = 1; items = 256", "a list of values"),
        ("kind = 'lru'; window = 1; items = []", "must have 1 to 255"),
        ("kind = 'lru'; window = 1; items = [1, 256]", "found 256"),
        ("kind = 'no-repeat'; count = 1", "from 2 to 256"),
        ("kind = 'balancer'; max_run = 0", "from 1 to 255"),
        ("kind = 'free-cells'; width = 32; height = 33", "from 1 to 32, since"),
        ("kind = 'bag'; items = 1; no_repeat = true", "cannot avoid repeating"),
        ("kind = 'bag'; items = [3, 3, 5]; not_first = [5, 3]", "every item is barred"),
        ("kind = 'bag'; items = 7; not_first = [7]", "7 never comes up"),
        ("kind = 'history'; count = 2; depth = 1; rolls = 1; not_first = [0, 1]", "every item"),
        ("kind = 'history'; count = 7; depth = 4; rolls = 0", "from 1 to 255"),
        ("kind = 'weighted'; weights = [0, 0]", "every weight is 0"),
        ("kind = 'weighted'; weights = 5", "a list of numbers"),
        ("kind = 'pity'; percent = 100", "under 100%"),
        ("kind = 'pity'; percent = 0.01", "at least 0.1%"),
        ("kind = 'pity'; percent = '5'", "such as 5 or 0.6"),
        ("kind = 'pity'; percent = 5; base = 1", "cannot go with `percent`"),
        ("kind = 'pity'; base = 1; ramp_from = 9; ramp = 0", "needs a ramp"),
        ("kind = 'pity'; ramp_from = 9; ramp = 1; base = 0.0001", "would never come"),
        ("kind = 'chance'; percent = 0.0001", "would never come"),
        ("kind = 'chance'; percent = 101", "from 0 to 100"),
        ("kind = 'chance'; percent = 1; one_in = 100", "cannot go with `percent`"),
        ("kind = 'chance'; one_in = 65537", "from 1 to 65536"),
        ("kind = 'range'; count = 6; min = 1", "cannot go with `count`"),
        ("kind = 'range'; min = 2; max = 1", "from 2, which is min"),
        ("kind = 'range'; min = -1; max = 40000", "to 32767"),
        ("kind = 'no-repeat'; count = 7; repeat_percent = 100", "under 100%"),
        (
            "kind = 'weighted'; weights = { coin = 1e6, gem = 1 }",
            "gives gem under 1 draw in 65,536",
        ),
        (
            "kind = 'weighted'; tables = [[1, 1], [1e6, 1]]",
            "in table 1, the weight 1 gives outcome 1",
        ),
        (
            "kind = 'weighted'; tables = [[1, 1], [1]]; values = [[1, 2], [3, 4]]",
            "in table 1, there are 2",
        ),
        ("kind = 'weighted'; weights = ['5%', 95]", "write each weight with %"),
        ("kind = 'weighted'; weights = ['1/0']", "a share such as"),
        ("kind = 'weighted'; array = 'w'; weights = [1]", "cannot go with `array`"),
        ("kind = 'weighted'; array = 'w'; steady = true", "known only at run time"),
        ("kind = 'weighted'; weights = [1]; count = 1", "the length of `array`"),
        ("kind = 'weighted'; weights = [1]; values = ['a:rts']", "cannot be used in a symbol"),
        ("kind = 'choose'; test = 'fits'; array = 'hp'", "cannot go with `test`"),
        ("kind = 'choose'; array = 'hp'; mask = 1; where = 2", "nothing could qualify"),
        ("kind = 'choose'; array = 'hp'; stride = 255", "a count of at most 16"),
        ("kind = 'range'; count = 6; steady = true; avoid = 1", "cannot go with `steady`"),
        ("kind = 'range'; count = 300; avoid = 1", "comes in A"),
        ("kind = 'below'; stream = 'mirrored'", "nothing to mirror"),
        ("kind = 'below'; segment = 'BSS'", "holds variables"),
        ("kind = 'bag'; items = { coin = 0 }", "from 1 to 255"),
        ("kind = 'weighted'; tables = [1, 1]", "a list of lists"),
        ("kind = 'weighted'; weights = [1]; tables = [[1]]", "cannot go with `weights`"),
        ("kind = 'weighted'; weights = [1, 1]; values = [5]", "1 values, but 2 weights"),
        ("kind = 'bag'; items = 7; capacity = 6", "from 7, the number of items"),
        ("kind = 'bag'; items = 7; capacity = 9; preview = 2", "cannot go with `capacity`"),
        ("kind = 'bag'; items = 7; capacity = 9; not_first = [1]", "cannot go with `capacity`"),
        ("kind = 'lru'; items = 2; capacity = 9; window = 10", "from 1 to 9, the capacity"),
        ("kind = 'choose'; array = 'hp*2'", "cannot be used in a symbol"),
        ("kind = 'choose'; array = 'X'", "a register"),
        ("kind = 'choose'; array = 'hp'; where = 'alive'", "nonzero, zero"),
        ("kind = 'choose'; array = 'hp'; count = 256", "from 1 to 255"),
        ("kind = 'pity'; percent = 5; cap = 0", "from 1 to 65535"),
        ("kind = 'sweep'; count = 65536", "from 1 to 65535"),
        ("kind = 'bag'; items = 254; zeropage = true", "257 bytes"),
        ("kind = 'bag'; items = 7; instances = 32; zeropage = true", "258 bytes"),
        ("kind = 'bag'; items = 7; instances = 0", "from 1 to 255"),
        ("kind = 'free-cells'; width = 3; height = 3; instances = 2", "one pool"),
        ("kind = 'bag'; items = [-129]", "from -128 to 255"),
        ("kind = 'bag'; items = [-1, 255]", "the same byte"),
        ("kind = 'bag'; items = ['I', 2]", "a name in quotes"),
        ("kind = 'bag'; items = ['sword!']", "cannot be used in a symbol"),
        ("kind = 'bag'; items = ['I', 'J']; not_first = ['S']", "\"S\" never comes up"),
        ("kind = 'weighted'; weights = [1, -1]", "a number from 0"),
        ("kind = 'weighted'; weights = [1, nan]", "a number from 0"),
    ] {
        let lines: Vec<&str> = lines.split("; ").collect();
        let key = lines.last().unwrap().split(' ').next().unwrap();
        let start = format!("{}: selectors.x.{key}", 1 + lines.len());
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
        ("generator = 'fair'", "1: generator: ", "fair16"),
        ("preserve = 'x'", "1: preserve: ", "a list of registers"),
        ("preserve = ['s']", "1: preserve: ", "x, y"),
        ("omit = ['rng_stri']", "1: omit: ", "did you mean `rng_stir`?"),
        (
            "omit = ['x_next']\n[selectors.x]\nkind = 'range'\ncount = 2\nmax_cycles = 99",
            "1: omit: ",
            "max_cycles",
        ),
        ("[drop]\nkind = 'pity'", "1: drop: ", "[selectors.drop]"),
        ("kind = 'pity'", "1: kind: ", "[selectors.NAME] heading above"),
        (
            "[selectors.x]\nkind = 'bag'\nitems = ['next']",
            "1: selectors.x: ",
            "`x_next` would be both",
        ),
        (
            &format!("[selectors.{}]\nkind = 'bag'\nitems = ['{0}']", &long[1..]),
            "1: selectors.n",
            "too long",
        ),
        (
            "[selectors.x]\nkind = 'bag'\nitems = ['a b', 'a-b']",
            "1: selectors.x: ",
            "`x_a_b` would be both",
        ),
        ("generator = { changes = [] }", "1: generator: ", "`call` is missing"),
        ("generator = 'rand'", "1: generator: ", "write { call"),
        ("generator = { call = 'rand' }\nomit = ['rng_stir']", "2: omit: ", "no routine"),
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
        ("[selectors.x]\nkind = 'weighted'\nweights = [\n1,\n-3]", "5: selectors.x.weights", "-3"),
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
fn a_suggestion_is_offered_only_when_it_is_close() {
    for (key, suggestion) in [
        ("windw", Some("window")),
        ("itmes", Some("items")),
        ("mind", Some("kind")),
        ("min", None),
        ("size", None),
        ("'ｗｉｎｄｏｗ'", None),
        ("index", None),
    ] {
        let text = format!("[selectors.x]\nkind = 'lru'\n{key} = 3");
        let message = Spec::parse(&text).unwrap_err().message;
        let offered =
            message.split_once("did you mean `").and_then(|(_, rest)| rest.split('`').next());
        assert_eq!(offered, suggestion, "{message}");
    }
}

#[test]
fn names_stand_for_their_order_of_first_use() {
    let spec = Spec::parse("[selectors.x]\nkind = 'bag'\nitems = ['I', 'J', 'I', 'L']").unwrap();
    let constants = [("I", 0), ("J", 1), ("L", 2)].map(|(name, value)| (name.to_string(), value));
    assert_eq!(spec.selectors[0].unit.constants, constants);
    assert_eq!(spec.selectors[0].kind.character().tickets, [0, 1, 0, 2]);
}

#[test]
fn tables_are_read_as_their_owners_wrote_them() {
    let odds = |keys: &str| {
        let spec = Spec::parse(&format!("[selectors.x]\n{keys}")).unwrap();
        Vec::from_iter(
            spec.selectors[0].kind.character().outcomes.iter().map(|it| (it.odds * 1e4).round()),
        )
    };
    assert_eq!(odds("kind = 'chance'\npercent = '5/96'"), [9479.0, 521.0]);
    assert_eq!(odds("kind = 'chance'\none_in = 19.2"), [9479.0, 521.0]);
    assert_eq!(odds("kind = 'chance'\npercent = 100"), [0.0, 1e4]);
    assert_eq!(
        odds("kind = 'weighted'\nweights = { 'Big Bomb' = 9.77, shard-hunt = 90.23 }"),
        [977.0, 9023.0]
    );
    assert_eq!(odds("kind = 'weighted'\nweights = ['12.5%', '7/8']"), [1250.0, 8750.0]);

    let spec =
        Spec::parse("selectors.x = { kind = 'bag', items = ['Big Bomb', 'épée', 'a-b', 'left'] }")
            .unwrap();
    let files = export::files(
        &spec,
        &nespick_engine::compile(&spec).unwrap(),
        &Default::default(),
        &export::syntax::CA65,
    );
    let header = &files.unwrap()[2].text;
    assert!(
        ["x_Big_Bomb 0", "x_epee 1", "x_a_b 2", "x_left 3"].iter().all(|it| header.contains(it)),
        "{header}"
    );
}

#[test]
fn omit_takes_a_routine_with_or_without_the_prefix() {
    let spec = Spec::parse("prefix = 'p2_'\nomit = ['rng_stir', 'p2_rng_seed']").unwrap();
    assert_eq!(spec.omit, ["rng_stir", "rng_seed"]);
}

#[test]
fn a_spec_without_selectors_gets_a_notice() {
    assert!(
        matches!(&Spec::parse("").unwrap().notices[..], [only] if only.contains("no selectors"))
    );
}

#[test]
fn state_beyond_the_console_needs_a_segment_of_the_game() {
    let bags = "[selectors.x]\nkind = 'bag'\nitems = 255\ninstances = 8";
    assert_refused(bags, "1: selectors.x: ", "cartridge RAM");
    let spec = Spec::parse(&format!("[segments]\nbss = 'WRAM'\n{bags}"));
    assert!(spec.unwrap().notices[0].contains("WRAM must lie in cartridge RAM"));
    assert_refused(&bags.replace("= 8", "= 33"), "1: selectors.x: ", "only 8192");
}

#[test]
fn every_key_is_in_an_example_and_every_example_is_a_selector() {
    for kind in KINDS {
        for example in kind.examples {
            let text = format!("[selectors.x]\nkind = '{}'\n{example}", kind.name);
            Spec::parse(&text).expect(&text);
        }
        for key in kind.keys() {
            let start = format!("{} = ", key.name);
            let mut lines = kind.examples.iter().flat_map(|example| example.lines());
            assert!(lines.any(|line| line.starts_with(&start)), "{}: {}", kind.name, key.name);
        }
    }
    for key in common_keys() {
        let text =
            format!("[selectors.x]\nkind = 'bag'\nitems = 7\n{} = {}", key.name, key.example);
        Spec::parse(&text).expect(&text);
    }
    for key in top_keys() {
        Spec::parse(&format!("{} = {}", key.name, key.example)).expect(key.name);
    }
}

#[test]
fn a_table_of_the_exports_own_gives_way_to_a_name_in_the_spec() {
    let choose = "[selectors.x]\nkind = 'choose'\ncount = 2\narray = 'rng_table'";
    let bag =
        "[selectors.x]\nkind = 'bag'\nitems = ['a', 'b', 'a', 'c', 'a', 'b', 'a', 'c', 'opening']";
    for (text, name) in [(choose, "rng_table"), (bag, "x_opening")] {
        let assembly = nespick_engine::compile(&Spec::parse(text).unwrap()).unwrap();
        assert!(assembly.datum(name).is_none() && assembly.datum(&format!("{name}_2")).is_some());
    }
}
