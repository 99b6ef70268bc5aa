//! Shifts by every count, zero included.

use crate::{hide, put};

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32, u64, i64], |a| {
        for count in 0..T::BITS as u8 {
            put(a << hide(count));
            put(a >> hide(count));
        }
        put(a.checked_shl(hide(20)));
    });
}
