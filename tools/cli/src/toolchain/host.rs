//! Compiles Rust that uses the library for this machine.

use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::{Toolchain, process};

impl Toolchain {
    /// Builds `source` into a shared library in `folder`, and gives its path.
    pub(crate) fn source_to_shared_library(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        let library: PathBuf = self.library(self.host_rustc())?;
        let output: PathBuf = folder.join(format!("selectors{DLL_SUFFIX}"));
        fs::write(folder.join("selectors.rs"), source)?;
        let mut rustc: Command = self.host_rustc();
        rustc.current_dir(folder).args(["--crate-type=cdylib", "selectors.rs"]);
        rustc.arg(format!("--extern=nespick={}", library.display()));
        process::run(rustc.arg("-o").arg(&output))?;
        Ok(output)
    }

    fn host_rustc(&self) -> Command {
        let mut rustc = Command::new(self.rust.program("rustc"));
        rustc.args(["--edition=2021", "--cap-lints=allow", "-Copt-level=2", "-Cstrip=debuginfo"]);
        rustc
    }
}
