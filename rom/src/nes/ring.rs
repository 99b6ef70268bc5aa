//! Bytes on their way to video memory.

use core::cell::Cell;

use super::registers::ppu;
use crate::global::Global;

/// The time that the sprites leave of an NTSC vertical blank on either toolchain, counted in bytes sent.
const BYTES_PER_FRAME: u8 = 88;
/// Starting a run takes as long as this many bytes.
const START_OF_RUN: u8 = 8;

/// A ring of exactly 256, so that a `u8` index wraps by itself and needs no bounds check.
pub static RING: Global<[Cell<u8>; 256]> = Global([const { Cell::new(0) }; 256]);
pub static HEAD: Global<Cell<u8>> = Global(Cell::new(0));
pub static TAIL: Global<Cell<u8>> = Global(Cell::new(0));

/// Sends one frame's worth. Only for a vertical blank, or when nothing is being drawn.
#[inline(never)]
pub fn send() {
    let mut head: u8 = HEAD.get();
    let mut budget: u8 = BYTES_PER_FRAME;
    while head != TAIL.get() {
        let mut take = || {
            let byte: u8 = RING[usize::from(head)].get();
            head = head.wrapping_add(1);
            byte
        };
        let mut length: u8 = take();
        let Some(left) = budget.checked_sub(START_OF_RUN + length) else { return };
        budget = left;
        ppu().seek(take(), take());
        while length != 0 {
            ppu().write(take());
            length -= 1;
        }
        HEAD.set(head);
    }
}
