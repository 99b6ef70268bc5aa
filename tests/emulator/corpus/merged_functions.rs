//! LLVM merges functions that differ only in having a pointer where the other has a `usize`.

use crate::{hide, put};

static TABLE: [u8; 2] = [7, 9];
static mut POINTER: *const u8 = core::ptr::null();

#[inline(never)]
fn churn() {
    let kept: [u16; 4] = hide([1, 2, 3, 4]);
    put(kept[0] * hide(3) + kept[1] * hide(5) + kept[2] + kept[3]);
}

#[inline(never)]
fn as_pointer() -> *const u8 {
    churn();
    // SAFETY: nothing else uses the static.
    unsafe { (&raw const POINTER).read_volatile() }
}

#[inline(never)]
fn as_number() -> usize {
    churn();
    // SAFETY: as above, and the two types have one size.
    unsafe { (&raw const POINTER).cast::<usize>().read_volatile() }
}

/// Its values must outlast a callee that is defined with another type than it is called with.
#[inline(never)]
fn across(callee: fn() -> usize) -> usize {
    let kept: (u32, u32) = (hide(0x1234_5678), hide(0x9ABC_DEF0));
    let number: usize = callee();
    put(kept);
    number
}

pub fn run() {
    // SAFETY: nothing else uses the static.
    unsafe { (&raw mut POINTER).write_volatile(&TABLE[1]) };
    put(hide(as_pointer as fn() -> *const u8)() as usize == across(hide(as_number)));
    put(as_pointer() as usize == as_number());
}
