//! Compiled code on the 6502: its results against the host's, and its cycles.

mod agreement;
mod built;
mod cycles;
mod measure;
mod programs;
mod selectors;
mod slow_routines;
