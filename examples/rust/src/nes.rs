//! The few parts of the console that the game uses.

pub const PPU_CONTROL: Register = Register(0x2000);
pub const PPU_MASK: Register = Register(0x2001);
pub const PPU_STATUS: Register = Register(0x2002);
pub const OAM_DMA: Register = Register(0x4014);
const PPU_ADDRESS: Register = Register(0x2006);
const PPU_DATA: Register = Register(0x2007);
const PAD: Register = Register(0x4016);

pub struct Register(usize);

impl Register {
    pub fn write(self, value: u8) {
        // SAFETY: every `Register` is one of the hardware addresses above.
        unsafe { (self.0 as *mut u8).write_volatile(value) }
    }

    pub fn read(self) -> u8 {
        // SAFETY: as for `write`.
        unsafe { (self.0 as *const u8).read_volatile() }
    }
}

/// From bit 7 down: A, B, Select, Start, Up, Down, Left, Right.
pub fn read_pad() -> u8 {
    PAD.write(1);
    PAD.write(0);
    (0..8u8).fold(0, |buttons, _| buttons << 1 | PAD.read() & 1)
}

/// Writes to video memory, which is allowed only in vertical blank or with the picture off.
pub fn upload(address: u16, bytes: &[u8]) {
    PPU_STATUS.read(); // makes the next byte of the address the high one
    address.to_be_bytes().into_iter().for_each(|half| PPU_ADDRESS.write(half));
    bytes.iter().for_each(|&byte| PPU_DATA.write(byte));
}
