//! What is known of the machine part-way through a call.

use super::tables::{Set, Table, Tables};
use crate::cpu::FIRST_STACK;

/// What a value depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    /// Nothing: it is a constant.
    Known,
    /// It could be any byte, and is related to no other.
    Any,
    /// The generator's lead byte, this many positions after the oldest that still matters.
    Lead(u8),
    /// Several lead bytes, from this one on. The value's table then numbers a blend.
    Blend(u8),
    /// One of the state's variables.
    Variable(u16),
}

/// A byte, as a function of one source.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    pub source: Source,
    pub table: Table,
}

impl Value {
    pub const ANY: Self = Self { source: Source::Any, table: Table::IDENTITY };
    pub const ZERO: Self = Self::known(0);

    pub const fn known(byte: u8) -> Self {
        Self { source: Source::Known, table: Table(byte as u32) }
    }

    pub fn new(source: Source, table: Table) -> Self {
        table.constant().map_or(Self { source, table }, Self::known)
    }

    pub fn constant(self) -> Option<u8> {
        (self.source == Source::Known).then_some(self.table.0 as u8)
    }

    /// The first lead byte that it depends on.
    pub fn lead(self) -> Option<u8> {
        match self.source {
            Source::Lead(offset) | Source::Blend(offset) => Some(offset),
            _ => None,
        }
    }

    fn packed(self) -> u32 {
        let source = match self.source {
            Source::Known => 0,
            Source::Any => 1,
            Source::Lead(offset) => 2 + u32::from(offset),
            Source::Blend(offset) => 2 + WINDOW as u32 + u32::from(offset),
            Source::Variable(index) => 2 + 2 * WINDOW as u32 + u32::from(index),
        };
        source << 20 | self.table.0
    }
}

/// The registers and flags. `Z` and `N` hold the byte that set them, and `C` and `V` hold 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Register {
    A,
    X,
    Y,
    C,
    Z,
    N,
    V,
}

pub const REGISTERS: usize = 7;
/// How many lead bytes can matter at once.
pub const WINDOW: usize = 6;
/// With no more variables than this, and fewer than 2^20 tables, a value packs into 32 bits.
pub const MOST_VARIABLES: usize = 4000;

/// An unknown byte that is not the generator's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    pub values: Set,
    pub origin: Origin,
}

impl Variable {
    /// One of which nothing is known.
    pub const FREE: Self = Self { values: Set::ALL, origin: Origin::Other };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It comes from inputs and scalars, and may be tried one value at a time.
    Steering,
    /// It is the entry of a list at this address, as the call found it.
    Entry(u16),
    /// It is what is left of the input in A. See [`State::count_down`].
    Countdown,
    Other,
}

/// What a path has asked of one lead byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Guard {
    /// The values that come this way.
    pub values: Set,
    /// For each, the cycles that it takes beyond the path's own.
    pub cycles: Table,
    /// The same for pages that it might cross.
    pub crossings: Table,
}

impl Guard {
    pub const OPEN: Self = Self { values: Set::ALL, cycles: Table::ZERO, crossings: Table::ZERO };
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    /// None once the routine has returned.
    pub pc: Option<u16>,
    pub stack: u8,
    pub registers: [Value; REGISTERS],
    /// The bytes of RAM that have been read or written, in order of address.
    pub cells: Vec<(u16, Value)>,
    pub variables: Vec<Variable>,
    pub guards: [Guard; WINDOW],
}

impl State {
    pub fn new(entry: u16) -> Self {
        Self {
            pc: Some(entry),
            stack: FIRST_STACK,
            registers: [Value::ANY; REGISTERS],
            cells: Vec::new(),
            variables: Vec::new(),
            guards: [Guard::OPEN; WINDOW],
        }
    }

    pub fn set(&mut self, register: Register, value: Value) {
        self.registers[register as usize] = value;
    }

    pub fn cell(&self, address: u16) -> Option<Value> {
        self.find(address).ok().map(|at| self.cells[at].1)
    }

    pub fn set_cell(&mut self, address: u16, value: Value) {
        match self.find(address) {
            Ok(at) => self.cells[at].1 = value,
            Err(at) => self.cells.insert(at, (address, value)),
        }
    }

    pub fn forget_cell(&mut self, address: u16) {
        if let Ok(at) = self.find(address) {
            self.cells.remove(at);
        }
    }

