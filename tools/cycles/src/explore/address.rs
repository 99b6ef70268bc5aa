//! Addresses that may not be known.

use super::state::Value;
use super::tables::Set;

/// Where an operand may be.
#[derive(Debug, Clone, Copy)]
pub enum Address {
    At(u16),
    /// The sum of a base and a value, which wraps in the zero page if the flag is set.
    Indexed(u16, Value, bool),
    /// Anywhere from the first to the second.
    Between(u16, u16),
}

/// A set of addresses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reach {
    Indexed(u16, Set, bool),
    Between(u16, u16),
}

/// What lies at a set of addresses.
#[derive(Debug, Clone, Copy)]
pub struct Contents {
    /// What the ROM and lists among them can hold.
    pub values: Set,
    pub rom: bool,
    pub lists: bool,
    pub scalars: bool,
    pub others: bool,
}
