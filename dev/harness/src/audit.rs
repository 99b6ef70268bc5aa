//! Watches a running cartridge for what real hardware would not forgive.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

use crate::call::JSR_CYCLES;
use crate::{Console, Instruction, Write};

const VIDEO_REGISTERS: RangeInclusive<u16> = 0x2000..=0x2007;
const VIDEO_DATA: u16 = 0x2007;
const SPRITE_DMA: u16 = 0x4014;
const NMI_VECTOR: u16 = 0xFFFA;

/// Loads and compares at fixed addresses, `BEQ` and `BNE`. A loop of these changes nothing.
const WAITING_OPCODES: [u8; 14] =
    [0xA5, 0xAD, 0xA6, 0xAE, 0xA4, 0xAC, 0xC5, 0xCD, 0xE4, 0xEC, 0xC4, 0xCC, 0xF0, 0xD0];
/// More of them in a row than any code but such a loop has.
const PROOF_OF_WAITING: u32 = 64;
const LAST_VISIBLE_LINE: u16 = 239;

/// What happened in one frame.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Audit {
    /// The first write to the picture chip while it was drawing.
    pub late_write: Option<Write>,
    /// The address of the first undocumented instruction that ran.
    pub unofficial_at: Option<u16>,
    /// Whether the sprites were sent, which a game does in every frame that it does not drop.
    pub sent_sprites: bool,
    /// How many bytes went to video memory.
    pub video_bytes: usize,
    /// The cycles of each uninterrupted call of the timed routine, with its `JSR` and `RTS`.
    pub calls: Vec<u32>,
}

/// What to do while the program only waits for the NMI.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Idle {
    /// Emulate it all.
    Run,
    /// Jump to the last line of the picture. The program cannot tell, and most frames take a
    /// fraction of the time, but the picture is left unfinished.
    Skip,
}

/// A call in progress.
#[derive(Clone, Copy)]
struct Call {
    start: u32,
    stack_on_return: u8,
}

impl Console {
    /// Runs one frame, and times the routine at the address `timed`. This replaces whatever
    /// [`watch_writes`](Self::watch_writes) was watching.
    pub fn audit_frame(&mut self, timed: Option<u16>, idle: Idle) -> Result<Audit> {
        ensure!(self.video, "a console without video has no frames");
        self.watch_writes(*VIDEO_REGISTERS.start()..=SPRITE_DMA);
        let (frame, nmi): (u32, u16) = (self.deck.frame_number(), self.peek_word(NMI_VECTOR));
        let mut audit = Audit::default();
        let mut call: Option<Call> = None;
        let mut waited: u32 = 0;
        while self.deck.frame_number() == frame {
            let (pc, stack): (u16, u8) = (self.pc(), self.deck.bus().cpu.sp);
            let instruction: Instruction = self.next_instruction();
            if !instruction.is_official() {
                audit.unofficial_at.get_or_insert(pc);
            }
            match call {
                Some(_) if pc == nmi => call = None,
                Some(Call { start, stack_on_return }) if stack == stack_on_return => {
                    audit.calls.push(self.cycle().wrapping_sub(start) + JSR_CYCLES);
                    call = None;
                }
                None if Some(pc) == timed => {
                    call =
                        Some(Call { start: self.cycle(), stack_on_return: stack.wrapping_add(2) });
                }
                _ => {}
            }
            waited = if WAITING_OPCODES.contains(&instruction.0) { waited + 1 } else { 0 };
            if idle == Idle::Skip && waited >= PROOF_OF_WAITING {
                let scanline: &mut u16 = &mut self.deck.bus_mut().ppu.scanline;
                *scanline = LAST_VISIBLE_LINE.max(*scanline);
            }
            self.step()?;
        }
        self.deck.bus_mut().clock_sync();
        for write in self.take_writes() {
            audit.sent_sprites |= write.address == SPRITE_DMA;
            audit.video_bytes += usize::from(write.address == VIDEO_DATA);
            let to_video: bool =
                VIDEO_REGISTERS.contains(&write.address) || write.address == SPRITE_DMA;
            if to_video && write.while_drawing {
                audit.late_write.get_or_insert(write);
            }
        }
        Ok(audit)
    }
}
