//! Turns an [`Assembly`] into the bytes that an assembler and a linker would give.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::assembly::{Address, Line, Mnemonic, Operand, Value};
use crate::error::{Error, Result, refuse};
use crate::{Assembly, Memory, Routine};

const ADDRESS_SPACE: usize = 0x1_0000;

/// Where each part of a program starts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement {
    /// Variables in the zero page.
    pub zeropage: u8,
    /// The other variables.
    pub ram: u16,
    /// Instructions.
    pub code: u16,
    /// Constants, or `None` to put them straight after the instructions.
    pub rodata: Option<u16>,
    /// The address of each of [`Assembly::outside`].
    pub outside: BTreeMap<String, u16>,
}

impl Default for Placement {
    fn default() -> Self {
        Self { zeropage: 0, ram: 0x0200, code: 0x8000, rodata: None, outside: BTreeMap::new() }
    }
}

/// A program in memory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Image {
    /// All 64 KB that the CPU sees: instructions, constants and initial values, and 0 elsewhere.
    /// Tiles are not there.
    pub memory: Vec<u8>,
    /// The address of every routine, datum and outside symbol.
    pub symbols: BTreeMap<String, u16>,
}

impl Assembly {
    /// Lays the program out in order from `placement`, and encodes it.
    pub fn encode(&self, placement: &Placement) -> Result<Image> {
        let mut image = Image { memory: vec![0; ADDRESS_SPACE], symbols: self.locate(placement)? };
        let mut pieces: Vec<(&str, Vec<u8>)> = Vec::new();
        for routine in &self.routines {
            pieces.push((&routine.name, image.routine(routine)?));
        }
        for datum in self.data.iter().filter(|datum| datum.memory != Memory::Chr) {
            let bytes = datum.contents.iter().flatten().map(|value| image.value(value));
            pieces.push((&datum.name, bytes.collect::<Result<_>>()?));
        }
        for (name, bytes) in pieces {
            let start = usize::from(image.symbols[name]);
            image.memory[start..start + bytes.len()].copy_from_slice(&bytes);
        }
        Ok(image)
    }

    fn locate(&self, placement: &Placement) -> Result<BTreeMap<String, u16>> {
        let mut symbols: BTreeMap<String, u16> = placement.outside.clone();
        let mut put = |name: &String, start: usize, bytes: usize, limit: usize| {
            if start + bytes > limit {
                refuse!("`{name}` would end at ${:04X}, past ${limit:04X}", start + bytes);
            }
            symbols.insert(name.clone(), start as u16);
            Ok(start + bytes)
        };
        let mut end = usize::from(placement.code);
        for routine in &self.routines {
            let shared = usize::from(routine.code.is_empty());
            end = put(&routine.name, end - shared, routine.bytes + shared, ADDRESS_SPACE)?;
        }
        let mut taken = Vec::from([(usize::from(placement.code), end)]);
        for (memory, start, limit) in [
            (Memory::ZeroPage, placement.zeropage.into(), 0x100),
            (Memory::Ram, placement.ram.into(), ADDRESS_SPACE),
            (Memory::Rom, placement.rodata.map_or(end, usize::from), ADDRESS_SPACE),
            (Memory::Chr, 0, ADDRESS_SPACE),
        ] {
            let mut end: usize = start;
            for datum in self.data.iter().filter(|datum| datum.memory == memory) {
                end = put(&datum.name, end.next_multiple_of(datum.align), datum.bytes, limit)?;
            }
            if memory != Memory::Chr && taken.iter().any(|it| start.max(it.0) < end.min(it.1)) {
                refuse!("the data at ${start:04X} overlaps another part of the program");
            }
            taken.push((start, end));
        }
        Ok(symbols)
    }
}

impl Image {
    /// The address of a symbol.
    pub fn address(&self, symbol: &str) -> Result<u16> {
        self.symbols.get(symbol).copied().ok_or_else(|| Error(format!("`{symbol}` has no address")))
    }

    fn resolve(&self, address: &Address) -> Result<[u8; 2]> {
        let base: u16 = address.symbol.as_ref().map_or(Ok(0), |symbol| self.address(symbol))?;
        Ok(base.wrapping_add(address.offset).to_le_bytes())
    }

    fn value(&self, value: &Value) -> Result<u8> {
        Ok(match value {
            Value::Number(number) => *number,
            Value::Low(address) => self.resolve(address)?[0],
            Value::High(address) => self.resolve(address)?[1],
        })
    }

    fn routine(&self, routine: &Routine) -> Result<Vec<u8>> {
        let start = usize::from(self.address(&routine.name)?);
        let mut labels: FxHashMap<&str, usize> = FxHashMap::default();
        let mut next: usize = start;
        for line in &routine.code {
            match line {
                Line::Label(label) => drop(labels.insert(label, next)),
                Line::Do(instruction) => next += instruction.bytes(),
            }
        }
        let mut bytes: Vec<u8> = Vec::new();
        for instruction in routine.code.iter().filter_map(Line::instruction) {
            let fault = || Error(format!("cannot encode {instruction:?} in `{}`", routine.name));
            let after: usize = start + bytes.len() + instruction.bytes();
            let operand: [u8; 2] = match &instruction.operand {
                Operand::Implied => [0; 2],
                Operand::Immediate(value) => [self.value(value)?, 0],
                Operand::Memory(_, address) => self.resolve(address)?,
                Operand::Label(label) => {
                    let target: usize = *labels.get(label.as_str()).ok_or_else(fault)?;
                    if instruction.mnemonic == Mnemonic::Jmp {
                        (target as u16).to_le_bytes()
                    } else {
                        let distance = i8::try_from(target as isize - after as isize);
                        [distance.map_err(|_| fault())? as u8, 0]
                    }
                }
            };
            bytes.push(instruction.opcode().ok_or_else(fault)?.code);
            bytes.extend(&operand[..instruction.bytes() - 1]);
        }
        Ok(bytes)
    }
}
