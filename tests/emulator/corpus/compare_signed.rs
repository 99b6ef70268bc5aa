//! Signed comparisons, including those whose subtraction overflows.

use crate::{emit, put};

pub fn run() {
    for_edges!([i8, i16, i32, i64], |a, b| {
        put(a < b);
        put(a <= b);
        put(a.cmp(&b));
        if a > b {
            emit(1);
        }
        if a >= b {
            emit(2);
        }
        if a < 0 {
            emit(3);
        }
        if b > 0 {
            emit(4);
        }
        if b < -1 {
            emit(5);
        }
        if a >= 7 {
            emit(6);
        }
        if (-2..=2).contains(&a) {
            emit(7);
        }
    });
}
