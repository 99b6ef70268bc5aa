//! `nespick export`.

use crate::user::{Folder, NESPICK, assert_mentions, succeed};

const SPEC: &str = "generator = 'fair16'\n[selectors.piece]\nkind = 'bag'\nitems = 7\nzeropage = true\n\
                    [selectors.die]\nkind = 'range'\ncount = 6\n";
const FILES: [&str; 3] = ["nespick.h", "nespick.inc", "nespick.s"];

fn exported(spec: &str) -> Folder {
    let folder = Folder::new();
    folder.write("game.toml", spec);
    assert_mentions(
        &folder.run("nespick export game.toml --out out"),
        &["ROM", "RAM", "zero page"],
    );
    folder
}

fn contents(folder: &Folder) -> [String; 3] {
    assert_eq!(folder.list("out"), FILES);
    FILES.map(|name| folder.text(&format!("out/{name}")))
}

#[test]
fn the_same_spec_gives_the_same_bytes_and_a_failure_leaves_them() {
    let (folder, elsewhere) = (exported(SPEC), exported(&format!("# Elsewhere\r\n{SPEC}")));
    assert_eq!(contents(&folder), contents(&elsewhere));

    folder.write("game.toml", SPEC.replace("count", "cont"));
    let complaint = folder.fail("nespick export game.toml --out out");
    assert!(complaint.starts_with("error: game.toml:8: selectors.die.cont: unknown key"));
    assert_eq!(complaint.lines().count(), 1);
    assert_eq!(contents(&folder), contents(&elsewhere));

    folder.write("game.toml", "");
    let complaint = folder.fail("nespick export game.toml --out out/nespick.s");
    assert_mentions(&complaint, &["out/nespick.s is a file, not a folder"]);
    folder.run("rm out/nespick.h; mkdir out/nespick.h");
    assert_mentions(&folder.fail("nespick export game.toml --out out"), &["nespick.h", "folder"]);
    assert_eq!(folder.list("out"), FILES);
    assert_eq!(folder.text("out/nespick.s"), elsewhere.text("out/nespick.s"));
}

#[test]
fn the_files_describe_themselves_and_suit_each_tool() {
    let folder = exported(SPEC);
    let [header, include, source] = contents(&folder);
    for text in [&header, &include, &source] {
        assert_mentions(text, &[env!("CARGO_PKG_VERSION"), "Zlib OR MIT OR Apache-2.0"]);
    }
    for routine in
        ["rng_seed", "rng_stir", "rng_next", "piece_init", "piece_next", "piece_peek", "die_init"]
    {
        let above = source.split_once(&format!(".export {routine}\n")).expect(routine).0;
        let heading = above.rsplit("\n\n").next().unwrap();
        assert_mentions(heading, &["; In: ", "; Out: ", "; Clobbers: ", "; Bytes: ", "; Cycles: "]);
    }
    assert!(!source.contains("_ZN") && !source.contains("alloc_"), "names must be readable");

    // The size both ways, and a one-file game that includes everything twice over.
    folder.write("import.s", ".import piece_state_size\n.assert piece_state_size = 8, error\n");
    folder.write("whole.s", ".include \"nespick.inc\"\n.include \"nespick.inc\"\n.assert piece_state_size = 8, error\nlda piece_state\njsr die_next\n.include \"nespick.s\"\n");
    folder.write("game.c", "#include \"nespick.h\"\n#include \"nespick.h\"\nint f(void) { return piece_next() + piece_state[piece_state_size - 1] + die_state_size; }\n");
    folder.run(
        "ca65 out/nespick.s; ca65 import.s; ca65 -I out whole.s
         ld65 -t none -o a.bin import.o out/nespick.o; ld65 -t none -o b.bin whole.o
         cc65 -I out game.c
         cc -D__mos__ -std=c89 -pedantic -Wall -Werror -fsyntax-only -I out game.c",
    );
}

#[test]
fn only_what_the_spec_names_is_exported() {
    let source = exported("profile = 'small'").text("out/nespick.s");
    let exports = source.lines().filter_map(|line| line.strip_prefix(".export")?.split(' ').nth(1));
    let mut names: Vec<&str> = exports.filter(|name| !name.starts_with('_')).collect();
    names.sort();
    assert_eq!(names, ["rng_next", "rng_seed", "rng_state", "rng_state_size:", "rng_stir"]);
    assert!(!source.contains(".byte"), "the small profile has no tables");
}

