//! Matches on a few bits, which LLVM narrows to types such as `i2` and `i3`.

use crate::{emit, hide, put};

#[inline(never)]
fn act(bits: u8) {
    match bits & 3 {
        0 => put(10u8),
        1 => put(1000u16),
        2 => put(true),
        _ => emit(9),
    }
    match bits >> 2 & 7 {
        1 => emit(1),
        4 | 5 => put(2u16),
        7 => put(3u32),
        _ => {}
    }
    put(matches!(bits, 1 | 4 | 6 | 9 | 11));
    put(((bits << 3) as i8) >> 5);
}

pub fn run() {
    for bits in 0..=255 {
        act(hide(bits));
    }
}
