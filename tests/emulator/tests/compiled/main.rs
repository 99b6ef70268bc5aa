//! Compiled code on the 6502: its results against the host's, and its cycles.

mod programs;
