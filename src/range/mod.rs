//! Even draws from a range, by masking a byte and redrawing those that are too large.

pub mod between;
pub mod rule;
pub mod wide_rule;

use crate::rule::range::{mask_for, masked, sticks};
use crate::Source;

/// Draws a value below `N`, which is 1 to 256. A power of two is never redrawn.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let die = 1 + nespick::below::<6>(&mut rng);
/// assert!((1..=6).contains(&die));
/// ```
#[inline(always)]
pub fn below<const N: usize>(source: &mut (impl Source + ?Sized)) -> u8 {
    const { assert!(N >= 1 && N <= 256, "a range must have 1 to 256 values") };
    up_to(source, (N - 1) as u8)
}

/// Draws a value from 0 to `max` inclusive, for a bound known only at run time.
///
/// It gives the same sequence as [`below`] with `N` one more than `max`.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let last_enemy = 4;
/// assert!(nespick::up_to(&mut rng, last_enemy) <= last_enemy);
/// ```
#[inline(always)]
pub fn up_to(source: &mut (impl Source + ?Sized), max: u8) -> u8 {
    masked(source, max, mask_for(max), sticks(max))
}
