//! Shared mutation, unions and `MaybeUninit`.

use crate::{hide, put};
use core::cell::{Cell, RefCell};
use core::mem::MaybeUninit;

union Word {
    whole: u16,
    halves: [u8; 2],
}

#[inline(never)]
fn add(a: &Cell<u8>, b: &Cell<u8>) -> u8 {
    a.set(a.get() + b.get());
    a.get() + b.get()
}

pub fn run() {
    let cell = Cell::new(hide(3));
    put(add(&cell, hide(&cell)));
    let shared = RefCell::new(hide(500u16));
    let guard = hide(&shared).borrow();
    put(hide(&shared).try_borrow_mut().is_err());
    drop(guard);
    *hide(&shared).borrow_mut() += 1;
    put(shared.into_inner());
    let mut word = Word { whole: hide(0x1234) };
    unsafe {
        word.halves[hide(1)] = 0xAB;
        put(word.whole);
    }
    let mut later = [MaybeUninit::<u8>::uninit(); 4];
    later[hide(2)].write(9);
    put(unsafe { later[hide(2)].assume_init() });
}
