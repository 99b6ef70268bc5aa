//! A few rolls to avoid the last few results.

pub mod rule;

use core::marker::PhantomData;

use self::rule::NOTHING;
use crate::list::Openers;
use crate::selector::impl_selector;
use crate::{Counting, Empty, List, Source};

/// Rolls up to `ROLLS` times for a value below `N` that is not among the last `DEPTH` results.
///
/// If every roll is a recent one it keeps the last, so repeats are rare but possible. The Tetris
/// TGM games use a depth of 4 with 4 or 6 rolls. `NotFirst` lists values that cannot be the very
/// first result.
///
/// ```
/// nespick::list!(Awkward = [4, 5, 6]);
/// let mut rng = nespick::Rng::new(1);
/// let mut pieces = nespick::History::<7, 4, 6, Awkward>::new();
/// assert!(pieces.next(&mut rng) < 4);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct History<const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List = Empty> {
    /// Newest first.
    recent: [u8; DEPTH],
    list: PhantomData<NotFirst>,
}

impl<const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List>
    History<N, DEPTH, ROLLS, NotFirst>
{
    const OPENERS: &'static [u8] = Openers::<N>::new::<Counting, NotFirst>().positions();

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
        rule::reset(&mut self.recent);
    }

    /// Draws a value and remembers it.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        // SAFETY: `new` checked the sizes, and these are the values' openers.
        unsafe { rule::next(&mut self.recent, N as u8, ROLLS as u8, Self::OPENERS, source) }
    }

    /// The results that it is avoiding, newest first.
    #[inline]
    pub fn recent(&self) -> impl Iterator<Item = u8> + '_ {
        self.recent.iter().copied().take_while(|&value| value != NOTHING)
    }

    fn is_valid(&self) -> bool {
        let mut unused = self.recent.iter().skip_while(|&&value| usize::from(value) < N);
        unused.all(|&value| value == NOTHING)
    }
}

impl_selector!(
    [const N: usize, const DEPTH: usize, const ROLLS: usize, NotFirst: List]
    History<N, DEPTH, ROLLS, NotFirst> => u8, below N, reset()
);
