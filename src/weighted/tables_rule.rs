//! Several tables of weights, end to end, of which each draw names one.
//!
//! A table draws as it would alone: by [`weighted`](crate::rule::weighted) if every table is
//! [whole](is_whole), and otherwise by [`fine_weighted`](crate::rule::fine_weighted).

use crate::rule::fine_weighted::{Ends, Shares};
use crate::rule::odds::{low_byte, OddsError};
use crate::rule::range::{mask_for, sticks};
use crate::rule::weighted::Scale;
use crate::{unchecked, Source};

/// Where each table lies among the entries of all of them. Each field has a byte for each table.
#[derive(Debug, Clone, Copy)]
pub struct Directory<'a> {
    /// What to add to the low byte of a place in it to get an index.
    pub origins: &'a [u8],
    /// The low byte of the place before its first entry with any weight.
    pub starts: &'a [u8],
    /// The high byte of that, which is read only if there are over 256 entries.
    pub pages: &'a [u8],
    /// The mask for a draw from it, which is 0 if only one entry has any weight.
    pub masks: &'a [u8],
    /// Whether any mask is 0.
    pub any_sure: bool,
    /// A byte for each entry, to give in place of its index; or nothing.
    pub values: &'a [u8],
}

/// What tables of whole weights need.
#[derive(Debug, Clone, Copy)]
pub struct Sums<'a> {
    /// Whether any table sums to 256. That is no byte, so every sum is then one less.
    pub any_full: bool,
    /// Whether a draw below any table's sum [sticks](crate::rule::range::sticks).
    pub sticks: bool,
    /// The sum of its weights.
    pub totals: &'a [u8],
    /// Its running sums.
    pub ends: &'a [u8],
}

/// Draws an index from a table of whole weights. A `table` beyond the last is taken as the last.
///
/// # Safety
/// The `directory` and the [`Sums`] are right, and have 1 to 256 tables.
#[inline(always)]
pub unsafe fn next_whole(
    table: u8,
    directory: Directory,
    Sums { any_full, sticks, totals, ends }: Sums,
    source: &mut (impl Source + ?Sized),
) -> u8 {
    let table = directory.nearest(table);
    // SAFETY: the table exists, and no draw lies beyond its last share.
    unsafe {
        let (total, mask) = (unchecked::get(totals, table), unchecked::get(directory.masks, table));
        let is_beyond = |draw: u8, end: u8| if any_full { draw > end } else { draw >= end };
        let mut draw: u8 = 0;
        while !directory.is_sure(table) {
            draw = source.next_byte() & mask;
            if !is_beyond(draw, total) {
                break;
            }
            if sticks {
                source.unstick();
            }
        }
        let passed = |place: usize| is_beyond(draw, read(ends, place));
        directory.result(table, scan(directory.start(table, ends), ends, passed))
    }
}

/// The same from a table of any weights.
///
/// # Safety
/// `ends` has those of each table. The `directory` is right, and has 1 to 256 tables.
#[inline(always)]
pub unsafe fn next_fine(
    table: u8,
    directory: Directory,
    Ends { highs, lows }: Ends,
    source: &mut (impl Source + ?Sized),
) -> u8 {
    let table = directory.nearest(table);
    // SAFETY: the table exists, and no draw lies beyond its last share.
    unsafe {
        let high: u8 = if directory.is_sure(table) { 0 } else { source.next_byte() };
        let start = directory.start(table, highs);
        let mut place = scan(start, highs, |place| high > read(highs, place));
        if high == read(highs, place) && read(lows, place) != u8::MAX {
            let low = low_byte(source);
            let passed = |place| high == read(highs, place) && low > read(lows, place);
            place = scan(place.wrapping_sub(1), highs, passed);
        }
        directory.result(table, place)
    }
}

/// The first place after `place` that is not `passed`. Stepping first leaves one branch a turn.
#[inline(always)]
fn scan(mut place: usize, entries: &[u8], passed: impl Fn(usize) -> bool) -> usize {
    loop {
        // A place that fits a byte can stay in an index register.
        place = if entries.len() <= 256 {
            (place as u8).wrapping_add(1).into()
        } else {
            (place as u16).wrapping_add(1).into()
        };
        if !passed(place) {
            return place;
        }
    }
}

#[inline(always)]
unsafe fn read(entries: &[u8], place: usize) -> u8 {
    // SAFETY: the caller keeps to the table.
    unsafe { unchecked::entry(entries, place) }
}

