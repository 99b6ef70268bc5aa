//! Zeroed and initialised statics, in and out of the zero page.

use crate::{hide, put};

static mut ZEROED: [u16; 3] = [0; 3];
static mut SCORE: u32 = 0x0001_FFFE;
static mut MIXED: (u8, u16, [i8; 3]) = (1, 0x0203, [-4, 5, -6]);
#[cfg_attr(target_os = "none", link_section = ".zp")]
static mut QUICK: [u8; 4] = [9, 8, 7, 6];
#[cfg_attr(target_os = "none", link_section = ".zp")]
static mut COUNT: u8 = 0;

#[inline(never)]
unsafe fn advance(i: usize) {
    ZEROED[i] += 300;
    SCORE += 1;
    MIXED.1 += 0x80;
    MIXED.2[i] -= 1;
    QUICK[i + 1] ^= QUICK[i];
    COUNT += 1;
}

pub fn run() {
    for i in [0, 2, 2, 1] {
        unsafe {
            advance(hide(i));
            put(&ZEROED[..]);
            put(SCORE);
            put((MIXED.0, MIXED.1));
            put(&MIXED.2[..]);
            put(&QUICK[..]);
            put(COUNT);
        }
    }
}
