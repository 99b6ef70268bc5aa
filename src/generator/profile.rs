//! The two ways to run the 16-bit generator.

/// How [`Fair16`](crate::Fair16) trades ROM for time: [`Fast`] or [`Small`]. Both give the same bytes.
pub trait Profile: sealed::Sealed {}

/// The profile that looks each draw up in a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fast;

/// The profile that has no table and takes up to twice as long.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Small;

impl Profile for Fast {}
impl Profile for Small {}

mod sealed {
    pub trait Sealed {
        const HAS_TABLE: bool;
    }

    impl Sealed for super::Fast {
        const HAS_TABLE: bool = true;
    }

    impl Sealed for super::Small {
        const HAS_TABLE: bool = false;
    }
}
