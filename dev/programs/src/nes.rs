//! Builds programs into one ROM, and runs them on the 6502.

use std::fs;
use std::panic;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use nespick_cli::build::{Route, link_cartridge, link_with_llvm_mos};
use nespick_cli::toolchain::{Linked, Toolchain};
use nespick_harness::{Console, Registers, Setup, Write};
use nespick_lower::{Assembly, Options, Target};

use super::{COMMON_PRELUDE, Program, Trace};

const PRELUDE: &str = include_str!("../prelude/nes.rs");

// As in the prelude.
const OUTPUT: u16 = 0x5000;
const FINISHED: u16 = 0x5001;
const PANICKED: u16 = 0x5002;
const INPUT: u16 = 0x0100;

const STARTUP_CYCLES: u32 = 1_000_000;
const MAX_CYCLES: u32 = 60_000_000;
/// Prime, so that in a loop the interrupts fall on different instructions.
const INSTRUCTIONS_BETWEEN_NMIS: u32 = 29;

/// A console that has been through start-up, with a ROM whose `main` does a job that its input chooses.
pub struct Cartridge {
    console: Console,
    main: u16,
}

impl Cartridge {
    pub(crate) fn build(programs: &[Program], route: Route, keep: Option<&Path>) -> Result<Self> {
        let keep_step = |extension: &str, contents: &[u8]| -> Result<()> {
            let Some(folder) = keep else { return Ok(()) };
            fs::create_dir_all(folder)?;
            Ok(fs::write(folder.join(format!("{}.{extension}", programs[0].name)), contents)?)
        };
        let ir: String =
            Toolchain::get()?.source_with_flags_to_ir(&source(programs), route.rustc_flags())?;
        keep_step("ll", ir.as_bytes())?;
        let assembly: Assembly =
            panic::catch_unwind(|| nespick_lower::lower(&ir, &Options::new(Target::Cartridge)))
                .map_err(|_| anyhow!("the lowering panicked"))??;
        keep_step("s", assembly.to_ca65(|_| Vec::new()).as_bytes())?;
        let linked: Linked = match route {
            Route::Stock => link_cartridge("program.nes", &assembly)?,
            Route::Mos => link_with_llvm_mos(&ir, &assembly)?,
        };
        keep_step("nes", &linked.image)?;

        Self::boot(&linked.image, linked.address("main")?)
    }

    /// Runs a ROM that uses the prelude up to its `main`.
    pub fn boot(image: &[u8], main: u16) -> Result<Self> {
        let mut console = Console::new(image, Setup::default())?;
        console.run_until(STARTUP_CYCLES, |console| console.pc() == main)?;
        console.stop_video();
        console.watch_writes(OUTPUT..=PANICKED);
        Ok(Self { console, main })
    }

    /// Runs `main` on `input`. Even if it does not end, there is a trace of what it did.
    pub fn run(&mut self, input: &[u8], with_nmi: bool) -> (Trace, Result<()>) {
        self.console.write(INPUT, input);
        self.console.begin_call(self.main, Registers { a: 0xA5, x: 0x5A, y: 0xC3, flags: 0xC3 });
        let mut writes: Vec<Write> = Vec::new();
        let ending: Result<()> = match with_nmi {
            true => self.run_interrupted(&mut writes),
            false => self.console.run_until_write(FINISHED..=PANICKED, MAX_CYCLES).map(drop),
        };
        writes.extend(self.console.take_writes());
        let bytes = writes.iter().filter(|write| write.address == OUTPUT).map(|write| write.value);
        let panicked: bool = writes.iter().any(|write| write.address == PANICKED);
        (Trace { bytes: bytes.collect(), panicked }, ending)
    }

    fn run_interrupted(&mut self, writes: &mut Vec<Write>) -> Result<()> {
        let start: u32 = self.console.cycle();
        while writes.last().is_none_or(|write| write.address == OUTPUT) {
            ensure!(self.console.cycle().wrapping_sub(start) < MAX_CYCLES, "it did not end");
            self.console.run_nmi(MAX_CYCLES / 100)?;
            for _ in 0..INSTRUCTIONS_BETWEEN_NMIS {
                self.console.step()?;
            }
            writes.extend(self.console.take_writes());
        }
        Ok(())
    }
}

fn source(programs: &[Program]) -> String {
    let (mut modules, mut runs, mut nmis) = (String::new(), String::new(), String::new());
    for (index, program) in programs.iter().enumerate() {
        modules += &format!("mod p{index} {{\n{}\n}}\n", program.source);
        modules += &format!("#[inline(never)] fn run{index}() {{ p{index}::run() }}\n");
        runs += &format!("{index} => run{index}(), ");
        if program.has_nmi() {
            nmis += &format!("{index} => p{index}::nmi(), ");
        }
    }
    let entries = format!(
        "#[no_mangle] extern \"C\" fn main() -> ! {{ match input(0) {{ {runs}_ => () }} finish() }}\n\
         #[no_mangle] extern \"C\" fn nmi() {{ match input(0) {{ {nmis}_ => () }} }}\n"
    );
    let attributes = "#![no_std]\n#![no_main]\n\
         #![allow(warnings, arithmetic_overflow, dangerous_implicit_autorefs, unconditional_panic)]\n";
    [attributes, COMMON_PRELUDE, PRELUDE, &modules, &entries].concat()
}
