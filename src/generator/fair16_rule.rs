//! A 16-bit LFSR whose byte goes through a nonlinear permutation. The state is two bytes, low first.

use crate::{hint, Source};

/// The one state that a draw does not change.
pub const STUCK: [u8; 2] = [FEEDBACK, 0];

/// All that [`STUCK`] gives, and what any other state gives exactly every 257 draws.
///
/// Three of the four bytes before it are equal, so a range that redraws often would give it a third
/// too often. It is high so that those ranges reject it.
pub const STUCK_BYTE: u8 = mix(FEEDBACK);

/// As [`fair32::LONGEST_RUNS`](crate::rule::fair32::LONGEST_RUNS), from any state but [`STUCK`].
pub const LONGEST_RUNS: [[u8; 4]; 2] = [[22, 12, 6, 4], [15, 8, 6, 4]];

const FEEDBACK: u8 = 0x5F;

/// Draws by looking up [`TABLE`].
#[inline(always)]
pub fn fast(state: &mut [u8; 2], table: &[u8; 256]) -> u8 {
    table[usize::from(step(state))]
}

/// Draws with no table.
#[inline(always)]
pub const fn small(state: &mut [u8; 2]) -> u8 {
    mix(step(state))
}

#[inline(always)]
const fn step([low, high]: &mut [u8; 2]) -> u8 {
    // Feeding back on a 0 rather than a 1 makes cleared RAM an ordinary state.
    let shifted = if *high & 0x80 == 0 { (*high << 1) ^ FEEDBACK } else { *high << 1 };
    *high = shifted ^ *low;
    *low = shifted;
    shifted
}

/// Hides the equations that three bytes of an LFSR obey, which a chain of rolls would show.
#[inline(always)]
const fn mix(byte: u8) -> u8 {
    let byte = byte.rotate_left(1).wrapping_add(0xD5) ^ 0x15;
    let byte = byte.rotate_left(1).wrapping_add(0xD3) ^ 0x15;
    let byte = byte.rotate_left(1).wrapping_add(0x4D) ^ 0xAD;
    let byte = byte.rotate_left(1).wrapping_add(0xAD) ^ 0xA6;
    let byte = byte.rotate_left(1).wrapping_add(0x5D) ^ 0x5A;
    byte.rotate_left(1).wrapping_add(0xDB)
}

/// The byte that is drawn, for each new low byte.
pub const TABLE: [u8; 256] = {
    let mut table = [0; 256];
    let mut low = 0;
    while low < 256 {
        table[low] = mix(low as u8);
        low += 1;
    }
    table
};

/// The state for any `seed`.
#[inline(always)]
pub const fn seed(seed: u16) -> [u8; 2] {
    // Each step can be undone, so different seeds stay different.
    let mut state = seed.to_be_bytes();
    let byte = mix(step(&mut state));
    state[1] ^= byte;
    // These two are a stir of 0.
    leave_stuck(&mut state);
    step(&mut state);
    state
}

/// Draws any state but [`STUCK`].
#[inline(always)]
pub fn fork(state: &mut [u8; 2], source: &mut (impl Source + ?Sized)) {
    state[0] = source.next_byte();
    state[1] = source.next_byte();
    leave_stuck(state);
}

/// The first half of a stir: moves [`STUCK`] to 0, and leaves any other state.
#[inline(always)]
pub const fn leave_stuck([low, high]: &mut [u8; 2]) {
    if (*low ^ FEEDBACK) | *high == 0 {
        *low = 0;
    }
}

/// [`leave_stuck`] in fewer cycles and more bytes, for a loop that is about to redraw.
#[inline(always)]
pub fn unstick(state: &mut [u8; 2]) {
    if state[1] == 0 {
        hint::rarely();
        if state[0] == FEEDBACK {
            state[0] = 0;
        }
    }
}

/// The second half of a stir: one draw, and one more for each bit of `byte` up to its highest 1.
///
/// A jump to an unrelated state would close a short loop once the buttons repeat.
#[inline(always)]
pub fn skip(generator: &mut impl Source, mut byte: u8) {
    loop {
        generator.next_byte();
        if byte == 0 {
            return;
        }
        byte >>= 1;
    }
}
