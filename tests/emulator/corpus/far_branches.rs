//! Branches over more than 127 bytes, forwards and backwards.

use crate::{emit, hide};

macro_rules! long {
    ($x:ident) => {
        long!($x: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30);
    };
    ($x:ident: $($n:literal)*) => {$(
        emit($x ^ $n);
    )*};
}

pub fn run() {
    for x in 0..hide(5u8) {
        if x & 1 == 0 {
            long!(x);
        } else if (x as i8) < hide(2) {
            long!(x);
            emit(0);
        }
    }
}
