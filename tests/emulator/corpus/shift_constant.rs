//! Shifts by constants, within a byte and across bytes.

use crate::put;

macro_rules! by {
    ($a:ident: $($count:literal)*) => {$(
        if $count < T::BITS {
            put($a.wrapping_shl($count));
            put($a.wrapping_shr($count));
        }
    )*};
}

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32], |a| {
        by!(a: 1 2 3 4 5 6 7 8 9 12 15 16 17 23 24 31);
    });
}
