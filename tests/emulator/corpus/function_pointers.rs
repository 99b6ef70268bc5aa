//! Calls through tables and variables, with several signatures.

use crate::{emit, hide, put};

fn add(a: u8, b: u16) -> u16 {
    b + u16::from(a)
}

fn shift(a: u8, b: u16) -> u16 {
    b >> (a & 7)
}

#[inline(never)]
fn both(a: u8, b: u16) -> u16 {
    let first: u16 = hide(add(a, b));
    first ^ shift(a, b)
}

fn ping() {
    emit(1);
}
fn pong() {
    emit(2);
}

static TABLE: [fn(u8, u16) -> u16; 4] = [add, shift, both, |_, b| !b];
static mut STATE: Option<fn()> = None;

pub fn run() {
    let kept: u16 = hide(0x1234);
    for i in 0..hide(4) {
        put(TABLE[i](hide(3), kept) ^ kept);
    }
    put(both(hide(1), kept));
    for next in [Some(ping as fn()), None, Some(pong)] {
        unsafe {
            (&raw mut STATE).write_volatile(next);
            if let Some(state) = (&raw const STATE).read_volatile() {
                state();
            }
        }
    }
}
