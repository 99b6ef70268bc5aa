//! The first controller.

use core::cell::Cell;

use super::registers::ports;
use crate::global::Global;

/// A button, as its bit in the pad's report.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Button {
    A = 0x80,
    B = 0x40,
    Select = 0x20,
    Start = 0x10,
    Up = 0x08,
    Down = 0x04,
    Left = 0x02,
    Right = 0x01,
}

/// A set of buttons.
#[derive(Clone, Copy)]
pub struct Presses(u8);

impl Presses {
    pub fn has(self, button: Button) -> bool {
        self.0 & button as u8 != 0
    }
}

static HELD: Global<Cell<u8>> = Global(Cell::new(0));
static PRESSED: Global<Cell<u8>> = Global(Cell::new(0));

/// Notes new presses. They keep until taken, so none is lost while a page is busy.
pub fn poll() {
    let held: u8 = ports().read_pad();
    PRESSED.set(PRESSED.get() | (held & !HELD.replace(held)));
}

/// The buttons that have gone down since the last call.
pub fn take_presses() -> Presses {
    Presses(PRESSED.take())
}
