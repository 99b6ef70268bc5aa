//! What only the llvm-mos route has. The other files run their games on both routes.

use nespick_cli::toolchain::mos::ir;

use crate::build::{BUILD_WITH_MOS, package};
use crate::cartridge::{configure, with_assembly};
use crate::user::{Folder, NESPICK, assert_mentions, repository, succeed};

#[test]
fn a_missing_or_old_sdk_is_told_what_to_install() {
    let folder = package("", "input()");
    let build = BUILD_WITH_MOS.replacen("nespick", &format!("PATH=bin '{NESPICK}'"), 1);
    assert_mentions(&folder.fail(&build), &["SDK is missing", "llvm-mos-sdk/releases", "PATH"]);
    folder.write("bin/mos-nes-nrom-clang", "#!/bin/sh\necho clang version 17.0.0");
    folder.run("chmod +x bin/*");
    assert_mentions(
        &folder.fail(&build),
        &["too old", "17.0.0", "20.1.0", "llvm-mos-sdk/releases"],
    );
}

#[test]
fn an_older_llvm_accepts_the_cartridge_s_ir() {
    let folder = Folder::new();
    let mut build = folder.shell("nespick build \"$0\"/rom --out rom.nes --keep");
    succeed(build.arg(repository()));
    folder.write("mos.ll", ir::for_llvm_mos(&folder.text("rom.ll"), &Default::default()).unwrap());
    // Later versions no longer have the flag.
    let check = |file| format!("llvm-as {file} 2>/dev/null || llvm-as -opaque-pointers {file}");
    folder.run(&check("mos.ll"));
    assert_mentions(&folder.fail(&check("rom.ll")), &["error"]);
}

#[test]
#[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
fn what_the_sdk_cannot_do_is_refused_by_name() {
    let folder = package("", "input()");
    folder.write("game/board.cfg", "");
    for (settings, wanted) in [
        ("linker_file = 'board.cfg'\nprg_rom_kb = 32\nchr_rom_kb = 0", "`linker_file`"),
        ("reserved_ram = [{ start = 16, size = 1 }]", "registers in $0000 to $001F"),
    ] {
        configure(&folder, settings);
        assert_mentions(&folder.fail(BUILD_WITH_MOS), &[wanted]);
    }
    let callback = with_assembly(
        "",
        ".export visit\nvisit: rts",
        "extern \"C\" { fn visit(hook: extern \"C\" fn(&u8) -> u8) -> u8; }
         extern \"C\" fn peek(byte: &u8) -> u8 { *byte }",
        "visit(peek)",
    );
    assert_mentions(&callback.fail(BUILD_WITH_MOS), &["game::peek", "call it by name"]);
    let segment =
        with_assembly("cartridge_ram = true", ".segment \"CARTRIDGE_BSS\"\n.res 1", "", "input()");
    assert_mentions(&segment.fail(BUILD_WITH_MOS), &["extra.s", "CARTRIDGE_BSS"]);
    let crowded = package(
        "#[no_mangle] static mut LEVEL: [u8; 1270] = [0; 1270];
         #[no_mangle] extern \"C\" fn nmi() { core::hint::black_box([1u8; 150]); }",
        "input()",
    );
    assert_mentions(&crowded.fail(BUILD_WITH_MOS), &["RAM is short", "soft stack"]);
}
