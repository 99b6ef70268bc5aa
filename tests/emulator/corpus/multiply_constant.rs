//! Products with constants, which may become shifts and additions.

use crate::put;

macro_rules! by {
    ($a:ident: $($factor:literal)*) => {$(
        put($a.wrapping_mul($factor as i64 as T));
    )*};
}

pub fn run() {
    for_edges!([u8, u16, u32], |a| {
        by!(a: 3 5 6 7 10 24 100 255 257 1000 -3 -256 0x0101_0101);
    });
}
