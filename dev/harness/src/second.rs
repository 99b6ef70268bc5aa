//! The same cartridge on an unrelated emulator, `nes_rust`. Its timing is not exact.

use anyhow::{Result, ensure};
use nes_rust::button::Button;
use nes_rust::cpu::Cpu;
use nes_rust::default_audio::DefaultAudio;
use nes_rust::default_display::DefaultDisplay;
use nes_rust::default_input::DefaultInput;
use nes_rust::rom::Rom;

use crate::{Buttons, RAM_BYTES};

const HEADER_BYTES: usize = 16;

/// An NTSC console with zeroed RAM, which can only be run by frames and read.
pub struct SecondConsole {
    cpu: Box<Cpu>,
}

impl SecondConsole {
    /// Switches on with an iNES image.
    pub fn new(rom: &[u8]) -> Result<Self> {
        // `nes_rust` panics on a file that is too short.
        ensure!(rom.len() > HEADER_BYTES && rom.starts_with(b"NES\x1A"), "this is not an NES ROM");
        let promised: usize =
            HEADER_BYTES + usize::from(rom[4]) * 0x4000 + usize::from(rom[5]) * 0x2000;
        ensure!(rom.len() >= promised, "the ROM has {} of its {promised} bytes", rom.len());
        let mut cpu = Box::new(Cpu::new(
            Box::new(DefaultInput::new()),
            Box::new(DefaultDisplay::new()),
            Box::new(DefaultAudio::new()),
        ));
        cpu.set_rom(Rom::new(rom.to_vec()));
        cpu.bootup();
        Ok(Self { cpu })
    }

    /// A copy of the console's RAM.
    pub fn ram(&mut self) -> [u8; RAM_BYTES] {
        std::array::from_fn(|address| self.cpu.load(address as u16))
    }

    /// Holds exactly these buttons from the next frame on.
    pub fn hold(&mut self, buttons: Buttons) {
        use Button::*;
        let order: [Button; 8] =
            [Joypad1A, Joypad1B, Select, Start, Joypad1Up, Joypad1Down, Joypad1Left, Joypad1Right];
        for (bit, button) in order.into_iter().enumerate() {
            match buttons.0 >> bit & 1 {
                0 => self.cpu.get_mut_input().release(button),
                _ => self.cpu.get_mut_input().press(button),
            }
        }
    }

    /// Runs `count` frames.
    pub fn run_frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.cpu.step_frame());
    }
}
