//! Both ways between [`Source`] and `rand_core`.

use core::convert::Infallible;

use rand_core::{Rng, SeedableRng, TryRng};

use crate::{Fair16, Fair32, Profile, Source};

/// Makes a `rand_core` generator, or a `&mut` to one, a [`Source`].
///
/// Each byte is the low byte of one `next_u32`.
///
/// ```
/// fn roll(rng: &mut impl rand_core::Rng) -> u8 {
///     1 + nespick::below::<6>(&mut nespick::FromRng(rng))
/// }
/// # assert!((1..=6).contains(&roll(&mut nespick::Rng::new(1))));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FromRng<R>(pub R);

impl<R: Rng> Source for FromRng<R> {
    #[inline]
    fn next_byte(&mut self) -> u8 {
        self.0.next_u32() as u8
    }
}

macro_rules! impl_rand_core {
    ([$($generics:tt)*] $type:ty) => {
        /// Gives the console's bytes in order, and words made of them, low byte first.
        impl<$($generics)*> TryRng for $type {
            type Error = Infallible;

            fn try_next_u32(&mut self) -> Result<u32, Infallible> {
                Ok(u32::from_le_bytes([(); 4].map(|()| self.next_byte())))
            }

            fn try_next_u64(&mut self) -> Result<u64, Infallible> {
                Ok(u64::from_le_bytes([(); 8].map(|()| self.next_byte())))
            }

            fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
                bytes.fill_with(|| self.next_byte());
                Ok(())
            }
        }

        /// The seed is that of `new`, low byte first.
        impl<$($generics)*> SeedableRng for $type {
            type Seed = [u8; 2];

            fn from_seed(seed: [u8; 2]) -> Self {
                Self::new(u16::from_le_bytes(seed))
            }
        }
    };
}

impl_rand_core!([P: Profile] Fair16<P>);
impl_rand_core!([] Fair32);
