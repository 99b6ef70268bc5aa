//! The demo cartridge: the file that `NESPICK_ROM` names, or else a fresh build of `rom/`.
//!
//! A `Session` fails on any write to video memory during drawing, unofficial opcode, dropped frame
//! or panic, so every test here checks those too.

mod art;
mod controls;
mod cycles;
mod emulators;
mod hardware;
mod model;
mod pages;

use std::sync::LazyLock;

use nespick_demo::{self as cartridge, Session};
use nespick_harness::Setup;

static ROM: LazyLock<Result<Vec<u8>, String>> =
    LazyLock::new(|| cartridge::image().map_err(|error| format!("{error:#}")));

fn rom() -> &'static [u8] {
    ROM.as_ref().unwrap_or_else(|error| panic!("{error}"))
}

fn boot() -> Session {
    Session::boot(rom(), Setup::default()).unwrap()
}
