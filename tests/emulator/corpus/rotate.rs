//! Rotations and funnel shifts.

use crate::put;

pub fn run() {
    for_edges!([u8, u16, u32, u64], |a, b| {
        put(a.rotate_left(1));
        put(a.rotate_right(3));
        put(a.rotate_left(8));
        put(a.rotate_left(b as u32));
        put(a.rotate_right(b as u32));
        put(a << 3 | b >> (T::BITS - 3));
    });
}
