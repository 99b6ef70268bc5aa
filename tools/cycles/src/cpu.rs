//! A 6502 that runs one call at a time, with no console around it.

use nespick_6502::{Registers, Timing};

use crate::opcode::{CALL_CYCLES, Instruction, Mode, Op};
use crate::{Error, Image};

const CARRY: u8 = 0x01;
const ZERO: u8 = 0x02;
const MASKED: u8 = 0x04;
const DECIMAL: u8 = 0x08;
/// Not flags, but set in what `php` pushes.
const PUSHED: u8 = 0x30;
const OVERFLOW: u8 = 0x40;
const NEGATIVE: u8 = 0x80;
/// The stack pointer as a routine starts, below its return address.
pub(crate) const FIRST_STACK: u8 = 0xFD;

/// The NES's processor, which has no decimal mode, with its memory.
#[derive(Debug, Clone)]
pub struct Cpu {
    memory: Image,
}

impl Cpu {
    pub fn new(image: &Image) -> Self {
        Self { memory: image.clone() }
    }

    /// All memory below the ROM, by address.
    pub fn ram(&mut self) -> &mut [u8] {
        self.memory.ram_mut()
    }

    /// Runs the routine at `entry` until it returns. More than `limit` cycles is an error.
    pub fn call(
        &mut self,
        entry: u16,
        registers: Registers,
        limit: u32,
    ) -> Result<(Registers, Timing), Error> {
        let mut run = Run { memory: &mut self.memory, registers, stack: FIRST_STACK };
        let (mut pc, mut cycles, mut crossings) = (entry, CALL_CYCLES, 0);
        loop {
            let Instruction { opcode, operand, next } = Instruction::at(run.memory, pc)?;
            cycles += u32::from(opcode.cycles);
            if cycles > limit {
                return Err(Error::Timeout(limit));
            }
            let (base, address) = run.address(opcode.mode, operand, pc);
            crossings += u32::from(opcode.pays_for_crossing && run.memory.may_cross(base));
            pc = match opcode.op {
                Op::Rts if run.stack == FIRST_STACK => {
                    return Ok((run.registers, Timing { cycles, bound: cycles + crossings }));
                }
                Op::Rts => u16::from_le_bytes([run.pull(), run.pull()]).wrapping_add(1),
                Op::Jsr => {
                    next.wrapping_sub(1).to_be_bytes().into_iter().for_each(|byte| run.push(byte));
                    address
                }
                Op::Jmp => address,
                op if run.execute(op, opcode.mode, address) => {
                    (cycles, crossings) = (cycles + 1, crossings + 1);
                    address
                }
                _ => next,
            };
        }
    }
}

struct Run<'a> {
    memory: &'a mut Image,
    registers: Registers,
    stack: u8,
}

