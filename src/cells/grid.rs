//! The shape of a board whose cells are numbered row by row.

use crate::CellNumber;

pub(crate) const TOP: u8 = 1;
pub(crate) const LEFT: u8 = 2;
pub(crate) const RIGHT: u8 = 4;
pub(crate) const BOTTOM: u8 = 8;

/// The edges that each cell lies on. Without this table, finding a cell's column takes a division.
pub(crate) const fn edges<const AREA: usize, C: CellNumber>(
    width: usize,
    height: usize,
) -> [u8; AREA] {
    // A constant's overflow goes unnoticed in a release build.
    assert!(width.saturating_mul(height) == AREA, "AREA must be WIDTH times HEIGHT");
    if C::IS_WIDE {
        assert!(AREA >= 1 && AREA <= 1024, "a board must have 1 to 1,024 cells");
    } else {
        assert!(AREA >= 1 && AREA <= 255, "a board must have 1 to 255 cells, or `u16` after AREA");
    }
    let mut edges = [0u8; AREA];
    let mut cell: usize = 0;
    while cell < AREA {
        edges[cell] = edges_of(cell, width, height);
        cell += 1;
    }
    edges
}

/// A bit for each edge that `cell` lies on. It divides, so on the console use it only in constants.
pub const fn edges_of(cell: usize, width: usize, height: usize) -> u8 {
    let (row, column) = (cell / width, cell % width);
    (if row == 0 { TOP } else { 0 })
        | if column == 0 { LEFT } else { 0 }
        | if column == width - 1 { RIGHT } else { 0 }
        | if row == height - 1 { BOTTOM } else { 0 }
}
