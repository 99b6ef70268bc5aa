//! Calls one routine and counts its cycles.

use std::ops::Range;

use anyhow::{Context, Result};
use nespick_6502::{Registers, Timing};
use tetanes_core::cpu::Status;

use crate::{Console, Penalty};

/// Calls return here. It holds the NMI vector, so it is never code.
const RETURN_ADDRESS: u16 = 0xFFFA;
pub(crate) const JSR_CYCLES: u32 = 6;

/// How a call ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Return {
    /// The registers after `rts`.
    pub registers: Registers,
    /// Cycles, with those of `jsr` and `rts`.
    pub cycles: u32,
}

impl Console {
    /// The CPU's registers.
    pub fn registers(&self) -> Registers {
        let cpu = &self.deck.bus().cpu;
        Registers { a: cpu.acc, x: cpu.x, y: cpu.y, flags: cpu.status.bits() }
    }

    /// Runs the routine at `address` until it returns, with interrupts masked. More than `limit` cycles is an error.
    pub fn call(&mut self, address: u16, registers: Registers, limit: u32) -> Result<Return> {
        self.call_with(address, registers, limit, |_| ())
    }

    /// As [`call`](Self::call), showing the console to `observe` before each instruction.
    pub fn call_with(
        &mut self,
        address: u16,
        registers: Registers,
        limit: u32,
        mut observe: impl FnMut(&Self),
    ) -> Result<Return> {
        self.begin_call(address, registers);
        let cycles: u32 = self
            .run_until(limit.saturating_sub(JSR_CYCLES), |console| {
                let returned: bool = console.has_returned();
                if !returned {
                    observe(console);
                }
                returned
            })
            .with_context(|| format!("the routine at ${address:04X} did not return"))?;
        Ok(Return { registers: self.registers(), cycles: JSR_CYCLES + cycles })
    }

    /// As [`call`](Self::call), with cycles that do not depend on the layout. `aligned` are the
    /// tables that start on a page wherever they are linked.
    pub fn time(
        &mut self,
        address: u16,
        registers: Registers,
        limit: u32,
        aligned: &[Range<u16>],
    ) -> Result<Timing> {
        let (mut paid, mut possible): (u32, u32) = (0, 0);
        let result: Return = self.call_with(address, registers, limit, |console| {
            let Some(penalty) = console.next_penalty() else { return };
            let stays_put: bool = match penalty {
                Penalty::Branch { .. } => false,
                Penalty::Indexed { base, .. } => aligned.iter().any(|table| table.contains(&base)),
            };
            paid += u32::from(penalty.is_paid());
            possible += u32::from(penalty.is_paid() || !stays_put);
        })?;
        Ok(Timing { cycles: result.cycles - paid, bound: result.cycles - paid + possible })
    }

    /// Enters a routine on an empty stack, to [`step`](Self::step) through it.
    pub fn begin_call(&mut self, address: u16, registers: Registers) {
        self.write(0x01FE, &(RETURN_ADDRESS - 1).to_le_bytes());
        let cpu = &mut self.deck.bus_mut().cpu;
        (cpu.pc, cpu.sp) = (address, 0xFD);
        (cpu.acc, cpu.x, cpu.y) = (registers.a, registers.x, registers.y);
        cpu.status = Status::from_bits_retain(registers.flags) | Status::I;
    }

    /// Whether the routine entered by [`begin_call`](Self::begin_call) has returned.
    pub fn has_returned(&self) -> bool {
        self.pc() == RETURN_ADDRESS
    }
}
