//! Calls that wrap others.

use crate::call::{Argument, Call, Width};
use crate::kernels::compose;

impl Call {
    /// Adds `min` to the result, wrapping at `width`.
    pub(crate) fn plus(self, min: u16, width: Width) -> Self {
        match (min, width) {
            (0, _) if self.output() == Some(width) => self,
            (_, Width::Byte) => compose::add_bytes(self, min),
            (_, Width::Word) => compose::add_words(self, min),
        }
    }

    /// Runs `next` afterwards, and drops both results.
    pub(crate) fn then(self, next: impl Into<Argument>) -> Self {
        compose::in_turn(self, next)
    }
}
