//! A plain chance.

pub mod rule;

use crate::rule::odds;
use crate::{Source, Weights};

/// True `HITS` times in `TRIES`, to the nearest 1 in 65,536. It takes one byte, rarely two, and
/// none if it is certain.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let shiny = (0..10_000).filter(|_| nespick::chance::<6, 1000>(&mut rng)).count();
/// assert!((45..75).contains(&shiny));
/// ```
#[inline(always)]
pub fn chance<const HITS: u32, const TRIES: u32>(source: &mut (impl Source + ?Sized)) -> bool {
    let draws: u32 = const { odds::met(odds::draws(odds::percent(HITS, TRIES))) };
    u16::try_from(draws).map_or(true, |threshold| odds::is_below(threshold, source))
}

/// A [`chance`] for each of `N` entries, as `Percents` lists them. An `entry` beyond the last is
/// taken as the last.
///
/// ```
/// nespick::weights!(DropRates = [100.0 / 128.0, 25, 100]);
/// let mut rng = nespick::Rng::new(1);
/// let boss = 2;
/// assert!(nespick::chance_by::<3, DropRates>(&mut rng, boss));
/// ```
#[inline(always)]
pub fn chance_by<const N: usize, Percents: Weights>(
    source: &mut (impl Source + ?Sized),
    entry: u8,
) -> bool {
    let columns: [&[u8]; 3] = [
        const { &column::<N, Percents>(0) },
        const { odds::unless_zeros(&const { column::<N, Percents>(1) }) },
        const { odds::unless_zeros(&const { column::<N, Percents>(2) }) },
    ];
    // SAFETY: `column` checked the sizes.
    unsafe { odds::by_entry(entry, columns, source) }
}

const fn column<const N: usize, Percents: Weights>(which: usize) -> [u8; N] {
    assert!(N >= 1 && N <= 256, "there must be 1 to 256 chances");
    let &[percents] = Percents::TABLES else { panic!("the chances must be one list") };
    assert!(percents.len() == N, "N must be the number of chances");
    let (mut column, mut entry) = ([0; N], 0);
    while entry < N {
        column[entry] = odds::columns(odds::met(odds::draws(percents[entry])))[which];
        entry += 1;
    }
    column
}
