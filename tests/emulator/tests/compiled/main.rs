//! Compiled code on the 6502: its results against the host's, and its cycles.

#[macro_use]
mod twin;

mod agreement;
mod built;
mod cycles;
mod llvm_mos;
mod programs;
mod random_specs;
mod registers;
mod released;
mod selectors;
mod slow_routines;
