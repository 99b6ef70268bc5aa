//! Weights that change with the level.

use core::marker::PhantomData;

use crate::rule::fine_weighted::Ends;
use crate::rule::tables::{self, Columns, Directory, Plan, Sums};
use crate::selector::impl_selector;
use crate::weighted::fine::Table;
use crate::{list, Counting, List, Source, Weights};

/// Draws one of `N` outcomes by whichever of the `TABLES` in `Odds` the game names.
///
/// If every table is whole numbers that sum to at most 256, and `STEADY` is false, each draws as a
/// [`Weighted`](crate::Weighted) would. Otherwise each draws as a [`FineWeighted`](crate::FineWeighted)
/// would. It gives the outcome's entry in `Values`, which by default is its index. `Values`
/// may also list those of each table, end to end. It has no state.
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
    const HAS_OWN_VALUES: bool = Values::LEN == N * TABLES && !list::counts::<Values>();
    const LAYOUT: Layout<TABLES, N> = {
        if !Self::HAS_OWN_VALUES {
            list::assert_one_each::<N, Values>();
        }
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
            origins: const { &{ Self::LAYOUT.by_table[0] } },
            starts: const { &{ Self::LAYOUT.by_table[1] } },
            pages: const { &{ Self::LAYOUT.by_table[2] } },
            masks: const { &{ Self::LAYOUT.by_table[4] } },
            any_sure: const { Self::LAYOUT.plan.any_sure },
            values: if Self::HAS_OWN_VALUES { Values::VALUES } else { &[] },
        };
        let highs = const { &{ Self::LAYOUT.ends[0] } }.as_flattened();
        // SAFETY: all are from one layout, whose indices are below `N`.
        unsafe {
            let result: u8 = if const { Self::LAYOUT.plan.is_whole } {
                let sums = Sums {
                    any_full: const { Self::LAYOUT.plan.any_full },
                    // Only an export has a generator that can stick.
                    sticks: false,
                    totals: const { &{ Self::LAYOUT.by_table[3] } },
                    ends: highs,
                };
                tables::next_whole(table, directory, sums, source)
            } else {
                let lows = const { &{ Self::LAYOUT.ends[1] } }.as_flattened();
                tables::next_fine(table, directory, Ends { highs, lows }, source)
            };
            if Self::HAS_OWN_VALUES {
                return result;
            }
            list::value_at::<Values>(result)
        }
    }

    fn is_valid(&self) -> bool {
        true
    }
}

/// For as many weights as can be, while compiling. An array cannot be `N * TABLES` long.
const ROOM: usize = 1 << if usize::BITS > 16 { 16 } else { 14 };

/// The [`Columns`] of one type.
struct Layout<const TABLES: usize, const N: usize> {
    plan: Plan,
    by_table: [[u8; TABLES]; 5],
    ends: [[[u8; N]; TABLES]; 2],
}

impl<const TABLES: usize, const N: usize> Layout<TABLES, N> {
    const fn new(weights: &[&[f64]], steady: bool) -> Self {
        assert!(TABLES >= 1 && TABLES <= 256, "there must be 1 to 256 tables");
        assert!(weights.len() == TABLES, "TABLES must be the number of tables");
        let mut table = 0;
        while table < TABLES {
            // This has the messages for one table.
            Table::<N>::new(weights[table]);
            table += 1;
        }
        let mut by_table = [[0; TABLES]; 5];
        let mut highs = [0; ROOM];
        let mut lows = [0; ROOM];
        let [a, b, c, d, e] = &mut by_table;
        let columns = Columns { by_table: [a, b, c, d, e], highs: &mut highs, lows: &mut lows };
        let Ok(plan) = tables::lay_out(weights, steady, columns) else { unreachable!() };
        let (mut ends, mut place) = ([[[0; N]; TABLES]; 2], 0);
        while place < N * TABLES {
            ends[0][place / N][place % N] = highs[place];
            ends[1][place / N][place % N] = lows[place];
            place += 1;
        }
        Self { plan, by_table, ends }
    }
}

impl_selector!(
    [const TABLES: usize, const N: usize, Odds: Weights, Values: List, const STEADY: bool]
    WeightedTables<TABLES, N, Odds, Values, STEADY>
);
