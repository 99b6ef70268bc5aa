//! Whole-program passes over LLVM IR, which leave only what `expand` knows how to turn into bytes.

mod builder;
mod calls;
mod fixed_arguments;
mod intrinsics;
mod legalize;
mod runtime;

pub use calls::Calls;
pub use fixed_arguments::fix_arguments;
pub use legalize::legalize;
