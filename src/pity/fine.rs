//! Pity for rates that are no whole percentage, and pity that starts late.

use crate::rule::fine_pity::{self, is_multiple, Fine, Ramp};
use crate::rule::odds;
use crate::selector::impl_selector;
use crate::Source;

/// A [`Pity`](crate::Pity) that succeeds `HITS` times in `TRIES`, which is at least 1 in 1,000.
///
/// A `CAP` other than 0 forces success on that try, which raises the long-run rate.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut rare_drop = nespick::FinePity::<25, 1000, 100>::new(); // 2.5%
/// assert!((0..100).any(|_| rare_drop.next(&mut rng)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct FinePity<const HITS: u32, const TRIES: u32, const CAP: u16 = 0> {
    chance: [u8; 3],
}

impl<const HITS: u32, const TRIES: u32, const CAP: u16> FinePity<HITS, TRIES, CAP> {
    const FINE: Fine = odds::met(Fine::new(odds::percent(HITS, TRIES), CAP));

    /// A selector with no misses yet.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::FINE;
        Self { chance: [0; 3] }
    }

    /// Forgets the misses.
    #[inline(always)]
    pub fn reset(&mut self) {
        *self = Self::new();
    }

    /// Tries once.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> bool {
        fine_pity::next_fine(&mut self.chance, Self::FINE, source)
    }

    fn is_valid(&self) -> bool {
        let chance = u32::from_le_bytes([self.chance[0], self.chance[1], self.chance[2], 0]);
        chance <= Self::FINE.last && is_multiple(chance, Self::FINE.step)
    }
}

impl_selector!(
    [const HITS: u32, const TRIES: u32, const CAP: u16]
    FinePity<HITS, TRIES, CAP> => bool, below 2, reset()
);

/// A chance of `BASE` that grows by `RAMP` on try `FROM` and each later one, until a success.
///
/// `BASE` and `RAMP` are out of `OUT_OF`. Tries count from 1. A `CAP` other than 0 forces success
/// on that try.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// // 0.6% until the 74th try, which has 6.6%, and 6% more each time.
/// let mut jackpot = nespick::RampPity::<6, 74, 60, 1000>::new();
/// assert!((0..90).any(|_| jackpot.next(&mut rng)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct RampPity<
    const BASE: u32,
    const FROM: u16,
    const RAMP: u32,
    const OUT_OF: u32 = 100,
    const CAP: u16 = 0,
> {
    waited_and_added: [[u8; 2]; 2],
}

impl<const BASE: u32, const FROM: u16, const RAMP: u32, const OUT_OF: u32, const CAP: u16>
    RampPity<BASE, FROM, RAMP, OUT_OF, CAP>
{
    const ODDS: Ramp = {
        assert!(FROM >= 1, "tries count from 1");
        odds::met(Ramp::new(odds::percent(BASE, OUT_OF), FROM, odds::percent(RAMP, OUT_OF), CAP))
    };

    /// A selector with no misses yet.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::ODDS;
        Self { waited_and_added: [[0; 2]; 2] }
    }

    /// Forgets the misses.
    #[inline(always)]
    pub fn reset(&mut self) {
        *self = Self::new();
    }

    /// Tries once.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> bool {
        fine_pity::next_ramp(&mut self.waited_and_added, Self::ODDS, source)
    }

    fn is_valid(&self) -> bool {
        let [waited, added] = self.waited_and_added.map(u16::from_le_bytes);
        let Ramp { flat, step, last, .. } = Self::ODDS;
        if added == 0 {
            return waited <= flat;
        }
        waited == flat && added <= last && is_multiple(added.into(), step.into())
    }
}

impl_selector!(
    [const BASE: u32, const FROM: u16, const RAMP: u32, const OUT_OF: u32, const CAP: u16]
    RampPity<BASE, FROM, RAMP, OUT_OF, CAP> => bool, below 2, reset()
);
