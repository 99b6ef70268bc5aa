//! `nespick build`.

use nespick_harness::{Console, Setup};

use crate::user::{Folder, assert_mentions};

pub const MANIFEST: &str = "[package]\nname = 'game'\nversion = '0.1.0'\nedition = '2021'\n";
pub const BUILD: &str = "nespick build game --out out/game.nes";
pub const BUILD_WITH_MOS: &str = "nespick build game --toolchain mos --out out/game.nes";

/// A package whose `main` stores `expression` at $0700. `input()` is 0, which LLVM cannot know.
pub fn package(items: &str, expression: &str) -> Folder {
    let folder = Folder::new();
    folder.write("game/Cargo.toml", MANIFEST);
    folder.write(
        "game/src/main.rs",
        format!(
            "#![no_std]\n#![no_main]\n{items}
             fn input() -> u8 {{ unsafe {{ (0x100 as *const u8).read_volatile() }} }}
             #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }}
             #[no_mangle] extern \"C\" fn main() -> ! {{
                 unsafe {{ (0x700 as *mut u8).write_volatile({expression}) }}
                 loop {{}}
             }}"
        ),
    );
    folder
}

/// What the ROM that [`BUILD`] wrote stores at $0700.
pub fn result(folder: &Folder) -> u8 {
    let mut console = Console::new(&folder.bytes("out/game.nes"), Setup::default()).unwrap();
    console.run_frames(8).unwrap();
    console.peek(0x700)
}

fn with_statics() -> Folder {
    package(
        "static mut SCORES: [u8; 20] = [7; 20];
         #[inline(never)] fn add_bonus(player: u8) -> u8 {
             unsafe { SCORES[usize::from(player)] += 35; SCORES[usize::from(input())] }
         }",
        "add_bonus(input())",
    )
}

#[test]
fn a_bare_package_becomes_a_rom_with_readable_symbols() {
    let folder = with_statics();
    assert_mentions(&folder.run(BUILD), &["out/game.nes", "bytes of ROM"]);
    assert_eq!(
        folder.list("out"),
        [
            "game.dbg",
            "game.nes",
            "game.nes.0.nl",
            "game.nes.1.nl",
            "game.nes.ram.nl",
            "game.nes.s",
            "game.nes.startup.s"
        ]
    );

    assert_eq!(result(&folder), 42);

    let main = folder.address("out/game.dbg", "main");
    assert_mentions(
        &folder.text("out/game.nes.0.nl"),
        &[&format!("${main:04X}#main#\n"), "add_bonus#"],
    );
    assert_mentions(&folder.text("out/game.nes.1.nl"), &["$FF00#startup_reset#"]);
    assert_mentions(&folder.text("out/game.nes.ram.nl").to_lowercase(), &["/14#", "scores#"]);

    let debug = folder.text("out/game.dbg");
    assert_mentions(&debug, &["oname=\"game.nes\"", "\"game_scores\",addrsize=absolute,size=20,"]);
    // Mesen would drop the labels of such a segment.
    assert!(!debug.contains("type=rw,oname"));
    let files = debug.lines().filter(|line| line.starts_with("file\t"));
    let names: Vec<&str> = files.map(|line| line.split('"').nth(1).unwrap()).collect();
    assert_eq!(names, ["game.nes.s", "game.nes.startup.s"]);
}

#[test]
fn neither_the_package_s_profile_nor_its_place_changes_the_rom() {
    let (plain, fussy) = (with_statics(), with_statics());
    let profile = "[profile.release]\nopt-level = 0\nlto = false\ndebug = true\noverflow-checks = true\n\
                   panic = 'unwind'\ncodegen-units = 4\nincremental = true\nstrip = true\n";
    fussy.write("game/Cargo.toml", format!("{MANIFEST}{profile}"));
    plain.run(BUILD);
    fussy.run("cd game; RUSTFLAGS=-Copt-level=1 nespick build . --out='../out/-my game, 2.NES'");
    assert!(plain.bytes("out/game.nes") == fussy.bytes("out/-my game, 2.NES"));
}

/// Cargo tells dependencies outside the workspace apart by their absolute paths.
#[test]
fn the_place_of_a_dependency_does_not_change_the_program() {
    let [first, second] = [(); 2].map(|()| {
        let folder = package("", "helper::place().as_bytes()[usize::from(input())]");
        folder.write(
            "game/Cargo.toml",
            format!("{MANIFEST}[dependencies]\nhelper.path = '../helper'"),
        );
        folder.write("helper/Cargo.toml", MANIFEST.replace("game", "helper"));
        folder.write(
            "helper/src/lib.rs",
            "#![no_std]\n#[inline(never)] pub fn place() -> &'static str { file!() }",
        );
        folder.run(&format!("{BUILD} --keep"));
        // The IR has the hashes in symbols, which decide the order of functions.
        (folder.text("out/game.ll"), folder.bytes("out/game.nes"))
    });
    assert_eq!(first.0, second.0);
    assert!(first.1 == second.1);
}

#[test]
fn a_workspace_s_packages_build_in_a_folder_with_a_comma() {
    let folder = package("", "input()");
    folder.run("cp -r game member; mv member game; mv game 'jam, 1985'");
    folder.write("jam, 1985/member/Cargo.toml", MANIFEST.replace("game", "member"));
    folder.write("jam, 1985/member/build.rs", "fn main() {}");
    let workspace = "[workspace]\nmembers = ['member']\ndefault-members = ['member']\n";
    folder.write("jam, 1985/Cargo.toml", format!("{MANIFEST}{workspace}"));
    folder.run(
        "unset CARGO_TARGET_DIR
         nespick build 'jam, 1985' --out root.nes
         nespick build 'jam, 1985/member' --out nespick-startup.nes",
    );
    assert!(folder.bytes("root.nes") == folder.bytes("nespick-startup.nes"));

    let complaint = folder.fail("CARGO_TARGET_DIR=$PWD/a,b nespick build 'jam, 1985' -o a.nes");
    assert_mentions(&complaint, &["no comma"]);
    folder.write("jam, 1985/Cargo.toml", format!("{workspace}resolver = '2'"));
    assert_mentions(&folder.fail("nespick build 'jam, 1985' -o a.nes"), &["only a workspace"]);
}

