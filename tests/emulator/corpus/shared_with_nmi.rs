//! Functions, and runtime helpers, that `nmi` enters while `main` is inside them.

use crate::{hide, put};

static mut TICKED: bool = false;

#[inline(never)]
fn mix(a: u16, b: u16) -> u16 {
    let mut parts: [u16; 3] = [a.wrapping_mul(b), a / b, a % b];
    parts.swap(hide(0), hide(2));
    parts.iter().fold(a, |sum, part| sum.rotate_left(3) ^ part)
}

#[inline(never)]
fn outer(a: u16, b: u16) -> u16 {
    mix(a, b).wrapping_add(mix(b, a))
}

#[inline(never)]
fn sum(bytes: &[u8]) -> u8 {
    let mut copy: [u8; 8] = [0; 8];
    copy[..bytes.len()].copy_from_slice(bytes);
    hide(copy).iter().sum()
}

static mut FIRST: Option<u16> = None;

pub fn nmi() {
    let result: u16 = outer(hide(999), hide(7));
    unsafe {
        assert!(*FIRST.get_or_insert(result) == result);
        (&raw mut TICKED).write_volatile(true);
    }
    assert!(sum(hide(&[1, 2, 3])) == 6);
}

pub fn run() {
    for b in 1..hide(5) {
        put(outer(hide(50_000), b * 77));
        put(sum(hide(&[9, 8, 7, 6, 5])));
    }
    put(unsafe { (&raw const TICKED).read_volatile() });
}
