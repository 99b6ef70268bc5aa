use nespick::rule;

use super::Draw;

kernels! {
    fn no_repeat_init(previous: &mut u8, highest: u8, mut source: Draw) {
        *previous = nespick::up_to(&mut source, highest);
    }

    fn no_repeat_next(previous: &mut u8, highest: u8, mut source: Draw) -> u8 {
        rule::no_repeat::next(previous, highest, &mut source)
    }

    fn rare_repeat_next(previous: &mut u8, highest: u8, threshold: u16, mut source: Draw) -> u8 {
        rule::rare_repeat::next(previous, highest, threshold, &mut source)
    }
}
