//! A chance that grows with every miss.

pub mod fine;
pub mod fine_rule;
pub mod rule;

use crate::selector::impl_selector;
use crate::{pity_step, Source};

/// Succeeds `PERCENT` times in a hundred in the long run, without long droughts.
///
/// The chance on the Nth try since the last success is N times [`pity_step`]. A `CAP` other than
/// 0 forces success on that try, which raises the long-run rate.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut rare_drop = nespick::Pity::<5, 40>::new();
/// assert!((0..40).any(|_| rare_drop.next(&mut rng)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Pity<const PERCENT: u8, const CAP: u16 = 0> {
    /// The misses so far times `STEP`, low byte first.
    chance: [u8; 2],
}

impl<const PERCENT: u8, const CAP: u16> Pity<PERCENT, CAP> {
    const STEP: u16 = pity_step(PERCENT).expect("the percentage must be 1 to 99");
    /// The chance of the last try that can miss.
    const LAST: u16 = rule::last_chance(Self::STEP, CAP);

    /// A selector with no misses yet. `PERCENT` is 1 to 99.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::LAST;
        Self { chance: [0; 2] }
    }

    /// Forgets the misses.
    #[inline(always)]
    pub fn reset(&mut self) {
        rule::reset(&mut self.chance);
    }

    /// Tries once.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> bool {
        rule::next(&mut self.chance, Self::STEP, Self::LAST, source)
    }

    fn is_valid(&self) -> bool {
        let chance = u16::from_le_bytes(self.chance);
        chance <= Self::LAST && fine_rule::is_multiple(chance.into(), Self::STEP.into())
    }
}

impl_selector!(
    [const PERCENT: u8, const CAP: u16]
    Pity<PERCENT, CAP> => bool, below 2, reset()
);