impl Run<'_> {
    /// The operand's address, before and after indexing.
    #[inline(always)]
    fn address(&self, mode: Mode, operand: u16, pc: u16) -> (u16, u16) {
        let (x, y) = (u16::from(self.registers.x), u16::from(self.registers.y));
        // A pointer's high byte comes from the same page as its low byte.
        let pointer = |at: u16| {
            let high = at & 0xFF00 | at.wrapping_add(1) & 0xFF;
            u16::from_le_bytes([self.memory.byte(at), self.memory.byte(high)])
        };
        let (base, index) = match mode {
            Mode::Implied | Mode::Relative | Mode::ZeroPage | Mode::Absolute => (operand, 0),
            Mode::Immediate => (pc.wrapping_add(1), 0),
            Mode::ZeroPageX => ((operand + x) & 0xFF, 0),
            Mode::ZeroPageY => ((operand + y) & 0xFF, 0),
            Mode::AbsoluteX => (operand, x),
            Mode::AbsoluteY => (operand, y),
            Mode::Indirect => (pointer(operand), 0),
            Mode::IndirectX => (pointer((operand + x) & 0xFF), 0),
            Mode::IndirectY => (pointer(operand), y),
        };
        (base, base.wrapping_add(index))
    }

    /// Runs anything but a jump, call or return. Says whether it was a branch that is taken.
    #[inline(always)]
    fn execute(&mut self, op: Op, mode: Mode, address: u16) -> bool {
        let Registers { a, x, y, flags } = self.registers;
        let value = if mode == Mode::Implied { a } else { self.memory.byte(address) };
        match op {
            Op::Lda => self.registers.a = self.tested(value),
            Op::Ldx => self.registers.x = self.tested(value),
            Op::Ldy => self.registers.y = self.tested(value),
            Op::Sta => self.store(address, a),
            Op::Stx => self.store(address, x),
            Op::Sty => self.store(address, y),
            Op::Tax => self.registers.x = self.tested(a),
            Op::Tay => self.registers.y = self.tested(a),
            Op::Txa => self.registers.a = self.tested(x),
            Op::Tya => self.registers.a = self.tested(y),
            Op::Tsx => self.registers.x = self.tested(self.stack),
            Op::Txs => self.stack = x,
            Op::Brk | Op::Rti => unreachable!("they are never decoded"),
            Op::Inx => self.registers.x = self.tested(x.wrapping_add(1)),
            Op::Iny => self.registers.y = self.tested(y.wrapping_add(1)),
            Op::Dex => self.registers.x = self.tested(x.wrapping_sub(1)),
            Op::Dey => self.registers.y = self.tested(y.wrapping_sub(1)),
            Op::And => self.registers.a = self.tested(a & value),
            Op::Ora => self.registers.a = self.tested(a | value),
            Op::Eor => self.registers.a = self.tested(a ^ value),
            Op::Adc => self.add(value),
            Op::Sbc => self.add(!value),
            Op::Cmp => self.compare(a, value),
            Op::Cpx => self.compare(x, value),
            Op::Cpy => self.compare(y, value),
            Op::Bit => {
                self.set(ZERO, a & value == 0);
                self.set(OVERFLOW, value & OVERFLOW != 0);
                self.set(NEGATIVE, value & NEGATIVE != 0);
            }
            Op::Inc => self.replace(mode, address, value.wrapping_add(1)),
            Op::Dec => self.replace(mode, address, value.wrapping_sub(1)),
            Op::Asl | Op::Rol => {
                self.set(CARRY, value & 0x80 != 0);
                self.replace(mode, address, value << 1 | flags & u8::from(op == Op::Rol));
            }
            Op::Lsr | Op::Ror => {
                self.set(CARRY, value & 1 != 0);
                self.replace(mode, address, value >> 1 | (flags & u8::from(op == Op::Ror)) << 7);
            }
            Op::Pha => self.push(a),
            Op::Php => self.push(flags | PUSHED),
            Op::Pla => {
                let pulled = self.pull();
                self.registers.a = self.tested(pulled);
            }
            Op::Plp => self.registers.flags = self.pull() & !PUSHED,
            Op::Clc | Op::Sec => self.set(CARRY, op == Op::Sec),
            Op::Cli | Op::Sei => self.set(MASKED, op == Op::Sei),
            Op::Cld | Op::Sed => self.set(DECIMAL, op == Op::Sed),
            Op::Clv => self.set(OVERFLOW, false),
            Op::Bcc | Op::Bcs => return (flags & CARRY != 0) == (op == Op::Bcs),
            Op::Bne | Op::Beq => return (flags & ZERO != 0) == (op == Op::Beq),
            Op::Bpl | Op::Bmi => return (flags & NEGATIVE != 0) == (op == Op::Bmi),
            Op::Bvc | Op::Bvs => return (flags & OVERFLOW != 0) == (op == Op::Bvs),
            Op::Nop | Op::Jmp | Op::Jsr | Op::Rts => {}
        }
        false
    }

    fn set(&mut self, flag: u8, on: bool) {
        self.registers.flags = self.registers.flags & !flag | if on { flag } else { 0 };
    }

    fn tested(&mut self, value: u8) -> u8 {
        self.set(ZERO, value == 0);
        self.set(NEGATIVE, value & NEGATIVE != 0);
        value
    }

    fn add(&mut self, value: u8) {
        let a = self.registers.a;
        let sum = u16::from(a) + u16::from(value) + u16::from(self.registers.flags & CARRY);
        self.set(CARRY, sum > 0xFF);
        self.set(OVERFLOW, (a ^ sum as u8) & (value ^ sum as u8) & 0x80 != 0);
        self.registers.a = self.tested(sum as u8);
    }

    fn compare(&mut self, register: u8, value: u8) {
        self.set(CARRY, register >= value);
        self.tested(register.wrapping_sub(value));
    }

    fn replace(&mut self, mode: Mode, address: u16, value: u8) {
        self.tested(value);
        match mode {
            Mode::Implied => self.registers.a = value,
            _ => self.store(address, value),
        }
    }

    fn store(&mut self, address: u16, value: u8) {
        if let Some(byte) = self.memory.ram_mut().get_mut(usize::from(address)) {
            *byte = value;
        }
    }

    fn push(&mut self, value: u8) {
        self.store(0x100 | u16::from(self.stack), value);
        self.stack = self.stack.wrapping_sub(1);
    }

    fn pull(&mut self) -> u8 {
        self.stack = self.stack.wrapping_add(1);
        self.memory.byte(0x100 | u16::from(self.stack))
    }
}
