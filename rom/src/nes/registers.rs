//! The hardware's registers, as typed tables.

use volatile_register::{RO, RW, WO};

/// The picture chip, at $2000.
#[repr(C)]
pub struct Ppu {
    control: WO<u8>,
    mask: WO<u8>,
    status: RO<u8>,
    sprite_address: WO<u8>,
    _sprite_data: RW<u8>,
    scroll: WO<u8>,
    address: WO<u8>,
    data: RW<u8>,
}

/// The CPU's own ports, at $4014.
#[repr(C)]
pub struct Ports {
    sprite_dma: WO<u8>,
    pub sound_status: RO<u8>,
    pad: RW<u8>,
}

/// What the picture chip draws.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Layers {
    None = 0,
    Background = 0b0000_1010,
    All = 0b0001_1110,
}

const NMI_ON_VERTICAL_BLANK: u8 = 0x80;

pub fn ppu() -> &'static Ppu {
    // SAFETY: the registers are always there, and every access to them is volatile.
    unsafe { &*(0x2000 as *const Ppu) }
}

pub fn ports() -> &'static Ports {
    // SAFETY: as for `ppu`.
    unsafe { &*(0x4014 as *const Ports) }
}

// SAFETY, for every write below: none of these registers can change the CPU's memory.

impl Ppu {
    /// Chooses where in video memory the next read or write goes.
    #[inline(always)]
    pub fn seek(&self, high: u8, low: u8) {
        unsafe {
            self.address.write(high);
            self.address.write(low);
        }
    }

    /// Writes a byte of video memory and moves on to the next.
    #[inline(always)]
    pub fn write(&self, byte: u8) {
        unsafe { self.data.write(byte) }
    }

    /// Reads the byte at the address just sought.
    #[inline(always)]
    pub fn read(&self) -> u8 {
        // The chip answers each read with what it fetched for the one before.
        self.data.read();
        self.data.read()
    }

    /// Shows the first name table, and asks for an NMI after every picture. Seeking disturbs the
    /// scroll position, so this comes last in a vertical blank.
    pub fn show(&self, layers: Layers) {
        // Clears the vertical-blank flag, which would otherwise raise a first NMI at once.
        self.status.read();
        unsafe {
            self.control.write(NMI_ON_VERTICAL_BLANK);
            self.scroll.write(0);
            self.scroll.write(0);
            self.mask.write(layers as u8);
        }
    }

    /// Copies a page of RAM to the chip's table of sprites, which stops the CPU for 513 cycles.
    pub fn load_sprites(&self, page: u8) {
        unsafe {
            self.sprite_address.write(0);
            ports().sprite_dma.write(page);
        }
    }
}

impl Ports {
    /// The first pad's buttons, with A in the top bit.
    pub fn read_pad(&self) -> u8 {
        // A pulse latches the buttons, which then come one to a read.
        unsafe {
            self.pad.write(1);
            self.pad.write(0);
        }
        (0..8u8).fold(0, |buttons, _| (buttons << 1) | (self.pad.read() & 1))
    }
}
