//! Unsigned quotients and remainders.

use crate::put;

pub fn run() {
    for_edges!([u8, u16, u32, u64], |a, b| {
        put(a.checked_div(b));
        put(a.checked_rem(b));
    });
}
