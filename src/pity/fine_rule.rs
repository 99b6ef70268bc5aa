//! Two more kinds of pity: one whose step has a fraction, and one that is flat before it ramps.

use crate::rule::odds::{self, OddsError};
use crate::{hint, pity_step, Source};

/// A chance that starts at 0 and grows by `step` on each try. Both are out of 2 to the 24th.
#[derive(Debug, Clone, Copy)]
pub struct Fine {
    /// What each try adds.
    pub step: u32,
    /// The chance of the last try that can miss.
    pub last: u32,
}

/// A chance of 1 in the units of [`Fine`].
const CERTAIN: u32 = 1 << 24;

/// Tries once, against the top two bytes of `chance`, which is kept low byte first.
#[inline(always)]
pub fn next_fine(chance: &mut [u8; 3], fine: Fine, source: &mut (impl Source + ?Sized)) -> bool {
    if raise(chance, fine) {
        let is_nothing: bool = fine.step < 256 && chance[1] | chance[2] == 0;
        if is_nothing || !odds::is_below_bytes(|| chance[2], || chance[1], source) {
            return false;
        }
    }
    reset_fine(chance);
    true
}

/// Adds a step to `chance`, and says whether the try can miss.
#[inline(always)]
fn raise(chance: &mut [u8; 3], Fine { step, last }: Fine) -> bool {
    let before = u32::from_le_bytes([chance[0], chance[1], chance[2], 0]);
    // Without a cap, the carry tells.
    let is_capped: bool = last + step < CERTAIN;
    if is_capped && before == last {
        return false;
    }
    let (raised, overflows) = (before << 8).overflowing_add(step << 8);
    let [_, fraction, low, high] = raised.to_le_bytes();
    *chance = [fraction, low, high];
    hint::afresh();
    is_capped || !overflows
}

/// Forgets the misses.
#[inline(always)]
pub fn reset_fine(chance: &mut [u8; 3]) {
    // Byte by byte, which is quicker on the 6502 than filling.
    (chance[0], chance[1], chance[2]) = (0, 0, 0);
}

impl Fine {
    /// The step that gives `percent` in the long run. Try `cap` cannot miss, unless that is 0.
    ///
    /// # Errors
    /// `percent` is not from 0.1 to just under 100.
    pub const fn new(percent: f64, cap: u16) -> Result<Self, OddsError> {
        if percent.is_nan() || percent < 0.1 {
            return Err(OddsError::TooRareForPity);
        }
        if let Err(error) = odds::threshold(percent) {
            return Err(error);
        }
        let step = match pity_step(percent as u8) {
            Some(step) if percent == percent as u8 as f64 => (step as u32) << 8,
            _ => nearest_step(percent / 100.0),
        };
        let (misses, cap) = ((CERTAIN - 1) / step, cap as u32);
        Ok(Self { step, last: step * if cap != 0 && cap <= misses { cap - 1 } else { misses } })
    }
}

const fn nearest_step(rate: f64) -> u32 {
    // The largest step that is not too generous, found bit by bit.
    let (mut step, mut bit) = (0, CERTAIN >> 1);
    while bit != 0 {
        if long_run_rate(step | bit) <= rate {
            step |= bit;
        }
        bit >>= 1;
    }
    step + (long_run_rate(step + 1) - rate < rate - long_run_rate(step)) as u32
}

const fn long_run_rate(step: u32) -> f64 {
    let (mut tries, mut still_missing, mut chance) = (0.0, 1.0, 0);
    while still_missing > 1e-9 {
        tries += still_missing;
        chance += step;
        still_missing *= 1.0 - (chance >> 8) as f64 / odds::DRAWS;
    }
    1.0 / tries
}

/// A chance that is `base` for `flat` tries, and then grows by `step` on each. Both are out of 65,536.
#[derive(Debug, Clone, Copy)]
pub struct Ramp {
    /// The chance before it grows.
    pub base: u16,
    /// How many tries have that chance.
    pub flat: u16,
    /// What each later try adds.
    pub step: u16,
    /// What has been added on the last try that can miss.
    pub last: u16,
}

