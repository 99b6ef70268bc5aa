//! Randomness that feels fair, for NES games.
//!
//! Each selector is a few bytes that you own. It draws from any [`Source`], usually an [`Rng`],
//! and never allocates, multiplies, divides or panics. Sizes are const parameters, and an
//! impossible one is a compile error.
//!
//! # Pick a target that was not hit lately
//!
//! ```
//! let mut rng = nespick::Rng::new(1985);
//! let mut targets = nespick::Lru::<12, 8>::new();
//! assert_ne!(targets.next(&mut rng), targets.next(&mut rng));
//! ```
//!
//! # Stop streaks
//!
//! ```
//! # let mut rng = nespick::Rng::new(1985);
//! let mut side = nespick::Balancer::new::<2>();
//! let flips = [(); 3].map(|()| side.next(&mut rng));
//! assert!(flips.contains(&true) && flips.contains(&false));
//! ```
//!
//! # Roll for loot
//!
//! ```
//! # let mut rng = nespick::Rng::new(1985);
//! nespick::list!(Odds = [70, 25, 5]);
//! let mut loot = nespick::Weighted::<3, Odds>::new();
//! println!("{}", ["coin", "heart", "sword"][usize::from(loot.next(&mut rng))]);
//! ```
//!
//! # Which selector?
//!
//! | You want | Use |
//! |---|---|
//! | a die, any entry of a slice, or a shuffled slice | [`below`], [`up_to`], [`between`], [`steady_below`], [`pick`], [`shuffle`] |
//! | nothing that came lately | [`Lru`], [`RingLru`], or more loosely [`History`] |
//! | never the same twice running | [`NoRepeat`], or only seldom [`RareRepeat`] |
//! | everything once before anything twice | [`Bag`], or for a whole screen [`Sweep`] |
//! | several deals shown ahead | [`PreviewBag`] |
//! | items that come and go | [`GrowingLru`], [`GrowingBag`] |
//! | an entry of a slice that qualifies | [`choose`] |
//! | a coin without long streaks | [`Balancer`] |
//! | a rare event | [`chance`] |
//! | a rare event without long droughts | [`Pity`], [`FinePity`], [`RampPity`] |
//! | some outcomes more than others | [`Weighted`], [`FineWeighted`], or by level [`WeightedTables`] |
//! | an empty cell of a board | [`FreeCells`] |
//!
//! `from_rng` makes one that is ready to use; `new` is for a `static`, and needs a `reset` after
//! seeding. All save and restore through [`State`], and all but [`WeightedTables`] and
//! [`FreeCells`], whose draws take an argument, are a [`Selector`].
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `go` (default) | the `go` module, and with it the only dependency, `heapless` |
//! | `rand_core` | `FromRng`, to draw from any `rand_core` generator; and both generators become ones |
//! | `serde` | `Serialize` and `Deserialize` for every [`State`], as its saved bytes |
//! | `ufmt` | `uDebug` for every [`State`], and `uDisplay` for [`StateError`] |
#![no_std]
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]
#![deny(unsafe_op_in_unsafe_fn)]

mod bag;
mod balancer;
mod between;
mod byte_source;
mod cell;
mod chance;
mod choose;
mod fair16;
mod fair32;
mod fine_pity;
mod fine_weighted;
mod free_cells;
#[cfg(feature = "go")]
pub mod go;
mod grid;
mod growing_bag;
mod growing_lru;
mod hint;
mod history;
mod list;
mod lru;
mod no_repeat;
mod pity;
mod preview_bag;
mod profile;
mod range;
mod rare_repeat;
mod ring_lru;
#[doc(hidden)]
pub mod rule;
mod selector;
mod shuffle;
#[cfg(feature = "source")]
#[doc(hidden)]
pub mod source;
mod state;
mod state_of_many;
mod sweep;
mod unchecked;
mod unwind;
mod weighted;
mod weighted_tables;
#[cfg(feature = "rand_core")]
mod with_rand_core;
#[cfg(feature = "serde")]
mod with_serde;

pub use bag::Bag;
pub use balancer::Balancer;
pub use between::{between, steady_below, Bound};
pub use byte_source::Source;
pub use cell::CellNumber;
pub use chance::chance;
pub use choose::choose;
pub use fair16::{Fair16, Fair16 as Lfsr, Rng};
pub use fair32::Fair32;
pub use fine_pity::{FinePity, RampPity};
pub use fine_weighted::{FineWeighted, Weights};
#[doc(hidden)]
pub use free_cells::CellIfWide;
pub use free_cells::{Board, BoardOf, FreeCells};
pub use growing_bag::GrowingBag;
pub use growing_lru::GrowingLru;
pub use history::History;
pub use list::{Counting, Empty, List};
pub use lru::Lru;
pub use no_repeat::NoRepeat;
pub use pity::{pity_step, Pity};
pub use preview_bag::PreviewBag;
pub use profile::{Fast, Profile, Small};
pub use range::{below, up_to};
pub use rare_repeat::RareRepeat;
pub use ring_lru::RingLru;
pub use selector::{pick, Selector};
pub use shuffle::shuffle;
pub use state::{State, StateError};
pub use sweep::Sweep;
pub use weighted::Weighted;
pub use weighted_tables::WeightedTables;
#[cfg(feature = "rand_core")]
pub use with_rand_core::FromRng;

// Has `cargo test` run the Rust in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/generator.md")]
#[doc = include_str!("../docs/reference.md")]
struct Manual;
