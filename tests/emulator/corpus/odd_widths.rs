//! Values that LLVM gives 24, 40, 48 or 56 bits, or one more than a byte.

use crate::{hide, put};

#[derive(Clone, Copy, PartialEq)]
struct Colour {
    red: u8,
    green: u8,
    blue: u8,
}

#[inline(never)]
fn turn(colour: Colour) -> Colour {
    Colour { red: colour.green, green: colour.blue, blue: !colour.red }
}

#[inline(never)]
fn widen(bytes: [u8; 3]) -> i32 {
    i32::from_le_bytes([0, bytes[0], bytes[1], bytes[2]]) >> 8
}

#[inline(never)]
fn low<const N: usize>(bytes: [u8; N]) -> u64 {
    let mut all = [0; 8];
    all[..N].copy_from_slice(&bytes);
    u64::from_le_bytes(all).wrapping_add(0xFF)
}

/// LLVM replaces this loop with `n * (n - 1) / 2`, in 9 bits.
#[inline(never)]
fn triangle(n: u8) -> u8 {
    (0..n).fold(0, u8::wrapping_add)
}

#[inline(never)]
fn squares(n: u16) -> u16 {
    (0..n).fold(0, |sum, i| sum.wrapping_add(i.wrapping_mul(i)))
}

pub fn run() {
    let colour = hide(Colour { red: 1, green: 0x82, blue: 0xF3 });
    let turned = turn(colour);
    put((turned.red, (turned.green, turned.blue)));
    put(turned == colour);
    put(widen(hide([1, 2, 0x83])));
    put(low(hide([0xF1, 0xFF, 3, 4, 0x85])));
    put(low(hide([9; 6])));
    put(low(hide([0xFF; 7])));
    for n in [0, 1, 2, 23, 200, 255] {
        put(triangle(hide(n)));
        put(squares(hide(n as u16 * 3)));
    }
}
