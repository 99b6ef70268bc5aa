//! One spec gives the host's sequence, and our encoder's bytes, in every assembler.

use nespick_engine::export::{self, Language, Syntax, calling_lines};
use nespick_engine::measure::Costs;
use nespick_engine::{Spec, compile};

use crate::game::{ENTRY, Game, RAM, ZERO_PAGE, run};
use crate::tools::{Folder, path_from};

const IN_RAM: u16 = 0x0500;

/// Between them these have every generator's code and tables, and an array at address 0.
fn games() -> [Game; 3] {
    [
        Game::new("generator = 'fair16'\nalign_tables = true\npreserve = ['x', 'y']", IN_RAM),
        Game::new(
            "generator = 'fair16'\nprofile = 'small'\ninline = false\nomit = ['rng_next']",
            0,
        ),
        Game::new("generator = 'fair32'\nprefix = 'p2_'", IN_RAM),
    ]
}

fn array_addresses(game: &Game) -> String {
    game.arrays.iter().map(|(name, address)| format!("{name} = {address}\n")).collect()
}

/// Compares only where the export has something, as assemblers fill gaps differently.
fn assert_our_bytes(game: &Game, rom: &[u8]) {
    let (assembly, image) = (&game.assembly, game.image());
    let routines = assembly.routines.iter().map(|routine| (&routine.name, routine.bytes));
    let tables = assembly.data.iter().filter(|datum| datum.contents.is_some());
    for (name, bytes) in routines.chain(tables.map(|table| (&table.name, table.bytes))) {
        let start = usize::from(image.symbols[name]);
        assert_eq!(rom[start - 0x8000..][..bytes], image.memory[start..][..bytes], "{name}");
    }
}

