//! Add `step` to the chance and try it. A success puts the chance back to nothing.
//!
//! Chances are out of 65,536, and kept low byte first.

use super::odds::low_byte;
use crate::{hint, Source};

/// Tries once. The try after the one whose chance is `last` succeeds without a draw.
#[inline(always)]
pub fn next(
    chance: &mut [u8; 2],
    step: u16,
    last: u16,
    source: &mut (impl Source + ?Sized),
) -> bool {
    if raise(chance, step, last) && is_drawn_at_least(chance, source) {
        return false;
    }
    reset(chance);
    true
}

/// Whether a 16-bit draw is `chance` or more. Its low byte matters only when the high bytes tie.
#[inline(always)]
fn is_drawn_at_least([low, high]: &[u8; 2], source: &mut (impl Source + ?Sized)) -> bool {
    let draw: u8 = source.next_byte();
    draw >= *high && (draw != *high || low_byte(source) >= *low)
}

/// Adds `step` to `chance`, and says whether the try can miss. It uses the cheapest test that can tell.
#[inline(always)]
fn raise(chance: &mut [u8; 2], step: u16, last: u16) -> bool {
    let before = u16::from_le_bytes(*chance);
    if last.checked_add(step).is_none() {
        let (raised, overflows) = before.overflowing_add(step);
        // The low byte goes first, so that it need not wait in a register.
        chance[0] = raised as u8;
        hint::afresh();
        if !overflows {
            chance[1] = (raised >> 8) as u8;
        }
        return !overflows;
    }
    let can_miss: bool = if step >= 256 { before < (last & 0xFF00) } else { before != last };
    if can_miss {
        *chance = (before + step).to_le_bytes();
    }
    can_miss
}

/// Forgets the misses.
#[inline(always)]
pub fn reset(chance: &mut [u8; 2]) {
    *chance = [0; 2];
}

/// The chance of the last try that can miss, when try `cap` cannot. A `cap` of 0 is none.
pub const fn last_chance(step: u16, cap: u16) -> u16 {
    let misses: u16 = u16::MAX / step;
    step * if cap != 0 && cap <= misses { cap - 1 } else { misses }
}
