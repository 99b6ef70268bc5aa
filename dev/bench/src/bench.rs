//! Routines in an emulator, ready to be called.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result};
use nespick_cli::toolchain::{self, Linked};
use nespick_engine::Spec;
use nespick_harness::{Console, Registers, Return, Setup, Timing};
use nespick_lower::{Assembly, Image};

use crate::game::encode;

/// Far beyond the slowest routine that a spec can ask for.
pub(crate) const CYCLE_LIMIT: u32 = 5_000_000;
const ROM: usize = 0x8000;

const LINKER_CONFIG: &str = include_str!("../baselines/ca65.cfg");

/// A ROM of routines to call.
pub struct Bench {
    /// The console that runs them. It has no video, and starts with zeroed RAM.
    pub console: Console,
    /// The program and its symbols.
    pub image: Image,
    /// The size of each `.proc`, where an assembler made the ROM.
    pub(crate) sizes: BTreeMap<String, usize>,
    /// The tables that start on a page wherever they are linked.
    aligned: Vec<Range<u16>>,
}

impl Bench {
    /// Loads what was compiled from `spec`.
    pub fn new(spec: &Spec, assembly: &Assembly) -> Result<Self> {
        let mut bench = Self::load(encode(spec, assembly)?)?;
        for table in assembly.data.iter().filter(|datum| datum.align >= 256) {
            let start: u16 = bench.address(&table.name)?;
            bench.aligned.push(start..start + table.bytes as u16);
        }
        Ok(bench)
    }

    /// Assembles, links and loads ca65 `text` that uses the usual segments.
    pub fn assemble(text: &str) -> Result<Self> {
        let Linked { image, labels, .. } =
            toolchain::link("bench.bin", &[("bench.s", text)], LINKER_CONFIG)?;
        let symbols = labels.iter().map(|label| (label.name.clone(), label.address));
        let sizes =
            labels.iter().filter_map(|label| Some((label.name.clone(), label.size?.into())));
        Ok(Self { sizes: sizes.collect(), ..Self::of_rom(&image, symbols.collect())? })
    }

    /// Runs a cartridge's start-up code, as far as `main`.
    pub fn started(linked: Linked) -> Result<Self> {
        let (mut console, main) =
            (Console::new(&linked.image, Setup::default())?, linked.address("main")?);
        console.run_until(CYCLE_LIMIT, |console| console.pc() == main)?;
        console.stop_video();
        let symbols = linked.labels.iter().map(|label| (label.name.clone(), label.address));
        let sizes = linked.labels.iter().filter_map(|it| Some((it.name.clone(), it.size?.into())));
        let image = Image { memory: Vec::new(), symbols: symbols.collect() };
        Ok(Self { console, image, sizes: sizes.collect(), aligned: Vec::new() })
    }

    /// Loads 32 KB of program.
    pub(crate) fn of_rom(rom: &[u8], symbols: BTreeMap<String, u16>) -> Result<Self> {
        Self::load(Image { memory: [&[0; ROM], rom].concat(), symbols })
    }

    fn load(image: Image) -> Result<Self> {
        let rom: Vec<u8> = nespick_harness::nrom_image(&image.memory[ROM..]);
        let console = Console::new(&rom, Setup::CPU_ONLY)?;
        Ok(Self { console, image, sizes: BTreeMap::new(), aligned: Vec::new() })
    }

    /// The address of a routine or variable.
    pub fn address(&self, symbol: &str) -> Result<u16> {
        Ok(self.image.address(symbol)?)
    }

    /// The size of a routine or variable that an assembler made.
    pub fn size(&self, symbol: &str) -> Result<usize> {
        self.sizes.get(symbol).copied().with_context(|| format!("`{symbol}` has no size"))
    }

    /// Sets the start of a variable. One of no bytes need not exist.
    pub fn write(&mut self, symbol: &str, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() {
            self.console.write(self.address(symbol)?, bytes);
        }
        Ok(())
    }

    /// The start of a variable. One of no bytes need not exist.
    pub fn read(&self, symbol: &str, len: usize) -> Result<Vec<u8>> {
        Ok(if len == 0 { Vec::new() } else { self.console.read(self.address(symbol)?, len) })
    }

    /// Calls a routine with `input` in A and X, and leaves out the cycles of any page crossings.
    pub fn call(&mut self, symbol: &str, input: u16) -> Result<Return> {
        let cycles: u32 = self.time(self.address(symbol)?, Registers::ax(input))?.cycles;
        Ok(Return { registers: self.console.registers(), cycles })
    }

    /// Calls the routine at `address`, and gives cycles that do not depend on the layout.
    pub fn time(&mut self, address: u16, registers: Registers) -> Result<Timing> {
        self.console.time(address, registers, CYCLE_LIMIT, &self.aligned)
    }
}
