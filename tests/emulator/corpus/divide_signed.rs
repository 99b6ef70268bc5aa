//! Signed quotients and remainders, which round towards zero.

use crate::put;

pub fn run() {
    for_edges!([i8, i16, i32, i64], |a, b| {
        put(a.checked_div(b));
        put(a.checked_rem(b));
        put(a.checked_rem_euclid(b));
    });
}
