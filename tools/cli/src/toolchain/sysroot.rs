//! Builds `core` for the 16-bit target, for which Rust ships none.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rustc_build_sysroot::{SysrootBuilder, SysrootConfig};

use super::{Rust, TARGET, WRAPPER, cache, flags, process};
use crate::output;

/// Where `rust-src` unpacks, below an installation's root.
const LIBRARY: &str = "lib/rustlib/src/rust/library";

/// Returns a folder for rustc's `--sysroot`.
pub fn prepare(rust: &Rust) -> Result<PathBuf> {
    let key: String = cache::key(&(flags::SYSROOT, flags::NO_MACHINE_CODE, WRAPPER));
    let sysroot: PathBuf = rust.cache.join(format!("sysroot-{key}"));
    cache::fill_once(&sysroot, || {
        let source: PathBuf = find_or_install_source(rust)?;
        output::remark("Building Rust's core library for a 16-bit CPU. This happens only once.");
        let _ticker: Sender<()> = start_ticker();
        let mut cargo: Command = rust.cargo(&sysroot)?;
        // `core` uses unstable features. Nothing else is compiled with this setting.
        cargo.env("RUSTC_BOOTSTRAP", "1");
        SysrootBuilder::new(&sysroot, TARGET)
            .sysroot_config(SysrootConfig::NoStd)
            .rustc_version(rust.version.clone())
            .rustflags(flags::SYSROOT)
            .rustflags([flags::NO_MACHINE_CODE, "-Cembed-bitcode=yes", "-Awarnings"])
            .cargo(cargo)
            .build_from_source(&source)
            .context("cannot build Rust's core library")?;
        Ok(())
    })?;
    Ok(sysroot)
}

/// Shows that work is going on, until the result is dropped.
fn start_ticker() -> Sender<()> {
    let (sender, receiver) = mpsc::channel();
    let start = Instant::now();
    thread::spawn(move || {
        while receiver.recv_timeout(Duration::from_secs(5)) == Err(RecvTimeoutError::Timeout) {
            output::remark(format!(
                "  {} s so far; it usually takes 30 to 60",
                start.elapsed().as_secs()
            ));
        }
    });
    sender
}

fn find_or_install_source(rust: &Rust) -> Result<PathBuf> {
    if has_source(&rust.home) {
        return Ok(rust.home.join(LIBRARY));
    }
    let prefix: PathBuf = rust.cache.join("rust-src");
    let from_conda: Result<()> = cache::fill_once(&prefix, || {
        let mut micromamba = Command::new("micromamba");
        micromamba.args(["create", "--yes", "--override-channels", "--channel", "conda-forge"]);
        micromamba.arg("--prefix").arg(prefix.join("env"));
        install(micromamba.arg(format!("rust-src={}", rust.version.semver)), &prefix.join("env"))
    });
    let Err(conda_error) = from_conda else {
        return Ok(prefix.join("env").join(LIBRARY));
    };
    match install(Command::new("rustup").args(["component", "add", "rust-src"]), &rust.home) {
        Ok(()) => Ok(rust.home.join(LIBRARY)),
        Err(rustup_error) => bail!(
            "the source of Rust {}'s core library is missing. Install it with\n  \
             rustup component add rust-src\n\
             Fetching it did not work:\n  {conda_error:#}\n  {rustup_error:#}",
            rust.version.semver
        ),
    }
}

fn install(installer: &mut Command, root: &Path) -> Result<()> {
    let name: String = installer.get_program().to_string_lossy().into_owned();
    process::run(Command::new(&name).arg("--version"))?;
    output::remark(format!("Installing rust-src with {name}."));
    process::run(installer)?;
    ensure!(has_source(root), "`{name}` did not put it in {}", root.display());
    Ok(())
}

fn has_source(root: &Path) -> bool {
    root.join(LIBRARY).join("core/Cargo.toml").is_file()
}
