use nespick::rule;

use super::Draw;

kernels! {
    fn shuffle_next(entries: &mut [u8], mut source: Draw) {
        rule::shuffle::any(entries, &mut source)
    }

    fn shuffle_by_table(entries: &mut [u8], masks: &[u8], mut source: Draw) {
        unsafe { rule::shuffle::by_table(entries, masks, &mut source) }
    }
}
