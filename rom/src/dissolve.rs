//! Changes the page one tile at a time, in the scattered order of a [`Sweep`].
//!
//! [`cover`] blanks the picture. The next page is then drawn on the hidden name table, and
//! [`reveal`] copies it across.

use nespick::Sweep;

use crate::art::Screen;
use crate::nes::registers::{ppu, Layers};
use crate::nes::{frame, queue, sprites};
use crate::screen::{self, NameTable, BLANK};

const TILES: u16 = 32 * 30;
/// As many as fit in a vertical blank on either toolchain. Each divides [`TILES`].
const BLANKED_PER_FRAME: u8 = 40;
const COPIED_PER_FRAME: u8 = 24;

/// Dissolves the picture to black, and loads the colours of the `next` screen.
#[inline(never)]
pub fn cover(next: &Screen) {
    queue::flush();
    sprites::clear();
    sweep(Effect::Blank);

    frame::set_layers(Layers::Background);
    // Sent in a vertical blank even so: with drawing off, palette writes show as streaks.
    queue::push(0x3F, 0x00, &next.palettes);
    queue::push(0x3F, 0x10, &next.palettes);
    queue::push(0x23, 0xC0, &next.attributes[..32]);
    queue::push(0x23, 0xE0, &next.attributes[32..]);
    queue::flush();

    frame::set_layers(Layers::None);
    frame::present();
    screen::draw_on(NameTable::Hidden);
    screen::fill(0, 0, 32, 30, BLANK);
}

/// Dissolves from black to what has been drawn since [`cover`].
#[inline(never)]
pub fn reveal() {
    queue::flush();
    screen::draw_on(NameTable::Shown);
    frame::set_layers(Layers::Background);
    sweep(Effect::Copy);
    frame::set_layers(Layers::All);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Blank,
    Copy,
}

#[inline(never)]
fn sweep(effect: Effect) {
    const SHOWN: u8 = NameTable::Shown as u8;
    const HIDDEN: u8 = NameTable::Hidden as u8;

    // Sprites are not sent during a dissolve, which leaves the whole blank to the tiles.
    if frame::layers() == Layers::All {
        frame::set_layers(Layers::Background);
    }
    let batch: u8 = if effect == Effect::Blank { BLANKED_PER_FRAME } else { COPIED_PER_FRAME };
    let mut lows = [0u8; BLANKED_PER_FRAME as usize];
    let mut highs = [0u8; BLANKED_PER_FRAME as usize];
    // Without a reset it draws nothing, so a page's picks depend only on its seed.
    let mut order = Sweep::<TILES>::new();
    while !order.is_done() {
        for index in (0..batch).map(usize::from) {
            [lows[index], highs[index]] = order.next().to_le_bytes();
        }
        frame::wait();
        if effect == Effect::Blank {
            for index in (0..BLANKED_PER_FRAME).map(usize::from) {
                ppu().seek(SHOWN | highs[index], lows[index]);
                ppu().write(BLANK);
            }
        } else {
            for index in (0..COPIED_PER_FRAME).map(usize::from) {
                ppu().seek(HIDDEN | highs[index], lows[index]);
                let tile: u8 = ppu().read();
                ppu().seek(SHOWN | highs[index], lows[index]);
                ppu().write(tile);
            }
        }
        frame::finish();
    }
}
