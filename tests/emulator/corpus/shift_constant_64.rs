//! 64-bit shifts by constants.

use crate::put;

macro_rules! by {
    ($a:ident: $($count:literal)*) => {$(
        put($a << $count);
        put($a >> $count);
    )*};
}

pub fn run() {
    for_edges!([u64, i64], |a| {
        by!(a: 1 4 7 8 13 32 39 56 63);
    });
}
