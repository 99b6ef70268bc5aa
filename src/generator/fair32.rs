//! The 32-bit generator.

use crate::rule::fair32;
use crate::state::impl_state;
use crate::Source;

/// A generator with five bytes of state, a loop of at least 2³² bytes from each, and no table.
///
/// Take it for an outcome rarer than 1 in 1,000, or to shuffle more than 32 entries. It is for
/// games, not for secrets or gambling.
///
/// ```
/// use nespick::Fair32;
///
/// let mut rng = Fair32::new(412);
/// let mut deck: [u8; 52] = core::array::from_fn(|card| card as u8);
/// nespick::shuffle(&mut rng, &mut deck);
/// assert_eq!(Fair32::from_state(rng.state()), rng);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct Fair32 {
    bytes: [u8; 5],
}

impl Fair32 {
    /// A generator seeded as by [`seed`](Self::seed).
    #[inline]
    pub const fn new(seed: u16) -> Self {
        Self { bytes: fair32::seed(seed) }
    }

    /// A generator that is seeded by drawing from another, as an exported `stream` is.
    #[inline]
    pub fn fork(source: &mut (impl Source + ?Sized)) -> Self {
        let mut bytes = [0; 5];
        fair32::fork(&mut bytes, source);
        Self { bytes }
    }

    /// A generator in this state, as [`state`](Self::state) gives it. Any bytes are one.
    #[inline]
    pub const fn from_state(bytes: [u8; 5]) -> Self {
        Self { bytes }
    }

    /// The exact state.
    #[inline]
    pub const fn state(&self) -> [u8; 5] {
        self.bytes
    }

    /// Starts afresh from any number, such as a frame count. Nearby seeds give unrelated bytes, and
    /// equal seeds the same ones.
    #[inline]
    pub fn seed(&mut self, seed: u16) {
        *self = Self::new(seed);
    }

    /// Adds a byte such as the buttons to the state, and moves on by one draw. This reaches states
    /// that no seed gives.
    #[inline]
    pub fn stir(&mut self, byte: u8) {
        fair32::add_in(&mut self.bytes, byte);
        self.next_byte();
    }

    fn is_valid(&self) -> bool {
        true
    }
}

impl Source for Fair32 {
    #[inline]
    fn next_byte(&mut self) -> u8 {
        fair32::next(&mut self.bytes)
    }
}

impl_state!([] Fair32 = Self::new(0));
