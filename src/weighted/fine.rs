//! Weights as a designer writes them.

use core::marker::PhantomData;

use crate::rule::fine_weighted::{self, Ends, Shares};
use crate::rule::odds;
use crate::selector::impl_selector;
use crate::{list, Counting, List, Source};

/// One or more constant tables of weights. Declare them with [`weights!`](crate::weights!).
pub trait Weights {
    /// The tables. Floats are used only while compiling.
    const TABLES: &'static [&'static [f64]];
}

/// Declares a type that implements [`Weights`], from a list of any numbers or a list of such lists.
///
/// ```
/// nespick::weights!(pub Loot = [900, 90, 9.5, 0.5]);
/// nespick::weights!(EnemiesByLevel = [[9, 1, 0], [5, 4, 1]]);
/// ```
#[macro_export]
macro_rules! weights {
    ($(#[$attribute:meta])* $visibility:vis $name:ident = [$([$($weight:expr),* $(,)?]),+ $(,)?] $(;)?) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $visibility struct $name;

        impl $crate::Weights for $name {
            #[allow(clippy::unnecessary_cast)]
            const TABLES: &'static [&'static [f64]] = &[$(&[$($weight as f64),*]),+];
        }
    };
    ($(#[$attribute:meta])* $visibility:vis $name:ident = [$($weight:expr),* $(,)?] $(;)?) => {
        $crate::weights!($(#[$attribute])* $visibility $name = [[$($weight),*]]);
    };
}

/// Draws one of `N` outcomes in proportion to its weight in `Odds`, to 1 in 65,536.
///
/// Unlike [`Weighted`](crate::Weighted) it takes any weights that are not negative, and at most two
/// bytes. It gives the outcome's entry in `Values`, which by default is its index. It has no state.
///
/// `STEADY` gives the same results from more code, in which no outcome is much slower than another.
///
/// ```
/// use nespick::{list, weights, FineWeighted, Rng};
///
/// weights!(Odds = [900, 90, 9, 1]);
/// list!(Coins = [1, 5, 20, 100]);
/// let mut rng = Rng::new(1);
/// let mut purse = FineWeighted::<4, Odds, Coins>::new();
/// assert!((0..5000).any(|_| purse.next(&mut rng) == 100));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct FineWeighted<
    const N: usize,
    Odds: Weights,
    Values: List = Counting,
    const STEADY: bool = false,
> {
    lists: PhantomData<(Odds, Values)>,
}

impl<const N: usize, Odds: Weights, Values: List, const STEADY: bool>
    FineWeighted<N, Odds, Values, STEADY>
{
    const TABLE: &'static Table<N> = &{
        assert!(Odds::TABLES.len() == 1, "several tables of weights need WeightedTables");
        list::assert_one_each::<N, Values>();
        Table::new(Odds::TABLES[0])
    };

    /// The selector. `N` is the number of weights, 1 to 256.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::TABLE;
        Self { lists: PhantomData }
    }

    /// Does nothing, since there is nothing to forget.
    #[inline]
    pub fn reset(&mut self) {}

    /// Draws an outcome.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        let (shares, ends) = (const { Self::TABLE.shares }, Self::TABLE.ends());
        // SAFETY: both are from one table, whose indices are below `N`.
        unsafe {
            list::value_at::<Values>(if STEADY {
                fine_weighted::next_steady(shares, ends, source)
            } else {
                fine_weighted::next(shares, ends, source)
            })
        }
    }

    fn is_valid(&self) -> bool {
        true
    }
}

/// `N` weights, shared out.
pub(crate) struct Table<const N: usize> {
    pub(crate) highs: [u8; N],
    pub(crate) lows: [u8; N],
    pub(crate) shares: Shares,
}

impl<const N: usize> Table<N> {
    pub(crate) const fn new(weights: &[f64]) -> Self {
        assert!(N >= 1 && N <= 256, "there must be 1 to 256 weights");
        assert!(weights.len() == N, "N must be the number of weights");
        let (mut highs, mut lows) = ([0; N], [0; N]);
        let shares = odds::met(Shares::new(weights, &mut highs, &mut lows));
        Self { highs, lows, shares }
    }

    #[inline(always)]
    pub(crate) fn ends(&self) -> Ends<'_> {
        Ends { highs: &self.highs, lows: &self.lows }
    }
}

impl_selector!(
    [const N: usize, Odds: Weights, Values: List, const STEADY: bool]
    FineWeighted<N, Odds, Values, STEADY> => u8, below list::limit::<N, Values>(), reset()
);
