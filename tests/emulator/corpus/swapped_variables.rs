//! Variables that trade places round a loop, so that their copies form cycles.

use crate::{emit, hide, put};

pub fn run() {
    let (mut a, mut b, mut c): (u8, u8, u8) = (hide(1), hide(2), hide(3));
    let (mut older, mut newer): (u16, u16) = (hide(0), hide(1));
    let mut last: u8 = 0;
    for turn in 0..hide(20u8) {
        last = a;
        (a, b, c) = (b, c, a);
        (older, newer) = (newer, older + newer);
        if hide(turn) & 2 != 0 {
            (a, b) = (b, a);
        }
        emit(a);
        emit(c);
    }
    put((last, b));
    put((older, newer));
}
