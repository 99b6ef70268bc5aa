//! Bytes on their way to video memory.

use core::cell::Cell;

use super::frame;
use super::registers::{ppu, Layers};
use crate::global::Global;

/// The longest run that [`push`] takes.
pub const LONGEST_RUN: usize = 32;
/// A run starts with its length and its address.
const HEADER: u8 = 3;
/// The time that the sprites leave of an NTSC vertical blank on either toolchain, counted in bytes sent.
const BYTES_PER_FRAME: u8 = 88;
/// Starting a run takes as long as this many bytes.
const START_OF_RUN: u8 = 8;

/// A ring of exactly 256, so that a `u8` index wraps by itself and needs no bounds check.
static RING: Global<[Cell<u8>; 256]> = Global([const { Cell::new(0) }; 256]);
static HEAD: Global<Cell<u8>> = Global(Cell::new(0));
static TAIL: Global<Cell<u8>> = Global(Cell::new(0));

/// Queues a run of bytes for a video address. If the queue is full, waits for room.
#[inline(never)]
pub fn push(high: u8, low: u8, bytes: &[u8]) {
    assert!(matches!(bytes.len(), 1..=LONGEST_RUN));
    let length = bytes.len() as u8;
    while TAIL.get().wrapping_sub(HEAD.get()) > u8::MAX - HEADER - length {
        make_room();
    }
    let mut tail: u8 = TAIL.get();
    let mut append = |byte: u8| {
        RING[usize::from(tail)].set(byte);
        tail = tail.wrapping_add(1);
    };
    append(length);
    append(high);
    append(low);
    (0..length).for_each(|index| append(bytes[usize::from(index)]));
    TAIL.set(tail);
}

/// Waits until all that was queued has been sent.
#[inline(never)]
pub fn flush() {
    while HEAD.get() != TAIL.get() {
        make_room();
    }
}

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

fn make_room() {
    if frame::layers() == Layers::None {
        send();
    } else {
        frame::present();
    }
}
