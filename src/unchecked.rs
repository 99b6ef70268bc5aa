//! Indexing without a bounds check.
//!
//! Checks bring a panic routine into the ROM, and cost time. Measured by exporting with checked
//! indexing here, they add to the mean draw 6 cycles for a bag of 7, 8 for a ring of 22, 27 for
//! eight weights, 21 for a 9 by 9 pool and 254 for an LRU of 128 with a full window (at most other
//! sizes LLVM removes that one's checks). Debug builds still check.

/// Reads `bytes[index]`.
///
/// # Safety
/// `index` is below `N`.
#[inline(always)]
pub(crate) unsafe fn get<const N: usize>(bytes: &[u8; N], index: u8) -> u8 {
    // SAFETY: the caller's promise.
    unsafe { *bytes.get_unchecked(usize::from(index)) }
}

/// Writes `bytes[index]`.
///
/// # Safety
/// `index` is below `N`.
#[inline(always)]
pub(crate) unsafe fn set<const N: usize>(bytes: &mut [u8; N], index: u8, value: u8) {
    // SAFETY: the caller's promise.
    unsafe { *bytes.get_unchecked_mut(usize::from(index)) = value }
}

/// Exchanges `bytes[from]` and `bytes[to]`, and returns the byte that is now at `to`.
///
/// # Safety
/// Both indices are below `N`.
#[inline(always)]
pub(crate) unsafe fn swap<const N: usize>(bytes: &mut [u8; N], from: u8, to: u8) -> u8 {
    // SAFETY: the caller's promise.
    unsafe {
        let moved: u8 = get(bytes, from);
        set(bytes, from, get(bytes, to));
        set(bytes, to, moved);
        moved
    }
}
