//! One spec gives the host's sequence in the assemblers that have a linker.

use nespick_engine::export::syntax::{CA65, LLVM_MOS};
use nespick_engine::export::{calling_lines, files};
use nespick_engine::{Spec, compile};

use crate::game::{ENTRY, Game, PORT, games, run, run_cartridge};
use crate::tools::Folder;

const IN_RAM: u16 = 0x0500;
const EXPORTS: &str = ".export alive: absolute, deck, fits, roll8, OBJ_BOMB, temp\n";

#[test]
fn ca65_with_the_export_as_an_object() {
    for game in games() {
        let folder = Folder::with(&game.files(&CA65));
        let arrays: String = game.definitions(&CA65) + EXPORTS;
        let opening = ".include \"nespick.inc\"\n.segment \"GAME\"\n";
        folder.write("game.s", &format!("{opening}{arrays}{}", game.in_assembly()));
        folder.run("cl65", "-t none -C game.cfg -o game.bin nespick.s game.s");
        let rom: Vec<u8> = folder.read("game.bin");
        assert_eq!(run(&rom, ENTRY), game.expected());
        // The linker's configuration starts the constants on a page.
        if game.spec.align_tables {
            game.assert_our_bytes(&rom);
        }
    }
}

/// Such a game may already have symbols named like our fields, and may define an array at any point.
#[test]
fn ca65_with_the_export_included() {
    let game = Game::new("generator = 'fair16'\npreserve = ['x']", 0);
    let aliases = game.assembly.routines.iter().flat_map(|routine| &routine.aliases);
    let mut names: Vec<&str> = aliases.map(|alias| alias.name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    names.retain(|&name| name != "piece_queue");
    assert!(names.contains(&"rng_low") && names.contains(&"saved_x"), "{names:?}");
    let theirs: String = names.iter().map(|name| format!("{name} = $0777\n")).collect();
    let theirs: String =
        theirs + ".segment \"LOW\": zeropage\nalive: .res 12\n.code\ndeck = $0600\nOBJ_BOMB = 77\n";
    let ours = ".include \"nespick.inc\"\n.include \"nespick.s\"\n";
    let folder = Folder::with(&game.files(&CA65));
    for opening in [format!("{theirs}{ours}"), format!("{ours}{theirs}")] {
        folder.write("game.s", &format!("{opening}.segment \"GAME\"\n{}", game.in_assembly()));
        folder.run("cl65", "-t none -C game.cfg -o game.bin game.s");
        assert_eq!(run(&folder.read("game.bin"), ENTRY), game.expected());
    }
}

#[test]
fn a_game_s_own_constant_is_never_taken_for_an_item() {
    let folder = Folder::with(&Game::new("", IN_RAM).files(&CA65));
    folder.write("game.s", "loot_key = 9\n.include \"nespick.inc\"\n");
    let (succeeded, text) = folder.attempt("ca65", "game.s");
    assert!(!succeeded && text.contains("loot_key"), "{text}");
}

#[test]
fn the_calling_lines_assemble_with_ca65() {
    let game = Game::new("", IN_RAM);
    let folder = Folder::with(&game.files(&CA65));
    let lines: String = calling_lines(&game.spec, &CA65);
    assert!(game.units[1..].iter().all(|unit| lines.contains(&format!("jsr {}_next", unit.name))));
    let opening =
        format!("frames = 0\nfits = $C000\nroll8 = $C000\n{}{EXPORTS}", game.definitions(&CA65));
    folder.write("game.s", &format!("{opening}.segment \"GAME\"\n{lines}"));
    folder.run("cl65", "-t none -C game.cfg -o game.bin nespick.s game.s");
}

#[test]
fn a_selector_lies_in_its_segment_and_finds_an_array_in_a_scope() {
    let text = "selectors.loot = { kind = 'weighted', weights = [5, 2, 2, 1], segment = 'BANK3' }
        selectors.foe = { kind = 'choose', array = 'Enemy::hp + $02', count = 3 }";
    let spec = Spec::parse(text).unwrap();
    let folder =
        Folder::with(&files(&spec, &compile(&spec).unwrap(), &Default::default(), &CA65).unwrap());
    let source = format!(
        ".scope Enemy\nhp = $0500\n.endscope\n.include \"nespick.s\"\n.segment \"GAME\"\n\
         .assert loot_next >= $F800 && loot_ends >= $F800 && foe_next < $C000 && rng_table < $C000, lderror\n\
         lda #1\nsta $0500\nsta $0503\njsr foe_next\nsta {PORT}\nrts\n"
    );
    folder.write("game.s", &source);
    folder.run("cl65", "-t none -C game.cfg -o game.bin game.s");
    assert_eq!(run(&folder.read("game.bin"), ENTRY), [1]);
}

#[test]
fn a_scratch_that_leaves_the_zero_page_stops_the_linker() {
    let spec = Spec::parse("scratch = 'temp'\nselectors.it = { kind = 'bag', items = 7 }").unwrap();
    let folder =
        Folder::with(&files(&spec, &compile(&spec).unwrap(), &Default::default(), &CA65).unwrap());
    folder.write("game.s", "temp = $100\n.include \"nespick.s\"\n.segment \"GAME\"\n");
    let (succeeded, said) = folder.attempt("cl65", "-t none -C game.cfg -o game.bin game.s");
    assert!(!succeeded && said.contains("bytes of zero page"), "{said}");
}

#[test]
#[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
fn llvm_mos() {
    for game in games() {
        let folder = Folder::with(&game.files(&LLVM_MOS));
        // The SDK has the first 32 bytes of the zero page.
        let source = format!(
            ".include \"nespick.inc\"\n.global main, alive, deck, fits, roll8, OBJ_BOMB, temp\n\
             alive = $0500\ndeck = $0600\nOBJ_BOMB = 77\ntemp = $E0\n.text\n\
             main: lda #0\ntax\nclear: sta deck,x\ninx\nbne clear\njsr game\nidle: jmp idle\ngame:\n{}",
            game.in_assembly()
        );
        folder.write("game.s", &source);
        let reserved = game.assembly.usage().zeropage;
        folder.run(
            "mos-nes-nrom-clang",
            &format!("-mreserve-zp={reserved} -o game.nes game.s nespick.s"),
        );
        assert_eq!(run_cartridge(&folder.read("game.nes")), game.expected());
    }
    crate::guides::follow("llvm-mos");
}
