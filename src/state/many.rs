//! The state of an array or a tuple: that of each part, end to end.
//!
//! A restore tries each part on a copy first, so that a failure changes nothing and the console
//! needs room for only one part.

use crate::{State, StateError};

impl<T: State + Clone, const N: usize> State for [T; N] {
    const SIZE: usize = N * T::SIZE;

    fn save(&self, mut bytes: &mut [u8]) -> Result<(), StateError> {
        check_size::<Self>(bytes)?;
        self.iter().try_for_each(|part| save_part(part, &mut bytes))
    }

    fn restore(&mut self, mut bytes: &[u8]) -> Result<(), StateError> {
        check_size::<Self>(bytes)?;
        let mut trial: &[u8] = bytes;
        self.iter().try_for_each(|part| restore_part(&mut part.clone(), &mut trial))?;
        self.iter_mut().try_for_each(|part| restore_part(part, &mut bytes))
    }
}

macro_rules! impl_for_tuples {
    ($(($($part:ident $index:tt),+))*) => {$(
        impl<$($part: State + Clone),+> State for ($($part,)+) {
            const SIZE: usize = 0 $(+ $part::SIZE)+;

            fn save(&self, mut bytes: &mut [u8]) -> Result<(), StateError> {
                check_size::<Self>(bytes)?;
                $(save_part(&self.$index, &mut bytes)?;)+
                Ok(())
            }

            fn restore(&mut self, mut bytes: &[u8]) -> Result<(), StateError> {
                check_size::<Self>(bytes)?;
                let mut trial: &[u8] = bytes;
                $(restore_part(&mut self.$index.clone(), &mut trial)?;)+
                $(restore_part(&mut self.$index, &mut bytes)?;)+
                Ok(())
            }
        }
    )*};
}

impl_for_tuples! {
    (A 0)
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
}

#[inline]
fn check_size<T: State>(bytes: &[u8]) -> Result<(), StateError> {
    (bytes.len() == T::SIZE).then_some(()).ok_or(StateError::WrongSize)
}

/// Saves to the front of `bytes`, and leaves the rest there.
#[inline]
fn save_part<T: State>(part: &T, bytes: &mut &mut [u8]) -> Result<(), StateError> {
    let (front, rest) =
        core::mem::take(bytes).split_at_mut_checked(T::SIZE).ok_or(StateError::WrongSize)?;
    *bytes = rest;
    part.save(front)
}

/// Restores from the front of `bytes`, and leaves the rest there.
#[inline]
fn restore_part<T: State>(part: &mut T, bytes: &mut &[u8]) -> Result<(), StateError> {
    let (front, rest) = bytes.split_at_checked(T::SIZE).ok_or(StateError::WrongSize)?;
    *bytes = rest;
    part.restore(front)
}
