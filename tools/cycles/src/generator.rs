//! What a routine draws from.

use crate::Period;
use crate::opcode::Op;

/// How the bytes of a generator are known.
#[derive(Debug, Clone, Copy)]
pub enum Generator<'a> {
    /// By its whole period, so that a draw is found in any code. Its two bytes lie at `state`.
    /// Its [`runs`](Called::runs) serve for a routine that draws too often for that.
    Listed { period: &'a Period, state: u16, runs: [[u8; 4]; 2] },
    /// Only by what it never does.
    Called(Called),
}

/// A generator that routines reach only by calling it, and that gives its byte in A.
#[derive(Debug, Clone, Copy)]
pub struct Called {
    pub entry: u16,
    /// What each call takes, without its `jsr`.
    pub cycles: u8,
    /// The most bytes in a row that all have the same one bit set, and then the same two, three and
    /// four neighbouring bits. The second row is for every other byte.
    pub runs: [[u8; 4]; 2],
}

impl Called {
    /// An instruction that no routine has, which stands for all that the generator does.
    pub(crate) const DRAW: Op = Op::Brk;

    /// A byte that no program has, where the analysis keeps the next byte to be drawn.
    pub(crate) const COMING: u16 = 0x7FFF;
}

impl<'a> Generator<'a> {
    pub(crate) fn period(self) -> Option<&'a Period> {
        if let Self::Listed { period, .. } = self { Some(period) } else { None }
    }

    pub(crate) fn called(self) -> Option<Called> {
        if let Self::Called(called) = self { Some(called) } else { None }
    }

    /// The addresses that a draw writes.
    pub(crate) fn cells(self) -> [u16; 2] {
        match self {
            Self::Listed { state, .. } => [state, state + 1],
            Self::Called(_) => [Called::COMING; 2],
        }
    }
}
