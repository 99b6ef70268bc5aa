//! A coin that leans against streaks.

pub mod rule;

use crate::state::impl_state;
use crate::{Selector, Source};

/// A coin that never gives more than `cap` equal results in a row.
///
/// It keeps a level from 0 to `cap`. A flip is true with chance `level / cap`; true lowers the
/// level and false raises it. The idea is the `RandomBooleanBalancer` of a 2017 Phaser tutorial.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut side = nespick::Balancer::new::<5>();
///
/// side.reset(1, &mut rng); // the tutorial alternates
/// assert_ne!(side.next(&mut rng), side.next(&mut rng));
///
/// side.reset(5, &mut rng); // the game proper
/// assert!((0..6).any(|_| side.next(&mut rng)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Balancer {
    /// The level times `step`, so that a flip is one comparison with a byte.
    threshold: u8,
    /// `255 / cap`.
    step: u8,
    /// `cap * step - 1`. Bytes above it are redrawn.
    highest: u8,
}

impl Balancer {
    /// A coin whose level is half of `CAP`, rounded up. `CAP` is 1 to 255.
    ///
    /// With a cap of 1 the first flip is true, unless [`reset`](Self::reset) draws it.
    pub const fn new<const CAP: u8>() -> Self {
        const { assert!(CAP >= 1, "a balancer's cap must be at least 1") };
        const {
            match CAP {
                1 => Self { threshold: 255, step: 255, highest: 254 },
                _ => Self::with_cap(CAP),
            }
        }
    }

    /// A coin that has been [`reset`](Self::reset) to `cap`.
    #[inline]
    pub fn from_rng(cap: u8, source: &mut (impl Source + ?Sized)) -> Self {
        let mut balancer = Self::new::<1>();
        balancer.reset(cap, source);
        balancer
    }

    /// Changes the cap and restarts the level, so a run may span a reset. A cap of 0 is taken as 1.
    ///
    /// Only a cap of 1 draws, to choose which side comes first.
    #[inline]
    pub fn reset(&mut self, cap: u8, source: &mut (impl Source + ?Sized)) {
        if cap > 1 {
            *self = Self::with_cap(cap);
        } else {
            *self = Self::new::<1>();
            if source.next_byte() & 1 == 0 {
                self.threshold = 0;
            }
        }
    }

    /// Flips the coin.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> bool {
        rule::next(&mut self.threshold, &self.step, &self.highest, source)
    }

    /// `cap` is at least 2.
    #[inline]
    const fn with_cap(cap: u8) -> Self {
        // 255 divided by the cap, from its second bit on. The quotient is negated, since the 6502
        // can take 1 off memory but not set a bit there.
        let (mut negated, mut spare, mut rounds): (u8, u8, u8) = (0, 1, 7);
        while rounds != 0 {
            spare = spare * 2 + 1;
            negated <<= 1;
            if spare >= cap {
                spare -= cap;
                negated = negated.wrapping_sub(1);
            }
            rounds -= 1;
        }
        let (step, full): (u8, u8) = (negated.wrapping_neg(), !spare);
        let twice: u16 = full as u16 + if cap & 1 == 0 { 0 } else { step } as u16;
        Self { threshold: (twice >> 1) as u8, step, highest: full - 1 }
    }

    fn is_valid(&self) -> bool {
        if self.step == 0 || self.highest == 255 {
            return false;
        }
        let (cap, spare) = divide(self.highest + 1, self.step);
        let (level, between_levels) = divide(self.threshold, self.step);
        spare == 0 && divide(255, cap).0 == self.step && between_levels == 0 && level <= cap
    }
}

impl Selector for Balancer {
    type Output = bool;
    const LIMIT: usize = 2;

    /// Keeps the cap.
    #[inline]
    fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        Self::reset(self, divide(self.highest + 1, self.step).0, source)
    }

    #[inline(always)]
    fn next(&mut self, source: &mut (impl Source + ?Sized)) -> bool {
        Self::next(self, source)
    }
}

/// Quotient and remainder, in eight shifts and subtractions.
const fn divide(dividend: u8, divisor: u8) -> (u8, u8) {
    // The dividend's bits leave at the top as the quotient's enter at the bottom.
    let mut bits: u8 = dividend;
    let mut remainder: u8 = 0;
    let mut rounds: u8 = 8;
    while rounds != 0 {
        remainder = (remainder << 1) | (bits >> 7);
        bits <<= 1;
        if remainder >= divisor {
            remainder -= divisor;
            bits |= 1;
        }
        rounds -= 1;
    }
    (bits, remainder)
}

impl_state!([] Balancer = Self::new::<1>());
