//! What the emulator tests and the benchmark share.

pub mod cartridge;
pub mod parallel;
pub mod programs;
pub mod random;

/// The folder of this package.
pub const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");
