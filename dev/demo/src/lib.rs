//! Plays the demo cartridge of `rom/` as a person would: with the pad, looking at the screen.

mod costs;
mod session;
mod trace;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use nespick_cli::build::{self, Route};

pub use costs::{Cost, measure_costs};
pub use session::Session;
pub use trace::{Follower, Page, Run, Status, Trace};

/// The root of the repository.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Reads the file that `NESPICK_ROM` names, from the root of the repository, or else builds `rom/`.
pub fn image() -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir()?;
    let path: PathBuf = match env::var_os("NESPICK_ROM").filter(|path| !path.is_empty()) {
        Some(path) => repository().join(path),
        None => {
            let path: PathBuf = scratch.path().join("nespick.nes");
            build::build(&repository().join("rom"), &path, Route::Stock)?;
            path
        }
    };
    fs::read(&path).with_context(|| format!("cannot read the ROM {}", path.display()))
}