#[test]
fn ca65_with_the_export_as_an_object() {
    for game in games() {
        let folder = Folder::with(&game.files(Syntax::Ca65));
        let arrays: String = array_addresses(&game) + ".export alive: absolute, deck\n";
        let opening = ".include \"nespick.inc\"\n.segment \"GAME\"\n";
        folder.write("game.s", &format!("{opening}{arrays}{}", game.in_assembly()));
        folder.run("cl65", "-t none -C game.cfg -o game.bin nespick.s game.s");
        let rom: Vec<u8> = folder.read("game.bin");
        assert_eq!(run(&rom, ENTRY), game.expected());
        // The linker's configuration starts the constants on a page.
        if game.spec.align_tables {
            assert_our_bytes(&game, &rom);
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
    assert!(names.contains(&"rng_low") && names.contains(&"saved_x"), "{names:?}");
    let theirs: String = names.iter().map(|name| format!("{name} = $0777\n")).collect();
    let theirs: String =
        theirs + ".segment \"LOW\": zeropage\nalive: .res 12\n.code\ndeck = $0600\n";
    let ours = ".include \"nespick.inc\"\n.include \"nespick.s\"\n";
    let folder = Folder::with(&game.files(Syntax::Ca65));
    for opening in [format!("{theirs}{ours}"), format!("{ours}{theirs}")] {
        folder.write("game.s", &format!("{opening}.segment \"GAME\"\n{}", game.in_assembly()));
        folder.run("cl65", "-t none -C game.cfg -o game.bin game.s");
        assert_eq!(run(&folder.read("game.bin"), ENTRY), game.expected());
    }
}

#[test]
fn a_game_s_own_constant_is_never_taken_for_an_item() {
    let folder = Folder::with(&Game::new("", IN_RAM).files(Syntax::Ca65));
    folder.write("game.s", "loot_key = 9\n.include \"nespick.inc\"\n");
    let (succeeded, text) = folder.attempt("ca65", "game.s");
    assert!(!succeeded && text.contains("loot_key"), "{text}");
}

#[test]
fn the_calling_lines_assemble_with_ca65() {
    let game = Game::new("", IN_RAM);
    let folder = Folder::with(&game.files(Syntax::Ca65));
    let lines: String = calling_lines(&game.spec, Language::Ca65);
    assert!(game.units[1..].iter().all(|unit| lines.contains(&format!("jsr {}_next", unit.name))));
    let opening = format!("frames = 0\n{}.export alive, deck\n", array_addresses(&game));
    folder.write("game.s", &format!("{opening}.segment \"GAME\"\n{lines}"));
    folder.run("cl65", "-t none -C game.cfg -o game.bin nespick.s game.s");
}

#[test]
fn what_nesasm_cannot_take_is_refused() {
    let long = "[selectors.the_next_enemy_position]\nkind = 'no-repeat'\ncount = 3".to_string();
    let table = |index: usize| {
        let items = Vec::from_iter((0..255).map(|item| (item + index) % 256));
        format!(
            "[selectors.s{index}]\nkind = 'weighted'\nweights = {:?}\nvalues = {items:?}\n",
            [1; 255]
        )
    };
    for (text, reason) in [(long, "by 4"), ((0..33).map(table).collect(), "a bank of NESASM")] {
        let spec = Spec::parse(&text).unwrap();
        let assembly = compile(&spec).unwrap();
        let files = |syntax| export::files(&spec, &assembly, &Costs::default(), syntax);
        let message: String = files(Syntax::Nesasm).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
        assert!(files(Syntax::Asm6).is_ok());
    }
}

#[test]
#[ignore = "no registry has asm6f: build it, and set ASM6 to its path"]
fn asm6() {
    for game in games() {
        let folder = Folder::with(&game.files(Syntax::Asm6));
        let source = |zero_page: u8| {
            format!(
                "{}.enum {zero_page}\n.include \"nespick_zp.asm\"\n.ende\n\
                 .enum {RAM}\n.include \"nespick_ram.asm\"\n.ende\n\
                 .org $8000\n.include \"nespick.asm\"\n.org {ENTRY}\ngame:\n{}.org $10000\n",
                array_addresses(&game),
                game.in_assembly()
            )
        };
        folder.write("game.asm", &source(ZERO_PAGE));
        folder.run(&path_from("ASM6"), "game.asm game.bin");
        let rom: Vec<u8> = folder.read("game.bin");
        assert_eq!(run(&rom, ENTRY), game.expected());
        // asm6 takes the shorter instructions for an array in the zero page.
        if game.arrays[0].1 == IN_RAM {
            assert_our_bytes(&game, &rom);
        }

        let lines: String = calling_lines(&game.spec, Language::Asm6);
        folder.write(
            "game.asm",
            &format!("frames = $F0\n{}.org $8000\n{lines}", array_addresses(&game)),
        );
        folder.run(&path_from("ASM6"), "game.asm game.bin");
    }
}

#[test]
#[ignore = "no registry has NESASM: build it, and set NESASM to its path"]
fn nesasm() {
    for game in games() {
        let folder = Folder::with(&game.files(Syntax::Nesasm));
        let opening = format!("  .inesprg 2\n{}", array_addresses(&game));
        let source = format!(
            "{opening}  .rsset {ZERO_PAGE}\n  .include \"nespick_zp.asm\"\n  \
             .rsset {RAM}\n  .include \"nespick_ram.asm\"\n  \
             .bank 0\n  .org $8000\n  .include \"nespick.asm\"\n  \
             .bank 2\n  .org {ENTRY}\ngame:\n{}  .bank 3\n  .org $FFFF\n  .db 0\n",
            game.in_assembly()
        );
        folder.write("game.asm", &source);
        folder.run(&path_from("NESASM"), "game.asm");
        let rom: Vec<u8> = folder.read("game.nes").split_off(16);
        assert_eq!(run(&rom, ENTRY), game.expected());
        assert_our_bytes(&game, &rom);

        let lines: String = calling_lines(&game.spec, Language::Nesasm);
        folder
            .write("game.asm", &format!("{opening}frames = $F0\n  .bank 0\n  .org $8000\n{lines}"));
        folder.run(&path_from("NESASM"), "game.asm");
    }
}
