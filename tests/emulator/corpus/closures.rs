//! Closures that capture by value, by reference and mutably, also behind `dyn`.

use crate::{hide, put};

#[inline(never)]
fn twice(mut action: impl FnMut(u8) -> u8) -> u8 {
    let first: u8 = action(hide(1));
    action(first)
}

#[inline(never)]
fn apply(action: &mut dyn FnMut(u8) -> u16) {
    put(action(hide(3)));
    put(action(hide(200)));
}

#[inline(never)]
fn adder(amount: u16) -> impl Fn(u8) -> u16 {
    move |n| u16::from(n) + amount
}

pub fn run() {
    let (offset, mut total): (u8, u16) = hide((7, 250));
    put(twice(|n| n + offset));
    put(twice(|n| {
        total += u16::from(n);
        total as u8
    }));
    apply(&mut |n| {
        total += u16::from(n);
        total
    });
    apply(&mut adder(hide(1000)));
    put(total);
}
