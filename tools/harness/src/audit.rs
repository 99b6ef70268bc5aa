//! Watches a running cartridge for what real hardware would not forgive.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::{Console, Write};

const VIDEO_REGISTERS: RangeInclusive<u16> = 0x2000..=0x2007;
const VIDEO_DATA: u16 = 0x2007;
const SPRITE_DMA: u16 = 0x4014;
const NMI_VECTOR: u16 = 0xFFFA;
const JSR_CYCLES: u32 = 6;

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

/// A call in progress.
#[derive(Clone, Copy)]
struct Call {
    start: u32,
    stack_on_return: u8,
}

impl Console {
    /// Runs one frame, and times the routine at the address `timed`. This replaces whatever
    /// [`watch_writes`](Self::watch_writes) was watching.
    pub fn audit_frame(&mut self, timed: Option<u16>) -> Result<Audit> {
        self.watch_writes(*VIDEO_REGISTERS.start()..=SPRITE_DMA);
        let nmi: u16 = self.peek_word(NMI_VECTOR);
        let mut audit = Audit::default();
        let mut call: Option<Call> = None;
        self.run_frame_with(|console| {
            let (pc, stack): (u16, u8) = (console.pc(), console.deck.bus().cpu.sp);
            if !console.next_instruction().is_official() {
                audit.unofficial_at.get_or_insert(pc);
            }
            match call {
                Some(_) if pc == nmi => call = None,
                Some(Call { start, stack_on_return }) if stack == stack_on_return => {
                    audit.calls.push(console.cycle().wrapping_sub(start) + JSR_CYCLES);
                    call = None;
                }
                None if Some(pc) == timed => {
                    let stack_on_return: u8 = stack.wrapping_add(2);
                    call = Some(Call { start: console.cycle(), stack_on_return });
                }
                _ => {}
            }
        })?;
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
