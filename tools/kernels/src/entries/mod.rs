//! The kernels. Each is compiled both for the host and, through `console.rs`, into the generic IR.
//!
//! A kernel takes numbers, references to the fields of a state in their order, slices of tables and
//! of the game's array, and a [`Draw`]. It must not panic. Its `unsafe` rests on the constructor in
//! `calls/` for the sizes and tables, and on the state being zeroed or left by these kernels.
#![allow(clippy::undocumented_unsafe_blocks, reason = "the one invariant is stated above")]

pub mod bag;
pub mod balancer;
pub mod choose;
pub mod compose;
pub mod free_cells;
pub mod generator;
pub mod growing_bag;
pub mod growing_lru;
pub mod history;
pub mod list;
pub mod lru;
pub mod no_repeat;
pub mod odds;
pub mod pity;
pub mod preview_bag;
pub mod range;
pub mod ring_lru;
pub mod shuffle;
pub mod sweep;
pub mod weighted;

/// What a routine gives when there is nothing to give.
const NONE: u8 = 255;

#[cfg(target_os = "none")]
use super::{Draw, Own};
#[cfg(not(target_os = "none"))]
use crate::host::{Draw, Own};
