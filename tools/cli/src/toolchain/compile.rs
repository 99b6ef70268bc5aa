//! Compiles Rust to one file of LLVM IR.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Error, Result, anyhow, ensure};
use nespick::SOURCE;
use tempfile::TempDir;

use super::{Package, TARGET, Toolchain, cache, flags, process};
use crate::output;

/// What the lowering relies on. As rustc flags they come after, and so beat, a package's profile.
const REQUIRED_FLAGS: &[&str] = &[
    flags::NO_MACHINE_CODE,
    "-Cpanic=abort",
    "-Ccodegen-units=1",
    "-Cdebuginfo=0",
    "-Cdebug-assertions=off",
    "-Coverflow-checks=off",
];

impl Toolchain {
    /// Compiles the chosen binary of `package`, with more `flags` for rustc. Warnings go to standard
    /// error.
    pub fn package_to_ir(&self, package: &Package, flags: &[&str]) -> Result<String> {
        let (folder, binary): (&Path, &str) = (&package.folder, &package.binary);
        let scratch: PathBuf = package.target_directory.join(TARGET);
        let _lock: File = cache::lock(&scratch.join("nespick.lock"))?;
        let ir: PathBuf = scratch.join(format!("{binary}.ll"));
        let mut cargo: Command = self.rust.cargo(folder)?;
        cargo.env("CARGO_INCREMENTAL", "0");
        cargo.env("CARGO_ENCODED_RUSTFLAGS", self.rustflags().join("\x1f"));
        cargo.args(["rustc", "--quiet", "--release", "--target", TARGET]);
        cargo.args(["--package", &package.id, "--bin", binary]);
        cargo.args(&package.feature_flags);
        cargo.args(["--config", "profile.release.lto='fat'", "--"]).args(flags);
        cargo.arg(emit_flag(package, &ir)?);
        cargo.arg(self.idle_linker_flag()?);
        process::run(&mut cargo)
            .map_err(explain_missing_std)?
            .stderr
            .lines()
            .for_each(output::remark);
        read_ir(&ir)
    }

    /// Compiles a one-file `no_std` program of edition 2021 that has no dependencies.
    pub fn source_to_ir(&self, source: &str) -> Result<String> {
        self.rustc_to_ir(source, &[])
    }

    /// As [`source_to_ir`](Self::source_to_ir), for a program that uses the crate `nespick`
    /// without its default features.
    pub fn source_with_library_to_ir(&self, source: &str) -> Result<String> {
        self.source_with_flags_to_ir(source, &[])
    }

    /// As [`source_with_library_to_ir`](Self::source_with_library_to_ir), with more `flags` for rustc.
    pub fn source_with_flags_to_ir(&self, source: &str, flags: &[&str]) -> Result<String> {
        let library = format!("--extern=nespick={}", self.library(self.rustc())?.display());
        let flags: Vec<String> =
            flags.iter().map(|flag| flag.to_string()).chain([library]).collect();
        self.rustc_to_ir(source, &flags)
    }

    /// Compiles the copy of the library's source that this program carries, once for each set of
    /// flags that `rustc` has.
    pub(super) fn library(&self, mut rustc: Command) -> Result<PathBuf> {
        let files = SOURCE.dirs().chain([&SOURCE]).flat_map(|folder| folder.files());
        let files = Vec::from_iter(files.map(|file| (file.path(), file.contents())));
        let key: String = cache::key(&(files, Vec::from_iter(rustc.get_args())));
        let folder: PathBuf = self.rust.cache.join(format!("library-{key}"));
        cache::fill_once(&folder, || {
            SOURCE.extract(&folder)?;
            let arguments = ["--crate-name=nespick", "--crate-type=rlib", "lib.rs"];
            process::run(rustc.current_dir(&folder).args(arguments)).map(drop)
        })?;
        Ok(folder.join("libnespick.rlib"))
    }

    fn rustc_to_ir(&self, source: &str, extra_flags: &[String]) -> Result<String> {
        let scratch = TempDir::new()?;
        fs::write(scratch.path().join("program.rs"), source)?;
        let mut rustc: Command = self.rustc();
        rustc.current_dir(&scratch).args(extra_flags);
        rustc.args(["-Clto=fat", "--emit=llvm-ir,link", "program.rs"]);
        process::run(rustc.arg(self.idle_linker_flag()?))?;
        read_ir(&scratch.path().join("program.ll"))
    }

    /// rustc merges a program's crates only on the way to linking, so it gets a linker that does
    /// nothing. That is a real program because Windows mishandles a script whose path has a space.
    fn idle_linker_flag(&self) -> Result<String> {
        Ok(format!("-Clinker={}", self.rust.helper("idle", "fn main() {}")?.display()))
    }

    fn rustc(&self) -> Command {
        let mut rustc = Command::new(self.rust.program("rustc"));
        rustc.args(self.rustflags()).args(["--edition=2021", "--target", TARGET]);
        rustc
    }

    fn rustflags(&self) -> Vec<String> {
        let fixed = REQUIRED_FLAGS.iter().chain(flags::PROGRAM).map(|flag| flag.to_string());
        fixed.chain([format!("--sysroot={}", self.sysroot.display())]).collect()
    }
}

/// rustc splits this flag at commas, so the path is given from where cargo runs rustc: the
/// workspace's root, for a package below it.
fn emit_flag(package: &Package, ir: &Path) -> Result<String> {
    let root: &Path = &package.workspace_root;
    let relative = ir.strip_prefix(root).ok().filter(|_| package.folder.starts_with(root));
    let path: String = relative.unwrap_or(ir).display().to_string();
    ensure!(
        !path.contains(','),
        "rustc cannot write to {path}; set CARGO_TARGET_DIR to a path with no comma"
    );
    Ok(format!("--emit=llvm-ir={path}"))
}

/// rustc's own advice, to add the target with rustup, cannot help.
fn explain_missing_std(error: Error) -> Error {
    let text: String = error.to_string();
    if !text.contains("can't find crate for `std`") {
        return error;
    }
    anyhow!(
        "{text}\n\nThe NES has no `std`. Start main.rs with #![no_std] and #![no_main], and turn off \
         any dependency's `std` feature."
    )
}

fn read_ir(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("rustc left no IR in {}", path.display()))
}
