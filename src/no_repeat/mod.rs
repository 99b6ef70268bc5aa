//! Anything but the previous result.

pub mod rare;
pub mod rare_rule;
pub mod rule;

use crate::selector::impl_selector;
use crate::{below, Source};

/// Draws a value below `N` that differs from the one before.
///
/// It is cheapest when `N` is one more than a power of two.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut pills = nespick::NoRepeat::<9>::new();
/// pills.reset(&mut rng);
/// assert_ne!(pills.next(&mut rng), pills.next(&mut rng));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct NoRepeat<const N: usize> {
    previous: u8,
}

impl<const N: usize> NoRepeat<N> {
    /// A selector that has just given 0. `N` is 2 to 256.
    pub const fn new() -> Self {
        const { assert!(N >= 2, "avoiding a repeat takes at least two values") };
        const { assert!(N <= 256, "NoRepeat can have at most 256 values") };
        Self { previous: 0 }
    }

    /// Draws the "previous" result, so that any value can come first.
    #[inline]
    pub fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        self.previous = below::<N>(source);
    }

    /// Draws a value.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        rule::next(&mut self.previous, (N - 1) as u8, source)
    }

    fn is_valid(&self) -> bool {
        usize::from(self.previous) < N
    }
}

impl_selector!(
    [const N: usize]
    NoRepeat<N> => u8, below N, reset(source)
);
