use nespick::rule::range::{mask_for, masked};

use super::Draw;

kernels! {
    fn range_up_to(max: u8, mut source: Draw) -> u8 {
        nespick::up_to(&mut source, max)
    }

    fn range_below(count: u8, mut source: Draw) -> u8 {
        let max: u8 = count.wrapping_sub(1);
        masked(&mut source, max, mask_for(max), true)
    }
}
