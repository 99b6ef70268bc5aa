//! Start-up code and linker configuration for nespick's ROMs.

use std::ops::Range;

/// The zero page that the start-up code leaves.
pub const ZERO_PAGE: Range<usize> = 0..0xF8;
/// The console's RAM above the stack.
pub const RAM: Range<usize> = 0x200..0x800;
/// RAM on a cartridge that has some.
pub const CARTRIDGE_RAM: Range<usize> = 0x6000..0x8000;
/// The ROM of an NROM cartridge that the start-up code leaves.
pub const ROM: Range<usize> = 0x8000..0xFF00;
/// The sound chip can play samples only from here on.
pub const FIRST_SAMPLE: usize = 0xC000;

/// Where llvm-mos keeps its registers.
pub const MOS_REGISTERS: Range<usize> = 0..0x20;
/// The size of the iNES header.
pub const HEADER_BYTES: usize = 16;

/// What the start-up code needs to know. The default is plain NROM.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Startup {
    /// The iNES mapper number.
    pub mapper: u8,
    /// Banks of 16 KB of program and of 8 KB of tiles, or `None` for those of [`Layout`].
    pub banks: Option<(u8, u8)>,
    /// Whether the name tables are mirrored horizontally, and not vertically.
    pub horizontal_mirroring: bool,
    /// Whether the cartridge has RAM.
    pub cartridge_ram: bool,
    /// Whether a battery keeps that RAM.
    pub battery: bool,
    /// Whether the segments `CARTRIDGE_BSS` and `CARTRIDGE_DATA` have anything to set up.
    pub cartridge_variables: bool,
    /// Whether the segment `ZPDATA` has anything in it from an assembly file.
    pub zero_page_data: bool,
    /// Whether the cartridge has tiles in ROM.
    pub tiles: bool,
    /// Whether assembly calls any Rust.
    pub calls_back: bool,
    /// Whether the program has a routine `nmi`.
    pub nmi: bool,
    /// Whether the program has a routine `irq`.
    pub irq: bool,
    /// Whether the program has a routine `mapper_init`.
    pub mapper_init: bool,
}

impl Startup {
    fn settings(&self) -> impl Iterator<Item = (&str, usize)> + Clone {
        let banks =
            self.banks.iter().flat_map(|&(prg, chr)| [("PRG_BANKS", prg), ("CHR_BANKS", chr)]);
        let switches = [
            ("VERTICAL_MIRRORING", !self.horizontal_mirroring),
            ("HAS_CARTRIDGE_RAM", self.cartridge_ram),
            ("HAS_BATTERY", self.battery),
            ("HAS_CARTRIDGE_VARIABLES", self.cartridge_variables),
            ("HAS_ZPDATA", self.zero_page_data),
            ("HAS_TILES", self.tiles),
            ("CALLS_BACK", self.calls_back),
            ("HAS_NMI", self.nmi),
            ("HAS_IRQ", self.irq),
            ("HAS_MAPPER_INIT", self.mapper_init),
        ];
        let numbers = banks.chain([("MAPPER", self.mapper)]).map(|(name, it)| (name, it.into()));
        numbers.chain(switches.map(|(name, is_on)| (name, is_on.into())))
    }

    /// The iNES header, reset code and interrupt vectors, for ca65. It calls `main` and `nmi`.
    pub fn source(&self) -> String {
        let lines = self.settings().map(|(name, value)| format!("{name} = {value}\n"));
        lines.collect::<String>() + "\n" + include_str!("../startup.s")
    }

    /// What the llvm-mos SDK needs beside its own start-up code: C, assembly and a linker script.
    pub fn for_llvm_mos(&self, layout: &Layout) -> [String; 3] {
        let settings = self.settings().chain([
            ("ZERO_PAGE_START", layout.zero_page.start),
            ("ZERO_PAGE_END", layout.zero_page.end),
            ("RAM_START", layout.ram.start),
            ("RAM_END", layout.ram.end),
            ("CARTRIDGE_RAM_START", layout.cartridge_ram.start),
            ("SAMPLES", layout.samples),
        ]);
        let files = [
            ("#define NAME VALUE\n", include_str!("../mos.c")),
            ("NAME = VALUE\n", include_str!("../mos.s")),
            ("HIDDEN(NAME = VALUE);\n", include_str!("../mos.ld")),
        ];
        files.map(|(form, text)| {
            let line = |(name, value): (&str, usize)| {
                form.replace("VALUE", &value.to_string()).replace("NAME", name)
            };
            settings.clone().map(line).collect::<String>() + text
        })
    }
}

/// The memory map of an NROM cartridge with 32 KB of program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    /// The part of [`ZERO_PAGE`] to use.
    pub zero_page: Range<usize>,
    /// The part of [`RAM`] to use.
    pub ram: Range<usize>,
    /// The part of [`CARTRIDGE_RAM`] to use.
    pub cartridge_ram: Range<usize>,
    /// Where the segment `DPCM` starts.
    pub samples: usize,
}

impl Default for Layout {
    fn default() -> Self {
        Self { zero_page: ZERO_PAGE, ram: RAM, cartridge_ram: CARTRIDGE_RAM, samples: FIRST_SAMPLE }
    }
}

impl Layout {
    /// The segments that a game's own assembly can use.
    pub const SEGMENTS: [&str; 11] = [
        "CODE",
        "RODATA",
        "DPCM",
        "CHR",
        "ZEROPAGE",
        "ZPDATA",
        "BSS",
        "DATA",
        "CARTRIDGE_BSS",
        "CARTRIDGE_DATA",
        "BATTERY",
    ];

    /// The configuration for ld65. `alignment` gives what each segment needs. That is chosen for
    /// each program because padding wastes scarce memory, and is written in because ld65 takes no
    /// symbol as an alignment.
    pub fn config(&self, alignment: impl Fn(&str) -> usize) -> String {
        let area = |Range { start, end }: &Range<usize>| {
            format!("start = ${start:04X}, size = ${:04X}", end - start)
        };
        let line = |line: &str| -> String {
            let segment: &str = line.split(':').next().unwrap_or_default().trim();
            line.replace("align = 1", &format!("align = {}", alignment(segment))) + "\n"
        };
        let config: String = include_str!("../nrom.cfg").lines().map(line).collect();
        config
            .replace(&area(&ZERO_PAGE), &area(&self.zero_page))
            .replace(&area(&RAM), &area(&self.ram))
            .replace(&area(&CARTRIDGE_RAM), &area(&self.cartridge_ram))
            .replace("start = $C000", &format!("start = ${:04X}", self.samples))
    }
}
