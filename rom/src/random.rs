//! The one generator that every page draws from.

use nespick::{Fair16, Source};

#[link_section = ".zp"]
static mut GENERATOR: Fair16 = Fair16::new(0);

/// A handle to the generator. Draws are calls, so that its code is in the ROM only once.
pub struct Rng;

impl Rng {
    #[inline(never)]
    pub fn seed(seed: u16) {
        // SAFETY: no reference to the generator outlives `next_byte`, and the NMI never draws.
        unsafe { GENERATOR = Fair16::new(seed) }
    }
}

impl Source for Rng {
    #[inline(never)]
    fn next_byte(&mut self) -> u8 {
        let generator: *mut Fair16 = &raw mut GENERATOR;
        // SAFETY: as in `seed`.
        unsafe { (*generator).next_byte() }
    }
}