/// Run in cc65's own simulator, since what matters here is its compiler's view of X.
#[test]
fn cc65_widens_results_correctly_at_any_optimisation() {
    let folder = exported(&format!("{SPEC}[selectors.tile]\nkind = 'sweep'\ncount = 960"));
    folder.write(
        "sums.c",
        r#"#include <stdio.h>
           #include "nespick.h"
           int main(void) {
               unsigned pieces = 0, bytes = 0, turn;
               unsigned long tiles = 0;
               rng_seed(0x1234);
               for (turn = 0; turn < 10; ++turn) bytes += rng_next();
               piece_init();
               tile_init();
               for (turn = 0; turn < 70; ++turn) pieces += piece_next();
               do tiles += tile_next(); while (tile_done() == 0);
               printf("%u %u %lu", bytes, pieces, tiles);
               return 0;
           }"#,
    );
    let mut rng = nespick::Rng::new(0x1234);
    let bytes: u16 = (0..10).map(|_| u16::from(nespick::Source::next_byte(&mut rng))).sum();
    for options in ["", "-O", "-Oirs -Cl"] {
        let script = format!(
            "cl65 -t sim6502 {options} -I out -o sums sums.c out/nespick.s; sim65 -x 9000000 sums"
        );
        assert_eq!(folder.run(&script), format!("{bytes} 210 {}", 959 * 960 / 2), "{options}");
    }
}

#[test]
fn the_help_s_own_spec_exports() {
    let folder = Folder::new();
    let help = folder.run("nespick --help");
    let spec = help.split_once("game.toml:\n").unwrap().1.split_once("Run `").unwrap().0;
    folder.write("game.toml", spec);
    folder.run(help.split('`').find(|part| part.starts_with("nespick export game.toml")).unwrap());
    assert_mentions(&folder.text("src/nespick.inc"), &["target_next", "fair16"]);
}

#[test]
fn export_and_explain_need_no_other_program_and_no_cache() {
    let folder = Folder::new();
    folder.write("game.toml", SPEC);
    for arguments in [&["export", "game.toml", "--out", "out"][..], &["explain", "game.toml"]] {
        let mut command = folder.command(NESPICK);
        command.args(arguments).env_clear().env("PATH", "").env("HOME", folder.path("home"));
        assert_mentions(&succeed(&mut command), &["piece"]);
    }
    assert_eq!(folder.list("."), ["game.toml", "out"]);
}

#[test]
fn the_export_says_which_generator_it_chose_and_why() {
    let folder = Folder::new();
    for (items, choice) in [
        (7, "fair16 in the fast profile, as no selector needs more than 16 bits"),
        (52, "fair32, as `deck` can hold over 32 entries"),
    ] {
        folder.write("game.toml", format!("selectors.deck = {{ kind = 'bag', items = {items} }}"));
        let said = folder.run("nespick export game.toml --out out 2>&1");
        assert!(said.contains(choice) && !said.contains("notice"), "{said}");
        assert_mentions(&folder.text("out/nespick.s"), &[choice, "rng_state_size = "]);
    }
}

#[test]
fn check_writes_nothing_and_fails_on_any_difference_but_line_ends() {
    let folder = exported(SPEC);
    let check = "nespick export game.toml --out out --check";
    folder.write("out/nespick.s", folder.text("out/nespick.s").replace('\n', "\r\n"));
    let before = contents(&folder);
    folder.run(check);

    assert_mentions(&folder.fail(&format!("{check} --syntax asm6")), &["nespick.asm is missing"]);
    folder.write("game.toml", SPEC.replace("count = 6", "count = 5"));
    assert_mentions(&folder.fail(check), &["nespick.s differs at line", "export again"]);
    assert_eq!(contents(&folder), before);
    folder.fail("nespick export game.toml --out elsewhere --check");
    assert!(!folder.path("elsewhere").exists());
}

#[test]
fn max_cycles_allows_the_worst_case_and_refuses_one_less_with_advice() {
    let slow = format!("profile = 'small'\n{SPEC}");
    let table = exported(&slow).run("nespick export game.toml --out out");
    let row = table.lines().find(|line| line.starts_with("die_next")).unwrap();
    let worst: u32 = row.split_whitespace().nth(3).unwrap().parse().unwrap();

    let folder = exported(&format!("{slow}max_cycles = {worst}"));
    let before = contents(&folder);
    let tight = format!("{slow}max_cycles = {}\n", worst - 1);
    folder.write("game.toml", &tight);
    let complaint = folder.fail("nespick export game.toml --out out");
    let start =
        format!("game.toml:10: selectors.die.max_cycles: `die_next` can take {worst} cycles");
    assert_mentions(
        &complaint,
        &[&start, "steady = true", "4 or 8", "profile = \"fast\", which gives"],
    );
    assert!(!complaint.contains("zeropage"), "a die has no state to move");
    assert_eq!(contents(&folder), before);
    exported(&format!("{tight}steady = true"));
}

