//! Everything that has an address, and the constant bytes that can mention one.

use rustc_hash::FxHashMap;

use crate::assembly::{Field, Role};
use crate::{Memory, Preserve};

pub type SymbolId = usize;

#[derive(Debug, Clone)]
pub struct Symbol {
    /// As spelled in the IR.
    pub name: String,
    pub public: bool,
    pub size: usize,
    pub align: usize,
    pub kind: Kind,
    pub notes: Notes,
}

/// What IR cannot say about a symbol.
#[derive(Debug, Clone, Default)]
pub struct Notes {
    /// The game defines it, so it takes no memory here and its name takes no prefix.
    pub outside: bool,
    pub role: Role,
    /// For a routine of the game's: the registers that it leaves alone.
    pub keeps: Preserve,
    /// These three are as in a [recipe's routine](crate::recipe::Routine).
    pub segment: Option<String>,
    pub temporaries: Option<String>,
    pub is_rare: bool,
    pub comment: String,
    pub fields: Vec<Field>,
    /// The number that ends the name of its section, which orders tiles and battery RAM.
    pub position: u32,
    /// For a local: the other locals, and the callees, that are never in use together with it.
    pub never_meets: Vec<SymbolId>,
    /// For a function that has been lowered: all that a call can read or write, if that is known.
    pub reaches: Option<Vec<SymbolId>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// Named but not defined.
    Missing,
    /// An index into the module's functions.
    Function(usize),
    Data {
        memory: Memory,
        contents: Vec<Byte>,
        keep: bool,
    },
    /// A local variable whose address is taken. It lives in its function's static frame.
    Local,
    /// Where arguments and results go when the registers are full.
    Arguments,
    /// Holds the pointer for a call through one. Calling it calls what it points to.
    Vector,
}

impl Symbol {
    /// Its index among the module's functions, if it is one.
    pub fn function(&self) -> Option<usize> {
        if let Kind::Function(index) = self.kind { Some(index) } else { None }
    }

    /// Whether it belongs in the output even if nothing in the program uses it.
    pub fn is_root(&self) -> bool {
        self.public || matches!(self.kind, Kind::Data { keep: true, .. })
    }
}

#[derive(Debug, Clone, Default)]
pub struct Symbols {
    pub all: Vec<Symbol>,
    by_name: FxHashMap<String, SymbolId>,
}

impl Symbols {
    pub fn find(&self, name: &str) -> Option<SymbolId> {
        self.by_name.get(name).copied()
    }

    /// The symbol of that name, which is `Missing` until something defines it.
    pub fn named(&mut self, name: &str) -> SymbolId {
        self.find(name).unwrap_or_else(|| {
            self.by_name.insert(name.into(), self.all.len());
            self.add(name, Kind::Missing, 0, 1)
        })
    }

    /// Adds a symbol that cannot be found by name.
    pub fn add(&mut self, name: &str, kind: Kind, size: usize, align: usize) -> SymbolId {
        let notes = Notes::default();
        self.all.push(Symbol { name: name.into(), public: false, size, align, kind, notes });
        self.all.len() - 1
    }

    pub fn memory(&self, place: Place) -> Option<Memory> {
        match self.all[place.symbol?].kind {
            Kind::Data { memory, .. } => Some(memory),
            Kind::Arguments | Kind::Vector => Some(Memory::ZeroPage),
            Kind::Local => Some(Memory::Ram),
            Kind::Function(_) | Kind::Missing => Some(Memory::Rom),
        }
    }

    /// Whether a call may read or write `place`. Only statics are ruled out, since frames overlap.
    pub fn call_may_reach(&self, callee: SymbolId, place: Place) -> bool {
        match (&self[callee].notes.reaches, place.symbol) {
            (Some(reached), Some(object)) if matches!(self[object].kind, Kind::Data { .. }) => {
                reached.contains(&object)
            }
            _ => true,
        }
    }

    pub fn in_zero_page(&self, place: Place) -> bool {
        self.memory(place) == Some(Memory::ZeroPage)
    }
}

impl std::ops::Index<SymbolId> for Symbols {
    type Output = Symbol;

    fn index(&self, id: SymbolId) -> &Symbol {
        &self.all[id]
    }
}

/// An address that the linker knows: an offset from a symbol, or a plain number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    pub symbol: Option<SymbolId>,
    pub offset: u16,
}

impl Place {
    pub fn of(symbol: SymbolId) -> Self {
        Self { symbol: Some(symbol), offset: 0 }
    }

    pub fn number(offset: u16) -> Self {
        Self { symbol: None, offset }
    }

    pub fn plus(self, offset: u16) -> Self {
        Self { offset: self.offset.wrapping_add(offset), ..self }
    }

    pub fn bytes(self) -> [Byte; 2] {
        match self.symbol {
            Some(_) => [Byte::Low(self), Byte::High(self)],
            None => self.offset.to_le_bytes().map(Byte::Number),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Byte {
    Number(u8),
    Low(Place),
    High(Place),
    /// Any value will do.
    Undefined,
}

impl Byte {
    pub fn symbol(self) -> Option<SymbolId> {
        match self {
            Self::Low(place) | Self::High(place) => place.symbol,
            Self::Number(_) | Self::Undefined => None,
        }
    }
}
