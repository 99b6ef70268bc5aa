//! The official instructions and what they cost. `brk` and `rti` belong to interrupts, and are left
//! out.

use crate::{Error, Image};

#[rustfmt::skip]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Op {
    Adc, And, Asl, Bcc, Bcs, Beq, Bit, Bmi, Bne, Bpl, Bvc, Bvs, Clc, Cld, Cli, Clv, Cmp, Cpx,
    Cpy, Dec, Dex, Dey, Eor, Inc, Inx, Iny, Jmp, Jsr, Lda, Ldx, Ldy, Lsr, Nop, Ora, Pha, Php,
    Pla, Plp, Rol, Ror, Rts, Sbc, Sec, Sed, Sei, Sta, Stx, Sty, Tax, Tay, Tsx, Txa, Txs, Tya,
    /// No instruction: all that a [`Called`](crate::Called) generator does.
    Draw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// No operand, or A.
    Implied,
    Immediate,
    Relative,
    Zero,
    ZeroX,
    ZeroY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
    IndirectX,
    IndirectY,
}

/// The cycles of the caller's `jsr`.
pub const CALL_CYCLES: u32 = 6;

#[derive(Debug, Clone, Copy)]
pub struct Opcode {
    pub op: Op,
    pub mode: Mode,
    pub bytes: u8,
    /// If it crosses no page and does not branch.
    pub cycles: u8,
    /// Whether it is a read that takes a cycle more when its index crosses a page.
    pub pays_for_crossing: bool,
}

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
        let opcode =
            OPCODES[usize::from(byte)].ok_or(Error::Unsupported { address, opcode: byte })?;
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

impl Op {
    pub const fn stores(self) -> bool {
        matches!(self, Self::Sta | Self::Stx | Self::Sty)
    }

    /// Whether it reads its operand, changes it and writes it back.
    pub const fn modifies(self) -> bool {
        matches!(self, Self::Asl | Self::Lsr | Self::Rol | Self::Ror | Self::Inc | Self::Dec)
    }
}

impl Opcode {
    const fn new(op: Op, mode: Mode) -> Self {
        use Mode::*;
        let (bytes, read_cycles) = match mode {
            Implied => (1, 2),
            Immediate | Relative => (2, 2),
            Zero => (2, 3),
            ZeroX | ZeroY => (2, 4),
            Absolute | AbsoluteX | AbsoluteY => (3, 4),
            Indirect => (3, 5),
            IndirectX => (2, 6),
            IndirectY => (2, 5),
        };
        let may_cross = matches!(mode, AbsoluteX | AbsoluteY | IndirectY);
        let cycles = match (op, mode) {
            (Op::Jsr | Op::Rts, _) => 6,
            (Op::Pla | Op::Plp, _) => 4,
            (Op::Pha | Op::Php, _) | (Op::Jmp, Absolute) => 3,
            (_, Implied) => 2,
            _ if op.modifies() => read_cycles + 2 + may_cross as u8,
            _ if op.stores() => read_cycles + may_cross as u8,
            _ => read_cycles,
        };
        let pays_for_crossing = may_cross && !op.modifies() && !op.stores();
        Self { op, mode, bytes, cycles, pays_for_crossing }
    }
}

static OPCODES: [Option<Opcode>; 256] = {
    let mut all = [None; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some((op, mode)) = decode(byte as u8) {
            all[byte] = Some(Opcode::new(op, mode));
        }
        byte += 1;
    }
    all
};

/// Most opcodes are `aaabbbcc`: `cc` is a group, `aaa` an operation in it and `bbb` a mode.
const fn decode(byte: u8) -> Option<(Op, Mode)> {
    use {Mode::*, Op::*};
    let (row, column) = ((byte >> 5) as usize, (byte >> 2 & 7) as usize);
    let first = [Ora, And, Eor, Adc, Sta, Lda, Cmp, Sbc][row];
    let second = [Asl, Rol, Lsr, Ror, Stx, Ldx, Dec, Inc][row];
    let third = [Nop, Bit, Jmp, Jmp, Sty, Ldy, Cpy, Cpx][row];
    let mode =
        [IndirectX, Zero, Immediate, Absolute, IndirectY, ZeroX, AbsoluteY, AbsoluteX][column];
    Some(match (byte, byte & 3, column) {
        (0x89 | 0x9E, ..) => return None,
        (0x20, ..) => (Jsr, Absolute),
        (0x60, ..) => (Rts, Implied),
        (0x6C, ..) => (Jmp, Indirect),
        (0x9A, ..) => (Txs, Implied),
        (0xBA, ..) => (Tsx, Implied),
        (0x96 | 0xB6, ..) => (second, ZeroY),
        (0xBE, ..) => (Ldx, AbsoluteY),
        (0xA2, ..) => (Ldx, Immediate),
        (0xA0 | 0xC0 | 0xE0, ..) => (third, Immediate),
        (0x24 | 0x2C | 0x4C | 0x94 | 0xB4 | 0xBC, ..) | (0x80.., 0, 1 | 3) => (third, mode),
        (_, 0, 2) => ([Php, Plp, Pha, Pla, Dey, Tay, Iny, Inx][row], Implied),
        (_, 0, 4) => ([Bpl, Bmi, Bvc, Bvs, Bcc, Bcs, Bne, Beq][row], Relative),
        (_, 0, 6) => ([Clc, Sec, Cli, Sei, Tya, Clv, Cld, Sed][row], Implied),
        (_, 1, _) => (first, mode),
        (_, 2, 2) => ([Asl, Rol, Lsr, Ror, Txa, Tax, Dex, Nop][row], Implied),
        (_, 2, 1 | 3 | 5 | 7) => (second, mode),
        _ => return None,
    })
}
