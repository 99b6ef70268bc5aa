//! Reversed bytes and bits.

use crate::{hide, put};

pub fn run() {
    for_edges!([u8, u16, u32, u64], |a| {
        put(a.swap_bytes());
        put(a.reverse_bits());
        put(&a.to_be_bytes()[..]);
        put(T::from_be_bytes(hide(a.to_le_bytes())));
    });
}
