//! A few rolls to avoid the last few results.

use core::marker::PhantomData;

use crate::list::Openers;
use crate::state::{impl_selector, Plain};
use crate::{below, Counting, Empty, List, Source};

/// Marks a place in the history that holds no result yet.
const NOTHING: u8 = 255;

/// Rolls up to `ROLLS` times for a value below `N` that is not among the last `DEPTH` results.
///
/// If every roll is a recent one it keeps the last, so repeats are rare but possible. The Tetris
/// TGM games use a depth of 4 with 4 or 6 rolls. `NotFirst` lists values that cannot be the very
/// first result.
///
/// ```
/// nespick::list!(Awkward = [4, 5, 6]);
/// let mut rng: nespick::Lfsr = nespick::Lfsr::new(1);
/// let mut pieces = nespick::History::<7, 4, 6, Awkward>::new();
/// assert!(pieces.next(&mut rng) < 4);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct History<const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List = Empty> {
    /// Newest first.
    recent: [u8; DEPTH],
    list: PhantomData<NotFirst>,
}

impl<const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List>
    History<N, DEPTH, ROLLS, NotFirst>
{
    const OPENERS: &'static Openers<N> = &Openers::new::<Counting, NotFirst>();

    /// An empty history. `N` is 2 to 255, and `DEPTH` and `ROLLS` are 1 to 255.
    pub const fn new() -> Self {
        const {
            assert!(N >= 2, "avoiding a repeat takes at least two values");
            assert!(DEPTH >= 1 && DEPTH <= 255, "a history's depth must be 1 to 255");
            assert!(ROLLS >= 1 && ROLLS <= 255, "a history's rolls must be 1 to 255");
            // Naming the constant runs its checks.
            let _ = Self::OPENERS;
        }
        Self { recent: [NOTHING; DEPTH], list: PhantomData }
    }

    /// Empties the history.
    #[inline]
    pub fn reset(&mut self) {
        self.recent = [NOTHING; DEPTH];
    }

    /// Draws a value and remembers it.
    #[inline(always)]
    pub fn next(&mut self, source: &mut impl Source) -> u8 {
        let value: u8 = if !NotFirst::VALUES.is_empty() && self.recent[0] == NOTHING {
            Self::OPENERS.draw(source)
        } else {
            self.roll(source)
        };
        self.remember(value);
        value
    }

    /// The results that it is avoiding, newest first.
    #[inline]
    pub fn recent(&self) -> impl Iterator<Item = u8> + '_ {
        self.recent.iter().copied().take_while(|&value| value != NOTHING)
    }

    #[inline(always)]
    fn roll(&self, source: &mut impl Source) -> u8 {
        let mut rolls = ROLLS as u8;
        loop {
            let value: u8 = below::<N>(source);
            rolls -= 1;
            if rolls == 0 || !self.holds(value) {
                return value;
            }
        }
    }

    #[inline(always)]
    fn holds(&self, value: u8) -> bool {
        // The newest four are spelled out, since looping costs more than comparing.
        let is_at = |slot: usize| self.recent.get(slot) == Some(&value);
        if is_at(0) || is_at(1) || is_at(2) || is_at(3) {
            return true;
        }
        let mut slot = DEPTH as u8;
        while slot > 4 {
            slot -= 1;
            if is_at(slot.into()) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn remember(&mut self, value: u8) {
        let mut age_into = |slot: usize| {
            if slot < DEPTH {
                self.recent[slot] = self.recent[slot - 1];
            }
        };
        let mut slot = (DEPTH - 1) as u8;
        while slot > 3 {
            age_into(slot.into());
            slot -= 1;
        }
        age_into(3);
        age_into(2);
        age_into(1);
        self.recent[0] = value;
    }
}

// SAFETY: an array of bytes.
unsafe impl<const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List> Plain
    for History<N, DEPTH, ROLLS, NotFirst>
{
    fn is_valid(&self) -> bool {
        let mut unused = self.recent.iter().skip_while(|&&value| usize::from(value) < N);
        unused.all(|&value| value == NOTHING)
    }
}

impl_selector!(
    [const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List]
    History<N, DEPTH, ROLLS, NotFirst>
);
