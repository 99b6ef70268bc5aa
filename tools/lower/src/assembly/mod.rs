//! The result of lowering: instructions and data, which can be printed or encoded.

mod code;

use std::collections::BTreeSet;

pub use code::{Address, Instruction, Line, Operand, Value};
pub use nespick_6502::{Mnemonic, Mode};

use crate::Segments;

/// A lowered program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assembly {
    /// The routines, in the order they are written out.
    pub routines: Vec<Routine>,
    /// Constants, variables and the temporaries of the routines.
    pub data: Vec<Datum>,
    /// What it uses and the game defines.
    pub outside: Vec<Outside>,
    /// The addresses that a cartridge gives as numbers and writes to.
    pub fixed_stores: Vec<FixedStore>,
    /// The functions of a cartridge that assembly or an interrupt can call, and those in assembly.
    pub crossings: Vec<Crossing>,
    /// Where ca65 puts it.
    pub segments: Segments,
}

/// Something that the game defines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outside {
    /// A symbol, or a sum of symbols and decimal numbers.
    pub name: String,
    /// What it stands for.
    pub role: Role,
}

/// What an [`Outside`] name stands for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// Bytes that may lie anywhere.
    #[default]
    Memory,
    /// Code to call.
    Routine,
    /// A number that fits a byte.
    Constant,
    /// So many bytes of the zero page, which the routines use as temporaries.
    Scratch(usize),
}

impl Outside {
    /// The symbols in its name.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        let terms = self.name.split(['+', '-']);
        terms.filter(|term| !term.starts_with(|first: char| first.is_ascii_digit()))
    }
}

/// A function that is called across the border between Rust and assembly.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crossing {
    /// Its symbol in the IR.
    pub name: String,
    /// Whether Rust defines it.
    pub is_rust: bool,
    /// Whether a call may go through a pointer.
    pub is_by_pointer: bool,
    /// The bytes of its arguments.
    pub bytes: usize,
    /// The first of them that belongs to a pointer.
    pub pointer_at: Option<usize>,
    /// Whether its result is a pointer.
    pub gives_pointer: bool,
}

/// A write at an address that is not a symbol's, or at an offset from one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FixedStore {
    /// The address.
    pub address: u16,
    /// The path in the source of the function that writes.
    pub function: String,
}

/// One subroutine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Routine {
    /// Its symbol.
    pub name: String,
    /// Whether other files can call it.
    pub exported: bool,
    /// The size of its own instructions.
    pub bytes: usize,
    /// Those of `A`, `X` and `Y` that it or its callees may change.
    pub clobbers: Vec<char>,
    /// The routines that it calls directly.
    pub calls: Vec<String>,
    /// The data that its own instructions name.
    pub uses: Vec<String>,
    /// Its own names for parts of that data, which only the printers use.
    pub aliases: Vec<Alias>,
    /// Where it goes, if not with the other code.
    pub segment: Option<String>,
    /// Its labels and instructions. With none, it is the `rts` that ends the routine before it.
    pub code: Vec<Line>,
}

/// A name for part of a datum. It holds inside one routine, so it cannot clash with the game's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alias {
    /// The name.
    pub name: String,
    /// Where the part starts.
    pub address: Address,
    /// The positions in the routine's code of the instructions that mean this part.
    pub users: Vec<usize>,
}

/// One labelled run of bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Datum {
    /// Its symbol.
    pub name: String,
    /// Whether other files can name it.
    pub exported: bool,
    /// Where it lives.
    pub memory: Memory,
    /// Its size.
    pub bytes: usize,
    /// Its address is a multiple of this.
    pub align: usize,
    /// Its bytes, or `None` for a variable that starts as zeros.
    pub contents: Option<Vec<Value>>,
    /// What it is, or nothing.
    pub comment: String,
    /// Its named parts.
    pub fields: Vec<Field>,
    /// Where a constant goes, if not with the others.
    pub segment: Option<String>,
}

/// A named part of a [`Datum`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    /// Its whole symbol, such as `piece_at`.
    pub name: String,
    /// Its first byte.
    pub offset: usize,
    /// Its size.
    pub bytes: usize,
}

/// The console's kinds of memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Memory {
    /// The first 256 bytes of RAM. A static asks for it with `#[link_section = ".zp"]`.
    ZeroPage,
    /// The rest of RAM.
    Ram,
    /// RAM on the cartridge. A static asks for it with `#[link_section = ".cartridge_ram"]`.
    CartridgeRam,
    /// RAM on the cartridge that start-up leaves alone, for `#[link_section = ".battery"]`.
    Battery,
    /// Program ROM.
    Rom,
    /// Tile ROM. A static asks for it with `#[link_section = ".chr_rom"]`.
    Chr,
}

/// Bytes taken, without padding for alignment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    /// Instructions.
    pub code: usize,
    /// Constants, and the initial values of variables.
    pub rodata: usize,
    /// The console's RAM outside the zero page.
    pub ram: usize,
    /// The zero page.
    pub zeropage: usize,
}

impl Assembly {
    /// Adds up the memory that the program takes.
    pub fn usage(&self) -> Usage {
        let total = |wanted: &dyn Fn(&Datum) -> bool| -> usize {
            self.data.iter().filter(|datum| wanted(datum)).map(|datum| datum.bytes).sum()
        };
        Usage {
            code: self.routines.iter().map(|routine| routine.bytes).sum(),
            rodata: total(&|datum| datum.memory != Memory::Chr && datum.contents.is_some()),
            ram: total(&|datum| datum.memory == Memory::Ram),
            zeropage: total(&|datum| datum.memory == Memory::ZeroPage),
        }
    }

    /// The game's scratch that it uses, and how many bytes of that.
    pub fn scratch(&self) -> Option<(&str, usize)> {
        self.outside.iter().find_map(|outside| match outside.role {
            Role::Scratch(bytes) => Some((&*outside.name, bytes)),
            _ => None,
        })
    }

    /// The datum of that name.
    pub fn datum(&self, name: &str) -> Option<&Datum> {
        self.data.iter().find(|datum| datum.name == name)
    }

    /// The routine of that name.
    pub fn routine(&self, name: &str) -> Option<&Routine> {
        self.routines.iter().find(|routine| routine.name == name)
    }
}

impl Routine {
    /// A private routine. Its `clobbers` leave out those of its callees, and its `uses` are empty.
    pub(crate) fn new(name: String, code: Vec<Line>) -> Self {
        let instructions = || code.iter().filter_map(Line::instruction);
        let clobbers: BTreeSet<char> = instructions().filter_map(Instruction::changes).collect();
        let calls: BTreeSet<String> = instructions()
            .filter_map(|instruction| match (instruction.mnemonic, &instruction.operand) {
                (Mnemonic::Jsr | Mnemonic::Jmp, Operand::Memory(Mode::Absolute, callee)) => {
                    callee.symbol.clone()
                }
                _ => None,
            })
            .collect();
        Self {
            name,
            exported: false,
            bytes: instructions().map(Instruction::bytes).sum(),
            clobbers: clobbers.into_iter().collect(),
            calls: calls.into_iter().collect(),
            uses: Vec::new(),
            aliases: Vec::new(),
            segment: None,
            code,
        }
    }
}

impl Datum {
    /// A private variable that starts as zeros.
    pub(crate) fn variable(name: String, memory: Memory, bytes: usize) -> Self {
        Self {
            name,
            exported: false,
            memory,
            bytes,
            align: 1,
            contents: None,
            comment: String::new(),
            fields: Vec::new(),
            segment: None,
        }
    }
}
