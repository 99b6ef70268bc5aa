use nespick::rule::fine_pity::{self, Fine, Ramp};
use nespick::rule::fine_weighted::{self, Ends, Shares};
use nespick::rule::tables::{self, Directory, Sums};
use nespick::rule::{odds, rare_repeat, wide_range};

use super::Draw;

kernels! {
    fn chance_next(threshold: u16, mut source: Draw) -> u8 {
        odds::is_below(threshold, &mut source).into()
    }

    fn wide_range_next(max: u16, mut source: Draw) -> u16 {
        wide_range::up_to(&mut source, max)
    }

    fn scaled_range_next(count: u16, mut source: Draw) -> u16 {
        wide_range::scaled(&mut source, count)
    }

    fn fine_weighted_next(first: u8, last: u8, is_crowded: bool, highs: &[u8], lows: &[u8], mut source: Draw) -> u8 {
        unsafe { fine_weighted::next(Shares { first, last, is_crowded }, Ends { highs, lows }, &mut source) }
    }

    fn steady_weighted_next(first: u8, last: u8, is_crowded: bool, highs: &[u8], lows: &[u8], mut source: Draw) -> u8 {
        unsafe { fine_weighted::next_steady(Shares { first, last, is_crowded }, Ends { highs, lows }, &mut source) }
    }

    fn whole_tables_next(
        table: u8, origins: &[u8], starts: &[u8], pages: &[u8],
        any_full: bool, sticks: bool, totals: &[u8], masks: &[u8], ends: &[u8], mut source: Draw,
    ) -> u8 {
        let directory = Directory { origins, starts, pages };
        unsafe { tables::next_whole(table, directory, Sums { any_full, sticks, totals, masks, ends }, &mut source) }
    }

    fn fine_tables_next(
        table: u8, origins: &[u8], starts: &[u8], pages: &[u8],
        highs: &[u8], lows: &[u8], mut source: Draw,
    ) -> u8 {
        let directory = Directory { origins, starts, pages };
        unsafe { tables::next_fine(table, directory, Ends { highs, lows }, &mut source) }
    }

    fn rare_repeat_next(previous: &mut u8, highest: u8, threshold: u16, mut source: Draw) -> u8 {
        rare_repeat::next(previous, highest, threshold, &mut source)
    }

    fn fine_pity_init(chance: &mut [u8; 3]) {
        fine_pity::reset_fine(chance)
    }

    fn fine_pity_next(
        chance: &mut [u8; 3], step: u16, step_fraction: u8, last: u16, last_fraction: u8, mut source: Draw,
    ) -> u8 {
        let joined = |whole: u16, fraction: u8| u32::from(whole) << 8 | u32::from(fraction);
        let fine = Fine { step: joined(step, step_fraction), last: joined(last, last_fraction) };
        fine_pity::next_fine(chance, fine, &mut super::pity::afresh(&mut source)).into()
    }

    fn ramp_pity_init(state: &mut [[u8; 2]; 2]) {
        fine_pity::reset_ramp(state)
    }

    fn ramp_pity_next(state: &mut [[u8; 2]; 2], base: u16, flat: u16, step: u16, last: u16, mut source: Draw) -> u8 {
        fine_pity::next_ramp(state, Ramp { base, flat, step, last }, &mut source).into()
    }
}
