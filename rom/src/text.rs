//! Formatted text. Capitals are white, and small letters come out as capitals in colour.

use core::convert::Infallible;

use ufmt::{uDisplay, uWrite, Formatter};

use crate::screen;

/// Draws formatted text at a column and row.
macro_rules! print_at {
    ($column:expr, $row:expr, $($format:tt)*) => {{
        let mut line = $crate::text::Line::default();
        let Ok(()) = ufmt::uwrite!(line, $($format)*);
        line.put($column, $row);
    }};
}
pub(crate) use print_at;

/// One row of tiles. What does not fit is left out.
#[derive(Default)]
pub struct Line(heapless::Vec<u8, { screen::WIDTH }>);

impl Line {
    #[inline(never)]
    pub fn push(&mut self, tile: u8) {
        let _ = self.0.push(tile);
    }

    #[inline(never)]
    pub fn put(&self, column: u8, row: u8) {
        screen::put(column, row, &self.0);
    }
}

impl uWrite for Line {
    type Error = Infallible;

    #[inline(never)]
    fn write_str(&mut self, text: &str) -> Result<(), Infallible> {
        text.bytes().for_each(|byte| self.push(byte));
        Ok(())
    }

    fn write_char(&mut self, character: char) -> Result<(), Infallible> {
        self.push(character as u8);
        Ok(())
    }
}

/// A number aligned to the right of up to five columns. `ufmt`'s own numbers divide, which is slow
/// on a 6502; this subtracts.
pub struct Decimal {
    pub value: u16,
    pub width: u8,
    /// What stands in for leading zeros.
    pub pad: u8,
}

impl uDisplay for Decimal {
    #[inline(never)]
    fn fmt<W: uWrite + ?Sized>(&self, out: &mut Formatter<'_, W>) -> Result<(), W::Error> {
        const POWERS: [u16; 5] = [1, 10, 100, 1_000, 10_000];
        let mut rest: u16 = self.value;
        for place in (0..self.width).rev() {
            let power: u16 = POWERS[usize::from(place)];
            let mut digit: u8 = if place == 0 || self.value >= power { b'0' } else { self.pad };
            while rest >= power {
                rest -= power;
                digit += 1;
            }
            out.write_char(digit.into())?;
        }
        Ok(())
    }
}

/// Draws a count in three columns. It stops at 999.
#[inline(never)]
pub fn put_count(column: u8, row: u8, count: u16) {
    print_at!(column, row, "{}", Decimal { value: count.min(999), width: 3, pad: b' ' });
}
