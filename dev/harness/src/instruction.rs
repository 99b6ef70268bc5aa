//! What an instruction is, and what a page boundary could add to its cost.

use tetanes_core::cpu::Cpu;
use tetanes_core::cpu::instr::{AddrMode, Instr};

use crate::Console;

/// The reasons for which an instruction takes one cycle more across a page boundary.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Penalty {
    /// A taken branch, from the instruction after it to its target.
    Branch { from: u16, to: u16 },
    /// A read of `base + index`.
    Indexed { base: u16, index: u8 },
}

impl Penalty {
    /// Whether the cycle is paid where things lie now.
    pub fn is_paid(self) -> bool {
        let (from, to): (u16, u16) = match self {
            Self::Branch { from, to } => (from, to),
            Self::Indexed { base, index } => (base, base.wrapping_add(index.into())),
        };
        from >> 8 != to >> 8
    }
}

/// One instruction, by its opcode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instruction(pub u8);

impl Instruction {
    /// Its length in bytes.
    pub fn bytes(self) -> u16 {
        1 + u16::from(Cpu::INSTR_REF[usize::from(self.0)].addr_mode.operand_len())
    }

    /// Whether it is one of the 151 documented opcodes.
    pub fn is_official(self) -> bool {
        match Cpu::INSTR_REF[usize::from(self.0)].instr {
            Instr::NOP => self.0 == 0xEA,
            Instr::SBC => self.0 != 0xEB,
            // The emulator lists the documented mnemonics first, in alphabetical order.
            other => other as u8 <= Instr::TYA as u8,
        }
    }
}

impl Console {
    /// The instruction that will run next.
    pub fn next_instruction(&self) -> Instruction {
        Instruction(self.peek(self.pc()))
    }

    /// Why the next instruction could take an extra cycle, if it could.
    pub fn next_penalty(&self) -> Option<Penalty> {
        let bus = self.deck.bus();
        let (cpu, next) = (&bus.cpu, bus.next_instr());
        let operand: u16 = cpu.pc.wrapping_add(1);
        match next.addr_mode {
            AddrMode::ABX => Some(Penalty::Indexed { base: self.peek_word(operand), index: cpu.x }),
            AddrMode::ABY => Some(Penalty::Indexed { base: self.peek_word(operand), index: cpu.y }),
            AddrMode::IDY => {
                let pointer: u8 = self.peek(operand);
                let base: [u8; 2] =
                    [pointer, pointer.wrapping_add(1)].map(|at| self.peek(at.into()));
                Some(Penalty::Indexed { base: u16::from_le_bytes(base), index: cpu.y })
            }
            AddrMode::REL => {
                // A branch's top two bits choose the flag, and the next is the value it wants.
                let flag: u8 = [0x80, 0x40, 0x01, 0x02][usize::from(next.opcode >> 6)];
                let taken: bool = (cpu.status.bits() & flag != 0) == (next.opcode & 0x20 != 0);
                let from: u16 = cpu.pc.wrapping_add(2);
                let to: u16 = from.wrapping_add_signed((self.peek(operand) as i8).into());
                taken.then_some(Penalty::Branch { from, to })
            }
            _ => None,
        }
    }
}
