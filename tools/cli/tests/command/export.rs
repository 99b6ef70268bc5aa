//! `nespick export`.

use std::path::PathBuf;

use crate::user::{Folder, NESPICK, assert_mentions, fail, succeed};

const SPEC: &str = "[selectors.piece]\nkind = 'bag'\nitems = 7\nzeropage = true\n\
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
    assert!(complaint.starts_with("error: game.toml:7: selectors.die.cont: unknown key"));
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
    assert_eq!(names, ["rng_next", "rng_seed", "rng_state", "rng_stir"]);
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
    let mut rng: nespick::Lfsr = nespick::Lfsr::new(0x1234);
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
    let table = help.lines().skip_while(|line| !line.contains("[selectors."));
    folder.write(
        "game.toml",
        table.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"),
    );
    folder.run(help.split('`').find(|part| part.starts_with("nespick export game.toml")).unwrap());
    assert_mentions(&folder.text("src/nespick.inc"), &["target_next"]);
}

fn rust_home() -> PathBuf {
    succeed(Folder::new().command("rustc").args(["--print", "sysroot"])).trim().into()
}

#[test]
fn a_missing_tool_gets_the_command_that_installs_it() {
    let folder = Folder::new();
    folder.write("game.toml", "");
    folder.run("mkdir bin; ln -s $(which true 2>/dev/null || echo /usr/bin/true) bin/true");
    let export = || {
        let mut command = folder.command(NESPICK);
        command
            .args(["export", "game.toml", "--out", "out"])
            .env("PATH", folder.path("bin"))
            .env_remove("RUSTC");
        command
    };
    assert_mentions(&fail(&mut export()), &["`rustc` is not installed", "rustup.rs"]);

    let rustc = rust_home().join("bin/rustc");
    assert_mentions(&fail(export().env("RUSTC", &rustc)), &["`ca65`", "apt install cc65"]);

    // A compiler whose installation has no source.
    let script = format!(
        "#!/bin/sh\n[ $1 = --print ] && echo /nowhere || exec '{}' \"$@\"\n",
        rustc.display()
    );
    folder.run(&format!("cat > bin/rustc <<'END'\n{script}END\nchmod +x bin/rustc"));
    let complaint = fail(export().env("NESPICK_CACHE_DIR", folder.path("cache")));
    assert_mentions(&complaint, &["rustup component add rust-src"]);
    assert!(!folder.path("out").exists());
}

#[test]
fn a_missing_spec_is_named() {
    assert_mentions(
        &Folder::new().fail("nespick export gone.toml --out out"),
        &["cannot read gone.toml"],
    );
}
