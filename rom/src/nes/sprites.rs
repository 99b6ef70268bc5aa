//! The things that move, listed afresh for each frame.

use core::cell::Cell;

use vcell::VolatileCell;

use super::registers::ppu;
use crate::global::Global;

/// Add this to a palette number to show a sprite only where the background is empty.
pub const BEHIND: u8 = 0x20;

const BELOW_THE_PICTURE: u8 = 0xFF;
const SPRITE_BYTES: u8 = 4;

/// 64 sprites, each as y, tile, style and x. The hardware copies only whole pages, and the
/// compiler cannot see it reading them, hence volatile.
#[repr(C, align(256))]
struct Table([VolatileCell<u8>; 256]);

static TABLE: Global<Table> = Global(Table([const { VolatileCell::new(0) }; 256]));
/// Where the next sprite goes.
static END: Global<Cell<u8>> = Global(Cell::new(0));

/// Hides every sprite.
#[inline(never)]
pub fn clear() {
    let mut at: u8 = 0;
    loop {
        set(at, BELOW_THE_PICTURE);
        at = at.wrapping_add(SPRITE_BYTES);
        if at == 0 {
            break;
        }
    }
    END.set(0);
}

/// Adds one tile with its top left at a pixel. `style` is a palette, perhaps with [`BEHIND`].
#[inline(never)]
pub fn add(x: u8, y: u8, tile: u8, style: u8) {
    let at: u8 = END.get();
    // The chip draws a sprite one line lower than it is told.
    set(at, y.wrapping_sub(1));
    set(at.wrapping_add(1), tile);
    set(at.wrapping_add(2), style);
    set(at.wrapping_add(3), x);
    END.set(at.wrapping_add(SPRITE_BYTES));
}

/// Adds a picture of two tiles side by side.
#[inline(never)]
pub fn add_wide(x: u8, y: u8, picture: u8, style: u8) {
    add(x, y, picture, style);
    add(x + 8, y, picture + 1, style);
}

/// Adds a picture of 2x2 tiles.
#[inline(never)]
pub fn add_square(x: u8, y: u8, picture: u8, style: u8) {
    add_wide(x, y, picture, style);
    add_wide(x, y + 8, picture + 2, style);
}

/// Hands the table to the picture chip. Only for a vertical blank.
pub fn send() {
    let [_, page] = ((&raw const TABLE).expose_provenance() as u16).to_le_bytes();
    ppu().load_sprites(page);
}

fn set(at: u8, byte: u8) {
    let Table(bytes) = &*TABLE;
    bytes[usize::from(at)].set(byte);
}
