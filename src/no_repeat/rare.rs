//! The previous result again, as often as the designer says.

use crate::rule::{odds, rare_repeat};
use crate::selector::impl_selector;
use crate::{below, Source};

/// Draws a value below `N` that repeats the one before `HITS` times in `TRIES`.
///
/// The other values are equally likely. With no `HITS` it is a [`NoRepeat`](crate::NoRepeat).
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut lanes = nespick::RareRepeat::<3, 10>::new(); // 10%
/// lanes.reset(&mut rng);
/// assert!((0..100).any(|_| lanes.next(&mut rng) == lanes.next(&mut rng)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct RareRepeat<const N: usize, const HITS: u32, const TRIES: u32 = 100> {
    previous: u8,
}

impl<const N: usize, const HITS: u32, const TRIES: u32> RareRepeat<N, HITS, TRIES> {
    const THRESHOLD: u16 = {
        assert!(N >= 2 && N <= 256, "RareRepeat must have 2 to 256 values");
        odds::met(rare_repeat::threshold(odds::percent(HITS, TRIES)))
    };

    /// A selector that has just given 0. `N` is 2 to 256.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::THRESHOLD;
        Self { previous: 0 }
    }

    /// Draws the "previous" result, so that each value is as likely to come first.
    #[inline]
    pub fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        self.previous = below::<N>(source);
    }

    /// Draws a value.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        rare_repeat::next(&mut self.previous, (N - 1) as u8, Self::THRESHOLD, source)
    }

    fn is_valid(&self) -> bool {
        usize::from(self.previous) < N
    }
}

impl_selector!(
    [const N: usize, const HITS: u32, const TRIES: u32]
    RareRepeat<N, HITS, TRIES> => u8, below N, reset(source)
);
