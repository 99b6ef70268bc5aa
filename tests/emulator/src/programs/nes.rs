//! Builds programs into one ROM, and runs them on the 6502.

use std::fs;
use std::panic;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use nespick_cli::build::link_cartridge;
use nespick_cli::toolchain::{Linked, Toolchain};
use nespick_harness::{Console, Registers, Setup};
use nespick_lower::{Assembly, Options, Target};

use super::{COMMON_PRELUDE, Program, Trace};

const PRELUDE: &str = include_str!("../../prelude/nes.rs");

// As in the prelude.
const OUTPUT: u16 = 0x5000;
const FINISHED: u16 = 0x5001;
const PANICKED: u16 = 0x5002;
const CHOICE: u16 = 0x0100;

const STARTUP_CYCLES: u32 = 200_000;
const MAX_INSTRUCTIONS: u32 = 20_000_000;
/// Prime, so that in a loop the interrupts fall on different instructions.
const INSTRUCTIONS_BETWEEN_NMIS: u32 = 29;

/// A console that has been through start-up, with a ROM whose `main` runs a chosen program.
pub(super) struct Cartridge {
    console: Console,
    main: u16,
}

impl Cartridge {
    pub(super) fn build(programs: &[Program], keep: Option<&Path>) -> Result<Self> {
        let keep_step = |extension: &str, contents: &[u8]| -> Result<()> {
            let Some(folder) = keep else { return Ok(()) };
            fs::create_dir_all(folder)?;
            Ok(fs::write(folder.join(format!("{}.{extension}", programs[0].name)), contents)?)
        };
        let ir: String = Toolchain::get()?.source_to_ir(&source(programs))?;
        keep_step("ll", ir.as_bytes())?;
        let assembly: Assembly =
            panic::catch_unwind(|| nespick_lower::lower(&ir, &Options::new(Target::Cartridge)))
                .map_err(|_| anyhow!("the lowering panicked"))??;
        keep_step("s", assembly.to_ca65(|_| Vec::new()).as_bytes())?;
        let linked: Linked = link_cartridge("program.nes", &assembly)?;
        keep_step("nes", &linked.image)?;

        let main: u16 = linked.address("main")?;
        let mut console = Console::new(&linked.image, Setup::default())?;
        console.run_until(STARTUP_CYCLES, |console| console.pc() == main)?;
        console.stop_video();
        console.watch_writes(OUTPUT..=PANICKED);
        Ok(Self { console, main })
    }

    /// Runs one program. `trace` gets its output even if it does not end.
    pub(super) fn run(&mut self, index: usize, with_nmi: bool, trace: &mut Trace) -> Result<()> {
        self.console.write(CHOICE, &[index as u8]);
        self.console.begin_call(self.main, Registers { a: 0xA5, x: 0x5A, y: 0xC3, flags: 0xC3 });
        for count in 1..=MAX_INSTRUCTIONS {
            self.console.step()?;
            if with_nmi && count % INSTRUCTIONS_BETWEEN_NMIS == 0 {
                self.console.run_nmi(100_000)?;
            }
            for write in self.console.take_writes() {
                match write.address {
                    OUTPUT => trace.bytes.push(write.value),
                    ending => {
                        trace.panicked = ending != FINISHED;
                        return Ok(());
                    }
                }
            }
        }
        bail!("still running at ${:04X} after {MAX_INSTRUCTIONS} instructions", self.console.pc())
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
        "#[no_mangle] extern \"C\" fn main() -> ! {{ match choice() {{ {runs}_ => () }} finish() }}\n\
         #[no_mangle] extern \"C\" fn nmi() {{ match choice() {{ {nmis}_ => () }} }}\n"
    );
    let attributes =
        "#![no_std]\n#![no_main]\n#![allow(warnings, arithmetic_overflow, unconditional_panic)]\n";
    [attributes, COMMON_PRELUDE, PRELUDE, &modules, &entries].concat()
}
