//! A function that both `main` and `nmi` reach through a pointer.

use crate::{hide, put};

fn spread(a: u8, b: u16) -> u16 {
    let kept: [u16; 2] = hide([b, a.into()]);
    kept[0] + kept[1] * 3
}

fn fold(a: u8, b: u16) -> u16 {
    hide(b) ^ u16::from(hide(a))
}

static TABLE: [fn(u8, u16) -> u16; 2] = [spread, fold];

pub fn nmi() {
    assert!(TABLE[hide(0)](hide(2), hide(1000)) == 1006);
    assert!(TABLE[hide(1)](hide(1), hide(256)) == 257);
}

pub fn run() {
    for i in 0..hide(6u8) {
        put(TABLE[usize::from(i & 1)](i, hide(4000)));
    }
}
