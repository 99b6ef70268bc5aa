//! Arguments and results of every width, more than fit in registers.

use crate::{hide, put};

#[inline(never)]
fn three(a: u8, b: u8, c: u8) -> u8 {
    a.wrapping_sub(b) ^ c
}

#[inline(never)]
fn turned(a: u8, b: u8, c: u8) -> u8 {
    three(c, a, b).wrapping_add(three(b, c, a))
}

#[inline(never)]
fn many(a: u8, b: u16, c: u32, d: bool, e: i8, f: u64, g: u16) -> u64 {
    put((a, b));
    put((c, d));
    put((e, g));
    !f
}

#[inline(never)]
fn pair(a: u8, b: u16) -> (u16, u8) {
    (b ^ 0x0101, a ^ 2)
}

pub fn run() {
    put(turned(hide(200), hide(13), hide(77)));
    put(many(
        hide(1),
        hide(0x0203),
        hide(0x0405_0607),
        hide(true),
        hide(-8),
        hide(0x1122_3344_5566_7788),
        hide(0x090A),
    ));
    put(pair(hide(9), hide(0x1234)));
    put(three(three(hide(1), hide(2), hide(3)), three(hide(4), hide(5), hide(6)), hide(7)));
}
