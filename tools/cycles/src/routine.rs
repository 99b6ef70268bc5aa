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
    /// Goes straight to the loosest analysis, to save the time of the others.
    pub has_many_paths: bool,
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
