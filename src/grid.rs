//! The shape of a board whose cells are numbered row by row.

pub(crate) const TOP: u8 = 1;
pub(crate) const LEFT: u8 = 2;
pub(crate) const RIGHT: u8 = 4;
pub(crate) const BOTTOM: u8 = 8;

/// The edges that each cell lies on. Without this table, finding a cell's column takes a division.
pub(crate) const fn edges<const AREA: usize>(width: usize, height: usize) -> [u8; AREA] {
    assert!(width * height == AREA, "AREA must be WIDTH times HEIGHT");
    assert!(AREA >= 1 && AREA <= 255, "a board must have 1 to 255 cells");
    let mut edges = [0u8; AREA];
    let mut cell: usize = 0;
    while cell < AREA {
        let (row, column) = (cell / width, cell % width);
        edges[cell] = if row == 0 { TOP } else { 0 }
            | if column == 0 { LEFT } else { 0 }
            | if column == width - 1 { RIGHT } else { 0 }
            | if row == height - 1 { BOTTOM } else { 0 };
        cell += 1;
    }
    edges
}
