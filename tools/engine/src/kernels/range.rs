use nespick::rule::range::{mask_for, masked};
use nespick::rule::wide_range;

use super::Draw;

kernels! {
    fn range_up_to(max: u8, mut source: Draw) -> u8 {
        nespick::up_to(&mut source, max)
    }

    fn range_below(count: u8, mut source: Draw) -> u8 {
        let max: u8 = count.wrapping_sub(1);
        masked(&mut source, max, mask_for(max), true)
    }

    fn wide_range_next(max: u16, mut source: Draw) -> u16 {
        wide_range::up_to(&mut source, max)
    }

    fn scaled_range_next(count: u16, mut source: Draw) -> u16 {
        wide_range::scaled(&mut source, count)
    }
}
