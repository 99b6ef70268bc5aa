//! An entry that qualifies.

use crate::rule::{
    choose::{long, short},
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
