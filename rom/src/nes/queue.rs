//! Queues bytes for video memory, and waits for room.

use super::frame;
use super::registers::Layers;
use super::ring::{send, HEAD, RING, TAIL};

/// The longest run that [`push`] takes.
pub const LONGEST_RUN: usize = 32;
/// A run starts with its length and its address.
const HEADER: u8 = 3;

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

fn make_room() {
    if frame::layers() == Layers::None {
        send();
    } else {
        frame::present();
    }
}
