//! The generator. The state is two bytes, low first.

use nespick::rule::generator::{FAIR16_TABLE, GALOIS16_HIGH_TABLE, GALOIS16_LOW_TABLE};

use crate::Call;
use crate::call::{Argument, INPUT, Width, state, table};
use crate::entries::generator::*;

/// Which sequence of bytes the selectors draw from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Generator {
    /// That of `nespick::Lfsr`.
    Galois16,
    /// That of `nespick::Fair16`.
    Fair16,
}

/// How the generator trades ROM for time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// With tables.
    Fast,
    /// Without.
    Small,
}

/// Starts the sequence from its input, a word.
pub fn seed(_: Generator, _: Profile) -> Call {
    generator_scramble(state(0u8, 2u8), Argument::Input(Width::Word))
        .then(generator_unstick(state(0u8, 2u8)))
}

/// Mixes in its input, and moves on by one draw.
pub fn stir(generator: Generator, profile: Profile) -> Call {
    generator_mix_in(state(0u8, 2u8), INPUT).then(next(generator, profile))
}

/// Draws a byte.
pub fn next(generator: Generator, profile: Profile) -> Call {
    let state: Argument = state(0u8, 2u8);
    let low_bytes = "The next low byte, for each high byte.";
    match (generator, profile) {
        (Generator::Fair16, Profile::Fast) => {
            fair16_fast(state, table("table", low_bytes, &FAIR16_TABLE))
        }
        (Generator::Fair16, Profile::Small) => fair16_small(state),
        (Generator::Galois16, Profile::Fast) => {
            let high_bytes = "For each high byte, what to xor with the low byte to get the next.";
            let low = table("low_table", low_bytes, &GALOIS16_LOW_TABLE);
            galois16_fast(state, low, table("high_table", high_bytes, &GALOIS16_HIGH_TABLE))
        }
        (Generator::Galois16, Profile::Small) => galois16_small(state),
    }
}

/// Moves a generator off the state of cleared RAM, if a selector could redraw there for ever.
pub(crate) fn unstick(generator: Generator) -> Call {
    match generator {
        Generator::Fair16 => generator_unstick(state(0u8, 2u8)),
        Generator::Galois16 => Call::nothing(),
    }
}
