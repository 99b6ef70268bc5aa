//! The first controller.

use std::ops::BitOr;

/// A set of buttons, joined with `|`. Bit 0 is the first that the pad reports.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Buttons(pub u8);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const A: Self = Self(0x01);
    pub const B: Self = Self(0x02);
    pub const SELECT: Self = Self(0x04);
    pub const START: Self = Self(0x08);
    pub const UP: Self = Self(0x10);
    pub const DOWN: Self = Self(0x20);
    pub const LEFT: Self = Self(0x40);
    pub const RIGHT: Self = Self(0x80);
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
