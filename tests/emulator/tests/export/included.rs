//! An export is right wherever a game with no linker puts it, or stops the assembler with our words.

use nespick_engine::export::syntax::{self, Form, fill};
use nespick_engine::export::{File, Syntax, calling_lines, files};
use nespick_engine::{Spec, compile};

use crate::game::{ENTRY, Game, OWN_PARTS, RAM, ZERO_PAGE, games, run};
use crate::guides;
use crate::tools::Folder;

struct Assembler {
    syntax: &'static Syntax,
    /// A game's first lines, and those before the export, before its own code, and at its end.
    frame: [&'static str; 4],
    /// They turn `game.s` into `game.nes`, which ends in 32 KB of program.
    commands: &'static [(&'static str, &'static str)],
}

static ASM6: Assembler = Assembler {
    syntax: &syntax::ASM6,
    frame: ["", ".org $8000\n", ".org $C000\n", ".org $10000\n"],
    commands: &[("asm6", "game.s game.nes")],
};

/// ca65 on the files for asm6, respelt. Given plain numbers, it shortens addresses as asm6 does.
static STAND_IN: Assembler = Assembler {
    syntax: &syntax::ASM6,
    frame: [".bss\n", ".code\n.org $8000\n", ".res $C000 - *\n", ".res $10000 - *\n"],
    commands: &[("cl65", "-t none -C flat.cfg -o game.nes game.s")],
};

static NESASM: Assembler = Assembler {
    syntax: &syntax::NESASM,
    frame: [
        "  .inesprg 2\n",
        "  .bank 0\n  .org $8000\n",
        "  .bank 2\n  .org $C000\n",
        "  .bank 3\n  .org $FFFF\n  .db 0\n",
    ],
    commands: &[("nesasm", "game.s")],
};

static WLA_DX: Assembler = Assembler {
    syntax: &syntax::WLA_DX,
    frame: [
        ".memorymap\ndefaultslot 0\nslot 0 $8000 $8000\nslot 1 {zp} $100-{zp}\nslot 2 {ram} $400\n.endme\n.rombanksize $8000\n.rombanks 1\n",
        ".bank 0\n.orga $8000\n",
        ".orga $C000\n.16bit\n",
        "",
    ],
    commands: &[("wla-6502", "-o game.o game.s"), ("wlalink", "game.link game.nes")],
};

static DASM: Assembler = Assembler {
    syntax: &syntax::DASM,
    frame: [
        "  PROCESSOR 6502\n",
        "  SEG code\n  ORG $8000\n",
        "  ORG $C000\n",
        "  ORG $FFFF\n  dc.b 0\n",
    ],
    commands: &[("dasm", "game.s -f3 -ogame.nes")],
};

static ACME: Assembler = Assembler {
    syntax: &syntax::ACME,
    frame: ["", "* = $8000\n", "* = $C000\n", "* = $FFFF\n!byte 0\n"],
    commands: &[("acme", "-f plain -o game.nes game.s")],
};

static TASS: Assembler = Assembler {
    syntax: &syntax::TASS,
    frame: ["", "* = $8000\n", "* = $C000\n", "* = $FFFF\n.byte 0\n"],
    commands: &[("64tass", "-q -b -o game.nes game.s")],
};

/// Where the zero page's variables, the others and the game's array `deck` start.
#[derive(Debug, Clone, Copy)]
struct Places(u16, u16, u16);

const ONE_AREA: &str = "MEMORY { ALL: start = 0, size = $10000; }
    SEGMENTS { CODE: load = ALL; BSS: load = ALL, type = bss; }";

const USUAL: Places = Places(ZERO_PAGE as u16, RAM, 0x600);

impl Assembler {
    fn is_stand_in(&self) -> bool {
        self.commands[0].0 == "cl65"
    }

    fn inclusion(&self) -> &syntax::Inclusion {
        let Form::Included(inclusion) = &self.syntax.form else { panic!("it has a linker") };
        inclusion
    }

    /// `before` and `after` are lines of the game's. It gives the ROM, or what was said against it.
    fn build(
        &self,
        game: &Game,
        Places(zero_page, ram, deck): Places,
        before: &str,
        after: &str,
    ) -> Result<Vec<u8>, String> {
        let example = if self.is_stand_in() {
            ".org {address}\n.include \"{file}\""
        } else {
            self.inclusion().example
        };
        let variables = [("zp", zero_page, 1), ("ram", ram, 2)].map(|(name, address, slot)| {
            let (file, base) =
                (format!("nespick_{name}.asm"), format!("{}nespick_{name}", game.spec.prefix));
            fill(
                example,
                &[("file", &file), ("base", &base), ("address", &address), ("slot", &slot)],
            ) + "\n"
        });
        let symbols =
            game.definitions(self.syntax).replace(&format!(" {}", 0x600), &format!(" {deck}"));
        let ([first, export, own, last], include) =
            (self.frame, fill(self.syntax.include, &[("file", &"nespick.asm")]));
        let first = fill(first, &[("zp", &zero_page), ("ram", &ram)]);
        let (variables, calls) = (variables.concat(), game.in_assembly());
        self.assemble(game, &format!("{first}{symbols}{before}\n{variables}{export}{include}\n{after}\n{own}{calls}{last}"))
    }

