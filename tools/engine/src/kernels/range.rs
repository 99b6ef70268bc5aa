use nespick::rule::range::{except, mask_for, masked};
use nespick::rule::wide_range;

use super::{Draw, NONE};

kernels! {
    fn range_up_to(max: u8, mut source: Draw) -> u8 {
        nespick::up_to(&mut source, max)
    }

    fn range_below(count: u8, mut source: Draw) -> u8 {
        let max: u8 = count.wrapping_sub(1);
        masked(&mut source, max, mask_for(max), true)
    }

    /// A `sign` of $80 puts signed bytes in order.
    fn range_except(from: u8, min: u8, max: u8, width: u8, sign: u8, mut source: Draw) -> u8 {
        except(&mut source, [min ^ sign, max ^ sign], from ^ sign, width).map_or(NONE, |value| value ^ sign)
    }

    fn wide_range_next(max: u16, mut source: Draw) -> u16 {
        wide_range::up_to(&mut source, max)
    }

    fn scaled_range_next(count: u16, mut source: Draw) -> u16 {
        wide_range::scaled(&mut source, count)
    }
}
