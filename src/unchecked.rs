//! Indexing without a bounds check.
//!
//! Checks bring a panic routine into the ROM, and cost time. Measured by exporting with checked
//! indexing here, they add to the mean draw 6 cycles for a bag of 7, 8 for a ring of 22, 27 for
//! eight weights, 21 for a 9 by 9 pool and 254 for an LRU of 128 with a full window (at most other
//! sizes LLVM removes that one's checks). Debug builds still check.

/// The tools turn this on, because they run the rules on bytes that may be no state.
const CHECKS: bool = cfg!(feature = "checked");

/// Reads `entries[index]`.
///
/// # Safety
/// `index` is within `entries`.
#[inline(always)]
pub(crate) unsafe fn entry<T: Copy>(entries: &[T], index: usize) -> T {
    if CHECKS {
        return entries[index];
    }
    // SAFETY: the caller's promise.
    unsafe { *entries.get_unchecked(index) }
}

/// Writes `entries[index]`.
///
/// # Safety
/// `index` is within `entries`.
#[inline(always)]
pub(crate) unsafe fn set_entry<T>(entries: &mut [T], index: usize, value: T) {
    if CHECKS {
        return entries[index] = value;
    }
    // SAFETY: the caller's promise.
    unsafe { *entries.get_unchecked_mut(index) = value }
}

/// Reads `bytes[index]`.
///
/// # Safety
/// `index` is within `bytes`.
#[inline(always)]
pub(crate) unsafe fn get(bytes: &[u8], index: u8) -> u8 {
    // SAFETY: the caller's promise.
    unsafe { entry(bytes, usize::from(index)) }
}

/// Reads `entries[end - 1]`. The 6502 takes the 1 off the address, which costs nothing.
///
/// # Safety
/// `end` is 1 to the length of `entries`.
#[inline(always)]
pub(crate) unsafe fn entry_before<T: Copy>(entries: &[T], end: usize) -> T {
    if CHECKS {
        return entries[end - 1];
    }
    // SAFETY: the caller's promise.
    unsafe { *entries.as_ptr().add(end).sub(1) }
}

/// Reads `bytes[end - 1]`.
///
/// # Safety
/// `end` is 1 to the length of `bytes`.
#[inline(always)]
pub(crate) unsafe fn get_before(bytes: &[u8], end: u8) -> u8 {
    // SAFETY: the caller's promise.
    unsafe { entry_before(bytes, usize::from(end)) }
}

/// Writes `bytes[index]`.
///
/// # Safety
/// `index` is within `bytes`.
#[inline(always)]
pub(crate) unsafe fn set(bytes: &mut [u8], index: u8, value: u8) {
    // SAFETY: the caller's promise.
    unsafe { set_entry(bytes, usize::from(index), value) }
}

/// Writes `bytes[end - 1]`.
///
/// # Safety
/// `end` is 1 to the length of `bytes`.
#[inline(always)]
pub(crate) unsafe fn set_before(bytes: &mut [u8], end: u8, value: u8) {
    if CHECKS {
        return bytes[usize::from(end) - 1] = value;
    }
    // SAFETY: the caller's promise.
    unsafe { *bytes.as_mut_ptr().add(usize::from(end)).sub(1) = value }
}

/// Exchanges `bytes[from]` and `bytes[to]`, and returns the byte that is now at `to`.
///
/// # Safety
/// Both indices are within `bytes`.
#[inline(always)]
pub(crate) unsafe fn swap(bytes: &mut [u8], from: u8, to: u8) -> u8 {
    // SAFETY: the caller's promise.
    unsafe {
        let moved: u8 = get(bytes, from);
        set(bytes, from, get(bytes, to));
        set(bytes, to, moved);
        moved
    }
}

/// Exchanges two entries of any type. It spares a shuffle 30 bytes and a panic routine.
///
/// # Safety
/// Both indices are within `entries`.
#[inline(always)]
pub(crate) unsafe fn swap_entries<T>(entries: &mut [T], one: usize, other: usize) {
    check(one < entries.len() && other < entries.len());
    let first: *mut T = entries.as_mut_ptr();
    // SAFETY: the caller's promise.
    unsafe { core::ptr::swap(first.add(one), first.add(other)) }
}

/// For what the tools must check, and the compiler is better off not knowing.
#[inline(always)]
pub(crate) fn check(fact: bool) {
    assert!(fact || !CHECKS, "the bytes are not a state of this selector");
}

/// Lets the compiler drop the checks that `fact` makes needless.
///
/// # Safety
/// `fact` is true.
#[inline(always)]
pub(crate) unsafe fn assume(fact: bool) {
    check(fact);
    // SAFETY: the caller's promise.
    unsafe { core::hint::assert_unchecked(fact) }
}
