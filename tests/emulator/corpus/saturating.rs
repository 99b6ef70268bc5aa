//! Saturating addition and subtraction.

use crate::put;

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32, u64, i64], |a, b| {
        put(a.saturating_add(b));
        put(a.saturating_sub(b));
        put(a.saturating_sub(1));
        put(b.saturating_add(100));
    });
}
