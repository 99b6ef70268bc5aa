//! Compiles Rust to one file of LLVM IR.

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use nespick::source::FILES;
use serde::Deserialize;
use tempfile::TempDir;

use super::{TARGET, Toolchain, cache, flags, process};
use crate::output;

/// What the lowering relies on. As rustc flags they come after, and so beat, a package's profile.
const REQUIRED_FLAGS: &[&str] = &[
    "-Cpanic=abort",
    "-Ccodegen-units=1",
    "-Cdebuginfo=0",
    "-Cdebug-assertions=off",
    "-Coverflow-checks=off",
];

/// The parts of `cargo metadata` that we read.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    targets: Vec<PackageTarget>,
}

#[derive(Deserialize)]
struct PackageTarget {
    name: String,
    kind: Vec<String>,
}

impl Toolchain {
    /// Compiles the one binary of the package in `folder`. Warnings go to standard error.
    pub fn package_to_ir(&self, folder: &Path) -> Result<String> {
        let manifest: PathBuf = path::absolute(folder.join("Cargo.toml"))?;
        ensure!(
            manifest.is_file(),
            "{} is not a Rust package: it has no Cargo.toml",
            folder.display()
        );
        let query = ["metadata", "--no-deps", "--format-version=1"];
        let metadata: Metadata =
            serde_json::from_str(&process::run(self.rust.cargo(folder)?.args(query))?.stdout)?;
        let binary: &str = metadata.only_binary(&manifest)?;

        let scratch: PathBuf = metadata.target_directory.join(TARGET);
        let _lock: File = cache::lock(&scratch.join("nespick.lock"))?;
        let ir: PathBuf = scratch.join(format!("{binary}.ll"));
        let mut cargo: Command = self.rust.cargo(folder)?;
        cargo.env("CARGO_INCREMENTAL", "0");
        cargo.env("CARGO_ENCODED_RUSTFLAGS", self.rustflags().join("\x1f"));
        cargo.args(["rustc", "--quiet", "--release", "--target", TARGET, "--bin", binary]);
        cargo.args(["--config", "profile.release.lto='fat'", "--"]);
        cargo.arg(format!("--emit=llvm-ir={}", ir.display()));
        cargo.arg(idle_linker_flag(&scratch)?);
        eprint!("{}", process::run(&mut cargo).map_err(explain_missing_std)?.stderr);
        read_ir(&ir)
    }

    /// Compiles a one-file `no_std` program of edition 2021 that has no dependencies.
    pub fn source_to_ir(&self, source: &str) -> Result<String> {
        self.rustc_to_ir(source, &[])
    }

    /// As [`source_to_ir`](Self::source_to_ir), for a program that uses the crate `nespick`
    /// without its default features.
    pub fn source_with_library_to_ir(&self, source: &str) -> Result<String> {
        self.rustc_to_ir(source, &[format!("--extern=nespick={}", self.library()?.display())])
    }

    /// Compiles the copy of the library's source that this program carries.
    fn library(&self) -> Result<PathBuf> {
        let key: String = cache::key(&(FILES, self.rustflags()));
        let folder: PathBuf = self.rust.cache.join(format!("library-{key}"));
        cache::fill_once(&folder, || {
            let files: Vec<(PathBuf, &str)> =
                FILES.iter().map(|&(path, text)| (folder.join(path), text)).collect();
            output::write_all(&files)?;
            let arguments = ["--crate-name=nespick", "--crate-type=rlib", "src/lib.rs"];
            process::run(self.rustc(&folder).args(arguments)).map(drop)
        })?;
        Ok(folder.join("libnespick.rlib"))
    }

    fn rustc_to_ir(&self, source: &str, extra_flags: &[String]) -> Result<String> {
        let scratch = TempDir::new()?;
        fs::write(scratch.path().join("program.rs"), source)?;
        let mut rustc: Command = self.rustc(scratch.path());
        rustc.args(extra_flags).args(["-Clto=fat", "--emit=llvm-ir,link", "program.rs"]);
        process::run(rustc.arg(idle_linker_flag(scratch.path())?))?;
        read_ir(&scratch.path().join("program.ll"))
    }

    fn rustc(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(self.rust.program("rustc"));
        rustc.current_dir(folder).args(self.rustflags()).args([
            "--edition=2021",
            "--target",
            TARGET,
        ]);
        rustc
    }

    fn rustflags(&self) -> Vec<String> {
        let fixed = REQUIRED_FLAGS.iter().chain(flags::PROGRAM).map(|flag| flag.to_string());
        fixed.chain([format!("--sysroot={}", self.sysroot.display())]).collect()
    }
}

impl Metadata {
    fn only_binary(&self, manifest: &Path) -> Result<&str> {
        let wanted: PathBuf = manifest.canonicalize()?;
        let binaries: Vec<&str> = self
            .packages
            .iter()
            .filter(|package| package.manifest_path.canonicalize().is_ok_and(|path| path == wanted))
            .flat_map(|package| &package.targets)
            .filter(|target| target.kind == ["bin"])
            .map(|target| target.name.as_str())
            .collect();
        match binaries[..] {
            [binary] => Ok(binary),
            [] => bail!("{} has no binary; a ROM needs a src/main.rs", manifest.display()),
            _ => bail!(
                "{} has several binaries ({}); a ROM's package must have one",
                manifest.display(),
                binaries.join(", ")
            ),
        }
    }
}

/// rustc merges a program's crates only on the way to linking, so it gets a linker that does nothing.
fn idle_linker_flag(scratch: &Path) -> Result<String> {
    if !cfg!(windows) {
        return Ok("-Clinker=true".into());
    }
    let script: PathBuf = scratch.join("idle-linker.bat");
    fs::write(&script, "@exit /b 0\r\n")?;
    Ok(format!("-Clinker={}", script.display()))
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
