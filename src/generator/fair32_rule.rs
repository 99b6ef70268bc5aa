//! A counter of four bytes, each added to the next, which feeds a fifth that is scrambled.

use crate::Source;

/// How many draws [`seed`] throws away.
pub const SEED_DRAWS: u8 = 4;

/// From any state, the most draws in a row that have the same bit set, and then the same two, three
/// and four neighbouring bits. The second row is for every other draw.
///
/// Worst cases rest on these. `make runs` finds them, by trying all 2⁴⁰ states.
pub const LONGEST_RUNS: [[u8; 4]; 2] = [[42, 20, 13, 10], [40, 22, 14, 10]];

/// Draws a byte.
#[inline(always)]
pub const fn next([counter @ .., drawn]: &mut [u8; 5]) -> u8 {
    let carry = count(counter);
    *drawn = scramble(*drawn, counter, carry);
    *drawn
}

/// The first half of a draw. It goes round all 2³² values, and gives its last carry.
#[inline(always)]
pub const fn count([first, second, third, fourth]: &mut [u8; 4]) -> u16 {
    let carry = add(first, 0x93, 0);
    let carry = add(second, *first, carry);
    let carry = add(third, *second, carry);
    add(fourth, *third, carry)
}

/// The second half: the next byte, from the last. Different bytes stay different.
#[inline(always)]
pub const fn scramble(mut byte: u8, &[_, second, third, fourth]: &[u8; 4], carry: u16) -> u8 {
    add(&mut byte, fourth, carry);
    byte.rotate_left(1).wrapping_add(second).rotate_left(1).wrapping_add(third)
}

/// The 6502's `adc`.
#[inline(always)]
const fn add(byte: &mut u8, other: u8, carry: u16) -> u16 {
    let sum = *byte as u16 + other as u16 + carry;
    *byte = sum as u8;
    sum >> 8
}

/// The state for any `seed`.
#[inline(always)]
pub const fn seed(seed: u16) -> [u8; 5] {
    let mut state = spread(seed);
    let mut draws = SEED_DRAWS;
    while draws != 0 {
        next(&mut state);
        draws -= 1;
    }
    state
}

/// The state before those draws.
#[inline(always)]
pub const fn spread(seed: u16) -> [u8; 5] {
    let [low, high] = seed.to_le_bytes();
    [low, high, low, high, low]
}

/// Draws any state, last byte first.
#[inline(always)]
pub fn fork(state: &mut [u8; 5], source: &mut (impl Source + ?Sized)) {
    state.iter_mut().rev().for_each(|byte| *byte = source.next_byte());
}

/// The first half of a stir. The second is one draw.
///
/// It leaves the first two bytes alone, so no buttons close a loop in under 65,536 draws.
#[inline(always)]
pub const fn add_in([_, _, third, ..]: &mut [u8; 5], byte: u8) {
    *third = third.wrapping_add(byte);
}
