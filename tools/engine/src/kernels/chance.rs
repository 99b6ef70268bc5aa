use nespick::rule::odds;

use super::Draw;

kernels! {
    fn chance_next(threshold: u16, mut source: Draw) -> u8 {
        odds::is_below(threshold, &mut source).into()
    }

    fn chance_by_entry(entry: u8, highs: &[u8], lows: &[u8], certainties: &[u8], mut source: Draw) -> u8 {
        unsafe { odds::by_entry(entry, [highs, lows, certainties], &mut source) }.into()
    }
}
