//! Compiles Rust that uses the library for this machine.

use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use nespick::source::FILES;

use super::{Toolchain, cache, process};
use crate::output;

impl Toolchain {
    /// Builds `source` into a shared library in `folder`, and gives its path.
    pub(crate) fn source_to_shared_library(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        let library: PathBuf = self.rust.cache.join(format!("host-{}", cache::key(&FILES)));
        cache::fill_once(&library, || {
            let files: Vec<(PathBuf, &str)> =
                FILES.iter().map(|&(path, text)| (library.join(path), text)).collect();
            output::write_all(&files)?;
            let arguments = ["--crate-name=nespick", "--crate-type=rlib", "src/lib.rs"];
            process::run(self.host_rustc(&library).args(arguments)).map(drop)
        })?;

        let output: PathBuf = folder.join(format!("selectors{DLL_SUFFIX}"));
        fs::write(folder.join("selectors.rs"), source)?;
        let mut rustc: Command = self.host_rustc(folder);
        rustc.args(["--crate-type=cdylib", "--extern=nespick", "selectors.rs"]);
        process::run(rustc.arg("-L").arg(&library).arg("-o").arg(&output))?;
        Ok(output)
    }

    fn host_rustc(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(self.rust.program("rustc"));
        rustc.current_dir(folder);
        rustc.args(["--edition=2021", "--cap-lints=allow", "-Copt-level=2", "-Cstrip=debuginfo"]);
        rustc
    }
}
