//! Arithmetic on the addresses of statics, which LLVM leaves as constant expressions.

use crate::{hide, put};

static FIRST: [u8; 40] = [1; 40];
static SECOND: [u8; 40] = [2; 40];

pub fn run() {
    let (first, second) = (FIRST.as_ptr() as usize, SECOND.as_ptr() as usize);
    put(hide(first.wrapping_add(33) as u8) == hide(first).wrapping_add(33) as u8);
    put(hide(first.wrapping_sub(second) as u8) == hide(first).wrapping_sub(second) as u8);
    put(hide((first ^ 0x155) as u8) == (hide(first) ^ 0x155) as u8);
    put(hide((first.wrapping_add(300) >> 8) as u8) == (hide(first).wrapping_add(300) >> 8) as u8);
    put(hide(first.wrapping_add(7) as u32) == hide(first).wrapping_add(7) as u32);
    put(hide(first & 1 == 1) == (hide(first) & 1 == 1));
    put(hide(first.wrapping_sub(second) & 1 == 1) == (hide(first).wrapping_sub(second) & 1 == 1));
    put(hide((first as u8).wrapping_add(9)) == (hide(first) as u8).wrapping_add(9));
    let entry = |at: usize| (first + at) as *const u8;
    // SAFETY: both addresses are inside `FIRST`.
    unsafe { put((*entry(5).add(3), *entry(9).add(hide(4)))) }
}
