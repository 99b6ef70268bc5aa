//! Reads instructions from an image.

pub use nespick_6502::{CALL_CYCLES, Mnemonic as Op, Mode, Opcode};

use crate::{Error, Image};

/// An opcode with its operand.
#[derive(Debug, Clone, Copy)]
pub struct Instruction {
    pub opcode: Opcode,
    /// For a branch, its target.
    pub operand: u16,
    /// The address of the instruction after it.
    pub next: u16,
}

impl Instruction {
    #[inline]
    pub fn at(image: &Image, address: u16) -> Result<Self, Error> {
        let byte = image.byte(address);
        let mut opcode =
            Opcode::decode(byte).ok_or(Error::Unsupported { address, opcode: byte })?;
        if image.uncounted.contains(&address) {
            (opcode.cycles, opcode.pays_for_crossing) = (0, false);
        }
        let next = address.wrapping_add(opcode.bytes.into());
        let word = image.word(address.wrapping_add(1));
        let operand = match (opcode.mode, opcode.bytes) {
            (Mode::Relative, _) => next.wrapping_add_signed((word as i8).into()),
            (_, 3) => word,
            _ => word & 0xFF,
        };
        Ok(Self { opcode, operand, next })
    }
}
