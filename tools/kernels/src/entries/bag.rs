use nespick::rule;

use super::Draw;

kernels! {
    fn bag_open(items: &mut [u8], at: &mut u8, counts: bool, openers: &[u8], mut source: Draw) {
        unsafe { rule::bag::open(items, at, counts, openers, &mut source) }
    }

    fn bag_next(items: &mut [u8], at: &mut u8, masks: &[u8], mut source: Draw) -> u8 {
        unsafe { rule::bag::next(items, at, false, masks, &mut source) }
    }

    fn bag_next_no_repeat(items: &mut [u8], at: &mut u8, masks: &[u8], mut source: Draw) -> u8 {
        unsafe { rule::bag::next(items, at, true, masks, &mut source) }
    }

    fn bag_peek(items: &[u8], at: &mut u8) -> u8 {
        unsafe { rule::bag::peek(items, *at) }
    }
}
