use nespick::rule::fine_weighted::{self, Ends};
use nespick::rule::tables::{self, Directory, Sums};
use nespick::rule::{self, weighted::Shares};

use super::Draw;

kernels! {
    fn weighted_next(highest: u8, first: u8, last: u8, ends: &[u8], mut source: Draw) -> u8 {
        unsafe { rule::weighted::next(Shares { highest, first, last }, ends, &mut source) }
    }

    fn fine_weighted_next(first: u8, last: u8, is_crowded: bool, highs: &[u8], lows: &[u8], mut source: Draw) -> u8 {
        unsafe { fine_weighted::next(fine_weighted::Shares { first, last, is_crowded }, Ends { highs, lows }, &mut source) }
    }

    fn steady_weighted_next(first: u8, last: u8, is_crowded: bool, highs: &[u8], lows: &[u8], mut source: Draw) -> u8 {
        unsafe { fine_weighted::next_steady(fine_weighted::Shares { first, last, is_crowded }, Ends { highs, lows }, &mut source) }
    }

    fn whole_tables_next(
        table: u8, origins: &[u8], starts: &[u8], pages: &[u8], masks: &[u8], any_sure: bool, values: &[u8],
        any_full: bool, sticks: bool, totals: &[u8], ends: &[u8], mut source: Draw,
    ) -> u8 {
        let directory = Directory { origins, starts, pages, masks, any_sure, values };
        unsafe { tables::next_whole(table, directory, Sums { any_full, sticks, totals, ends }, &mut source) }
    }

    fn fine_tables_next(
        table: u8, origins: &[u8], starts: &[u8], pages: &[u8], masks: &[u8], any_sure: bool, values: &[u8],
        highs: &[u8], lows: &[u8], mut source: Draw,
    ) -> u8 {
        let directory = Directory { origins, starts, pages, masks, any_sure, values };
        unsafe { tables::next_fine(table, directory, Ends { highs, lows }, &mut source) }
    }
}