    fn find(&self, address: u16) -> Result<usize, usize> {
        self.cells.binary_search_by_key(&address, |cell| cell.0)
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.registers.iter().chain(self.cells.iter().map(|cell| &cell.1)).copied()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.registers.iter_mut().chain(self.cells.iter_mut().map(|cell| &mut cell.1))
    }

    /// A new unknown byte.
    pub fn fresh(&mut self, values: Set, steers: bool) -> Value {
        if let Some(byte) = values.only() {
            return Value::known(byte);
        }
        let origin = if steers { Origin::Steering } else { Origin::Other };
        self.variables.push(Variable { values, origin });
        Value { source: Source::Variable(self.variables.len() as u16 - 1), table: Table::IDENTITY }
    }

    /// The values that a source can still have, if that is kept.
    pub fn domain(&mut self, source: Source) -> Option<&mut Set> {
        match source {
            Source::Lead(offset) => Some(&mut self.guards[usize::from(offset)].values),
            Source::Variable(index) => Some(&mut self.variables[usize::from(index)].values),
            Source::Known | Source::Any | Source::Blend(_) => None,
        }
    }

    pub fn origin(&mut self, value: Value) -> Option<&mut Origin> {
        let Source::Variable(index) = value.source else { return None };
        Some(&mut self.variables[usize::from(index)].origin)
    }

    pub fn steers(&mut self, value: Value) -> bool {
        self.origin(value) == Some(&mut Origin::Steering)
    }

    /// The bytes that a value can be.
    pub fn range(&mut self, value: Value, tables: &mut Tables) -> Set {
        match (value.constant(), self.domain(value.source)) {
            (Some(byte), _) => Set(byte.into()),
            (_, Some(&mut domain)) => tables.image(value.table, domain),
            _ => Set::ALL,
        }
    }

    /// The value as a constant, if the path has left it only one.
    pub fn settled(&mut self, value: Value, tables: &mut Tables) -> Value {
        self.range(value, tables).only().map_or(value, Value::known)
    }

    /// Keeps only the calls in which a value is `least` to `most`. Says whether any are left.
    pub fn narrow(&mut self, value: Value, least: u8, most: u8, tables: &mut Tables) -> bool {
        let Some(domain) = self.domain(value.source) else {
            return value.constant().is_none_or(|byte| (least..=most).contains(&byte));
        };
        *domain = tables.narrow(value.table, *domain, least, most);
        *domain != Set::EMPTY
    }

    /// Whether the oldest lead byte is done with, and a later one matters.
    pub fn can_advance(&self) -> bool {
        match self.values().filter_map(Value::lead).min() {
            Some(oldest) => oldest > 0,
            None => self.guards != [Guard::OPEN; WINDOW],
        }
    }

    /// Moves on by one position if it can, and gives the guard of the lead byte that it leaves.
    pub fn advance(&mut self) -> Option<Guard> {
        if !self.can_advance() {
            return None;
        }
        for value in self.values_mut() {
            if let Source::Lead(offset) | Source::Blend(offset) = &mut value.source {
                *offset -= 1;
            }
        }
        self.guards.rotate_left(1);
        Some(std::mem::replace(&mut self.guards[WINDOW - 1], Guard::OPEN))
    }

    /// Writes all of the state compactly, to tell it from others.
    pub fn pack(&self, words: &mut Vec<u32>) {
        let guards =
            self.guards.iter().rposition(|&guard| guard != Guard::OPEN).map_or(0, |at| at + 1);
        words.clear();
        words.push(self.pc.map_or(1 << 16, u32::from) | u32::from(self.stack) << 24);
        words.push((self.cells.len() << 8 | guards) as u32);
        words.extend(self.values().map(Value::packed));
        words.extend(self.cells.iter().map(|cell| u32::from(cell.0)));
        for guard in &self.guards[..guards] {
            words.extend([guard.values.0, guard.cycles.0, guard.crossings.0]);
        }
        for Variable { values, origin } in &self.variables {
            let origin = match origin {
                Origin::Entry(address) => u32::from(*address),
                Origin::Steering => 1 << 16,
                Origin::Countdown => 2 << 16,
                Origin::Other => 3 << 16,
            };
            words.extend([values.0, origin]);
        }
    }
}
