//! Weights that change with the level.

use core::marker::PhantomData;

use crate::rule::fine_weighted::Ends;
use crate::rule::tables::{self, Directory, Sums};
use crate::selector::impl_selector;
use crate::weighted::fine::Table;
use crate::{list, Counting, List, Source, Weights};

/// Draws one of `N` outcomes by whichever of the `TABLES` in `Odds` the game names.
///
/// If every table is whole numbers that sum to at most 256, and `STEADY` is false, each draws as a
/// [`Weighted`](crate::Weighted) would. Otherwise each draws as a [`FineWeighted`](crate::FineWeighted)
/// would. It gives the outcome's entry in `Values`, which by default is its index. It has no state.
///
/// ```
/// nespick::weights!(ByLevel = [[1, 0, 0], [5, 4, 1], [0, 0, 1]]);
/// let mut rng = nespick::Rng::new(1);
/// let mut enemies = nespick::WeightedTables::<3, 3, ByLevel>::new();
/// assert_eq!(enemies.next(0, &mut rng), 0);
/// assert_eq!(enemies.next(99, &mut rng), 2); // the last table
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct WeightedTables<
    const TABLES: usize,
    const N: usize,
    Odds: Weights,
    Values: List = Counting,
    const STEADY: bool = false,
> {
    lists: PhantomData<(Odds, Values)>,
}

impl<const TABLES: usize, const N: usize, Odds: Weights, Values: List, const STEADY: bool>
    WeightedTables<TABLES, N, Odds, Values, STEADY>
{
    const LAYOUT: Layout<TABLES, N> = {
        list::assert_one_each::<N, Values>();
        Layout::new(Odds::TABLES, STEADY)
    };

    /// The selector. There are 1 to 256 `TABLES`, each of `N` weights, which is 1 to 256.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::LAYOUT;
        Self { lists: PhantomData }
    }

    /// Does nothing, since there is nothing to forget.
    #[inline]
    pub fn reset(&mut self) {}

    /// Draws an outcome. Tables count from 0, and one beyond the last is taken as the last.
    #[inline(always)]
    pub fn next(&mut self, table: u8, source: &mut (impl Source + ?Sized)) -> u8 {
        // A constant for each array, so that those not read take no ROM.
        let directory = Directory {
            origins: const { &Self::LAYOUT.origins },
            starts: const { &Self::LAYOUT.starts },
            pages: const { &Self::LAYOUT.pages },
        };
        let highs = const { &Self::LAYOUT.highs }.as_flattened();
        // SAFETY: all are from one layout, whose indices are below `N`.
        unsafe {
            list::value_at::<Values>(if const { Self::LAYOUT.is_whole } {
                let sums = Sums {
                    any_full: const { Self::LAYOUT.any_full },
                    // Only an export has a generator that can stick.
                    sticks: false,
                    totals: const { &Self::LAYOUT.totals },
                    masks: const { &Self::LAYOUT.masks },
                    ends: highs,
                };
                tables::next_whole(table, directory, sums, source)
            } else {
                let lows = const { &Self::LAYOUT.lows }.as_flattened();
                tables::next_fine(table, directory, Ends { highs, lows }, source)
            })
        }
    }

    fn is_valid(&self) -> bool {
        true
    }
}

/// The arguments of either rule in [`tables`].
struct Layout<const TABLES: usize, const N: usize> {
    is_whole: bool,
    any_full: bool,
    origins: [u8; TABLES],
    starts: [u8; TABLES],
    pages: [u8; TABLES],
    totals: [u8; TABLES],
    masks: [u8; TABLES],
    /// For whole weights, the only byte of each end.
    highs: [[u8; N]; TABLES],
    lows: [[u8; N]; TABLES],
}

impl<const TABLES: usize, const N: usize> Layout<TABLES, N> {
    const fn new(weights: &[&[f64]], steady: bool) -> Self {
        assert!(TABLES >= 1 && TABLES <= 256, "there must be 1 to 256 tables");
        assert!(weights.len() == TABLES, "TABLES must be the number of tables");
        let (bytes, rows) = ([0; TABLES], [[0; N]; TABLES]);
        let mut layout = Self {
            is_whole: !steady,
            any_full: false,
            origins: bytes,
            starts: bytes,
            pages: bytes,
            totals: bytes,
            masks: bytes,
            highs: rows,
            lows: rows,
        };
        let mut at = 0;
        while at < TABLES {
            let table = Table::<N>::new(weights[at]);
            (layout.highs[at], layout.lows[at]) = (table.highs, table.lows);
            [layout.origins[at], layout.starts[at], layout.pages[at]] =
                tables::locate(at, weights[at]);
            layout.is_whole &= tables::is_whole(weights[at]);
            layout.any_full |= layout.is_whole && tables::is_full(weights[at]);
            at += 1;
        }
        while layout.is_whole && at != 0 {
            at -= 1;
            [layout.totals[at], layout.masks[at]] =
                tables::whole_ends(weights[at], layout.any_full, &mut layout.highs[at]);
        }
        layout
    }
}

impl_selector!(
    [const TABLES: usize, const N: usize, Odds: Weights, Values: List, const STEADY: bool]
    WeightedTables<TABLES, N, Odds, Values, STEADY>
);
