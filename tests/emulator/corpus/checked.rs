//! Overflow of addition, subtraction and negation.

use crate::put;

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32, u64, i64], |a, b| {
        put(a.checked_add(b));
        put(a.checked_sub(b));
        put(a.overflowing_add(b));
        put(a.overflowing_sub(b));
        put(a.checked_neg());
        put(b.checked_add(1));
    });
}
