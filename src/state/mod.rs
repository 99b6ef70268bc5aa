//! Saving and restoring.

pub mod many;
#[cfg(feature = "serde")]
pub mod with_serde;

use core::{fmt, ptr, slice};

/// State that can be saved as plain bytes and restored exactly.
///
/// The bytes are the same on every machine, and the same as an exported selector's `NAME_state`.
/// An array or a tuple of states is a state too, and saves them end to end.
///
/// ```
/// use nespick::{Bag, Rng, State};
///
/// let mut rng = Rng::new(1);
/// let mut bag = Bag::<7>::new();
/// bag.reset(&mut rng);
///
/// let mut saved = [0; Bag::<7>::SIZE];
/// bag.save(&mut saved)?;
/// let piece = bag.next(&mut rng);
/// bag.restore(&saved)?;
/// assert_eq!(bag.peek(), piece);
/// # Ok::<(), nespick::StateError>(())
/// ```
pub trait State {
    /// How many bytes the state takes.
    const SIZE: usize;

    /// Writes the state to `bytes`.
    ///
    /// # Errors
    /// `bytes` is not exactly [`SIZE`](Self::SIZE) long.
    fn save(&self, bytes: &mut [u8]) -> Result<(), StateError>;

    /// Takes on the state in `bytes`.
    ///
    /// # Errors
    /// `bytes` is not exactly [`SIZE`](Self::SIZE) long, or is not a state of this type. Nothing
    /// has changed then.
    fn restore(&mut self, bytes: &[u8]) -> Result<(), StateError>;
}

/// Why state could not be saved or restored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ufmt", derive(ufmt::derive::uDebug))]
#[non_exhaustive]
pub enum StateError {
    /// The buffer is not the size of the state.
    WrongSize,
    /// The bytes are damaged, or were saved by a selector with other parameters.
    Invalid,
}

impl StateError {
    const fn message(self) -> &'static str {
        match self {
            Self::WrongSize => "the buffer is not the size of the state",
            Self::Invalid => "the bytes are not a state that this selector can have",
        }
    }
}

impl fmt::Display for StateError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

#[cfg(feature = "ufmt")]
impl ufmt::uDisplay for StateError {
    fn fmt<W: ufmt::uWrite + ?Sized>(
        &self,
        formatter: &mut ufmt::Formatter<'_, W>,
    ) -> Result<(), W::Error> {
        formatter.write_str(self.message())
    }
}

impl core::error::Error for StateError {}

/// A type whose bytes in memory are its saved state.
///
/// # Safety
/// It is `repr(C)` and holds only single bytes, and `is_valid` is sound for any bytes at all.
pub(crate) unsafe trait Plain: Sized {
    /// Whether the invariants hold that the other methods rely on.
    fn is_valid(&self) -> bool;

    /// Replaces a valid state that was just restored, if it cannot be used as it is.
    #[inline]
    fn mend(&mut self) {}

    #[inline]
    fn as_bytes(&self) -> &[u8] {
        // SAFETY: there is no padding among single bytes.
        unsafe { slice::from_raw_parts(ptr::from_ref(self).cast(), size_of::<Self>()) }
    }
}

#[inline]
pub(crate) fn save<T: Plain>(value: &T, bytes: &mut [u8]) -> Result<(), StateError> {
    if bytes.len() != size_of::<T>() {
        return Err(StateError::WrongSize);
    }
    bytes.copy_from_slice(value.as_bytes());
    Ok(())
}

#[inline]
pub(crate) fn restore<T: Plain>(value: &mut T, bytes: &[u8]) -> Result<(), StateError> {
    if bytes.len() != size_of::<T>() {
        return Err(StateError::WrongSize);
    }
    const { assert!(align_of::<T>() == 1) };
    // SAFETY: the size and alignment are right. Checking the bytes where they lie spares the
    // console a second copy of the state in RAM.
    let candidate: &T = unsafe { &*bytes.as_ptr().cast() };
    if !candidate.is_valid() {
        return Err(StateError::Invalid);
    }
    // SAFETY: bytes own nothing, so they can be duplicated.
    *value = unsafe { ptr::read(candidate) };
    value.mend();
    Ok(())
}

/// Implements [`State`], `Hash` and the optional traits, given `[generics] Type = any_value`.
///
/// The type is `repr(C)`, holds only single bytes, and has an `is_valid` that is sound for any.
macro_rules! impl_state {
    ([$($generics:tt)*] $type:ty = $value:expr $(, then $mend:ident)?) => {
        // SAFETY: as above. `restore` checks the alignment.
        unsafe impl<$($generics)*> $crate::state::Plain for $type {
            fn is_valid(&self) -> bool {
                Self::is_valid(self)
            }

            $(fn mend(&mut self) { Self::$mend(self) })?
        }

        impl<$($generics)*> $crate::State for $type {
            const SIZE: usize = size_of::<Self>();

            #[inline]
            fn save(&self, bytes: &mut [u8]) -> Result<(), $crate::StateError> {
                $crate::state::save(self, bytes)
            }

            #[inline]
            fn restore(&mut self, bytes: &[u8]) -> Result<(), $crate::StateError> {
                $crate::state::restore(self, bytes)
            }
        }

        impl<$($generics)*> core::hash::Hash for $type {
            fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
                hasher.write($crate::state::Plain::as_bytes(self));
            }
        }

        #[cfg(feature = "serde")]
        impl<$($generics)*> serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_bytes($crate::state::Plain::as_bytes(self))
            }
        }

        #[cfg(feature = "serde")]
        impl<'de, $($generics)*> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::state::with_serde::deserialize($value, deserializer)
            }
        }

        #[cfg(feature = "ufmt")]
        impl<$($generics)*> ufmt::uDebug for $type {
            fn fmt<W>(&self, formatter: &mut ufmt::Formatter<'_, W>) -> Result<(), W::Error>
            where
                W: ufmt::uWrite + ?Sized,
            {
                ufmt::uDebug::fmt($crate::state::Plain::as_bytes(self), formatter)
            }
        }
    };
}

pub(crate) use impl_state;
