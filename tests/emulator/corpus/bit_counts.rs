//! Counts of ones and zeros.

use crate::put;

pub fn run() {
    for_edges!([u8, u16, u32, u64], |a| {
        put(a.count_ones() as u8);
        put(a.leading_zeros() as u8);
        put(a.trailing_zeros() as u8);
        put(a.leading_ones() as u8);
        put(a.is_power_of_two());
        put(a.checked_ilog2());
        put(a.checked_next_power_of_two());
    });
}
