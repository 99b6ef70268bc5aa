//! Truncation and extension between all widths.

use crate::put;

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32, u64, i64], |a| {
        put(a as u8);
        put(a as i16);
        put(a as u32);
        put(a as i64);
        put(a as i8 as i32);
        put((a > 1) as u16);
        put(-((a > 1) as i32));
        put(u8::try_from(a).ok());
        put(i16::try_from(a).ok());
    });
}
