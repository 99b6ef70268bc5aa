//! Each selector's rule, once, as plain functions whose parameters are values.
//!
//! The crate's types call these with constants, and the `nespick` command calls them with the
//! numbers in a spec. They are public only for that, and may change in any release.
//!
//! A rule takes the fields of its state one by one, and its tables as slices. It is always inlined,
//! so that a constant parameter costs nothing.

pub mod bag;
pub mod balancer;
pub mod choose;
pub mod fair16;
pub mod fair32;
pub mod fine_pity;
pub mod fine_weighted;
pub mod free_cells;
pub mod growing_bag;
pub mod growing_list;
pub mod growing_lru;
pub mod history;
pub mod list;
pub mod lru;
pub mod no_repeat;
pub mod odds;
pub mod pity;
pub mod preview;
pub mod range;
pub mod rare_repeat;
pub mod ring_lru;
pub mod shuffle;
pub mod sweep;
pub mod tables;
pub mod weighted;
pub mod wide_range;
