//! Where the bytes come from.

pub mod fair16;
pub mod fair16_rule;
pub mod fair32;
pub mod fair32_rule;
pub mod profile;
pub mod source;
#[cfg(feature = "rand_core")]
pub mod with_rand_core;
