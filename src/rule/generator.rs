//! The two generators. Each has two bytes of state, low first, which must not both be 0.

use crate::{hint, TAPS};

/// The state for any `seed`, in either generator.
#[inline(always)]
pub const fn seed(seed: u16) -> [u8; 2] {
    let mut state: [u8; 2] = scramble(seed);
    unstick(&mut state);
    state
}

/// The first half of [`seed`].
#[inline(always)]
pub const fn scramble(seed: u16) -> [u8; 2] {
    // Each step of a round can be undone, so different seeds stay different.
    let [mut low, mut high] = seed.to_le_bytes();
    let mut round: u8 = 8;
    while round != 0 {
        low = low.rotate_left(1).wrapping_add(high) ^ round;
        high = high.rotate_left(1) ^ low;
        round -= 1;
    }
    [low, high]
}

/// The first half of a stir, in either generator. The second is one draw.
#[inline(always)]
pub fn mix_in([low, high]: &mut [u8; 2], byte: u8) {
    // Adding instead would let a held button trap the generator in a short loop.
    let mut mixed = *low ^ byte;
    if mixed == 0 {
        hint::rarely();
        if *high == 0 {
            // An exported generator starts in cleared RAM, and a game may only ever stir it.
            mixed = hint::read_again(low).max(1);
        }
    }
    *low = mixed;
}

/// Moves a state of 0 to 1, and leaves any other.
#[inline(always)]
pub const fn unstick([low, high]: &mut [u8; 2]) {
    if *low | *high == 0 {
        *low = 1;
    }
}

/// Draws from `fair16` by looking up [`FAIR16_TABLE`].
#[inline(always)]
pub fn fair16_fast(state: &mut [u8; 2], table: &[u8; 256]) -> u8 {
    fair16(state, |high| table[usize::from(high)])
}

/// Draws from `fair16` with no table.
#[inline(always)]
pub fn fair16_small(state: &mut [u8; 2]) -> u8 {
    fair16(state, scale)
}

#[inline(always)]
fn fair16([low, high]: &mut [u8; 2], scale: impl Fn(u8) -> u8) -> u8 {
    let before = *high;
    *high = before ^ *low;
    *low = scale(before);
    // `low` is 0 exactly every 257 draws, and 0 is the byte that games test for.
    *low ^ 0x80
}

/// Multiplies by a constant in a field of 256 elements.
#[inline(always)]
const fn scale(byte: u8) -> u8 {
    shift(shift(shift(shift(byte, 0x8F), 0xA5), 0xDF), 0x0D)
}

#[inline(always)]
const fn shift(byte: u8, taps: u8) -> u8 {
    if byte & 0x80 == 0 {
        byte << 1
    } else {
        (byte << 1) ^ taps
    }
}

/// The next low byte of `fair16`, for each high byte.
pub const FAIR16_TABLE: [u8; 256] = {
    let mut table = [0; 256];
    let mut high = 0;
    while high < 256 {
        table[high] = scale(high as u8);
        high += 1;
    }
    table
};

/// Draws from `galois16` by looking up [`GALOIS16_LOW_TABLE`] and [`GALOIS16_HIGH_TABLE`].
#[inline(always)]
pub fn galois16_fast(
    [low, high]: &mut [u8; 2],
    low_table: &[u8; 256],
    high_table: &[u8; 256],
) -> u8 {
    let shifted_out = usize::from(*high);
    *high = *low ^ high_table[shifted_out];
    *low = low_table[shifted_out];
    *low
}

/// Draws from `galois16` with no table.
#[inline(always)]
pub fn galois16_small([low, high]: &mut [u8; 2]) -> u8 {
    const { assert!(TAPS == 0b0011_1001, "the small profile's shifts spell out TAPS") };
    let out = *high;
    *high = *low ^ (((((out >> 1) ^ out) >> 1) ^ out) >> 3);
    *low = (((((out << 1) ^ out) << 1) ^ out) << 3) ^ out;
    *low
}

/// The next low byte of `galois16`, for each high byte.
pub const GALOIS16_LOW_TABLE: [u8; 256] = feedback_table(0);

/// What `galois16` xors with its low byte to get the next high byte, for each high byte.
pub const GALOIS16_HIGH_TABLE: [u8; 256] = feedback_table(1);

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
