//! Carries and borrows through every byte.

use crate::put;

pub fn run() {
    for_edges!([u8, u16, u32, u64], |a, b| {
        put(a.wrapping_add(b));
        put(a.wrapping_sub(b));
        put(a.wrapping_add(1));
        put(b.wrapping_sub(1));
        put(a.wrapping_neg());
        put((100 as T).wrapping_sub(b));
        put(a.wrapping_add(!0x80));
    });
}
