//! Draws in proportion to weights, by the cheapest rule that meets them.

use nespick::rule::odds::{DRAWS, OddsError};
use nespick::rule::tables::{Columns, Plan, is_whole, lay_out};
use nespick::rule::{fine_weighted, weighted};

use crate::call::{Argument, Call, INLINED, INPUT, table};
use crate::kernels::weighted::*;

/// Draws an index, in proportion to 1 to 256 `weights`.
pub fn draw(weights: &[f64], steady: bool) -> Result<Call, OddsError> {
    let (mut highs, mut lows) = (vec![0; weights.len()], vec![0; weights.len()]);
    let fine_weighted::Shares { first, last, is_crowded } =
        fine_weighted::Shares::new(weights, &mut highs, &mut lows)?;
    if steady || !is_whole(weights) {
        let [highs, lows] = fine_ends(&highs, &lows);
        let kernel = if steady { steady_weighted_next } else { fine_weighted_next };
        return Ok(kernel(first, last, is_crowded, highs, lows, INLINED));
    }
    // A weight of 256 is the only one above zero, and so draws as a weight of 1 does.
    let bytes = Vec::from_iter(weights.iter().map(|&it| u8::try_from(it as u16).unwrap_or(1)));
    let weighted::Shares { highest, .. } = weighted::Shares::new(&bytes, &mut highs);
    let comment = match highest {
        u8::MAX => "The running sums of the scaled weights, each less one.",
        _ => "The running sums of the scaled weights.",
    };
    Ok(weighted_next(highest, first, last, table("ends", comment, &highs), INLINED))
}

/// The same by the table that its input names. It gives an entry's byte in `values`, unless that is
/// empty. An error comes with the number of its table.
pub fn draw_by_table(
    tables: &[&[f64]],
    values: Argument,
    steady: bool,
) -> Result<Call, (usize, OddsError)> {
    let mut by_table: [Vec<u8>; 5] = [(); 5].map(|()| vec![0; tables.len()]);
    let [mut highs, mut lows] = [(); 2].map(|()| vec![0; tables.concat().len()]);
    let columns = Columns {
        by_table: by_table.each_mut().map(|it| &mut it[..]),
        highs: &mut highs,
        lows: &mut lows,
    };
    let Plan { is_whole, any_full, sticks, any_sure } = lay_out(tables, steady, columns)?;
    let [origins, starts, pages, totals, masks] = by_table;
    let origins = table("origins", "Where each table begins, negated.", &origins);
    let starts = table("starts", "The place before each table's first weight above zero.", &starts);
    let pages = table("start_pages", "The high byte of each start.", &pages);
    let masks = table("sum_masks", "The mask for a draw from each table.", &masks);
    if !is_whole {
        let [highs, lows] = fine_ends(&highs, &lows);
        return Ok(fine_tables_next(
            INPUT, origins, starts, pages, masks, any_sure, values, highs, lows, INLINED,
        ));
    }
    let [of_totals, of_ends] = match any_full {
        true => ["Each table's sum, less one.", "Each table's running sums, each less one."],
        false => ["Each table's sum.", "Each table's running sums."],
    };
    let (totals, ends) = (table("totals", of_totals, &totals), table("ends", of_ends, &highs));
    Ok(whole_tables_next(
        INPUT, origins, starts, pages, masks, any_sure, values, any_full, sticks, totals, ends,
        INLINED,
    ))
}

/// The fraction of draws that each weight gets, after rounding if they draw `finely`.
pub fn fractions(weights: &[f64], finely: bool) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    let fraction = |index: usize| {
        if finely {
            f64::from(fine_weighted::draws(weights, total, index)) / DRAWS
        } else {
            weights[index] / total
        }
    };
    (0..weights.len()).map(fraction).collect()
}

fn fine_ends(highs: &[u8], lows: &[u8]) -> [Argument; 2] {
    [
        table("highs", "The high byte of the last 16-bit draw in each share.", highs),
        table("lows", "The low byte of the last 16-bit draw in each share.", lows),
    ]
}
