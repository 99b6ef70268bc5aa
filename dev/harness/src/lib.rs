//! Runs 6502 code in NES emulators and counts its cycles.
//!
//! [`Console`] drives `tetanes-core`, whose timing is exact. [`SecondConsole`] drives `nes_rust`,
//! an unrelated emulator, as a check on results.

mod audit;
mod call;
mod console;
mod fceux;
mod instruction;
mod labels;
mod pad;
pub mod parallel;
mod process;
mod screen;
mod second;
mod setup;

pub use audit::{Audit, Idle};
pub use call::Return;
pub use console::{Console, Write};
pub use fceux::run_in_fceux;
pub use instruction::{Instruction, Penalty};
pub use labels::Labels;
pub use nespick_6502::{Registers, Timing};
pub use pad::Buttons;
pub use process::output_of;
pub use screen::Screen;
pub use second::SecondConsole;
pub use setup::{PowerOnRam, Region, Setup};

/// The size of the console's own RAM.
pub const RAM_BYTES: usize = 0x800;

/// An iNES image of 32 KB of `program`, with no mapper and RAM for tiles.
pub fn nrom_image(program: &[u8]) -> Vec<u8> {
    [b"NES\x1A\x02\0\0\0\0\0\0\0\0\0\0\0", program].concat()
}
