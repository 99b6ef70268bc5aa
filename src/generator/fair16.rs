//! The 16-bit generator.

use core::marker::PhantomData;

use crate::rule::fair16;
use crate::state::impl_state;
use crate::{Fast, Profile, Source, StateError};

/// The generator for most games: [`Fair16`] in the fast profile.
///
/// ```
/// use nespick::{Rng, Source};
///
/// let (frames_on_title_screen, buttons) = (412, 0x10);
/// let mut rng = Rng::new(frames_on_title_screen);
/// rng.stir(buttons);
///
/// let mut replay = Rng::from_state(rng.state())?;
/// assert_eq!(replay.next_byte(), rng.next_byte());
/// # Ok::<(), nespick::StateError>(())
/// ```
pub type Rng = Fair16<Fast>;

/// A 16-bit LFSR with a period of 65,535 bytes, any two of which are independent if they are 1 to
/// 256 draws apart.
///
/// [`Fast`] takes a table of 256 bytes, and [`Small`](crate::Small) none. It is for games, not for
/// secrets or gambling. Rare events and long shuffles need [`Fair32`](crate::Fair32).
///
/// ```
/// use nespick::{Fair16, Small, Source};
///
/// let mut rng = Fair16::<Small>::from_state(0)?;
/// assert_eq!([(); 4].map(|()| rng.next_byte()), [0xE1, 0xC2, 0x1C, 0x75]);
/// # Ok::<(), nespick::StateError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct Fair16<P: Profile = Fast> {
    bytes: [u8; 2],
    profile: PhantomData<P>,
}

impl<P: Profile> Fair16<P> {
    /// A generator seeded as by [`seed`](Self::seed).
    #[inline]
    pub const fn new(seed: u16) -> Self {
        Self { bytes: fair16::seed(seed), profile: PhantomData }
    }

    /// A generator that is seeded by drawing from another, as an exported `stream` is.
    #[inline]
    pub fn fork(source: &mut (impl Source + ?Sized)) -> Self {
        let mut bytes = [0; 2];
        fair16::fork(&mut bytes, source);
        Self { bytes, profile: PhantomData }
    }

    /// A generator in this state, as [`state`](Self::state) gives it. The one state that it would
    /// never leave, `0x005F`, is taken as 0.
    ///
    /// # Errors
    /// None: every number is a state.
    #[inline]
    pub const fn from_state(state: u16) -> Result<Self, StateError> {
        let mut bytes = state.to_le_bytes();
        fair16::leave_stuck(&mut bytes);
        Ok(Self { bytes, profile: PhantomData })
    }

    /// The exact state.
    #[inline]
    pub const fn state(&self) -> u16 {
        u16::from_le_bytes(self.bytes)
    }

    /// Starts afresh from any number, such as a frame count. Nearby seeds give unrelated bytes, and
    /// equal seeds the same ones.
    #[inline]
    pub fn seed(&mut self, seed: u16) {
        *self = Self::new(seed);
    }

    /// Moves on by 1 to 9 draws, according to a byte such as the buttons.
    #[inline]
    pub fn stir(&mut self, byte: u8) {
        fair16::leave_stuck(&mut self.bytes);
        fair16::skip(self, byte);
    }

    fn is_valid(&self) -> bool {
        true
    }

    fn mend(&mut self) {
        fair16::leave_stuck(&mut self.bytes);
    }
}

impl<P: Profile> Source for Fair16<P> {
    #[inline(always)]
    fn next_byte(&mut self) -> u8 {
        if P::HAS_TABLE {
            fair16::fast(&mut self.bytes, &RNG_TABLE)
        } else {
            fair16::small(&mut self.bytes)
        }
    }
}

static RNG_TABLE: [u8; 256] = fair16::TABLE;

impl_state!([P: Profile] Fair16<P> = Self::new(0), then mend);
