//! Step the narrowest LFSR that has `count` states, skipping those that are no cell.
//!
//! The register is kept complemented. Its stuck state is then all ones, which is never a cell.

use crate::rule::range::up_to_wide;
use crate::Source;

/// Taps of a right-shifting Galois LFSR of full period, for each width from 1 to 16 bits.
const TAPS: [u16; 16] = [
    0x1, 0x3, 0x6, 0xC, 0x14, 0x30, 0x60, 0xB8, 0x110, 0x237, 0x500, 0xE08, 0x1C80, 0x3802, 0x6000,
    0xD008,
];

/// The one loop through the cells below `count`.
#[derive(Debug, Clone, Copy)]
pub struct Order {
    /// How many cells there are.
    pub count: u16,
    /// The register's highest bit.
    pub top: u16,
    /// Its other taps.
    pub feedback: u16,
}

impl Order {
    /// The order of `count` cells.
    pub const fn new(count: u16) -> Self {
        assert!(count >= 1, "a sweep must have at least one cell");
        let top_bit: u32 = count.ilog2();
        Self { count, top: 1 << top_bit, feedback: TAPS[top_bit as usize] ^ (1 << top_bit) }
    }

    /// The cell that follows `cell`.
    #[inline(always)]
    fn after(self, mut cell: u16) -> u16 {
        loop {
            if cell & 1 == 0 {
                // With the top bit clear, it is always a cell.
                return (cell >> 1) ^ self.feedback;
            }
            cell = (cell >> 1) | self.top;
            if cell < self.count {
                return cell;
            }
        }
    }
}

/// Where a sweep has got to. Cells are kept low byte first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Pass {
    /// The cell given last.
    pub(crate) current: [u8; 2],
    /// The cell that ends a pass.
    pub(crate) last: [u8; 2],
    /// 0 until the first draw, when `current` equals `last` without a pass having ended. Then 1.
    pub(crate) started: u8,
}

/// Starts a pass that will end on a random cell.
#[inline(always)]
pub fn reset(pass: &mut Pass, count: u16, source: &mut (impl Source + ?Sized)) {
    let last: [u8; 2] = (up_to_wide(source, usize::from(count - 1)) as u16).to_le_bytes();
    *pass = Pass { current: last, last, started: 0 };
}

/// The next cell.
#[inline(always)]
pub fn next(pass: &mut Pass, order: Order) -> u16 {
    pass.started = 1;
    if is_narrow(order.count) {
        pass.current[0] = order.after(pass.current[0].into()) as u8;
        return pass.current[0].into();
    }
    let cell: u16 = order.after(u16::from_le_bytes(pass.current));
    pass.current = cell.to_le_bytes();
    cell
}

/// Whether the cell given last ended a pass.
#[inline(always)]
pub fn is_done(pass: &Pass, count: u16) -> bool {
    pass.current[0] == pass.last[0]
        && (is_narrow(count) || pass.current[1] == pass.last[1])
        && pass.started & 1 != 0
}

/// Whether the high bytes stay 0, and so need no work.
#[inline(always)]
fn is_narrow(count: u16) -> bool {
    count <= 255
}
