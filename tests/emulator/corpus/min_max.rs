//! The intrinsics for minimum, maximum and absolute value.

use crate::put;

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32, i64], |a, b| {
        put(a.min(b));
        put(a.max(b));
        put(a.clamp(2, 100));
        put(a.abs_diff(b));
    });
    for_edges!([i8, i16, i32, i64], |a| {
        put(a.wrapping_abs());
        put(a.signum());
    });
}
