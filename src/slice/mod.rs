//! Draws on a slice of the game's own.

pub mod choose;
pub mod choose_rule;
pub mod shuffle;
pub mod shuffle_rule;

use crate::rule::range::up_to_wide;
use crate::Source;

/// Gives any entry of a slice, evenly, or `None` without drawing if it is empty.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// assert!(nespick::pick(&mut rng, &["north", "south"]).is_some());
/// ```
#[inline]
pub fn pick<'a, T>(source: &mut (impl Source + ?Sized), entries: &'a [T]) -> Option<&'a T> {
    entries.get(up_to_wide(source, entries.len().checked_sub(1)?))
}
