//! The library's rules in a form that needs no Rust compiler to specialise.
//!
//! A *kernel* is a thin entry over a rule, in `entries/`. All of them are compiled once into
//! [`GENERIC_IR`], with their parameters unknown. A [`Call`], from `calls/`, is a kernel with a
//! selector's numbers and tables. It runs on the host as it is, and [`recipe`] turns calls into
//! what the lowering makes 6502 code from.
//!
//! The constructors take parameters that a spec has already checked, and may panic on others.
//!
//! ```
//! use nespick_kernels::{Items, lru};
//!
//! let mut rng = nespick::Rng::new(1);
//! let mut state = [0; 12];
//! lru::init(&Items::Count(12)).run(&mut state, &mut [], 0, &mut rng);
//! assert!(lru::next(12, 8).run(&mut state, &mut [], 0, &mut rng) < 8);
//! ```
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

#[macro_use]
mod host;

mod call;
mod calls;
mod entries;
mod recipe;

pub use call::{Call, Width};
pub use calls::generator::{AnyRng, Generator, Profile};
pub use calls::list::Items;
pub use calls::*;
pub use recipe::{Array, Field, Routine, Settings, Unit, recipe};

/// The LLVM IR of every kernel. `make ir` rewrites it.
pub const GENERIC_IR: &str = include_str!("generic.ll");
