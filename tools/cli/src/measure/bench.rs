//! Exported routines, linked into a ROM and loaded into an emulator.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use nespick_harness::{Console, Registers, Return, Setup, Timing};
use nespick_lower::{Assembly, Segments};

use crate::spec::Spec;
use crate::toolchain::{self, Linked};

/// Far beyond the slowest routine that a spec can ask for.
const CYCLE_LIMIT: u32 = 5_000_000;

const MEMORY: &str = r#"MEMORY {
    ZP:  start = $0000, size = $0100, file = "";
    RAM: start = $0200, size = $0600, file = "";
    PRG: start = $8000, size = $7FFA, file = %O, fill = yes;
}
"#;

/// A ROM of routines to call. Symbols are given without the spec's prefix.
pub struct Bench {
    /// The console that runs them. It has no video, and starts with zeroed RAM.
    pub console: Console,
    linked: Arc<Linked>,
    prefix: String,
    /// The tables that start on a page wherever they are linked.
    aligned: Vec<Range<u16>>,
}

impl Bench {
    /// Links and loads what was compiled from `spec`.
    pub fn new(spec: &Spec, assembly: &Assembly) -> Result<Self> {
        let mut bench = Self::link(spec, &[("nespick.s", &assembly.to_ca65(|_| Vec::new()))])?;
        for table in assembly.data.iter().filter(|datum| datum.align >= 256) {
            let start: u16 = bench.linked.address(&table.name)?;
            bench.aligned.push(start..start + table.bytes as u16);
        }
        Ok(bench)
    }

    /// Links and loads ca65 `files`, given as names and contents, that use the segments of `spec`
    /// or the default ones. A label `nmi` becomes the NMI handler.
    pub fn link(spec: &Spec, files: &[(&str, &str)]) -> Result<Self> {
        let mut linked: Linked = toolchain::link("bench.bin", files, &linker_config(spec))?;
        let vectors: Vec<u8> = linked.address("nmi").unwrap_or(0x8000).to_le_bytes().repeat(3);
        linked.image = nespick_harness::nrom_image(&[linked.image, vectors].concat());
        let console = Console::new(&linked.image, Setup::CPU_ONLY)?;
        Ok(Self {
            console,
            linked: linked.into(),
            prefix: spec.prefix.clone(),
            aligned: Vec::new(),
        })
    }

    /// The same ROM in a new console.
    pub fn restarted(&self) -> Result<Self> {
        Ok(Self {
            console: Console::new(&self.linked.image, Setup::CPU_ONLY)?,
            linked: self.linked.clone(),
            prefix: self.prefix.clone(),
            aligned: self.aligned.clone(),
        })
    }

    /// The ROM and its labels.
    pub fn linked(&self) -> &Linked {
        &self.linked
    }

    /// The address of a routine or variable.
    pub fn address(&self, symbol: &str) -> Result<u16> {
        self.linked.address(&format!("{}{symbol}", self.prefix))
    }

    /// Calls a routine. The cycles are those of this ROM's layout.
    pub fn call(&mut self, symbol: &str, registers: Registers) -> Result<Return> {
        self.console.call(self.address(symbol)?, registers, CYCLE_LIMIT)
    }

    /// Calls the routine at `address`, and gives cycles that do not depend on the layout.
    pub fn time(&mut self, address: u16, registers: Registers) -> Result<Timing> {
        self.console.time(address, registers, CYCLE_LIMIT, &self.aligned)
    }
}

fn linker_config(spec: &Spec) -> String {
    let mut config = format!("{MEMORY}SEGMENTS {{\n");
    let (usual, mut named): (Segments, Vec<&str>) = Default::default();
    for segments in [&spec.segments, &usual] {
        for (name, place) in [
            (&segments.zeropage, "load = ZP, type = zp"),
            (&segments.bss, "load = RAM, type = bss"),
            (&segments.rodata, "load = PRG, type = ro, align = $100"),
            (&segments.code, "load = PRG, type = ro"),
        ] {
            if !named.contains(&name.as_str()) {
                named.push(name);
                config += &format!("    {name}: {place}, optional = yes;\n");
            }
        }
    }
    config + "}\n"
}
