//! One file to a page. Plain randomness is always red, and the selectors green or blue.
//!
//! Columns and rows here must match the page's file in `art/screens`, whose top left is column 2
//! of row 4.

mod cycles;
mod go;
mod loot;
mod pieces;
mod pills;
mod runner;
mod targets;
pub mod title;

pub use cycles::Cycles;
pub use go::Go;
pub use loot::Loot;
pub use pieces::Pieces;
pub use pills::Pills;
pub use runner::Runner;
pub use targets::Targets;

/// Without the title.
pub const COUNT: u8 = 7;

/// The palettes that the screens give to each.
const PLAIN_PALETTE: u8 = 1;
const FAIR_PALETTE: u8 = 2;
const EXTRA_PALETTE: u8 = 3;

/// The pixel at which a column or row starts.
const fn pixel(tiles: u8) -> u8 {
    tiles * 8
}
