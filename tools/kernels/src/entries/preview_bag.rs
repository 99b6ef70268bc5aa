use nespick::rule;

use super::{Draw, NONE};

kernels! {
    fn preview_fill(items: &mut [u8], at: &mut u8, queue: &mut [u8], no_repeat: bool, masks: &[u8], mut source: Draw) {
        rule::preview::fill(queue, || unsafe { rule::bag::next_short(items, at, no_repeat, masks, &mut source) })
    }

    fn preview_next(items: &mut [u8], at: &mut u8, queue: &mut [u8], no_repeat: bool, masks: &[u8], mut source: Draw) -> u8 {
        rule::preview::push(queue, unsafe { rule::bag::next_short(items, at, no_repeat, masks, &mut source) })
    }

    fn preview_peek(queue: &[u8], ahead: u8) -> u8 {
        queue.get(usize::from(ahead)).copied().unwrap_or(NONE)
    }
}
