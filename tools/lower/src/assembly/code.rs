//! 6502 instructions whose size is settled, and whose addresses are still names.

use nespick_6502::{Mnemonic, Mode, Opcode};

/// One line of a routine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line {
    /// A name for the next instruction, known only inside the routine.
    Label(String),
    /// An instruction.
    Do(Instruction),
}

/// One instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instruction {
    /// What it does.
    pub mnemonic: Mnemonic,
    /// What it does that to.
    pub operand: Operand,
    /// Whether it is a branch that stands for a jump, as its condition always holds.
    pub is_sure: bool,
}

/// What follows a mnemonic.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Operand {
    /// Nothing, or A for a shift.
    Implied,
    /// A constant.
    Immediate(Value),
    /// An address, and how it is used.
    Memory(Mode, Address),
    /// A label of the same routine, for a branch or `jmp`.
    Label(String),
}

/// An offset from a symbol, or a plain number. The sum wraps at 16 bits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    /// A routine, a datum or an outside symbol.
    pub symbol: Option<String>,
    /// It may point before or past what the symbol names, where an index makes up for that.
    pub offset: u16,
}

/// A constant byte.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    /// Known already.
    Number(u8),
    /// The low half of an address.
    Low(Address),
    /// The high half.
    High(Address),
}

impl Line {
    /// Any instruction but a sure branch.
    pub fn new(mnemonic: Mnemonic, operand: Operand) -> Self {
        Self::Do(Instruction { mnemonic, operand, is_sure: false })
    }

    /// Its instruction, unless it is a label.
    pub fn instruction(&self) -> Option<&Instruction> {
        if let Self::Do(instruction) = self { Some(instruction) } else { None }
    }
}

impl Instruction {
    /// Its encoding, if the 6502 has one.
    pub fn opcode(&self) -> Option<Opcode> {
        self.mnemonic.in_mode(match &self.operand {
            Operand::Implied => Mode::Implied,
            Operand::Immediate(_) => Mode::Immediate,
            Operand::Memory(mode, _) => *mode,
            Operand::Label(_) if self.mnemonic == Mnemonic::Jmp => Mode::Absolute,
            Operand::Label(_) => Mode::Relative,
        })
    }

    /// Its size.
    pub fn bytes(&self) -> usize {
        self.opcode().map_or(1, |opcode| opcode.bytes.into())
    }

    /// The address that it uses, or takes half of.
    pub fn address(&self) -> Option<&Address> {
        match &self.operand {
            Operand::Memory(_, address)
            | Operand::Immediate(Value::Low(address) | Value::High(address)) => Some(address),
            _ => None,
        }
    }

    /// The one of `A`, `X` and `Y` that it changes itself, apart from what a callee does.
    pub fn changes(&self) -> Option<char> {
        use Mnemonic::*;
        match self.mnemonic {
            Asl | Lsr | Rol | Ror if self.operand == Operand::Implied => Some('A'),
            Adc | And | Eor | Lda | Ora | Pla | Sbc | Txa | Tya => Some('A'),
            Dex | Inx | Ldx | Tax => Some('X'),
            Dey | Iny | Ldy | Tay => Some('Y'),
            _ => None,
        }
    }
}

impl Address {
    /// `offset` bytes after `symbol`.
    pub fn new(symbol: &str, offset: u16) -> Self {
        Self { symbol: Some(symbol.into()), offset }
    }
}
