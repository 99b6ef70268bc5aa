//! Products of two unknown values.

use crate::put;

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, u64], |a, b| {
        put(a.wrapping_mul(b));
    });
}
