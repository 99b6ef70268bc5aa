//! Add `step` to the chance and try it. A success puts the chance back to nothing.
//!
//! Chances are out of 65,536, and kept low byte first.

use crate::rule::odds::is_below_bytes;
use crate::{hint, Source};

/// Tries once. The try after the one whose chance is `last` succeeds without a draw.
#[inline(always)]
pub fn next(
    chance: &mut [u8; 2],
    step: u16,
    last: u16,
    source: &mut (impl Source + ?Sized),
) -> bool {
    if raise(chance, step, last) && !is_below_bytes(|| chance[1], || chance[0], source) {
        return false;
    }
    reset(chance);
    true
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

/// What each try adds to the chance of a [`Pity`](crate::Pity), out of 65,536. `None` unless `percent` is 1 to 99.
///
/// This multiplies and divides, so on the console use it only in constants.
///
/// ```
/// assert_eq!(nespick::pity_step(5), Some(249));
/// ```
pub const fn pity_step(percent: u8) -> Option<u16> {
    if percent < 1 || percent > 99 {
        return None;
    }
    // The largest step whose lower rounding boundary is not too generous, found bit by bit.
    let mut step: u16 = 0;
    let mut bit: u16 = 0x8000;
    while bit != 0 {
        let half_steps: u64 = 2 * (step | bit) as u64 - 1;
        if mean_tries(half_steps) * percent as u64 >= 100 * ONE {
            step |= bit;
        }
        bit >>= 1;
    }
    Some(step)
}

/// 1 in fixed point.
const ONE: u64 = 1 << 40;

/// Tries per success, in fixed point, when each try adds `half_steps` out of 2 × 65,536.
const fn mean_tries(half_steps: u64) -> u64 {
    const CERTAIN: u64 = 2 << 16;
    let mut tries: u64 = 0;
    let mut still_missing: u64 = ONE;
    let mut chance: u64 = 0;
    while still_missing != 0 {
        tries += still_missing;
        chance += half_steps;
        still_missing = still_missing * CERTAIN.saturating_sub(chance) / CERTAIN;
    }
    tries
}
