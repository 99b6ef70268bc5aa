//! What the registers, flags and memory are known to hold at one point of the code.

use super::Mnemonic::{
    Compare, Dec, Decrement, Inc, Increment, Jsr, Load, Move, Sbc, SetCarry, Store,
};
use super::{CARRY, Cell, Condition, Instruction, Mode, REGISTERS, Register, Resources, SIGN};
use crate::bytes::Test;
use crate::symbol::{Byte, Symbols};

const MOST_CELLS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Constant(Byte),
    /// Equal only to copies of itself.
    Unknown(u32),
}

impl Value {
    pub fn number(self) -> Option<u8> {
        if let Self::Constant(Byte::Number(number)) = self { Some(number) } else { None }
    }
}

#[derive(Clone, PartialEq)]
pub struct Knowledge {
    pub registers: [Value; 3],
    /// Oldest first.
    pub cells: Vec<(Cell, Value)>,
    pub flags: Flags,
    /// How many unknown values have been named.
    unknowns: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Flags {
    /// The value that the zero and negative flags describe.
    pub sign: Option<Value>,
    pub carry: Option<bool>,
    zero: Option<bool>,
    negative: Option<bool>,
    /// The comparison that the flags describe, if neither side has changed since.
    pub compared: Option<Instruction>,
}

impl Default for Knowledge {
    fn default() -> Self {
        let registers = [0, 1, 2].map(Value::Unknown);
        Self { registers, cells: Vec::new(), flags: Flags::default(), unknowns: 3 }
    }
}

/// Whether its operand stays as it is left. An address that is only a number may be hardware.
fn is_plain(instruction: Instruction) -> bool {
    !instruction.volatile && instruction.place().is_none_or(|place| place.symbol.is_some())
}

fn agreed<T: PartialEq>(mine: Option<T>, theirs: Option<T>) -> Option<T> {
    if mine == theirs { mine } else { None }
}

impl Knowledge {
    /// What holds whichever of the two does. Two places stay equal if they are equal in each.
    /// Unknown values are named in order, so equal facts give an equal result.
    pub fn shared_with(&self, other: &Self) -> Self {
        let mut pairs: Vec<(Value, Value)> = Vec::new();
        let mut merge = |mine: Value, theirs: Value| {
            if mine == theirs && matches!(mine, Value::Constant(_)) {
                return mine;
            }
            let position = pairs.iter().position(|pair| *pair == (mine, theirs));
            pairs.extend(position.is_none().then_some((mine, theirs)));
            Value::Unknown(position.unwrap_or(pairs.len() - 1) as u32)
        };
        let registers = [0, 1, 2].map(|at| merge(self.registers[at], other.registers[at]));
        let in_both = |&(cell, mine): &(Cell, Value)| {
            Some((cell, merge(mine, other.value_at(Mode::Direct(cell))?)))
        };
        let cells: Vec<(Cell, Value)> = self.cells.iter().filter_map(in_both).collect();
        let (mine, theirs) = (self.flags, other.flags);
        let flags = Flags {
            sign: mine.sign.zip(theirs.sign).map(|(mine, theirs)| merge(mine, theirs)),
            carry: agreed(mine.carry, theirs.carry),
            zero: agreed(mine.zero, theirs.zero),
            negative: agreed(mine.negative, theirs.negative),
            compared: agreed(mine.compared, theirs.compared),
        };
        Self { registers, cells, flags, unknowns: pairs.len() as u32 }
    }

    /// After a branch has found that.
    pub fn given(mut self, Condition { test, holds }: Condition) -> Self {
        let flags: &mut Flags = &mut self.flags;
        *match test {
            Test::Carry => &mut flags.carry,
            Test::Equal => &mut flags.zero,
            Test::Negative => &mut flags.negative,
        } = Some(holds);
        match (test, holds) {
            (Test::Carry, false) if flags.compared.is_some() => flags.zero = Some(false),
            (Test::Equal, true) if flags.compared.is_some() => flags.carry = Some(true),
            _ => {}
        }
        let equal: Option<(Value, Value)> = match self.flags.compared {
            _ if (test, holds) != (Test::Equal, true) => None,
            Some(Instruction { mnemonic: Compare(register), mode, .. }) => {
                Some(self.registers[register as usize]).zip(self.value_at(mode))
            }
            _ => self.flags.sign.zip(Some(Value::Constant(Byte::Number(0)))),
        };
        if let Some((old @ Value::Unknown(_), new)) = equal {
            let cells = self.cells.iter_mut().map(|(_, value)| value);
            let values = self.registers.iter_mut().chain(cells).chain(&mut self.flags.sign);
            values.filter(|value| **value == old).for_each(|value| *value = new);
        }
        self
    }