/// Tries once. The state is the flat tries so far, then what has been added, low bytes first.
#[inline(always)]
pub fn next_ramp(
    state: &mut [[u8; 2]; 2],
    ramp: Ramp,
    source: &mut (impl Source + ?Sized),
) -> bool {
    let [waited, added] = state;
    let high: Option<u8> = if wait(waited, ramp.flat) {
        if ramp.base == 0 {
            return false;
        }
        Some((ramp.base >> 8) as u8)
    } else {
        hint::rarely();
        grow(added, ramp).then(|| (ramp.base + u16::from_le_bytes(*added)).to_le_bytes()[1])
    };
    let low = || added[0].wrapping_add(ramp.base as u8);
    if high.is_some_and(|high| !odds::is_below_bytes(|| high, low, source)) {
        return false;
    }
    if ramp.flat > 255 {
        waited[1] = 0;
    }
    (waited[0], *added) = (0, [0; 2]);
    true
}

/// Adds a step, unless the last has been added.
#[inline(always)]
fn grow(added: &mut [u8; 2], Ramp { step, last, .. }: Ramp) -> bool {
    let before = u16::from_le_bytes(*added);
    // Each long step changes the high byte, so that alone can tell.
    let is_last: bool = if step >= 256 { added[1] == (last >> 8) as u8 } else { before == last };
    if is_last {
        return false;
    }
    *added = (before + step).to_le_bytes();
    hint::afresh();
    true
}

/// Counts a try, unless `flat` have been counted.
#[inline(always)]
fn wait(waited: &mut [u8; 2], flat: u16) -> bool {
    if let Ok(flat) = u8::try_from(flat) {
        // The high byte stays 0, and leaving it alone is quicker.
        if waited[0] == flat {
            return false;
        }
        waited[0] += 1;
    } else {
        if u16::from_le_bytes(*waited) == flat {
            return false;
        }
        *waited = (u16::from_le_bytes(*waited) + 1).to_le_bytes();
    }
    true
}

/// Forgets the misses.
#[inline(always)]
pub fn reset_ramp([waited, added]: &mut [[u8; 2]; 2]) {
    (*waited, *added) = ([0; 2], [0; 2]);
}

impl Ramp {
    /// A chance of `base` percent that grows by `ramp` percent on try `ramp_from` and each later
    /// one. Tries count from 1. Try `cap` cannot miss, unless that is 0.
    ///
    /// # Errors
    /// `base` is neither 0 nor a [`threshold`](odds::threshold), or the chance never grows.
    pub const fn new(base: f64, ramp_from: u16, ramp: f64, cap: u16) -> Result<Self, OddsError> {
        let threshold = match odds::threshold(base) {
            Ok(threshold) => threshold,
            Err(_) if base == 0.0 => 0,
            Err(error) => return Err(error),
        };
        let step = odds::nearest(ramp / 100.0);
        if step == 0 {
            if ramp != 0.0 || cap == 0 {
                return Err(OddsError::NoRamp);
            }
            return Ok(Self { base: threshold, flat: cap - 1, step: 0, last: 0 });
        }
        // Five steps of 20% must be certain, though each is rounded down.
        let as_written = ((100.0 - base) / ramp - 1e-9) as u32;
        let mut steps = least(as_written, (u16::MAX - threshold) as u32 / step);
        let mut flat = ramp_from.saturating_sub(1) as u32;
        if cap != 0 {
            flat = least(flat, cap as u32 - 1);
            steps = least(steps, cap as u32 - 1 - flat);
        }
        let last = (steps * step) as u16;
        Ok(Self { base: threshold, flat: flat as u16, step: least(step, 0xFFFF) as u16, last })
    }
}

const fn least(one: u32, other: u32) -> u32 {
    if one < other {
        one
    } else {
        other
    }
}

/// Whether `value` is a multiple of `step`, which is not 0, by long division.
#[inline(always)]
pub(crate) fn is_multiple(mut value: u32, step: u32) -> bool {
    let mut multiple = step << step.leading_zeros();
    while multiple >= step {
        value = value.checked_sub(multiple).unwrap_or(value);
        multiple >>= 1;
    }
    value == 0
}
