//! Whole-program passes over LLVM IR, which leave only what `expand` knows how to turn into bytes.

mod builder;
mod calls;
mod division;
mod fixed_arguments;
mod intrinsics;
mod known_conditions;
mod legalize;
mod recursion;
mod runtime;
mod sparse;
mod steps_first;
#[cfg(test)]
mod tests;

pub use calls::{Calls, fits, is_entry, mentions};
pub use fixed_arguments::fix_arguments;
pub use known_conditions::use_known_conditions;
pub use legalize::{legalize, plain_intrinsic};
pub use sparse::fill_sparse_statics;
pub use steps_first::with_steps_first;
