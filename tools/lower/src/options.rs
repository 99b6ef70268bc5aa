//! What the caller chooses about the output.

use std::collections::BTreeSet;

/// How the output will be linked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A whole program. It exports `main`, `irq` if it has one, and `nmi`, which is a bare `rts` if
    /// nothing defines it. Besides those in [`Segments`], it may fill the segments `DATA`,
    /// `ZPDATA`, `CARTRIDGE_BSS`, `CARTRIDGE_DATA`, `BATTERY` and `CHR`.
    Cartridge,
    /// Routines for someone else's program. Every public symbol is exported, and no static may
    /// have an initial value, because no start-up code will set it.
    Library,
}

/// The ca65 segments that receive the output.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Segments {
    /// Instructions.
    pub code: String,
    /// Constants.
    pub rodata: String,
    /// Variables outside the zero page.
    pub bss: String,
    /// Variables in the zero page.
    pub zeropage: String,
}

impl Default for Segments {
    fn default() -> Self {
        Self {
            code: "CODE".into(),
            rodata: "RODATA".into(),
            bss: "BSS".into(),
            zeropage: "ZEROPAGE".into(),
        }
    }
}

/// The registers that every exported routine leaves as it found them, unless its result is there.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Preserve {
    /// Keep X.
    pub x: bool,
    /// Keep Y.
    pub y: bool,
}

impl Preserve {
    /// A bit for each, after one for A.
    pub(crate) fn registers(self) -> u8 {
        u8::from(self.x) << 1 | u8::from(self.y) << 2
    }
}

/// What a [`Target::Cartridge`] is linked with, and into.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cartridge {
    /// The symbols that its assembly files define.
    pub exports: BTreeSet<String>,
    /// The symbols that they use.
    pub imports: BTreeSet<String>,
    /// What is left for the program.
    pub room: Room,
}

/// Bytes of each memory. The default is what the start-up code leaves of an NROM cartridge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Room {
    /// The zero page.
    pub zero_page: usize,
    /// The rest of the console's RAM.
    pub ram: usize,
    /// RAM on the cartridge.
    pub cartridge_ram: usize,
    /// Program ROM.
    pub rom: usize,
    /// Tile ROM.
    pub chr: usize,
}

impl Default for Room {
    fn default() -> Self {
        Self { zero_page: 248, ram: 1536, cartridge_ram: 0, rom: 0x7F00, chr: 0x2000 }
    }
}

/// Settings for [`lower`](crate::lower).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Options {
    /// How the output will be linked.
    pub target: Target,
    /// Where the output goes.
    pub segments: Segments,
    /// Put before every symbol.
    pub prefix: String,
    /// Starts each constant of exactly one or two pages on a page, so that indexing it never costs
    /// the extra cycle. The linker's configuration must give the segment `align = $100`.
    pub align_tables: bool,
    /// Each is avoided or saved, whichever costs less.
    pub preserve: Preserve,
    /// Whether Z and N must describe the byte that an exported routine returns.
    pub flags_results: bool,
    /// Names that no private symbol may have.
    pub taken_names: Vec<String>,
    /// A place in the game's zero page, for a library's temporaries.
    pub scratch: Option<String>,
    /// A library needs none of this.
    pub cartridge: Cartridge,
}

impl Options {
    /// The usual settings for `target`.
    pub fn new(target: Target) -> Self {
        Self {
            target,
            segments: Segments::default(),
            prefix: String::new(),
            align_tables: target == Target::Cartridge,
            preserve: Preserve::default(),
            flags_results: false,
            taken_names: Vec::new(),
            scratch: None,
            cartridge: Cartridge::default(),
        }
    }
}
