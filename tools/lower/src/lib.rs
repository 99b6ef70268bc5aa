//! Lowers LLVM IR text to 6502 assembly for ca65.

mod assembly;
mod options;

pub use assembly::{Assembly, Datum, Memory, Routine, Usage};
pub use options::{Options, Segments, Target};

/// Why a program cannot be lowered.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// Lowers one whole program, as rustc emits it for `msp430-none-elf` with fat LTO.
pub fn lower(_ir: &str, _options: &Options) -> Result<Assembly, Error> {
    Err(Error("the lowering has no passes yet".into()))
}
