//! `black_box`, which reaches the lowering as empty inline assembly.

use crate::put;
use core::hint::black_box;

pub fn run() {
    let mut bytes: [u8; 3] = [1, 2, 3];
    black_box(&mut bytes);
    put(bytes[1] + black_box(5));
    put(black_box(300u16) * 2);
}
