//! Statics that can change, without `unsafe` at each use.

use core::ops::Deref;

/// Lets a static hold a `Cell`.
#[repr(transparent)]
pub struct Global<T>(pub T);

// SAFETY: there is one thread. The NMI handler touches only the frame count, a single byte that
// is always accessed as volatile.
unsafe impl<T> Sync for Global<T> {}

impl<T> Deref for Global<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
