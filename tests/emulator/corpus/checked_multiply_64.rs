//! Overflow of 64-bit multiplication, whose full product has 128 bits.

use crate::put;

pub fn run() {
    for_edges!([u64, i64], |a, b| {
        put(a.overflowing_mul(b));
    });
}