    fn assemble(&self, game: &Game, source: &str) -> Result<Vec<u8>, String> {
        let mut files = game.files(self.syntax);
        files.iter_mut().filter(|_| self.is_stand_in()).for_each(respell);
        let folder = Folder::with(&files);
        folder.write("game.s", source);
        folder.write("flat.cfg", ONE_AREA);
        folder.write("game.link", "[objects]\ngame.o\n");
        for (program, arguments) in self.commands {
            let (succeeded, said) = folder.attempt(program, arguments);
            if !succeeded || said.contains("error(s)") || said.to_lowercase().contains("warning") {
                return Err(said);
            }
        }
        let mut rom = folder.read("game.nes");
        Ok(rom.split_off(rom.len().saturating_sub(0x8000)))
    }

    fn check(&self) {
        for game in games() {
            let rom = self.build(&game, USUAL, "", "").unwrap_or_else(|said| panic!("{said}"));
            assert_eq!(run(&rom, ENTRY), game.expected());
            // Most take the shorter instructions for an array in the zero page.
            if game.arrays[0].1 != 0 {
                game.assert_our_bytes(&rom);
            }
            let (symbols, lines) =
                (game.definitions(self.syntax), calling_lines(&game.spec, self.syntax));
            let others = [("frames", 0xF0), ("fits", ENTRY), ("roll8", ENTRY)];
            let others = others.map(|(name, value)| self.syntax.definition(name, value)).concat();
            let (first, export) =
                (fill(self.frame[0], &[("zp", &0), ("ram", &RAM)]), self.frame[1]);
            self.assemble(&game, &format!("{first}{symbols}{others}{export}{lines}")).unwrap();
        }
        self.check_places();
        self.check_clashes();
        if self.inclusion().stop.is_some() {
            self.check_stops();
        }
        guides::follow(self.syntax.name);
    }

    fn check_places(&self) {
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

    fn check_stops(&self) {
        let game = Game::new("", 0x700);
        let (zero_page, ram) =
            (game.assembly.usage().zeropage as u16, game.assembly.usage().ram as u16);
        let [exactly, too_few] =
            [ram, ram - 1].map(|room| format!("nespick_ram_limit = {}", USUAL.1 + room));
        self.build(&game, USUAL, &exactly, "").unwrap();
        for (places, before, reason) in [
            (Places(0x101 - zero_page, 0x200, 0x600), "", "must lie in the zero page"),
            (
                Places(0x20, if self.inclusion().is_nes_only { 0x801 - ram } else { 1 }, 0x600),
                "",
                "must lie within",
            ),
            (
                Places(0x20, if self.inclusion().is_nes_only { 0x5FFF } else { 1 }, 0x600),
                "",
                "must lie within",
            ),
            (Places(0xC0, 0, 0x600), "", "must lie within"),
            (USUAL, &too_few, "goes past nespick_ram_limit"),
            (USUAL, "nespick_zp_limit = $21", "goes past nespick_zp_limit"),
        ] {
            let said = self.build(&game, places, before, "").err();
            assert!(said.as_ref().is_some_and(|it| it.contains(reason)), "{places:?}: {said:?}");
        }

        let borrowing = Game::new(&OWN_PARTS.replace("'temp'", "'temp+243'"), 0x700);
        let said = self.build(&borrowing, USUAL, "", "").unwrap_err();
        assert!(
            said.contains("bytes of zero page") || said.contains("zero page address"),
            "{said}"
        );

        if self.inclusion().stop_unless_defined.is_some() {
            let late = "  .org $8000\n  .include \"nespick.asm\"\n  .include \"nespick_zp.asm\"\n";
            let said = self.assemble(&game, late).unwrap_err();
            assert!(said.contains("include nespick_zp.asm before nespick.asm"), "{said}");
        }
    }

    fn check_clashes(&self) {
        let game = Game::new("", 0x700);
        for name in
            ["rng_seed", "rng_state", "rng_table", "piece_state", "piece_Z", "pill_state_size"]
        {
            let clash = self.syntax.definition(name, 0x10);
            for (before, after) in [(&*clash, ""), ("", &*clash)] {
                let said = self.build(&game, USUAL, before, after).err();
                assert!(
                    said.as_ref().is_some_and(|it| it.contains(name)
                        || it.contains("defined")
                        || it.contains("mismatch")),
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
    STAND_IN.check_places();
    STAND_IN.check_stops();
}

#[test]
fn the_files_for_asm6_check_each_name_that_they_define() {
    let game = Game::new("prefix = 'p2_'", 0x700);
    let text = String::from_iter(game.files(&syntax::ASM6).into_iter().map(|file| file.text));
    let names = text.lines().filter_map(|line| Some(line.split_once([':', '='])?.0.trim()));
    let names = Vec::from_iter(names.filter(|it| it.starts_with("p2_") && !it.contains("np_")));
    assert!(names.len() > 80);
    for name in names {
        assert!(text.contains(&format!("_name {name}, ")), "{name}");
    }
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
        let files = |syntax| files(&spec, &assembly, &Default::default(), syntax);
        let message: String = files(&syntax::NESASM).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
        assert!(files(&syntax::ASM6).is_ok());
    }
}

#[test]
fn dasm() {
    DASM.check();
}

#[test]
fn acme() {
    ACME.check();
}

#[test]
fn tass() {
    TASS.check();
}

#[test]
#[ignore = "no registry has asm6f: build it, and set ASM6 to its path"]
fn asm6() {
    ASM6.check();
}

#[test]
#[ignore = "no registry has NESASM: build it, and set NESASM to its path"]
fn nesasm() {
    NESASM.check();
}

#[test]
#[ignore = "no registry has WLA-DX: build it, and set WLA_6502 and WLALINK to their paths"]
fn wla_dx() {
    WLA_DX.check();
}
