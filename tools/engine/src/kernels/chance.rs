use nespick::rule::odds;

use super::Draw;

kernels! {
    fn chance_next(threshold: u16, mut source: Draw) -> u8 {
        odds::is_below(threshold, &mut source).into()
    }
}
