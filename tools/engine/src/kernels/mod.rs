//! Thin entries over the library's rules. Each is compiled for the host, as the constructor of a
//! `Call`, and with its parameters unknown into `generic.ll`, so that an export needs no rustc.
//!
//! A kernel takes numbers, references to the fields of a state in their order, slices of tables and
//! of the game's array, and a [`Draw`]. It must not panic. Its `unsafe` rests on its kind for the
//! sizes and tables, and on the state being zeroed or left by these kernels.

#[macro_use]
#[cfg_attr(target_os = "none", path = "console.rs")]
mod host;

pub mod bag;
pub mod balancer;
pub mod chance;
pub mod choose;
pub mod compose;
pub mod free_cells;
pub mod generator;
pub mod history;
pub mod lru;
pub mod no_repeat;
pub mod pity;
pub mod range;
pub mod shuffle;
pub mod sweep;
pub mod weighted;

use host::{Draw, Own, Test};

/// What a routine gives when there is nothing to give.
const NONE: u8 = 255;
