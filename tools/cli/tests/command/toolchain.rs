//! The Rust that `nespick build` finds, and its cache.

use crate::build::{BUILD, package, result};
use crate::user::{Folder, NESPICK, assert_mentions, fail, succeed};

#[test]
fn too_old_a_rust_is_told_the_version_before_anything_is_built() {
    let folder = package("", "input()");
    folder.write("old", "#!/bin/sh\nrustc \"$@\" | sed -E 's/ 1\\.[0-9]+\\.[0-9]+/ 1.88.0/'");
    let complaint =
        folder.fail(&format!("chmod +x old; RUSTC=$PWD/old NESPICK_CACHE_DIR=cache {BUILD}"));
    assert_mentions(&complaint, &["Rust 1.93 or newer", "1.88.0", "rustup update"]);
    assert!(!folder.path("cache").exists());
}

/// Gives `folder` a cache of its own that starts with the real one's `core`, which is slow to make.
fn borrow_core(folder: &Folder, cache: &str) {
    let toolchain = nespick_cli::toolchain::Toolchain::get().unwrap();
    let version = toolchain.sysroot().parent().unwrap().file_name().unwrap();
    let mut copy = folder.shell("mkdir -p \"$1\"; cp -Rp \"$0\" \"$1\"");
    succeed(copy.arg(toolchain.sysroot()).arg(folder.path(cache).join(version)));
}

#[test]
fn an_unfinished_cache_is_made_again_and_paths_may_have_spaces() {
    let folder = package("", "input() + 42");
    borrow_core(&folder, "my cache");
    let build = format!("NESPICK_CACHE_DIR='my cache' CARGO_TARGET_DIR=\"$PWD/my target\" {BUILD}");
    folder.run(&build);
    folder.run("rm -r out; for file in my\\ cache/*/*/idle; do echo junk > \"$file\"; rm \"${file%idle}finished\"; done");
    folder.run(&build);
    assert_eq!(result(&folder), 42);
}

#[test]
fn a_missing_tool_gets_the_command_that_installs_it() {
    let folder = package("", "input()");
    folder.run(BUILD);
    let build = || {
        let mut command = folder.command(NESPICK);
        command.args(["build", "game", "--out", "new/game.nes"]);
        command.env("PATH", folder.path("bin")).env_remove("RUSTC");
        command
    };
    assert_mentions(&fail(&mut build()), &["`rustc` is not installed", "rustup.rs"]);
    let rustc = format!("{}/bin/rustc", folder.run("rustc --print sysroot").trim());
    assert_mentions(&fail(build().env("RUSTC", &rustc)), &["`ca65`", "apt install cc65"]);

    // A compiler whose installation has no source, and installers that cannot get it.
    folder.write(
        "bin/rustc",
        format!(
            "#!/bin/sh\n[ \"$*\" = '--print sysroot' ] && echo /nowhere || exec '{rustc}' \"$@\""
        ),
    );
    folder.run(
        "ln -s $(which false) bin/micromamba; ln -s $(which false) bin/rustup; chmod +x bin/rustc",
    );
    let complaint = folder.fail("PATH=$PWD/bin:$PATH RUSTC=$PWD/bin/rustc NESPICK_CACHE_DIR=cache nespick build game -o new/game.nes");
    assert_mentions(&complaint, &["rustup component add rust-src"]);
    assert!(!folder.path("new").exists());
}
