//! An entry that qualifies.

use crate::rule::{
    choose::{long, short, weighted},
    range::up_to_wide,
};
use crate::{up_to, Source};

/// Gives, evenly, the index of an entry that `qualifies`, or `None` without drawing.
///
/// It asks about each entry up to twice, and keeps no list.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let health = [0, 3, 0, 0, 1];
/// let target = nespick::choose(&mut rng, &health, |&health| health != 0);
/// assert!(matches!(target, Some(1 | 4)));
/// ```
#[inline]
pub fn choose<T>(
    source: &mut (impl Source + ?Sized),
    entries: &[T],
    mut qualifies: impl FnMut(&T) -> bool,
) -> Option<usize> {
    let mut qualifies_at = |index: usize| entries.get(index).is_some_and(&mut qualifies);
    // Apart, so that a short array costs no 16-bit arithmetic.
    match u8::try_from(entries.len()) {
        Ok(len) => short(len, |index| qualifies_at(index.into()), |found| up_to(source, found - 1))
            .map(usize::from),
        Err(_) => long(entries.len(), qualifies_at, |found| up_to_wide(source, found - 1)),
    }
}

/// Gives an index in proportion to its weight, for weights that change as the game runs. If all
/// are 0, it gives `None` without drawing. `N` is at most 255.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut threat = [200, 0, 150];
/// threat[0] = 0;
/// assert_eq!(nespick::choose_weighted(&mut rng, &threat), Some(2));
/// ```
#[inline]
pub fn choose_weighted<const N: usize>(
    source: &mut (impl Source + ?Sized),
    weights: &[u8; N],
) -> Option<usize> {
    const { assert!(N <= 255, "there must be at most 255 weights") };
    let weight = |index: u8| weights.get(usize::from(index)).copied().unwrap_or(0);
    weighted(N as u8, weight, source).map(usize::from)
}
