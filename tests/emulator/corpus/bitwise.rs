//! And, or, xor and not, with masks that make some bytes trivial.

use crate::put;

pub fn run() {
    for_edges!([u8, u16, u32, u64], |a, b| {
        put(a & b);
        put(a | b);
        put(a ^ !b);
        put(a & 0xFF00_F0FF_00FF_0F00u64 as T);
        put(b | 0x00FF_0000_FF00_FF01u64 as T);
        put(a & 0x40 != 0);
    });
}
