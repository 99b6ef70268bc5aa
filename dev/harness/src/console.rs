//! A console with a cartridge in it, emulated by `tetanes-core`.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use tetanes_core::common::NesRegion;
use tetanes_core::control_deck::{Config, ControlDeck, HeadlessMode};
use tetanes_core::cpu::IrqFlags;
use tetanes_core::debug::{Access, Breakpoint};
use tetanes_core::input::{JoypadBtnState, Player};
use tetanes_core::memory::RamState;
use tetanes_core::video::VideoFilter;

use crate::{Buttons, RAM_BYTES, Region, Screen, Setup};

/// The picture chip runs only while its clock is behind the CPU's, so this value stops it.
const STOPPED_VIDEO_CLOCK: u32 = 1 << 30;

/// One write by the CPU.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Write {
    /// The address of the instruction.
    pub pc: u16,
    /// Where it wrote.
    pub address: u16,
    /// What it wrote.
    pub value: u8,
    /// Whether the picture was being drawn: rendering on, and outside vertical blank.
    pub while_drawing: bool,
}

/// A console with a cartridge in it.
pub struct Console {
    pub(crate) deck: ControlDeck,
    pub(crate) video: bool,
    writes: Option<Vec<Write>>,
}

impl Console {
    /// Switches on with an iNES image, stopping before the first instruction.
    pub fn new(mut rom: &[u8], setup: Setup) -> Result<Self> {
        let region: NesRegion = match setup.region {
            Region::Ntsc => NesRegion::Ntsc,
            Region::Pal => NesRegion::Pal,
            Region::Dendy => NesRegion::Dendy,
        };
        let config: Config = Config::default()
            .with_region(region)
            .with_filter(VideoFilter::Pixellate)
            .with_ram_state(RamState::AllZeros)
            .with_headless_mode(HeadlessMode::NO_AUDIO)
            .with_emulate_ppu_warmup(true)
            .with_concurrent_dpad(true)
            .with_sram_dir(None);
        let mut deck = ControlDeck::with_config(config);
        deck.load_rom("cartridge", &mut rom).context("this is not an NES ROM that can be run")?;
        *deck.wram_mut() = setup.ram.bytes();
        Ok(Self { deck, video: setup.video, writes: None })
    }

    /// The emulator itself, for what this type does not cover.
    pub fn deck(&mut self) -> &mut ControlDeck {
        &mut self.deck
    }

    /// Reads a byte without side effects.
    pub fn peek(&self, address: u16) -> u8 {
        self.deck.bus().peek(address)
    }

    /// Reads two bytes, low first.
    pub fn peek_word(&self, address: u16) -> u16 {
        self.deck.bus().peek_word(address)
    }

    /// Reads `len` bytes.
    pub fn read(&self, address: u16, len: usize) -> Vec<u8> {
        (0..len).map(|offset| self.peek(address.wrapping_add(offset as u16))).collect()
    }

    /// Writes to RAM.
    ///
    /// # Panics
    /// If the bytes do not lie within the console's RAM.
    pub fn write(&mut self, address: u16, bytes: &[u8]) {
        self.ram_mut()[address.into()..][..bytes.len()].copy_from_slice(bytes);
    }

    /// The console's RAM.
    pub fn ram(&self) -> &[u8; RAM_BYTES] {
        self.deck.wram()
    }

    /// The console's RAM, to change.
    pub fn ram_mut(&mut self) -> &mut [u8; RAM_BYTES] {
        self.deck.wram_mut()
    }

    /// The address of the next instruction.
    pub fn pc(&self) -> u16 {
        self.deck.bus().cpu.pc
    }

    /// CPU cycles since power-on. The count wraps after 40 minutes.
    pub fn cycle(&self) -> u32 {
        self.deck.bus().cpu.cycle
    }

    /// Runs one instruction and gives its cycles, with those of an interrupt that follows it.
    pub fn step(&mut self) -> Result<u32> {
        let (pc, start): (u16, u32) = (self.pc(), self.cycle());
        self.hold_video();
        self.deck.bus_mut().clock_instr();
        ensure!(!self.deck.cpu_corrupted(), "the CPU jammed at ${pc:04X}");
        if self.writes.is_some() {
            self.log_writes();
        }
        Ok(self.cycle().wrapping_sub(start))
    }

