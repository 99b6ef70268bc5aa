//! A plain chance.

pub mod rule;

use crate::rule::odds;
use crate::Source;

/// True `HITS` times in `TRIES`, to the nearest 1 in 65,536. It takes one byte, and rarely two.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let shiny = (0..10_000).filter(|_| nespick::chance::<6, 1000>(&mut rng)).count();
/// assert!((45..75).contains(&shiny));
/// ```
#[inline(always)]
pub fn chance<const HITS: u32, const TRIES: u32>(source: &mut (impl Source + ?Sized)) -> bool {
    odds::is_below(const { odds::met(odds::threshold(odds::percent(HITS, TRIES))) }, source)
}
