use nespick::rule::sweep::{self, Order, Pass};

use super::Draw;

kernels! {
    fn sweep_init(pass: &mut Pass, count: u16, mut source: Draw) {
        sweep::reset(pass, count, &mut source)
    }

    fn sweep_next(pass: &mut Pass, count: u16, top: u16, feedback: u16) -> u16 {
        sweep::next(pass, Order { count, top, feedback })
    }

    fn sweep_done(pass: &mut Pass, count: u16) -> u8 {
        sweep::is_done(pass, count).into()
    }
}
