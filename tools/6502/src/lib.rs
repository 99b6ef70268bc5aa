//! The 6502, as the lowering, the count of cycles and the emulators' drivers all know it.

mod opcode;

pub use opcode::{CALL_CYCLES, Mnemonic, Mode, Opcode};

/// What a routine is given, and what it gives back.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Registers {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    /// The status byte, with the carry in bit 0.
    pub flags: u8,
}

impl Registers {
    /// One byte, in A.
    pub fn a(a: u8) -> Self {
        Self { a, ..Self::default() }
    }

    /// Two bytes: the low one in A, the high one in X.
    pub fn ax(word: u16) -> Self {
        let [a, x] = word.to_le_bytes();
        Self { a, x, ..Self::default() }
    }

    /// A and X as one number, with A low.
    pub fn word(self) -> u16 {
        u16::from_le_bytes([self.a, self.x])
    }
}

/// The cycles of one call, with `jsr` and `rts`, apart from where the linker put things.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Timing {
    /// If nothing crosses a page.
    pub cycles: u32,
    /// If everything that could cross a page does.
    pub bound: u32,
}
