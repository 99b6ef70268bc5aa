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
//! # Which name?
//!
//! | Problem | You want | Use |
//! |---|---|---|
//! | Bytes | a generator | [`Rng`], [`Fair16`] with [`Small`] for no table, or [`Fair32`] for rare events |
//! | | your own | any [`Source`] |
//! | Dice | a number | [`below`], [`up_to`], [`between`], [`between_except`], [`steady_below`] |
//! | | a rare event | [`chance`], or by enemy [`chance_by`] |
//! | | some outcomes more than others | [`Weighted`], [`FineWeighted`], or by level [`WeightedTables`] |
//! | Repeats | never the same twice running | [`NoRepeat`], or only seldom [`RareRepeat`] |
//! | | nothing that came lately | [`Lru`], [`RingLru`], or more loosely [`History`] |
//! | | a coin without long streaks | [`Balancer`] |
//! | Droughts | everything once before anything twice | [`Bag`], [`PreviewBag`], or for a whole screen [`Sweep`] |
//! | | a rare event that must come | [`Pity`], [`FinePity`], [`RampPity`] |
//! | The game's data | any entry, one that qualifies, or a new order | [`pick`], [`choose`], [`shuffle`] |
//! | | weights that change | [`choose_weighted`] |
//! | | items that come and go | [`GrowingLru`], [`GrowingBag`] |
//! | | an empty cell of a [`Board`] | [`FreeCells`], [`free_cells!`] |
//! | Constants | items, weights or names | [`list!`], [`weights!`], [`variants!`] |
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
mod cells;
mod chance;
mod generator;
#[cfg(feature = "go")]
pub mod go;
mod hint;
mod history;
mod list;
mod lru;
mod no_repeat;
mod pity;
mod range;
#[doc(hidden)]
pub mod rule;
mod selector;
mod slice;
mod state;
mod sweep;
mod unchecked;
mod weighted;

pub use bag::{growing::GrowingBag, preview::PreviewBag, Bag};
pub use balancer::Balancer;
#[doc(hidden)]
pub use cells::CellIfWide;
pub use cells::{number::CellNumber, Board, BoardOf, FreeCells};
pub use chance::{chance, chance_by};
pub use generator::fair16::{Fair16, Fair16 as Lfsr, Rng};
pub use generator::profile::{Fast, Profile, Small};
#[cfg(feature = "rand_core")]
pub use generator::with_rand_core::FromRng;
pub use generator::{fair32::Fair32, source::Source};
pub use history::History;
pub use list::{Counting, Empty, List};
pub use lru::{growing::GrowingLru, ring::RingLru, Lru};
pub use no_repeat::{rare::RareRepeat, NoRepeat};
pub use pity::fine::{FinePity, RampPity};
pub use pity::{rule::pity_step, Pity};
pub use range::between::{between, between_except, steady_below, Bound};
pub use range::{below, up_to};
pub use selector::Selector;
pub use slice::choose::{choose, choose_weighted};
pub use slice::{pick, shuffle::shuffle};
pub use state::{State, StateError};
pub use sweep::Sweep;
pub use weighted::fine::{FineWeighted, Weights};
pub use weighted::{tables::WeightedTables, Weighted};

/// This folder, from which the `nespick` command compiles the library for the 6502. With no
/// features on, it has no dependencies.
#[cfg(feature = "source")]
#[doc(hidden)]
pub static SOURCE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");

// Has `cargo test` run the Rust in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/generator.md")]
#[doc = include_str!("../docs/reference.md")]
struct Manual;
