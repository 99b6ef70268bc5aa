//! The number of a cell: one byte on a small board, and two on a large one.

use core::fmt::Debug;
use core::ops::{Add, Not, Sub};

use crate::rule::range::{mask_for, masked, masked_below, may_stick};
use crate::rule::wide_range;
use crate::{hint, Source};

/// The type that numbers a board's cells: `u8` for up to 255, or the slower `u16` for up to 1,024.
pub trait CellNumber: Number {}

impl CellNumber for u8 {}
impl CellNumber for u16 {}

/// What the library does with a [`CellNumber`]. Users cannot name it, so there are no other cells.
pub trait Number:
    Copy
    + Debug
    + Ord
    + Into<usize>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + 'static
{
    /// Its bytes in a saved state, low first.
    type Stored: Copy + Debug + Eq;

    const ZERO: Self;
    const ONE: Self;
    const STORED_ZERO: Self::Stored;
    const IS_WIDE: bool;

    fn load(stored: Self::Stored) -> Self;
    fn store(self) -> Self::Stored;
    fn truncate(value: usize) -> Self;
    fn wrapping_add(self, other: Self) -> Self;

    /// `self < limit`, for a limit that is a constant.
    fn is_below(self, limit: Self) -> bool;
    fn is_zero(stored: &Self::Stored) -> bool;
    /// Takes 1 off, unless it is 0.
    fn count_down(stored: &mut Self::Stored);

    /// Draws a value below `count`. Only `u8` asks `mask_below` for the mask.
    fn below(
        source: &mut (impl Source + ?Sized),
        count: Self,
        area: usize,
        mask_below: impl Fn(u8) -> u8,
    ) -> Self;
}

impl Number for u8 {
    type Stored = u8;

    const ZERO: u8 = 0;
    const ONE: u8 = 1;
    const STORED_ZERO: u8 = 0;
    const IS_WIDE: bool = false;

    #[inline(always)]
    fn load(stored: u8) -> u8 {
        stored
    }

    #[inline(always)]
    fn store(self) -> u8 {
        self
    }

    #[inline(always)]
    fn truncate(value: usize) -> u8 {
        value as u8
    }

    #[inline(always)]
    fn wrapping_add(self, other: u8) -> u8 {
        u8::wrapping_add(self, other)
    }

    #[inline(always)]
    fn is_below(self, limit: u8) -> bool {
        self < limit
    }

    #[inline(always)]
    fn is_zero(stored: &u8) -> bool {
        *stored == 0
    }

    #[inline(always)]
    fn count_down(stored: &mut u8) {
        if *stored != 0 {
            *stored -= 1;
        }
    }

    #[inline(always)]
    fn below(
        source: &mut (impl Source + ?Sized),
        count: u8,
        area: usize,
        mask_below: impl Fn(u8) -> u8,
    ) -> u8 {
        masked_below(source, count, mask_below(count), may_stick(area))
    }
}

impl Number for u16 {
    type Stored = [u8; 2];

    const ZERO: u16 = 0;
    const ONE: u16 = 1;
    const STORED_ZERO: [u8; 2] = [0; 2];
    const IS_WIDE: bool = true;

    #[inline(always)]
    fn load(stored: [u8; 2]) -> u16 {
        u16::from_le_bytes(stored)
    }

    #[inline(always)]
    fn store(self) -> [u8; 2] {
        self.to_le_bytes()
    }

    #[inline(always)]
    fn truncate(value: usize) -> u16 {
        value as u16
    }

    #[inline(always)]
    fn wrapping_add(self, other: u16) -> u16 {
        u16::wrapping_add(self, other)
    }

    // These three go a byte at a time, since one byte mostly decides.
    #[inline(always)]
    fn is_below(self, limit: u16) -> bool {
        let ([low, high], [limit_low, limit_high]) = (self.to_le_bytes(), limit.to_le_bytes());
        high < limit_high || (high == limit_high && low < limit_low)
    }

    #[inline(always)]
    fn is_zero([low, high]: &[u8; 2]) -> bool {
        *low == 0 && {
            hint::rarely();
            *high == 0
        }
    }

    #[inline(always)]
    fn count_down([low, high]: &mut [u8; 2]) {
        if *low == 0 {
            hint::rarely();
            if *high == 0 {
                return;
            }
            *high -= 1;
        }
        *low = low.wrapping_sub(1);
    }

    #[inline(always)]
    fn below(
        source: &mut (impl Source + ?Sized),
        count: u16,
        area: usize,
        _: impl Fn(u8) -> u8,
    ) -> u16 {
        match (count - 1).to_le_bytes() {
            [low, 0] => masked(source, low, mask_for(low), true).into(),
            // No board has more cells, and saying so drops what only a wider draw needs.
            [low, high] => {
                let high: u8 = if area <= 512 { 1 } else { high & 3 };
                wide_range::up_to_any(source, u16::from_le_bytes([low, high]), true)
            }
        }
    }
}
