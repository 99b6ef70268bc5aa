//! With the zero page nearly full, temporaries go to RAM, and indexes reach its far end.

use crate::{hide, put};

#[link_section = ".zp"]
static mut HOT: [u8; 212] = [0; 212];

#[inline(never)]
fn mix(values: &[u32], mut a: u32, mut b: u32) -> u32 {
    let (mut c, mut d, mut count) = (hide(5u32), hide(6u32), hide(250u16));
    for &value in values {
        a = a.wrapping_mul(value) ^ d.rotate_left(3);
        b = b.wrapping_add(a >> 1);
        c = c.wrapping_sub(b) / (value | 1);
        d = (d << 1) ^ c;
        count += 1;
    }
    a ^ b ^ c ^ d ^ u32::from(count)
}

pub fn nmi() {
    assert!(hide(1000u16) * hide(3) == 3000);
}

pub fn run() {
    // SAFETY: nothing else uses the static.
    let hot = unsafe { &mut *&raw mut HOT };
    for at in hide(40u8)..hide(252) {
        hot[usize::from(at) - 40] = at;
    }
    for at in (hide(0u8)..hide(12)).rev() {
        hot[usize::from(at) + 200] ^= hot[usize::from(at)];
    }
    put(&hot[190..]);
    put(mix(hide(&[3, 70_000, 9, 0xFFFF_FFFF, 12, 77, 1][..]), hide(1), hide(2)));
}
