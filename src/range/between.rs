//! Ranges that do not start at 0, are wider than a byte, or never redraw.

use core::ops::RangeInclusive;

use crate::rule::fine_weighted::{self, LARGEST_TREE};
use crate::rule::range::except;
use crate::rule::wide_range::{self, Steady};
use crate::weighted::fine::Table;
use crate::{up_to, Source};

/// Draws evenly from a range of `u8`, `i8`, `u16` or `i16`. An empty range gives its start.
///
/// It is the start plus what [`below`](crate::below) would give, and as quick if the ends are constants.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let drift: i8 = nespick::between(&mut rng, -1..=1);
/// let x: u16 = nespick::between(&mut rng, 0..=319);
/// assert!(drift.abs() <= 1 && x < 320);
/// ```
#[inline(always)]
pub fn between<T: Bound>(source: &mut (impl Source + ?Sized), range: RangeInclusive<T>) -> T {
    let (min, max) = range.into_inner();
    T::draw(source, min, max.max(min))
}

/// Draws evenly from `range`, without the `count` values from `from` up. If that leaves nothing, it
/// gives `None` without drawing.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let gap = 4;
/// let ladder = nespick::between_except(&mut rng, 0..=7, gap, 3);
/// assert!(matches!(ladder, Some(0..=3 | 7)));
/// ```
#[inline(always)]
pub fn between_except(
    source: &mut (impl Source + ?Sized),
    range: RangeInclusive<u8>,
    from: u8,
    count: u8,
) -> Option<u8> {
    let (min, max) = range.into_inner();
    (min <= max).then(|| except(source, [min, max], from, count))?
}

/// An integer that [`between`] can draw: `u8`, `i8`, `u16` or `i16`.
pub trait Bound: sealed::Draw {}

mod sealed {
    pub trait Draw: Copy + Ord {
        fn draw(source: &mut (impl crate::Source + ?Sized), min: Self, max: Self) -> Self;
    }
}

macro_rules! impl_bound {
    ($($type:ty => $up_to:path,)*) => {$(
        impl Bound for $type {}

        impl sealed::Draw for $type {
            #[inline(always)]
            fn draw(source: &mut (impl Source + ?Sized), min: Self, max: Self) -> Self {
                min.wrapping_add($up_to(source, max.wrapping_sub(min) as _) as Self)
            }
        }
    )*};
}

impl_bound! {
    u8 => up_to,
    i8 => up_to,
    u16 => wide_range::up_to,
    i16 => wide_range::up_to,
}

/// Draws a value below `N`, which is 1 to 65,536, from at most two bytes.
///
/// It never redraws, so its slowest call is near its mean. In return each value's share is right
/// only to 1 in 65,536, which for `N` in the thousands is a noticeable part of it.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// assert!(nespick::steady_below::<10>(&mut rng) < 10);
/// ```
#[inline(always)]
pub fn steady_below<const N: u32>(source: &mut (impl Source + ?Sized)) -> u16 {
    const { assert!(N >= 1 && N <= 65_536, "a range must have 1 to 65,536 values") };
    match const { Steady::of(N) } {
        Steady::Masked => wide_range::up_to(source, (N - 1) as u16),
        Steady::Scaled => wide_range::scaled(source, N as u16),
        Steady::Compared => {
            let table = const { &equal_weights(N) };
            // SAFETY: both are from one table.
            unsafe { fine_weighted::next_steady(table.shares, table.ends(), source) }.into()
        }
    }
}

const fn equal_weights(count: u32) -> Table<{ LARGEST_TREE as usize }> {
    let mut weights = [1.0; LARGEST_TREE as usize];
    let mut index = count as usize;
    while index < weights.len() {
        weights[index] = 0.0;
        index += 1;
    }
    Table::new(&weights)
}
