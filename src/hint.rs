//! Hints that change the code that is made, and never the result.

/// Marks a path that is seldom taken, so that the usual one gets the registers and the short way.
#[cold]
pub(crate) fn rarely() {}

/// Has memory read again after this, where holding its bytes would cost the 6502 more.
#[inline(always)]
pub(crate) fn afresh() {
    core::hint::black_box(());
}

/// Reads a byte that the compiler would otherwise hold in a register since its last use.
#[inline(always)]
pub(crate) fn read_again(byte: &u8) -> u8 {
    // SAFETY: it is a reference. This spares a stir 2 cycles.
    unsafe { core::ptr::read_volatile(byte) }
}
