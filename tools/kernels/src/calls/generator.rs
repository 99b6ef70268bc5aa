//! The generators.

use nespick::Source;
use nespick::rule::{fair16, fair32};

use crate::Call;
use crate::call::{Argument, INPUT, Width, state, table};
use crate::entries::generator::*;

/// Which sequence of bytes the selectors draw from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Generator {
    /// That of `nespick::Fair16`.
    Fair16,
    /// That of `nespick::Fair32`.
    Fair32,
}

/// How `fair16` trades ROM for time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// With a table.
    Fast,
    /// Without.
    Small,
}

impl Generator {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Fair16, Self::Fair32];

    /// As in a spec.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fair16 => "fair16",
            Self::Fair32 => "fair32",
        }
    }

    /// The name of each byte of its state, in order.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Fair16 => &["low", "high"],
            Self::Fair32 => &["first", "second", "third", "fourth", "drawn"],
        }
    }

    /// Whether a routine may hold a copy of it. Otherwise its draws are counted by their calls.
    pub fn can_inline(self) -> bool {
        self == Self::Fair16
    }

    /// Starts the sequence from its input, a word.
    pub fn seed(self, profile: Profile) -> Call {
        let (own, seed) = (Argument::Own(self.next(profile)), Argument::Input(Width::Word));
        match self {
            Self::Fair16 => fair16_seed(own, seed),
            Self::Fair32 => fair32_seed(own, seed),
        }
    }

    /// Moves on according to its input.
    pub fn stir(self, profile: Profile) -> Call {
        let own = Argument::Own(self.next(profile));
        match self {
            Self::Fair16 => fair16_stir(own, INPUT),
            Self::Fair32 => fair32_stir(own, INPUT),
        }
    }

    /// Leaves a state on which a selector would redraw for ever.
    pub(crate) fn unstick(self) -> Call {
        match self {
            Self::Fair16 => fair16_unstick(state(0u8, 2u8)),
            Self::Fair32 => Call::nothing(),
        }
    }

    /// Draws a byte.
    pub fn next(self, profile: Profile) -> Call {
        let state: Argument = state(0u8, self.fields().len());
        match (self, profile) {
            (Self::Fair16, Profile::Fast) => {
                let comment = "The byte that is drawn, for each new low byte.";
                fair16_fast(state, table("table", comment, &fair16::TABLE))
            }
            (Self::Fair16, Profile::Small) => fair16_small(state),
            (Self::Fair32, _) => fair32_next(state),
        }
    }
}

/// Either generator on the host, in the state that `rng_state` would hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnyRng {
    /// `fair16`.
    Fair16([u8; 2]),
    /// `fair32`.
    Fair32([u8; 5]),
}

impl AnyRng {
    /// As `rng_seed` leaves it.
    pub fn new(generator: Generator, seed: u16) -> Self {
        match generator {
            Generator::Fair16 => Self::Fair16(fair16::seed(seed)),
            Generator::Fair32 => Self::Fair32(fair32::seed(seed)),
        }
    }

    /// The states to try: all that `fair16` goes round, or as many of `fair32` far apart.
    pub fn states(generator: Generator) -> impl Iterator<Item = Self> + Clone {
        let unstuck = (0..=u16::MAX).filter(|number| number.to_le_bytes() != fair16::STUCK);
        unstuck.map(move |number| match generator {
            Generator::Fair16 => Self::Fair16(number.to_le_bytes()),
            Generator::Fair32 => Self::new(generator, number),
        })
    }

    /// The bytes of `rng_state`.
    pub fn state(&self) -> &[u8] {
        match self {
            Self::Fair16(state) => state,
            Self::Fair32(state) => state,
        }
    }

    /// The same, to change.
    pub fn state_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Fair16(state) => state,
            Self::Fair32(state) => state,
        }
    }

    /// As `rng_stir` does.
    pub fn stir(&mut self, byte: u8) {
        match self {
            Self::Fair16(state) => {
                fair16::leave_stuck(state);
                fair16::skip(self, byte);
            }
            Self::Fair32(state) => {
                fair32::add_in(state, byte);
                self.next_byte();
            }
        }
    }
}

impl Source for AnyRng {
    #[inline]
    fn next_byte(&mut self) -> u8 {
        match self {
            Self::Fair16(state) => fair16::fast(state, &fair16::TABLE),
            Self::Fair32(state) => fair32::next(state),
        }
    }

    fn unstick(&mut self) {
        if let Self::Fair16(state) = self {
            fair16::unstick(state);
        }
    }
}
