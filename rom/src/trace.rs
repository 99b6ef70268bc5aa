//! A record in RAM of what the cartridge is doing, for tests and debuggers. They find it by its
//! signature, so they need no symbols and work with either toolchain.

use vcell::VolatileCell;

use crate::global::Global;

const SIGNATURE: [u8; 4] = *b"PICK";
const KEPT_PICKS: usize = 16;

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Status {
    /// A page is being set up.
    Changing = 0,
    Running = 1,
    /// Waiting for a button between two rounds.
    Paused = 2,
    Panicked = 3,
    /// Making a move of Go, which may take more than a frame.
    Moving = 4,
}

/// Made of bytes, so that both toolchains lay it out alike.
#[repr(C)]
struct Trace {
    signature: VolatileCell<[u8; 4]>,
    status: VolatileCell<Status>,
    /// 0 is the title.
    page: VolatileCell<u8>,
    setting: VolatileCell<u8>,
    seed: VolatileCell<[u8; 2]>,
    /// The address of the routine that is being timed, or 0.
    timed: VolatileCell<[u8; 2]>,
    /// Picks since the page started, wrapping.
    count: VolatileCell<u8>,
    /// A ring, indexed by `count`.
    picks: [VolatileCell<u8>; KEPT_PICKS],
}

static TRACE: Global<Trace> = Global(Trace {
    signature: VolatileCell::new([0; 4]),
    status: VolatileCell::new(Status::Changing),
    page: VolatileCell::new(0),
    setting: VolatileCell::new(0),
    seed: VolatileCell::new([0; 2]),
    timed: VolatileCell::new([0; 2]),
    count: VolatileCell::new(0),
    picks: [const { VolatileCell::new(0) }; KEPT_PICKS],
});

pub fn begin() {
    TRACE.signature.set(SIGNATURE);
}

pub fn status(status: Status) {
    TRACE.status.set(status);
}

pub fn page(number: u8, setting: u8, seed: u16) {
    TRACE.page.set(number);
    TRACE.setting.set(setting);
    TRACE.seed.set(seed.to_le_bytes());
    TRACE.count.set(0);
}

pub fn timing(address: usize) {
    TRACE.timed.set((address as u16).to_le_bytes());
}

#[inline(never)]
pub fn pick(value: u8) {
    let count: u8 = TRACE.count.get();
    TRACE.picks[usize::from(count) % KEPT_PICKS].set(value);
    TRACE.count.set(count.wrapping_add(1));
}
