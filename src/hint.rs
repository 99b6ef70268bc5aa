//! Hints that change the code that is made, and never the result.

/// Marks a path that is seldom taken, so that the usual one gets the registers and the short way.
#[cold]
pub(crate) fn rarely() {}

/// Has memory read again after this, where holding its bytes would cost the 6502 more.
#[inline(always)]
pub(crate) fn afresh() {
    core::hint::black_box(());
}
