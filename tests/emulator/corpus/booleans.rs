//! One-bit logic and selection.

use crate::{hide, put};

#[inline(never)]
fn logic(a: bool, b: bool, c: bool) {
    put(a & b | c);
    put(a ^ b);
    put(!a && (b || c));
    put(a == c);
    put(a < b);
    put(a as u8 + b as u8 + c as u8);
    put(if a { 300u16 } else { 5 });
    put(if b != c { -1i8 } else { 0 });
    put(a.then_some(c));
}

pub fn run() {
    for bits in 0..8u8 {
        logic(hide(bits & 1 != 0), hide(bits & 2 != 0), hide(bits & 4 != 0));
    }
}
