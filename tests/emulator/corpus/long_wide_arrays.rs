//! Entries of several bytes in arrays longer than a page, where Y steps through each entry.

use crate::{hide, put};

static mut LINKS: [u16; 200] = [0; 200];
static mut TOTALS: [u32; 80] = [0; 80];

/// Follows links until one leads off the end, and notes each in `TOTALS`.
#[inline(never)]
unsafe fn follow(mut at: usize) -> u16 {
    let mut steps: u16 = 0;
    while at < LINKS.len() {
        let next: u16 = LINKS[at];
        if let Some(total) = TOTALS.get_mut(at) {
            *total = total.wrapping_add(u32::from(next) << 12);
        } else {
            LINKS[at] = next + 1;
        }
        (at, steps) = (next.into(), steps + 1);
    }
    steps
}

#[inline(never)]
unsafe fn before(end: usize) -> u16 {
    LINKS[end - 1]
}

pub fn run() {
    unsafe {
        for at in 0..200 {
            LINKS[hide(at)] = (at + 1 + at % 3) as u16;
        }
        for start in [0, 63, 127, 128, 199, 200] {
            put(follow(hide(start)));
            put(before(hide(start.max(1))));
        }
        for at in [0, 1, 63, 64, 65, 79] {
            put(TOTALS[hide(at)]);
        }
    }
}
