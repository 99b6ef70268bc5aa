//! A value that was read must not change when its source is written.

use crate::{hide, put};

static mut COUNTER: u8 = 5;
static mut WIDE: u16 = 0x00FF;
static mut CELLS: [u8; 4] = [1, 2, 3, 0];

#[inline(never)]
unsafe fn bump() -> u8 {
    COUNTER += 3;
    WIDE += 1;
    CELLS[1] += 10;
    COUNTER
}

#[inline(never)]
unsafe fn exchange(a: *mut u8, b: *mut u8) -> u8 {
    let old: u8 = *a;
    *b = old + 1;
    old + *a
}

#[inline(never)]
unsafe fn follow(i: usize, j: usize) -> u8 {
    let old: u8 = CELLS[i & 3];
    CELLS[j & 3] = 99;
    old ^ CELLS[i & 3]
}

pub fn run() {
    unsafe {
        put(COUNTER + bump());
        put(WIDE + u16::from(bump()));
        put(CELLS[hide(1)] + bump());
        let old: u8 = COUNTER;
        COUNTER = hide(40);
        put(old + COUNTER);
        put(exchange(hide(&raw mut COUNTER), hide(&raw mut COUNTER)));
        WIDE = WIDE.swap_bytes();
        put(bump());
        put(WIDE);
        put(follow(hide(2), hide(2)));
        put(follow(hide(0), hide(3)));
    }
}
