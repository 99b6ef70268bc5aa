//! Unsigned comparisons as values and as branches.

use crate::{emit, put};

pub fn run() {
    for_edges!([u8, u16, u32, u64], |a, b| {
        put(a == b);
        put(a != b);
        put(a < b);
        put(a <= b);
        put(a.cmp(&b));
        if a > b {
            emit(1);
        }
        if a >= b {
            emit(2);
        }
        if a == 0 {
            emit(3);
        }
        if b < 7 {
            emit(4);
        }
        if b > T::MAX / 2 {
            emit(5);
        }
        if (2..=15).contains(&a) {
            emit(6);
        }
    });
}
