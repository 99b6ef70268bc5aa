//! Spec text in; assembly and reports out.
//!
//! It uses no files, processes or threads, so the command and the playground share it.

mod built;
pub mod call;
mod compile;
pub mod explain;
pub mod export;
mod generator;
mod kernels;
pub mod kinds;
pub mod measure;
pub mod play;
mod recipe;
pub mod spec;
pub mod unit;

pub use built::{Built, check_cycles};
pub use compile::{GENERIC_IR, compile};
pub use spec::Spec;
