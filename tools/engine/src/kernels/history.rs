use nespick::rule;

use super::Draw;

kernels! {
    fn history_init(recent: &mut [u8]) {
        rule::history::reset(recent)
    }

    fn history_next(recent: &mut [u8], count: u8, rolls: u8, openers: &[u8], mut source: Draw) -> u8 {
        unsafe { rule::history::next(recent, count, rolls, openers, &mut source) }
    }
}
