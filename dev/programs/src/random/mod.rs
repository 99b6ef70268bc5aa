//! Random programs, for comparing the 6502 with the host, and a reducer for those that fail.
//!
//! Every program ends, never panics, and means the same whatever the width of `usize`.

mod expression;
mod generator;
mod items;
mod memory;
mod reduce;
mod statement;
mod tree;

pub use reduce::reduce;
pub use tree::Tree;

use crate::Program;

/// How many random programs usually fit one ROM.
pub const PER_ROM: usize = 3;

/// The program with this seed, in a form that can be reduced.
pub fn generate(seed: u64) -> Tree {
    generator::Generator::new(seed).program()
}

/// The program with this seed.
pub fn program(seed: u64) -> Program {
    Program { name: format!("random_{seed}"), source: generate(seed).to_string() }
}
