//! `memset`, `memcpy` and overlapping `memmove`, with lengths around a page.

use crate::{hide, put};

static mut BYTES: [u8; 700] = [0; 700];

#[inline(never)]
fn refill(bytes: &mut [u8]) {
    for (i, byte) in bytes.iter_mut().enumerate() {
        *byte = (i ^ i >> 8) as u8;
    }
}

#[inline(never)]
fn show(bytes: &mut [u8]) {
    put(bytes.iter().fold(0u16, |sum, &byte| sum.rotate_left(1).wrapping_add(byte.into())));
    refill(bytes);
}

macro_rules! moves {
    ($bytes:ident, $len:expr) => {
        $bytes[3..][..$len].fill(0xAA);
        show($bytes);
        $bytes.copy_within(1..1 + $len, 4);
        show($bytes);
        $bytes.copy_within(9..9 + $len, 2);
        show($bytes);
        let (low, high) = $bytes.split_at_mut(350);
        low[..$len].copy_from_slice(&high[..$len]);
        show($bytes);
    };
}

pub fn run() {
    let bytes: &mut [u8; 700] = unsafe { &mut BYTES };
    for len in [0, 1, 255, 256, 257] {
        let len: usize = hide(len);
        moves!(bytes, len);
    }
    moves!(bytes, 5);
    moves!(bytes, 128);
    moves!(bytes, 129);
    moves!(bytes, 256);
    moves!(bytes, 300);
}
