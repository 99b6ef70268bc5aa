//! Loads and stores, at addresses that may not be known.

use super::Splitting;
use super::address::{Address, Contents, Reach};
use super::layout::Role;
use super::machine::{Machine, Stop};
use super::state::{Register, Source, State, Value};
use super::tables::{Set, Table};
use crate::opcode::{Instruction, Mode};
use crate::{ByteSet, Image};

impl Machine<'_> {
    pub fn address(
        &mut self,
        state: &mut State,
        instruction: &Instruction,
    ) -> Result<Address, Stop> {
        let (mode, operand) = (instruction.opcode.mode, instruction.operand);
        let index = match mode {
            Mode::ZeroPageX | Mode::AbsoluteX | Mode::IndirectX => {
                self.register(state, Register::X)
            }
            Mode::ZeroPageY | Mode::AbsoluteY | Mode::IndirectY => {
                self.register(state, Register::Y)
            }
            _ => return Ok(Address::At(operand)),
        };
        let index = self.plain(state, index);
        let (pointer, index) = match (mode, index.constant()) {
            (Mode::IndirectX, Some(x)) => ((operand as u8).wrapping_add(x), Value::ZERO),
            (Mode::IndirectX, None) => return Err(Stop::Split(index)),
            (Mode::IndirectY, _) => (operand as u8, index),
            _ => {
                return Ok(indexed(
                    operand,
                    index,
                    matches!(mode, Mode::ZeroPageX | Mode::ZeroPageY),
                ));
            }
        };
        let low = self.load(state, Address::At(pointer.into()))?;
        let high = self.load(state, Address::At(pointer.wrapping_add(1).into()))?;
        let parts = [low, high, index].map(|part| self.plain(state, part));
        let sum = |low: u8, high: u8, y: u8| u16::from_le_bytes([low, high]).checked_add(y.into());
        match parts.map(Value::constant) {
            [Some(low), Some(high), _] => {
                return Ok(indexed(u16::from_le_bytes([low, high]), index, false));
            }
            [None, Some(high), Some(y)] => {
                return Ok(indexed(u16::from_le_bytes([y, high]), parts[0], false));
            }
            _ => {}
        }
        let [low, high, y] = parts.map(|part| self.members(state, part).ends());
        let (first, last) = sum(low.0, high.0, y.0).zip(sum(low.1, high.1, y.1)).unwrap_or((0, !0));
        if last - first >= Image::ROM_START {
            return Ok(Address::Between(0, u16::MAX));
        }
        let contents = self.contents(Reach::Between(first, last));
        let steering = [parts[1], parts[0], parts[2]].into_iter().find(|&part| state.steers(part));
        match steering {
            Some(part)
                if (contents.rom || contents.scalars) && self.may_split(Splitting::ForDraws) =>
            {
                Err(Stop::Split(part))
            }
            _ => Ok(Address::Between(first, last)),
        }
    }

    pub fn load(&mut self, state: &mut State, address: Address) -> Result<Value, Stop> {
        if let Address::At(address) = address {
            return self.load_at(state, address);
        }
        let (_, contents) = self.survey(state, address)?;
        Ok(match address {
            _ if contents.scalars || contents.others => state.fresh(Set::ALL, false),
            Address::Indexed(base, index, false) if !contents.lists => {
                let rom = self.rom_table(base);
                Value::new(index.source, self.tables.look_up(rom, index.table))
            }
            _ => state.fresh(contents.values, false),
        })
    }

    fn load_at(&mut self, state: &mut State, address: u16) -> Result<Value, Stop> {
        let value = match (*self.layout.role(address), state.cell(address)) {
            (Role::Rom, _) => return Ok(Value::known(self.image.byte(address))),
            (Role::List(values), _) => return Ok(state.fresh(self.tables.set(values), false)),
            // Keeping what branches find out about such a byte would only multiply the paths.
            (Role::Scalar(..), Some(Value::ANY)) | (Role::Other, None | Some(Value::ANY))
                if !self.precision.remembers =>
            {
                return Ok(state.fresh(Set::ALL, false));
            }
            (Role::Scalar(_, Some(word)), None) => return Err(Stop::Cases(word)),
            (Role::Scalar(values, None), None) => state.fresh(self.tables.set(values), true),
            (_, None | Some(Value::ANY)) => state.fresh(Set::ALL, false),
            (_, Some(value)) => return Ok(self.simplified(state, value)),
        };
        state.set_cell(address, value);
        Ok(value)
    }

    pub fn store(&mut self, state: &mut State, address: Address, value: Value) -> Result<(), Stop> {
        if let Address::At(address) = address {
            self.store_at(state, address, value);
            return Ok(());
        }
        let (reach, contents) = self.survey(state, address)?;
        if contents.lists && self.layout.loses_only_lists {
            return Ok(());
        }
        let is_confined = contents.lists || contents.scalars;
        if contents.scalars || !is_confined {
            for address in self.addresses(reach) {
                if !is_confined || *self.layout.role(address) != Role::Other {
                    self.store_at(state, address, Value::ANY);
                }
            }
        }
        Ok(())
    }

    pub fn store_at(&mut self, state: &mut State, address: u16, value: Value) {
        match *self.layout.role(address) {
            Role::Rom | Role::List(_) => {}
            Role::Other if value == Value::ANY => state.forget_cell(address),
            Role::Scalar(..) if !self.may_remember() => state.set_cell(address, Value::ANY),
            _ => state.set_cell(address, value),
        }
    }

    /// What an unknown address can reach. An index that picks among scalars is split instead.
    fn survey(&mut self, state: &mut State, address: Address) -> Result<(Reach, Contents), Stop> {
        let reach = match address {
            Address::At(address) => Reach::Between(address, address),
            Address::Between(first, last) => Reach::Between(first, last),
            Address::Indexed(base, index, wraps) => {
                Reach::Indexed(base, state.range(index, self.tables), wraps)
            }
        };
        let contents = self.contents(reach);
        match address {
            Address::Indexed(_, index, _)
                if contents.scalars && state.steers(index) && self.may_remember() =>
            {
                Err(Stop::Split(index))
            }
            _ => Ok((reach, contents)),
        }
    }

    fn contents(&mut self, reach: Reach) -> Contents {
        if let Some(&contents) = self.surveyed.get(&reach) {
            return contents;
        }
        let mut values = ByteSet::default();
        let [mut rom, mut lists, mut scalars, mut others] = [false; 4];
        for address in self.addresses(reach) {
            match self.layout.role(address) {
                Role::Rom => {
                    rom = true;
                    values.insert(self.image.byte(address));
                }
                Role::List(allowed) => (lists, values) = (true, values.union(allowed)),
                Role::Scalar(..) => scalars = true,
                Role::Other => others = true,
            }
        }
        let contents = Contents { values: self.tables.set(values), rom, lists, scalars, others };
        self.surveyed.insert(reach, contents);
        contents
    }

    fn addresses(&mut self, reach: Reach) -> Vec<u16> {
        let addresses: Vec<u16> = match reach {
            Reach::Between(first, last) => (first..=last).collect(),
            Reach::Indexed(base, indices, wraps) => {
                self.tables.members(indices).iter().map(|index| add(base, index, wraps)).collect()
            }
        };
        self.work += addresses.len() / 16;
        addresses
    }

    fn rom_table(&mut self, base: u16) -> Table {
        let image: &Image = self.image;
        let entry = |index: usize| image.byte(base.wrapping_add(index as u16));
        *self
            .rom_tables
            .entry(base)
            .or_insert_with(|| self.tables.table(std::array::from_fn(entry)))
    }

    /// A value that can be an index or a condition: a constant, or a table of one byte.
    pub fn plain(&mut self, state: &mut State, value: Value) -> Value {
        match value.source {
            Source::Any | Source::Blend(_) => state.fresh(Set::ALL, false),
            _ => value,
        }
    }
}

fn indexed(base: u16, index: Value, wraps: bool) -> Address {
    match index.constant() {
        Some(index) => Address::At(add(base, index, wraps)),
        None => Address::Indexed(base, index, wraps),
    }
}

fn add(base: u16, index: u8, wraps: bool) -> u16 {
    base.wrapping_add(index.into()) & if wraps { 0xFF } else { 0xFFFF }
}