impl Directory<'_> {
    #[inline(always)]
    fn nearest(self, table: u8) -> u8 {
        table.min((self.starts.len() - 1) as u8)
    }

    #[inline(always)]
    unsafe fn start(self, table: u8, entries: &[u8]) -> usize {
        // SAFETY: the caller's table exists.
        unsafe {
            let page = if entries.len() <= 256 { 0 } else { unchecked::get(self.pages, table) };
            u16::from_le_bytes([unchecked::get(self.starts, table), page]).into()
        }
    }

    #[inline(always)]
    unsafe fn is_sure(self, table: u8) -> bool {
        // SAFETY: the caller's table exists.
        self.any_sure && unsafe { unchecked::get(self.masks, table) } == 0
    }

    #[inline(always)]
    unsafe fn result(self, table: u8, place: usize) -> u8 {
        // SAFETY: the caller's table and place exist.
        unsafe {
            match self.values {
                [] => (place as u8).wrapping_add(unchecked::get(self.origins, table)),
                values => read(values, place),
            }
        }
    }
}

/// Whether `weights` are whole numbers that sum to 1 to 256, so that a byte can choose exactly.
pub const fn is_whole(weights: &[f64]) -> bool {
    let mut index = 0;
    while index < weights.len() && weights[index] == weights[index] as u16 as f64 {
        index += 1;
    }
    index == weights.len() && sum(weights) >= 1.0 && sum(weights) <= 256.0
}

/// Room for what [`lay_out`] writes: a [`Directory`], [`Sums`] and [`Ends`].
#[derive(Debug)]
pub struct Columns<'a> {
    /// The origins, starts, pages, totals and masks, each with a byte for each table.
    pub by_table: [&'a mut [u8]; 5],
    /// A byte for each weight. For whole weights it is the only byte of each end.
    pub highs: &'a mut [u8],
    /// As long.
    pub lows: &'a mut [u8],
}

/// How tables draw.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    /// Whether by [`next_whole`].
    pub is_whole: bool,
    /// As in [`Sums`].
    pub any_full: bool,
    /// As in [`Sums`].
    pub sticks: bool,
    /// As in [`Directory`].
    pub any_sure: bool,
}

/// Lays `tables` end to end. With `steady` they draw by [`next_fine`], even if they are whole.
///
/// # Errors
/// A table's number, and why its odds cannot be met.
pub const fn lay_out(
    tables: &[&[f64]],
    steady: bool,
    Columns { by_table: [origins, starts, pages, totals, masks], highs, lows }: Columns,
) -> Result<Plan, (usize, OddsError)> {
    let mut plan = Plan { is_whole: !steady, any_full: false, sticks: false, any_sure: false };
    let (mut table, mut origin) = (0, 0);
    while table < tables.len() {
        let weights: &[f64] = tables[table];
        let Shares { first, last, .. } =
            match Shares::new(weights, highs.split_at_mut(origin).1, lows.split_at_mut(origin).1) {
                Ok(shares) => shares,
                Err(error) => return Err((table, error)),
            };
        origins[table] = (origin as u8).wrapping_neg();
        [starts[table], pages[table]] =
            ((origin + first as usize) as u16).wrapping_sub(1).to_le_bytes();
        plan.is_whole &= is_whole(weights);
        plan.any_full |= is_whole(weights) && scaled_sum(weights) == 256;
        plan.any_sure |= first == last;
        masks[table] = if first == last { 0 } else { u8::MAX };
        (table, origin) = (table + 1, origin + weights.len());
    }
    let (mut table, mut place) = (0, 0);
    while plan.is_whole && table < tables.len() {
        let (scale, mut total, mut index) = (scale_of(tables[table]), 0u8, 0);
        while index < tables[table].len() {
            total = total.wrapping_add(scale.of(tables[table][index] as u16) as u8);
            highs[place] = total.wrapping_sub(plan.any_full as u8);
            (index, place) = (index + 1, place + 1);
        }
        (totals[table], masks[table]) = (highs[place - 1], mask_for(total.wrapping_sub(1)));
        plan.sticks |= sticks(total.wrapping_sub(1));
        table += 1;
    }
    Ok(plan)
}

/// How many values a draw from [whole](is_whole) `weights` has.
pub const fn scaled_sum(weights: &[f64]) -> u16 {
    scale_of(weights).of(sum(weights) as u16)
}

const fn scale_of(weights: &[f64]) -> Scale {
    let (mut scale, mut index) = (Scale::NOTHING, 0);
    while index < weights.len() {
        (scale, index) = (scale.with(weights[index] as u16), index + 1);
    }
    scale
}

const fn sum(weights: &[f64]) -> f64 {
    let (mut sum, mut index) = (0.0, 0);
    while index < weights.len() {
        (sum, index) = (sum + weights[index], index + 1);
    }
    sum
}
