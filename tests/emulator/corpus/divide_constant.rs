//! Division by constants, powers of two among them.

use crate::put;

macro_rules! by {
    ($a:ident: $($divisor:literal)*) => {$(
        put($a / $divisor);
        put($a % $divisor);
    )*};
}

pub fn run() {
    for_edges!([u8, i8, u16, i16, u32, i32], |a| {
        by!(a: 2 3 8 10 64 127);
    });
    for_edges!([i8, i16], |a| {
        by!(a: -2 -7 -128);
    });
}
