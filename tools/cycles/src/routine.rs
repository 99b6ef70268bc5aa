//! What is known of a call before it starts.

use std::ops::Range;

use crate::ByteSet;

/// A routine, and the calls of it that count. A register or a byte of RAM that is not mentioned may
/// hold anything.
///
/// Two things are taken on trust: that no store puts a value in a [`Unknown::List`] that it does
/// not allow, and that an indexed store into the unknowns does not stray from them.
#[derive(Debug, Clone, Default)]
pub struct Routine {
    pub entry: u16,
    /// Where two of these cover one byte, the later counts.
    pub unknowns: Vec<Unknown>,
    /// A promise that every store by an index or a pointer goes into a list. Their addresses then
    /// need not be followed, which matters when they are worked out from a list's own entries.
    pub indexes_only_lists: bool,
    /// The same promise, but only for stores whose address a path has lost.
    pub loses_only_lists: bool,
    pub detail: Detail,
    /// A promise that each loop that draws is a redraw, which only bytes with some one bit set can
    /// cause. The generator must be [called](crate::Called).
    pub hides_limit: bool,
}

/// Which analyses are worth their time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Fitting,
    /// Only the loosest, as any other finds too many paths.
    Least,
    /// Only those that keep a loop's counter tied to the state, as any other finds too many.
    Most,
}

/// Where a byte is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    A,
    X,
    Y,
    Memory(u16),
}

/// An input or a part of the state, and every value that it may have.
#[derive(Debug, Clone)]
pub enum Unknown {
    /// A byte that may steer the routine, such as a length. If need be, each value is tried.
    Byte(Place, ByteSet),
    /// The same for a number in two bytes, low first.
    Word([Place; 2], Vec<u16>),
    /// Bytes that are too many to try in combination, such as items or a board.
    List(Range<u16>, ByteSet),
}
