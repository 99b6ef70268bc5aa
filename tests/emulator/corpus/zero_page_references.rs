//! No static may lie at address 0, where a reference to it would be `None`.

use crate::{hide, put};

static mut LIVES: u8 = 0;
static mut SCORE: u16 = 0;
static mut TIMER: u32 = 0;
static mut LEVEL: u8 = 1;

#[inline(never)]
fn show<T: crate::Output>(value: Option<&T>) {
    put(hide(value).copied());
}

pub fn run() {
    // SAFETY: nothing else uses the statics.
    unsafe {
        (LIVES, SCORE, TIMER, LEVEL) = (hide(3), hide(500), hide(70_000), hide(2));
        show((&raw const LIVES).as_ref());
        show((&raw const SCORE).as_ref());
        show((&raw const TIMER).as_ref());
        show((&raw const LEVEL).as_ref());
    }
}