    /// Steps until `done`, and gives the cycles that took. More than `limit` is an error.
    pub fn run_until(&mut self, limit: u32, mut done: impl FnMut(&Self) -> bool) -> Result<u32> {
        let mut cycles: u32 = 0;
        while !done(self) {
            cycles = cycles.saturating_add(self.step()?);
            if cycles > limit {
                bail!("still running at ${:04X} after {limit} cycles", self.pc());
            }
        }
        Ok(cycles)
    }

    /// Stops the picture and sound chips for good, once start-up code has no more need of them.
    pub fn stop_video(&mut self) {
        self.video = false;
    }

    /// Enters the NMI handler now, between two instructions.
    pub fn inject_nmi(&mut self) {
        self.hold_video();
        self.deck.bus_mut().cpu.irq_flags.insert(IrqFlags::NMI);
        self.deck.bus_mut().irq();
    }

    /// Runs the NMI handler now, up to its `rti`. More than `limit` cycles is an error.
    pub fn run_nmi(&mut self, limit: u32) -> Result<()> {
        let place = |console: &Self| -> (u16, u8) { (console.pc(), console.deck.bus().cpu.sp) };
        let interrupted: (u16, u8) = place(self);
        self.inject_nmi();
        self.run_until(limit, |console| place(console) == interrupted)
            .context("the NMI did not return")?;
        Ok(())
    }

    /// Starts recording the writes to `addresses`, for [`take_writes`](Self::take_writes).
    pub fn watch_writes(&mut self, addresses: RangeInclusive<u16>) {
        self.deck.set_breakpoints([Breakpoint {
            start: *addresses.start(),
            end: *addresses.end(),
            offset: None,
            access: Access::WRITE,
            breaks: false,
            condition: None,
        }]);
        self.writes = Some(Vec::new());
    }

    /// Steps until a watched write falls in `addresses`. More than `limit` cycles is an error.
    pub fn run_until_write(&mut self, addresses: RangeInclusive<u16>, limit: u32) -> Result<u32> {
        self.run_until(limit, |console| {
            let last: Option<&Write> = console.writes.as_ref().and_then(|writes| writes.last());
            last.is_some_and(|write| addresses.contains(&write.address))
        })
    }

    /// The watched writes since the last call, oldest first.
    pub fn take_writes(&mut self) -> Vec<Write> {
        self.writes.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Holds exactly these buttons from now on.
    pub fn hold(&mut self, buttons: Buttons) {
        self.deck.joypad_mut(Player::One).buttons =
            JoypadBtnState::from_bits_retain(buttons.0.into());
    }

    /// Runs until `count` more frames have been drawn.
    pub fn run_frames(&mut self, count: u32) -> Result<()> {
        (0..count).try_for_each(|_| self.run_frame_with(|_| ()))
    }

    /// Runs to the end of the frame, showing the console to `observe` before each instruction.
    pub fn run_frame_with(&mut self, mut observe: impl FnMut(&Self)) -> Result<()> {
        ensure!(self.video, "a console without video has no frames");
        let frame: u32 = self.deck.frame_number();
        while self.deck.frame_number() == frame {
            observe(self);
            self.step()?;
        }
        self.deck.bus_mut().clock_sync();
        Ok(())
    }

    /// The picture chip's 16 KB of address space: tiles, then name tables from `0x2000`.
    pub fn video_memory(&self) -> Vec<u8> {
        let mut memory: Vec<u8> = vec![0; 0x4000];
        self.deck.bus().copy_ppu_bus(&mut memory);
        memory
    }

    /// The last complete picture.
    pub fn screen(&self) -> Screen {
        let mut rgba = Box::new([0; Screen::WIDTH * Screen::HEIGHT * 4]);
        self.deck.frame_buffer_into(&mut rgba);
        Screen::from_rgba(&rgba[..])
    }

    fn hold_video(&mut self) {
        if !self.video {
            let bus = self.deck.bus_mut();
            bus.cpu.master_clock = 0;
            bus.ppu.master_clock = STOPPED_VIDEO_CLOCK;
            // The sound chip works only to catch up with this clock.
            bus.apu.master_clock = bus.apu.clock;
        }
    }

    fn log_writes(&mut self) {
        let ppu = &self.deck.bus().ppu;
        let while_drawing: bool = ppu.mask_rendering_enabled && ppu.is_render_scanline;
        let hits = self.deck.drain_access_log().into_iter();
        self.writes.get_or_insert_default().extend(hits.map(|hit| Write {
            pc: hit.pc,
            address: hit.addr,
            value: hit.value,
            while_drawing,
        }));
    }
}
