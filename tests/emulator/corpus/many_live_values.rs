//! More live values than registers, across calls and a loop.

use crate::{hide, put};

#[inline(never)]
fn churn(x: u8, y: u8) -> u8 {
    x.rotate_left(3).wrapping_sub(y)
}

pub fn run() {
    let [mut a, mut b, mut c, mut d, mut e, mut f]: [u8; 6] = hide([1, 2, 3, 4, 5, 6]);
    let [mut g, mut h]: [u16; 2] = hide([700, 800]);
    for i in 0..hide(9u8) {
        a = churn(b, i);
        b = c.wrapping_sub(a);
        g = g.wrapping_add(u16::from(d) << 4);
        c ^= churn(e, f);
        d = d.wrapping_add(u8::from(g > h));
        e = churn(a, (h >> 8) as u8);
        h = g.wrapping_sub(h);
        f = f.wrapping_add(b & e);
    }
    put(&[a, b, c, d, e, f][..]);
    put((g, h));
}
