//! An export is right wherever a game with no linker puts it, or stops the assembler with our words.

use nespick_engine::export::{File, Syntax};

use crate::game::{ENTRY, Game, run};
use crate::tools::{Folder, path_from};

#[derive(Clone, Copy, PartialEq)]
enum Assembler {
    Asm6,
    Nesasm,
    /// ca65 on the files for asm6, respelt. Given plain numbers, it shortens addresses as asm6 does.
    StandIn,
}

/// Where the zero page's variables, the others and the game's array `deck` start.
#[derive(Debug, Clone, Copy)]
struct Places(u16, u16, u16);

const ONE_AREA: &str = "MEMORY { ALL: start = 0, size = $10000; }
    SEGMENTS { CODE: load = ALL; BSS: load = ALL, type = bss; }";

const USUAL: Places = Places(0x20, 0x200, 0x600);

impl Assembler {
    /// `before` and `after` are lines of the game's. It gives the ROM, or what was said against it.
    fn build(
        self,
        game: &Game,
        Places(zero_page, ram, deck): Places,
        before: &str,
        after: &str,
    ) -> Result<Vec<u8>, String> {
        let syntax = if self == Self::Nesasm { Syntax::Nesasm } else { Syntax::Asm6 };
        let (mut files, calls) = (game.files(syntax), game.in_assembly());
        let opening = format!("alive = $700\ndeck = {deck}\n{before}\n");
        let [zp_file, ram_file, code_file] =
            ["_zp", "_ram", ""].map(|it| format!("  .include \"nespick{it}.asm\"\n"));
        let source = match self {
            Self::Asm6 => format!(
                "{opening}.enum {zero_page}\n{zp_file}.ende\n.enum {ram}\n{ram_file}.ende\n\
                 .org $8000\n{code_file}{after}\n.org {ENTRY}\n{calls}.org $10000\n"
            ),
            Self::Nesasm => format!(
                "  .inesprg 2\n{opening}  .rsset {zero_page}\n{zp_file}  .rsset {ram}\n{ram_file}  \
                 .bank 0\n  .org $8000\n{code_file}{after}\n  .bank 2\n  .org {ENTRY}\n{calls}  \
                 .bank 3\n  .org $FFFF\n  .db 0\n"
            ),
            Self::StandIn => {
                files.iter_mut().for_each(respell);
                format!(
                    "{opening}.bss\n.org {zero_page}\n{zp_file}.org {ram}\n{ram_file}\
                     .code\n.org $8000\n{code_file}.res {ENTRY} - *\n{calls}.res $10000 - *\n"
                )
            }
        };
        self.assemble(&files, &source)
    }

    fn assemble(self, files: &[File], source: &str) -> Result<Vec<u8>, String> {
        let folder = Folder::with(files);
        folder.write("game.s", source);
        folder.write("flat.cfg", ONE_AREA);
        let (succeeded, said) = match self {
            Self::Asm6 => folder.attempt(&path_from("ASM6"), "game.s game.nes"),
            Self::Nesasm => folder.attempt(&path_from("NESASM"), "game.s"),
            Self::StandIn => folder.attempt("cl65", "-t none -C flat.cfg -o game.nes game.s"),
        };
        if !succeeded || said.contains("error(s)") {
            return Err(said);
        }
        let mut rom = folder.read("game.nes");
        Ok(rom.split_off(rom.len() - 0x8000))
    }

    fn check_places(self) {
        // Without X to keep, more instructions index by it.
        for game in ["", "preserve = []\ninline = false"].map(|settings| Game::new(settings, 0x700))
        {
            let usage = game.assembly.usage();
            let (zero_page, ram) = (usage.zeropage as u16, usage.ram as u16);
            let mut all = vec![Places(0x100 - zero_page, 0x200, 0)];
            all.extend([0xF8, 0xFF, 0x100, 0x101, 0x5FB].map(|deck| Places(0, 0x200, deck)));
            all.extend([Places(0, 0x700 - ram, 0x200), Places(0x100 - zero_page, 0x200, 0x600)]);
            // Each state in turn starts at $0100, and straddles it. The stack needs the top of that page.
            let variables =
                game.assembly.data.iter().filter(|it| it.memory == nespick_lower::Memory::Ram);
            let starts = variables.scan(0, |end, it| {
                Some((std::mem::replace(end, *end + it.bytes as u16), it.bytes))
            });
            for (start, _) in starts.filter(|&(_, bytes)| bytes > 1) {
                all.extend([0x100, 0xFE, 0x400, 0x3FE].map(|edge| Places(0, edge - start, 0x600)));
            }
            for places in all {
                assert!(places.0 > 0 || places.1 >= zero_page, "{places:?} overlap");
                let rom = self
                    .build(&game, places, "", "")
                    .unwrap_or_else(|said| panic!("{places:?}: {said}"));
                assert!(run(&rom, ENTRY) == game.expected(), "{places:?}");
            }
        }
    }