#[test]
fn what_the_console_cannot_run_is_refused_by_name() {
    for (items, expression, wanted) in [
        (
            "#[inline(never)] fn gravity(y: u8) -> u8 { (y as f32 * 9.8) as u8 }",
            "gravity(input())",
            ["gravity", "float"],
        ),
        (
            "#[inline(never)] fn flood(n: u8) -> u8 { if n < 2 { input() } else { flood(n - 1) ^ flood(n - 2) / 3 } }",
            "flood(input())",
            ["flood", "recurs"],
        ),
        (
            "#[no_mangle] static mut WORLD: [u8; 3000] = [0; 3000];",
            "WORLD[usize::from(input())]",
            ["world", "ram"],
        ),
        (
            "#[no_mangle] static LEVELS: [u8; 32700] = [1; 32700];",
            "(&raw const LEVELS[usize::from(input())]).read_volatile()",
            ["levels", "rom"],
        ),
    ] {
        let folder = package(items, expression);
        folder.write("out/game.nes", "earlier");
        assert_mentions(&folder.fail(&format!("{BUILD} --keep")).to_lowercase(), &wanted);
        assert_eq!(folder.list("out"), ["game.ll", "game.nes"]);
        assert_eq!(folder.text("out/game.nes"), "earlier");
    }
}

#[test]
fn an_unsuitable_package_is_told_why() {
    let folder = package("", "input() + missing");
    assert_mentions(&folder.fail(BUILD), &["src/main.rs", "cannot find value `missing`"]);
    assert_mentions(&folder.fail("nespick build game --out game.s"), &["must end in .nes"]);
    assert_mentions(&folder.fail("nespick build . --out game.nes"), &["no Cargo.toml"]);
    assert_mentions(&folder.fail("nespick build game/Cargo.toml -o game.nes"), &["not a folder"]);

    folder.write("game/src/main.rs", "fn main() {}");
    assert_mentions(&folder.fail(BUILD), &["#![no_std]", "#![no_main]"]);
    folder.write("game/src/bin/editor.rs", "");
    assert_mentions(&folder.fail(BUILD), &["several binaries", "editor"]);
    folder.run("rm -r game/src/*; touch game/src/lib.rs");
    assert_mentions(&folder.fail(BUILD), &["no binary"]);
    assert!(!folder.path("out").exists());
}

/// Without the fence, the first store to `FLASH` is dead and the NMI never sees it.
#[test]
fn atomics_and_fences_share_data_with_the_nmi() {
    let folder = package(
        "use core::sync::atomic::{compiler_fence, AtomicBool, AtomicU8, Ordering::*};
         static mut FLASH: u8 = 0;
         static SEEN: AtomicU8 = AtomicU8::new(0);
         static CAME: AtomicBool = AtomicBool::new(false);
         #[no_mangle] extern \"C\" fn nmi() {
             SEEN.store(SEEN.load(Relaxed) + unsafe { FLASH }, Relaxed);
             CAME.store(true, Relaxed);
         }
         unsafe fn flash(colour: u8) -> u8 {
             FLASH = colour;
             compiler_fence(SeqCst);
             (0x2000 as *mut u8).write_volatile(0x80);
             while !CAME.load(Relaxed) {}
             compiler_fence(SeqCst);
             FLASH = 0;
             SEEN.load(Relaxed)
         }",
        "flash(input() + 42)",
    );
    folder.run(BUILD);
    assert_eq!(result(&folder), 42);
}

#[test]
fn a_panic_handler_may_check_bounds_and_read_the_line() {
    let folder = package("", "\"GAME OVER\"[..usize::from(input()) + 10].len() as u8");
    let handler = "#[inline(never)] fn show(digit: u8) {
                       let digits = core::hint::black_box([40u8, 41, 42, 43, 44, 45, 46, 47]);
                       unsafe { (0x700 as *mut u8).write_volatile(digits[usize::from(digit)]) }
                   }
                   static mut LINE: u32 = 0;
                   #[panic_handler] fn panic(info: &core::panic::PanicInfo) -> ! {
                       let line = info.location().unwrap().line();
                       // The first panic brings on a second, in the line that is then shown.
                       let first = unsafe { core::ptr::replace(&raw mut LINE, line) } == 0;
                       show(if first { 200 } else { line as u8 });";
    let source = folder.text("game/src/main.rs");
    let plain = "#[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! {";
    folder.write("game/src/main.rs", source.replace(plain, handler));
    folder.run(BUILD);
    assert_eq!(result(&folder), 47);
}

#[test]
fn recursion_in_core_names_the_game_s_function_and_the_calls() {
    let folder = package(
        "#[inline(never)] fn rank(scores: &mut [u8]) -> u8 { *scores.select_nth_unstable(30).1 }",
        "rank(&mut core::hint::black_box([1; 60])[usize::from(input())..])",
    );
    let wanted = ["compile `game::rank`", "call itself", "`main` -> `game::rank` -> `core::"];
    assert_mentions(&folder.fail(BUILD), &wanted);
}
