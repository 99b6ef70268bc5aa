//! Times a routine on a console that has no timer.
//!
//! It counts how many calls fit into a few frames. Two routines of known length then serve as a
//! ruler, so neither the cost of the counting loop nor the length of a frame, which differs
//! between NTSC and PAL, has to be known.

use super::probes::Probe;
use crate::nes::registers::ports;
use crate::nes::{frame, queue};
use crate::trace;

const FRAMES: u8 = 16;
/// The length of those frames in ticks, a unit small enough to lose nothing by rounding.
const TICKS: u32 = 1 << 24;

/// `JSR`, one read and `RTS`.
const SHORT_CYCLES: u16 = 6 + 4 + 6;
/// Sixteen more reads.
const EXTRA_CYCLES: u32 = 16 * 4;

pub struct Stopwatch {
    short_ticks: u32,
    extra_ticks: u32,
}

impl Stopwatch {
    pub fn calibrate() -> Self {
        let short_ticks: u32 = ticks_per_call(short);
        Self { short_ticks, extra_ticks: ticks_per_call(long) - short_ticks }
    }

    /// With the call and the return.
    pub fn mean_cycles(&self, probe: Probe) -> u16 {
        let ticks: u32 = ticks_per_call(probe).saturating_sub(self.short_ticks);
        SHORT_CYCLES + ((ticks * EXTRA_CYCLES + self.extra_ticks / 2) / self.extra_ticks) as u16
    }
}

#[inline(never)]
fn ticks_per_call(probe: Probe) -> u32 {
    // A first call may have setting up to do.
    probe();
    // With nothing left to send, every vertical blank takes the same time.
    queue::flush();
    trace::timing(probe as usize);
    frame::present();
    let mut calls: u16 = 0;
    for _ in 0..FRAMES {
        let now: u8 = frame::count();
        while frame::count() == now {
            probe();
            calls += 1;
        }
        frame::refresh();
    }
    trace::timing(0);
    TICKS / u32::from(calls)
}

/// Whatever the compiler, reading a register takes one instruction of four cycles.
#[inline(always)]
fn read() -> u8 {
    ports().sound_status.read()
}

#[inline(always)]
fn read_four_times() {
    read();
    read();
    read();
    read();
}

extern "C" fn short() -> u8 {
    read()
}

extern "C" fn long() -> u8 {
    read_four_times();
    read_four_times();
    read_four_times();
    read_four_times();
    read()
}