#[test]
fn a_full_disk_or_closed_output_leaves_earlier_files_and_never_panics() {
    let folder = exported(SPEC);
    folder.run("nespick explain game.toml --html page.html");
    let before = (contents(&folder), folder.text("page.html"));
    folder.write("game.toml", SPEC.replace("count = 6", "count = 5"));
    for command in
        ["nespick export game.toml --out out", "nespick explain game.toml --html page.html"]
    {
        // A limit on the size of files makes a write fail half-way, as a full disk does.
        assert_mentions(
            &folder.fail(&format!("trap '' XFSZ; ulimit -f 2; {command}")),
            &["cannot write"],
        );
        assert_mentions(&folder.fail(&format!("{command} >/dev/full")), &["cannot print"]);
        folder.fail(&format!("{command} >/dev/full 2>/dev/full"));
        assert_eq!((contents(&folder), folder.text("page.html")), before);
    }
    assert_eq!(folder.list("."), ["game.toml", "out", "page.html"]);

    folder.write("game.toml", "");
    folder.run("nespick export game.toml --out out 2>/dev/full");
    folder.run("nespick export game.toml --out out >&- 2>&-");
    folder.fail("nespick export gone.toml --out out 2>/dev/full");
}

#[test]
fn a_file_that_is_too_big_is_named() {
    let folder = Folder::new();
    folder.write("over.toml", "#".repeat((1 << 20) + 1));
    assert_mentions(&folder.fail("nespick export over.toml --out out"), &["over.toml", "1 MiB"]);
}

#[test]
fn a_missing_spec_is_named() {
    assert_mentions(
        &Folder::new().fail("nespick export gone.toml --out out"),
        &["cannot read gone.toml"],
    );
}

#[test]
fn only_an_earlier_output_of_the_same_kind_and_prefix_is_replaced() {
    let folder = exported(SPEC);
    folder.write("two.toml", format!("prefix = 'p2_'\n{SPEC}"));
    folder.write("mine/nespick.h", "/* my own */");
    folder.run("nespick export game.toml --out flat --syntax asm6; nespick explain game.toml --html a.html");
    for (command, path) in [
        ("export two.toml --out out", "out/nespick.s"),
        ("export two.toml --out flat --syntax nesasm", "flat/nespick.asm"),
        ("export game.toml --out mine", "mine/nespick.h"),
        ("explain game.toml --html two.toml", "two.toml"),
    ] {
        let before = folder.text(path);
        assert_mentions(&folder.fail(&format!("nespick {command}")), &[path, "--force"]);
        assert_eq!(folder.text(path), before);
        folder.run(&format!("nespick {command} --force; nespick {command}"));
        assert_ne!(folder.text(path), before);
    }
    assert_mentions(&folder.fail("nespick export game.toml --out out"), &["--force"]);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through_and_permissions_are_kept() {
    let folder = exported(SPEC);
    let fresh = contents(&folder);
    folder.run(
        "mkdir real; mv out/nespick.s real; echo >> real/nespick.s; chmod 640 real/nespick.s
         ln -s ../real/nespick.s out; ln -sf ../real/new.h out/nespick.h; ln -s loop loop
         nespick export game.toml --out out
         test -L out/nespick.s -a -L out/nespick.h; ls -l real/nespick.s | grep -q '^-rw-r-----'",
    );
    assert_eq!((contents(&folder), folder.list("real").len()), (fresh, 2));
    assert_mentions(&folder.fail("nespick explain game.toml --html loop"), &["circle"]);
    let locked = "chmod 440 real/nespick.s; nespick export game.toml --out out";
    assert_mentions(&folder.fail(locked), &["read-only"]);
}

#[test]
fn a_mean_that_rests_on_an_input_names_it() {
    let folder = Folder::new();
    folder.write("game.toml", "selectors.mix = { kind = 'shuffle', array = 'deck' }");
    let said = folder.run("nespick export game.toml --out out");
    assert_mentions(&said, &["mix_next: The mean is for length = 8."]);
    assert_mentions(&folder.text("out/nespick.s"), &["The mean is for length = 8."]);
}
