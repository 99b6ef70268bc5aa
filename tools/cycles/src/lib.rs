//! The cycles of 6502 routines, from their bytes alone.
//!
//! [`Cpu`] runs one call. [`Analyser`] covers every call at once: every state of a [`Generator`],
//! and all the values that a [`Routine`] allows for its inputs and memory.

mod analyser;
mod byte_set;
mod cpu;
mod explore;
mod generator;
mod image;
mod opcode;
mod period;
mod routine;
mod solve;

pub use analyser::{Analyser, Extremes};
pub use byte_set::ByteSet;
pub use cpu::Cpu;
pub use generator::{Called, Generator};
pub use image::Image;
pub use nespick_6502::{Registers, Timing};
pub use period::Period;
pub use routine::{Detail, Place, Routine, Unknown};

/// Why a routine has no figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the instruction ${opcode:02X} at ${address:04X} cannot be followed")]
    Unsupported { address: u16, opcode: u8 },
    #[error("the call did not return within {0} cycles")]
    Timeout(u32),
    #[error("nothing shows that the loop at ${0:04X} ends")]
    Endless(u16),
    #[error("it has too many paths to follow")]
    TooManyPaths,
    #[error("the generator must have 65,535 states, and one byte that decides the other's next")]
    Generator,
}
