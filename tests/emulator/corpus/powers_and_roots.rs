//! Arithmetic that `core` does with loops and tables.

use crate::{hide, put};

pub fn run() {
    for_edges!([u8, u16, u32], |a| {
        put(a.wrapping_pow(hide(5)));
        put(a.checked_pow(hide(3)));
        put(a.isqrt());
        put(a.checked_ilog10());
        put(a.div_ceil(hide(6)));
    });
}
