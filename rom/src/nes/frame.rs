//! Keeps step with the television.

use core::cell::Cell;

use vcell::VolatileCell;

use super::registers::{ppu, Layers};
use super::{pad, ring, sprites};
use crate::global::Global;

static COUNT: Global<VolatileCell<u8>> = Global(VolatileCell::new(0));
static LAYERS: Global<Cell<Layers>> = Global(Cell::new(Layers::None));

/// Only counts. The work of a vertical blank is left to the main loop, so nothing else is shared.
#[no_mangle]
extern "C" fn nmi() {
    COUNT.set(COUNT.get().wrapping_add(1));
}

/// Starts the NMIs, with a black picture.
pub fn begin() {
    const BLACK: u8 = 0x0F;
    ppu().seek(0x3F, 0x00);
    ppu().write(BLACK);
    ppu().seek(0x20, 0x00);
    ppu().show(Layers::None);
}

/// Goes up as each vertical blank starts.
pub fn count() -> u8 {
    COUNT.get()
}

/// What is being drawn, or will be after the next vertical blank.
pub fn layers() -> Layers {
    LAYERS.get()
}

/// Takes effect in the next vertical blank.
pub fn set_layers(layers: Layers) {
    LAYERS.set(layers);
}

/// Waits for the next vertical blank to start.
pub fn wait() {
    let now: u8 = count();
    while count() == now {}
}

/// Waits for the next vertical blank, and shows what has been drawn.
#[inline(never)]
pub fn present() {
    wait();
    refresh();
}

/// The work of a vertical blank that has just started.
#[inline(never)]
pub fn refresh() {
    // First, because a PAL console accepts sprites only early in its longer blank.
    sprites::send();
    ring::send();
    finish();
}

/// Ends a vertical blank.
#[inline(never)]
pub fn finish() {
    ppu().show(layers());
    pad::poll();
}
