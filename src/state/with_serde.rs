//! State through `serde`, as the same bytes that [`State`](crate::State) saves.

use core::mem::MaybeUninit;
use core::{fmt, slice};

use serde::de::{Deserializer, Error, IgnoredAny, SeqAccess, Visitor};

use crate::state::{self, Plain};

/// Reads a state over `value`, which comes from a constructor so that its sizes were checked.
pub(crate) fn deserialize<'de, T: Plain, D: Deserializer<'de>>(
    value: T,
    deserializer: D,
) -> Result<T, D::Error> {
    deserializer.deserialize_bytes(Restore(value))
}

struct Restore<T>(T);

impl<'de, T: Plain> Visitor<'de> for Restore<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} bytes of saved state", size_of::<T>())
    }

    fn visit_bytes<E: Error>(mut self, bytes: &[u8]) -> Result<T, E> {
        if bytes.len() != size_of::<T>() {
            return Err(E::invalid_length(bytes.len(), &self));
        }
        state::restore(&mut self.0, bytes).map_err(E::custom)?;
        Ok(self.0)
    }

    /// Text formats such as JSON have no byte strings.
    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<T, A::Error> {
        // An array's length cannot depend on `T`.
        let mut buffer = MaybeUninit::<T>::zeroed();
        // SAFETY: the buffer is that many zeros, and is never read as a `T`.
        let bytes: &mut [u8] =
            unsafe { slice::from_raw_parts_mut(buffer.as_mut_ptr().cast(), size_of::<T>()) };
        for (read, byte) in bytes.iter_mut().enumerate() {
            *byte = sequence.next_element()?.ok_or_else(|| Error::invalid_length(read, &self))?;
        }
        let mut length: usize = bytes.len();
        while sequence.next_element::<IgnoredAny>()?.is_some() {
            length += 1;
        }
        if length != bytes.len() {
            return Err(Error::invalid_length(length, &self));
        }
        self.visit_bytes(bytes)
    }
}
