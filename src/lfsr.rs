//! The generator.

use core::marker::PhantomData;

use crate::state::{impl_state, Plain};
use crate::{Source, StateError};

/// What the generator xors into its state when a 1 is shifted out.
pub const TAPS: u8 = 0x39;

/// A 16-bit Galois LFSR with a period of 65,535 bytes.
///
/// Its sequence is that of `galois16` from bbbradsmith/prng_6502, in either [`Profile`]. It is
/// for games, not for secrets or gambling.
///
/// ```
/// use nespick::{Lfsr, Source};
///
/// let mut rng: Lfsr = Lfsr::from_state(0xBEEF)?;
/// assert_eq!([rng.next_byte(), rng.next_byte()], [0x6E, 0xE6]);
///
/// let (frames_on_title_screen, buttons) = (412, 0x10);
/// rng.seed(frames_on_title_screen);
/// rng.stir(buttons);
/// # Ok::<(), nespick::StateError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct Lfsr<P: Profile = Fast> {
    low: u8,
    high: u8,
    profile: PhantomData<P>,
}

impl<P: Profile> Lfsr<P> {
    /// A generator seeded as by [`seed`](Self::seed).
    #[inline]
    pub const fn new(seed: u16) -> Self {
        // Each step of a round can be undone, so different seeds stay different.
        let [mut low, mut high] = seed.to_le_bytes();
        let mut round: u8 = 8;
        while round != 0 {
            low = low.rotate_left(1).wrapping_add(high) ^ round;
            high = high.rotate_left(1) ^ low;
            round -= 1;
        }
        Self::unstuck(low, high)
    }

    /// A generator in exactly this state, as [`state`](Self::state) or `galois16` has it.
    ///
    /// # Errors
    /// The state is 0, which the generator would never leave.
    #[inline]
    pub const fn from_state(state: u16) -> Result<Self, StateError> {
        if state == 0 {
            return Err(StateError::Invalid);
        }
        let [low, high] = state.to_le_bytes();
        Ok(Self { low, high, profile: PhantomData })
    }

    /// The exact state, which is never 0.
    #[inline]
    pub const fn state(&self) -> u16 {
        u16::from_le_bytes([self.low, self.high])
    }

    /// Starts afresh from any number, such as a frame count. Nearby seeds give unrelated bytes.
    #[inline]
    pub fn seed(&mut self, seed: u16) {
        *self = Self::new(seed);
    }

    /// Mixes in a byte, such as the buttons held, and moves on by one draw.
    #[inline]
    pub fn stir(&mut self, byte: u8) {
        *self = Self::unstuck(self.low.wrapping_add(byte), self.high);
        self.next_byte();
    }

    #[inline(always)]
    const fn unstuck(low: u8, high: u8) -> Self {
        Self { low: if low | high == 0 { 1 } else { low }, high, profile: PhantomData }
    }
}

impl<P: Profile> Source for Lfsr<P> {
    #[inline(always)]
    fn next_byte(&mut self) -> u8 {
        let shifted_out: u8 = self.high;
        self.high = self.low ^ P::high_feedback(shifted_out);
        self.low = P::low_feedback(shifted_out);
        self.low
    }
}

// SAFETY: two bytes.
unsafe impl<P: Profile> Plain for Lfsr<P> {
    fn is_valid(&self) -> bool {
        self.state() != 0
    }
}

impl_state!([P: Profile] Lfsr<P> = Self::new(0));

/// How the generator trades ROM for time: [`Fast`] or [`Small`].
pub trait Profile: sealed::Feedback {}

/// The profile that looks each draw up in 512 bytes of tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fast;

/// The profile that has no tables and takes twice as long.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Small;

impl Profile for Fast {}
impl Profile for Small {}

mod sealed {
    /// What eight shifts xor into each byte of the state, given the byte that they shift out.
    pub trait Feedback {
        fn low_feedback(byte: u8) -> u8;
        fn high_feedback(byte: u8) -> u8;
    }
}

impl sealed::Feedback for Fast {
    #[inline(always)]
    fn low_feedback(byte: u8) -> u8 {
        RNG_LOW_TABLE[usize::from(byte)]
    }

    #[inline(always)]
    fn high_feedback(byte: u8) -> u8 {
        RNG_HIGH_TABLE[usize::from(byte)]
    }
}

impl sealed::Feedback for Small {
    #[inline(always)]
    fn low_feedback(byte: u8) -> u8 {
        const { assert!(TAPS == 0b0011_1001, "the small profile's shifts spell out TAPS") };
        (((((byte << 1) ^ byte) << 1) ^ byte) << 3) ^ byte
    }

    #[inline(always)]
    fn high_feedback(byte: u8) -> u8 {
        ((((byte >> 1) ^ byte) >> 1) ^ byte) >> 3
    }
}

static RNG_LOW_TABLE: [u8; 256] = feedback_table(0);
static RNG_HIGH_TABLE: [u8; 256] = feedback_table(1);

/// One byte (0 low, 1 high) of the state after eight shifts, for each high byte over a low of 0.
const fn feedback_table(half: usize) -> [u8; 256] {
    let mut table = [0u8; 256];
    let mut high: usize = 0;
    while high < 256 {
        let mut state: u16 = (high as u16) << 8;
        let mut shifts: u8 = 8;
        while shifts != 0 {
            state = (state << 1) ^ if state & 0x8000 == 0 { 0 } else { TAPS as u16 };
            shifts -= 1;
        }
        table[high] = state.to_le_bytes()[half];
        high += 1;
    }
    table
}
