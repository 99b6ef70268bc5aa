//! Overflow of multiplication.

use crate::put;

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32], |a, b| {
        put(a.overflowing_mul(b));
        put(a.saturating_mul(b));
        put(a.checked_mul(10));
    });
}