    fn check_stops(self) {
        let game = Game::new("", 0x700);
        let (zero_page, ram) =
            (game.assembly.usage().zeropage as u16, game.assembly.usage().ram as u16);
        let [exactly, too_few] =
            [ram, ram - 1].map(|room| format!("nespick_ram_limit = {}", USUAL.1 + room));
        self.build(&game, USUAL, &exactly, "").unwrap();
        for (places, before, reason) in [
            (Places(0x101 - zero_page, 0x200, 0x600), "", "must lie in the zero page"),
            (Places(0x20, 0x801 - ram, 0x600), "", "must lie within"),
            (Places(0x20, 0x5FFF, 0x600), "", "must lie within"),
            (Places(0xC0, 0, 0x600), "", "must lie within"),
            (USUAL, &too_few, "goes past nespick_ram_limit"),
            (USUAL, "nespick_zp_limit = $21", "goes past nespick_zp_limit"),
        ] {
            let said = self.build(&game, places, before, "").err();
            assert!(said.as_ref().is_some_and(|it| it.contains(reason)), "{places:?}: {said:?}");
        }

        let mut files =
            game.files(if self == Self::Nesasm { Syntax::Nesasm } else { Syntax::Asm6 });
        files.iter_mut().filter(|_| self == Self::StandIn).for_each(respell);
        let late = "  .org $8000\n  .include \"nespick.asm\"\n  .include \"nespick_zp.asm\"\n";
        let said = self.assemble(&files, late).unwrap_err();
        assert!(said.contains("include nespick_zp.asm before nespick.asm"), "{said}");
    }

    fn check_clashes(self) {
        let game = Game::new("", 0x700);
        for name in
            ["rng_seed", "rng_state", "rng_table", "piece_state", "piece_Z", "pill_state_size"]
        {
            let clash = format!("{name} = $10");
            for (before, after) in [(&*clash, ""), ("", &*clash)] {
                let said = self.build(&game, USUAL, before, after).err();
                assert!(
                    said.as_ref()
                        .is_some_and(|it| it.contains(name) || it.contains("already defined")),
                    "{name}: {said:?}"
                );
            }
        }
    }
}

/// ca65 refuses a clash of names itself, so it needs no macro for those.
fn respell(file: &mut File) {
    let (start, rest) = file.text.split_once(".macro").unwrap_or((&file.text, ".endm"));
    let text = format!("{start}{}", rest.split_once(".endm").unwrap().1);
    let without_check = |line: &str| match line.contains("_name ") && !line.starts_with(';') {
        true => format!(
            "{}\n",
            line.split_inclusive(':').next().filter(|it| it.ends_with(':')).unwrap_or("")
        ),
        false => format!("{line}\n"),
    };
    let words = [(".db", ".byte"), (".dw", ".word"), (".dsb", ".res"), ("= $\n", "= *\n")];
    let text = String::from_iter(text.lines().map(without_check));
    file.text = words.iter().fold(text, |text, (asm6, ca65)| text.replace(asm6, ca65));
}

#[test]
fn the_files_for_asm6_are_right_in_any_place_or_say_why_not() {
    Assembler::StandIn.check_places();
    Assembler::StandIn.check_stops();
}

#[test]
fn the_files_for_asm6_check_each_name_that_they_define() {
    let game = Game::new("prefix = 'p2_'", 0x700);
    let text = String::from_iter(game.files(Syntax::Asm6).into_iter().map(|file| file.text));
    let names = text.lines().filter_map(|line| Some(line.split_once([':', '='])?.0.trim()));
    let names = Vec::from_iter(names.filter(|it| it.starts_with("p2_") && !it.contains("np_")));
    assert!(names.len() > 80);
    for name in names {
        assert!(text.contains(&format!("_name {name}, ")), "{name}");
    }
}

#[test]
#[ignore = "no registry has asm6f: build it, and set ASM6 to its path"]
fn asm6() {
    Assembler::Asm6.check_places();
    Assembler::Asm6.check_stops();
    Assembler::Asm6.check_clashes();
}

#[test]
#[ignore = "no registry has NESASM: build it, and set NESASM to its path"]
fn nesasm() {
    Assembler::Nesasm.check_places();
    Assembler::Nesasm.check_stops();
    Assembler::Nesasm.check_clashes();
}
