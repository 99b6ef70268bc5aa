//! Fisher and Yates's shuffle.

use crate::{rule, Source};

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
pub fn shuffle<T>(source: &mut (impl Source + ?Sized), items: &mut [T]) {
    rule::shuffle::any(items, source);
}
