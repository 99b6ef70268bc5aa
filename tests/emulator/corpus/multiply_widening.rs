//! Full products of narrow values.

use crate::put;

pub fn run() {
    for_edges!([u8, i8], |a, b| {
        put((a as i16).wrapping_mul(b as i16));
        put((a as i32 * b as i32 >> 8) as u8);
    });
    for_edges!([u16, i16], |a, b| {
        put((a as i32).wrapping_mul(b as i32));
    });
    for_edges!([u32, i32], |a, b| {
        put((a as i64).wrapping_mul(b as i64));
    });
}
