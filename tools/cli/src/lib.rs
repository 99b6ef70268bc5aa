//! Builds Rust into NES ROMs, and exports nespick's selectors to assembly and C.

pub mod build;
pub mod explain;
pub mod export;
pub mod measure;
mod output;
pub mod spec;
pub mod toolchain;
