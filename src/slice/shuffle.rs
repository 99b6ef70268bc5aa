//! Fisher and Yates's shuffle.

use crate::rule::{range::up_to_wide, shuffle::short};
use crate::Source;

/// Shuffles a slice of any length. Every order is equally likely, as far as the source allows.
///
/// An [`Rng`](crate::Rng) has 65,535 states, so with eight items or more some orders never
/// come. Take a [`Fair32`](crate::Fair32) for more than 32.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut doors = ["goat", "goat", "car"];
/// nespick::shuffle(&mut rng, &mut doors);
/// assert!(doors.contains(&"car"));
/// ```
#[inline]
pub fn shuffle<T>(source: &mut (impl Source + ?Sized), mut items: &mut [T]) {
    // Apart from the main loop, so that a short array costs no 16-bit arithmetic.
    while items.len() > 256 {
        let last: usize = items.len() - 1;
        items.swap(up_to_wide(source, last), last);
        items = &mut items[..last];
    }
    short(items, source);
}
