//! One table of weights, or several. Neither has any state.

use nespick::rule::fine_weighted::Shares;
use nespick::rule::odds::{DRAWS, OddsError};
use nespick::rule::range::sticks;
use nespick::rule::tables::{is_full, is_whole, locate, whole_ends};

use crate::Call;
use crate::call::{Argument, INLINED, INPUT, table};
use crate::entries::odds::{
    fine_tables_next, fine_weighted_next, steady_weighted_next, whole_tables_next,
};

/// Draws an index, or its entry in `values`, in proportion to 1 to 256 `weights`.
pub fn weighted(weights: &[f64], steady: bool, values: Option<&[u8]>) -> Result<Call, OddsError> {
    let mut ends = Ends::default();
    let Shares { first, last, is_crowded } = ends.add(weights)?;
    let index: Call = if steady || !is_whole(weights) {
        let [highs, lows] = ends.tables();
        let kernel = if steady { steady_weighted_next } else { fine_weighted_next };
        kernel(first, last, is_crowded, highs, lows, INLINED)
    } else {
        // A weight of 256 is the only one above zero, and so draws as a weight of 1 does.
        let byte = |&weight: &f64| u8::try_from(weight as u16).unwrap_or(1);
        crate::weighted::next(&weights.iter().map(byte).collect::<Vec<u8>>())
    };
    Ok(with_values(index, values))
}

/// The same by the table that its input names, or by the last if there is no such table. There are
/// 1 to 256 `tables`, all of one length. An error comes with the number of its table.
pub fn tables(
    tables: &[Vec<f64>],
    steady: bool,
    values: Option<&[u8]>,
) -> Result<Call, (usize, OddsError)> {
    let mut ends = Ends::default();
    for (number, weights) in tables.iter().enumerate() {
        ends.add(weights).map_err(|error| (number, error))?;
    }
    let column = |byte: usize| -> Vec<u8> {
        tables.iter().enumerate().map(|(number, weights)| locate(number, weights)[byte]).collect()
    };
    let origins = table("origins", "Where each table begins, negated.", &column(0));
    let starts =
        table("starts", "The place before each table's first weight above zero.", &column(1));
    let pages = table("start_pages", "The high byte of each start.", &column(2));
    if steady || !tables.iter().all(|weights| is_whole(weights)) {
        let [highs, lows] = ends.tables();
        let index = fine_tables_next(INPUT, origins, starts, pages, highs, lows, INLINED);
        return Ok(with_values(index, values));
    }
    let mut ends: Vec<u8> = vec![0; ends.highs.len()];
    let rows = ends.chunks_mut(tables[0].len());
    let any_full: bool = tables.iter().any(|weights| is_full(weights));
    let sums = tables.iter().zip(rows).map(|(weights, row)| whole_ends(weights, any_full, row));
    let (totals, masks): (Vec<u8>, Vec<u8>) = sums.map(|[total, mask]| (total, mask)).unzip();
    let [of_totals, of_ends] = if any_full {
        ["Each table's sum, less one.", "Each table's running sums, each less one."]
    } else {
        ["Each table's sum.", "Each table's running sums."]
    };
    let index = whole_tables_next(
        INPUT,
        origins,
        starts,
        pages,
        any_full,
        totals.iter().any(|&total| sticks(total - u8::from(!any_full))),
        table("totals", of_totals, &totals),
        table("sum_masks", "The mask for a draw from each table.", &masks),
        table("ends", of_ends, &ends),
        INLINED,
    );
    Ok(with_values(index, values))
}

/// The fraction of draws that each weight gets: after rounding if they are `fine` or not whole.
pub fn shares(weights: &[f64], fine: bool) -> Result<Vec<f64>, OddsError> {
    let mut ends = Ends::default();
    let Shares { first, .. } = ends.add(weights)?;
    if !fine && is_whole(weights) {
        let sum: f64 = weights.iter().sum();
        return Ok(weights.iter().map(|weight| weight / sum).collect());
    }
    let taken = |outcomes: usize| match outcomes.checked_sub(1) {
        Some(index) if index >= first.into() => {
            f64::from(u16::from_le_bytes([ends.lows[index], ends.highs[index]])) + 1.0
        }
        _ => 0.0,
    };
    Ok((0..weights.len()).map(|index| (taken(index + 1) - taken(index)) / DRAWS).collect())
}

fn with_values(index: Call, values: Option<&[u8]>) -> Call {
    match values {
        Some(values) => index.look_up(values),
        None => index,
    }
}

/// The last 16-bit draw of each share, in each table so far.
#[derive(Default)]
struct Ends {
    highs: Vec<u8>,
    lows: Vec<u8>,
}

impl Ends {
    fn add(&mut self, weights: &[f64]) -> Result<Shares, OddsError> {
        let start = self.highs.len();
        self.highs.resize(start + weights.len(), 0);
        self.lows.resize(start + weights.len(), 0);
        Shares::new(weights, &mut self.highs[start..], &mut self.lows[start..])
    }

    fn tables(&self) -> [Argument; 2] {
        [
            table("highs", "The high byte of the last 16-bit draw in each share.", &self.highs),
            table("lows", "The low byte of the last 16-bit draw in each share.", &self.lows),
        ]
    }
}
