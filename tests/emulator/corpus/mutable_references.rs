//! `&mut` parameters that point at locals, fields, elements and statics.

use crate::{hide, put};

static mut TOTAL: u16 = 0x01F0;

#[inline(never)]
fn add(to: &mut u16, amount: u8) {
    *to += u16::from(amount);
}

#[inline(never)]
fn larger<'a>(a: &'a mut u16, b: &'a mut u16) -> &'a mut u16 {
    if a > b {
        a
    } else {
        b
    }
}

#[inline(never)]
fn advance(cursor: &mut &[u8]) -> u8 {
    let first: u8 = cursor[0];
    *cursor = &cursor[1..];
    first
}

pub fn run() {
    let (mut local, mut pair, mut list): (u16, (u8, u16), [u16; 3]) =
        hide((250, (1, 2), [3, 4, 5]));
    add(&mut local, hide(10));
    add(&mut pair.1, hide(20));
    add(&mut list[hide(2)], hide(30));
    add(unsafe { &mut TOTAL }, hide(40));
    *larger(&mut local, &mut pair.1) += 1;
    core::mem::swap(&mut local, &mut list[hide(0)]);
    put(local);
    put(pair);
    put(&list[..]);
    put(unsafe { TOTAL });
    let mut cursor: &[u8] = hide(&[7, 8, 9]);
    while !cursor.is_empty() {
        put(advance(&mut cursor));
    }
}
