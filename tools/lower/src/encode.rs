//! Turns an [`Assembly`] into the bytes that an assembler and a linker would give.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::assembly::{Address, Instruction, Line, Mnemonic, Mode, Operand, Value};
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
            end = put(&routine.name, end, routine.bytes, ADDRESS_SPACE)?;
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
            bytes.push(opcode(instruction).ok_or_else(fault)?);
            bytes.extend(&operand[..instruction.bytes() - 1]);
        }
        Ok(bytes)
    }
}

pub(crate) fn opcode(Instruction { mnemonic, operand, .. }: &Instruction) -> Option<u8> {
    use Mnemonic::*;
    /// BRK, which is never used, marks a mode that the instruction lacks.
    const NO: u8 = 0;
    let alone = |code: u8| (*operand == Operand::Implied).then_some(code);
    let branch = |code: u8| matches!(operand, Operand::Label(_)).then_some(code);
    #[rustfmt::skip]
    let row: [u8; 11] = match mnemonic {
        //      A     #     zp    zp,x  zp,y  abs   abs,x abs,y (abs) (,x)  (),y
        Ora => [NO,   0x09, 0x05, 0x15, NO,   0x0D, 0x1D, 0x19, NO,   0x01, 0x11],
        And => [NO,   0x29, 0x25, 0x35, NO,   0x2D, 0x3D, 0x39, NO,   0x21, 0x31],
        Eor => [NO,   0x49, 0x45, 0x55, NO,   0x4D, 0x5D, 0x59, NO,   0x41, 0x51],
        Adc => [NO,   0x69, 0x65, 0x75, NO,   0x6D, 0x7D, 0x79, NO,   0x61, 0x71],
        Sta => [NO,   NO,   0x85, 0x95, NO,   0x8D, 0x9D, 0x99, NO,   0x81, 0x91],
        Lda => [NO,   0xA9, 0xA5, 0xB5, NO,   0xAD, 0xBD, 0xB9, NO,   0xA1, 0xB1],
        Cmp => [NO,   0xC9, 0xC5, 0xD5, NO,   0xCD, 0xDD, 0xD9, NO,   0xC1, 0xD1],
        Sbc => [NO,   0xE9, 0xE5, 0xF5, NO,   0xED, 0xFD, 0xF9, NO,   0xE1, 0xF1],
        Asl => [0x0A, NO,   0x06, 0x16, NO,   0x0E, 0x1E, NO,   NO,   NO,   NO  ],
        Rol => [0x2A, NO,   0x26, 0x36, NO,   0x2E, 0x3E, NO,   NO,   NO,   NO  ],
        Lsr => [0x4A, NO,   0x46, 0x56, NO,   0x4E, 0x5E, NO,   NO,   NO,   NO  ],
        Ror => [0x6A, NO,   0x66, 0x76, NO,   0x6E, 0x7E, NO,   NO,   NO,   NO  ],
        Dec => [NO,   NO,   0xC6, 0xD6, NO,   0xCE, 0xDE, NO,   NO,   NO,   NO  ],
        Inc => [NO,   NO,   0xE6, 0xF6, NO,   0xEE, 0xFE, NO,   NO,   NO,   NO  ],
        Ldx => [NO,   0xA2, 0xA6, NO,   0xB6, 0xAE, NO,   0xBE, NO,   NO,   NO  ],
        Ldy => [NO,   0xA0, 0xA4, 0xB4, NO,   0xAC, 0xBC, NO,   NO,   NO,   NO  ],
        Stx => [NO,   NO,   0x86, NO,   0x96, 0x8E, NO,   NO,   NO,   NO,   NO  ],
        Sty => [NO,   NO,   0x84, 0x94, NO,   0x8C, NO,   NO,   NO,   NO,   NO  ],
        Cpx => [NO,   0xE0, 0xE4, NO,   NO,   0xEC, NO,   NO,   NO,   NO,   NO  ],
        Cpy => [NO,   0xC0, 0xC4, NO,   NO,   0xCC, NO,   NO,   NO,   NO,   NO  ],
        Jmp => [NO,   NO,   NO,   NO,   NO,   0x4C, NO,   NO,   0x6C, NO,   NO  ],
        Jsr => [NO,   NO,   NO,   NO,   NO,   0x20, NO,   NO,   NO,   NO,   NO  ],
        Bpl => return branch(0x10),
        Bmi => return branch(0x30),
        Bcc => return branch(0x90),
        Bcs => return branch(0xB0),
        Bne => return branch(0xD0),
        Beq => return branch(0xF0),
        Clc => return alone(0x18),
        Sec => return alone(0x38),
        Pha => return alone(0x48),
        Rts => return alone(0x60),
        Pla => return alone(0x68),
        Dey => return alone(0x88),
        Txa => return alone(0x8A),
        Tya => return alone(0x98),
        Tay => return alone(0xA8),
        Tax => return alone(0xAA),
        Iny => return alone(0xC8),
        Dex => return alone(0xCA),
        Inx => return alone(0xE8),
    };
    let column: usize = match operand {
        Operand::Implied => 0,
        Operand::Immediate(_) => 1,
        Operand::Memory(mode, _) => 2 + *mode as usize,
        Operand::Label(_) if *mnemonic == Jmp => 2 + Mode::Absolute as usize,
        Operand::Label(_) => return None,
    };
    Some(row[column]).filter(|&code| code != NO)
}