    /// What a branch on `test` would find.
    pub fn answer(&self, test: Test) -> Option<bool> {
        let number: Option<u8> = self.flags.sign.and_then(Value::number);
        match test {
            Test::Carry => self.flags.carry,
            Test::Equal => self.flags.zero.or(number.map(|number| number == 0)),
            Test::Negative => self.flags.negative.or(number.map(|number| number >= 0x80)),
        }
    }

    pub fn sure_condition(&self) -> Option<Condition> {
        let mut tests = [Test::Equal, Test::Carry, Test::Negative].into_iter();
        tests.find_map(|test| Some(Condition { test, holds: self.answer(test)? }))
    }

    pub fn value_at(&self, mode: Mode) -> Option<Value> {
        match mode {
            Mode::Immediate(byte) => Some(Value::Constant(byte)),
            Mode::Direct(cell) => {
                self.cells.iter().find(|known| known.0 == cell).map(|known| known.1)
            }
            _ => None,
        }
    }

    pub fn apply(&mut self, instruction: Instruction, symbols: &Symbols) {
        let Instruction { mnemonic, mode, volatile, leaves_carry } = instruction;
        if volatile || matches!(mnemonic, Jsr(..)) || instruction.writes_memory() {
            self.forget(instruction, symbols);
        }
        let carry: Option<bool> = match (mnemonic, self.flags.compared) {
            (SetCarry(carry), _) => Some(carry),
            // What was found to be no greater borrows nothing.
            (Sbc, Some(compared)) if compared == Instruction::new(Compare(Register::A), mode) => {
                self.flags.carry.filter(|&carry| carry)
            }
            _ => leaves_carry,
        };
        self.flags.compared = self.comparison_after(instruction, symbols);
        let stepped = |register: Register, step: u8| {
            let number: u8 = self.registers[register as usize].number()?;
            Some(Value::Constant(Byte::Number(number.wrapping_add(step))))
        };
        let value: Option<Value> = match mnemonic {
            Store(register) | Move(register, _) => Some(self.registers[register as usize]),
            Increment(register) => stepped(register, 1),
            Decrement(register) => stepped(register, 0xFF),
            Load(_) => self.value_at(mode),
            _ => None,
        };
        let value: Value = value.unwrap_or_else(|| self.fresh());
        let written: Resources = instruction.writes();
        for register in REGISTERS.into_iter().filter(|register| written & register.bit() != 0) {
            let is_unrelated =
                matches!(mnemonic, Jsr(_, usage) if !usage.flags_result || register != Register::A);
            self.registers[register as usize] = if is_unrelated { self.fresh() } else { value };
        }
        if written & SIGN != 0 {
            self.flags = Flags { sign: Some(value), zero: None, negative: None, ..self.flags };
        }
        if written & CARRY != 0 {
            self.flags.carry = carry;
        }
        let tells = matches!(mnemonic, Load(_) | Store(_) | Inc | Dec);
        if let (true, Mode::Direct(cell), None) =
            (tells && is_plain(instruction), mode, self.value_at(mode))
        {
            self.cells.drain(..self.cells.len().saturating_sub(MOST_CELLS));
            self.cells.push((cell, value));
        }
    }

    fn fresh(&mut self) -> Value {
        self.unknowns += 1;
        Value::Unknown(self.unknowns - 1)
    }

    fn comparison_after(&self, instruction: Instruction, symbols: &Symbols) -> Option<Instruction> {
        let leaves = |compare: &Instruction| match (instruction.mode, compare.mode) {
            (_, Mode::Immediate(_)) => true,
            (written, read @ Mode::Direct(Cell::Temporary(_))) => written != read,
            (_, Mode::Direct(Cell::Static(place))) => !instruction.may_reach(place, symbols),
            _ => false,
        };
        match instruction.mnemonic {
            Compare(_) => Some(instruction).filter(|_| is_plain(instruction)),
            Store(_) => self.flags.compared.filter(leaves),
            _ => None,
        }
    }

    /// Nothing but its own instructions can reach a function's temporaries.
    fn forget(&mut self, instruction: Instruction, symbols: &Symbols) {
        self.cells.retain(|&(cell, _)| match cell {
            Cell::Temporary(_) => instruction.mode != Mode::Direct(cell),
            Cell::Static(place) => !instruction.may_reach(place, symbols),
        });
    }
}
