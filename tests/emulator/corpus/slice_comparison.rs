//! `memcmp` and `bcmp`, with lengths from zero to over a page.

use crate::{hide, put};

static LONG: [u8; 600] = {
    let mut bytes = [7; 600];
    bytes[599] = 8;
    bytes
};

pub fn run() {
    let words: [&[u8]; 7] = [b"", b"a", b"ab", b"a\xF0", b"b", &LONG[..300], &LONG[300..]];
    for a in words {
        for b in words {
            put(hide(a) == hide(b));
            put(hide(a).cmp(hide(b)));
            put(hide(a).starts_with(hide(b)));
        }
    }
}
