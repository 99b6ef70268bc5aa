//! Draws background tiles, by column and row.

use core::cell::Cell;

use crate::art::{self, Screen};
use crate::global::Global;
use crate::nes::queue;

/// The first column that every television shows well.
pub const LEFT: u8 = 2;
/// The number of such columns.
pub const WIDTH: usize = 28;
/// The first row of a [`Screen`].
const TOP: u8 = 4;

pub const BLANK: u8 = b' ';

/// A grid of 32x30 tiles in video memory, as the high byte of its address. These two are distinct
/// whichever way the cartridge is wired.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum NameTable {
    Shown = 0x20,
    Hidden = 0x2C,
}

static TARGET: Global<Cell<NameTable>> = Global(Cell::new(NameTable::Shown));

/// Chooses where drawing goes from now on.
pub fn draw_on(table: NameTable) {
    TARGET.set(table);
}

/// Draws tiles from left to right. Text is its own tiles.
#[inline(never)]
pub fn put(column: u8, row: u8, tiles: &[u8]) {
    queue::push(TARGET.get() as u8 | (row >> 3), (row << 5) | column, tiles);
}

#[inline(never)]
pub fn put_tile(column: u8, row: u8, tile: u8) {
    put(column, row, &[tile]);
}

/// Draws a picture of 2x2 tiles.
#[inline(never)]
pub fn put_square(column: u8, row: u8, picture: u8) {
    put(column, row, &[picture, picture + 1]);
    put(column, row + 1, &[picture + 2, picture + 3]);
}

/// Fills a rectangle with one tile.
#[inline(never)]
pub fn fill(column: u8, row: u8, width: u8, height: u8, tile: u8) {
    let tiles = [tile; queue::LONGEST_RUN];
    for row in row..row + height {
        put(column, row, &tiles[..usize::from(width)]);
    }
}

/// The most pixels that a bar shows.
pub const LONGEST_BAR: u8 = 72;

/// Draws a bar of a chart.
#[inline(never)]
pub fn put_bar(column: u8, row: u8, mut pixels: u8) {
    let mut tiles = [BLANK; LONGEST_BAR as usize / 8];
    for tile in &mut tiles {
        if pixels == 0 {
            break;
        }
        let part: u8 = pixels.min(8);
        *tile = art::BAR_ENDS + part - 1;
        pixels -= part;
    }
    put(column, row, &tiles);
}

/// Draws the tiles of a screen, over all that was there.
#[inline(never)]
pub fn paint(screen: &Screen) {
    let mut line = [BLANK; WIDTH];
    let (mut column, mut row): (u8, u8) = (0, TOP);
    let mut tile: u8 = BLANK;
    let mut packed = screen.tiles.iter().copied();
    while let Some(byte) = packed.next() {
        let mut copies: u8 = 1;
        if byte == art::RUN {
            copies = packed.next().unwrap_or(0);
        } else {
            tile = byte;
        }
        for _ in 0..copies {
            line[usize::from(column)] = tile;
            column += 1;
            if usize::from(column) == WIDTH {
                put(LEFT, row, &line);
                (column, row) = (0, row + 1);
            }
        }
    }
}
