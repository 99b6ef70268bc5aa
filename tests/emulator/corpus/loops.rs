//! Counters that run up, down, by steps, not at all and through all 256 values.

use crate::{emit, hide, put};

pub fn run() {
    for count in [0u8, 1, 5, 129, 255] {
        let count = hide(count);
        for i in 0..count {
            emit(i);
        }
        for i in (0..count).rev() {
            emit(i);
        }
        for i in count..=255 {
            emit(i);
        }
        for i in (1..count).step_by(7) {
            emit(i);
        }
    }
    for i in hide(250u16)..hide(520) {
        put(i);
    }
    for i in (hide(-3i8)..=hide(3)).rev() {
        put(i);
    }
    let mut left: u32 = hide(0x1_0003);
    while left != 0xFFFD {
        put(left);
        left -= 1;
    }
}
