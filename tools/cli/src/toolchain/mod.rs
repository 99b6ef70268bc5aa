//! Drives the outside tools: rustc and cargo to get LLVM IR, and cc65 or llvm-mos to get a ROM.

mod cache;
mod cc65;
mod compile;
mod debug_file;
mod flags;
pub mod mos;
mod object;
mod package;
mod process;
// A program of its own, which is a module only so that it gets formatted and linted.
#[cfg(test)]
#[expect(dead_code)]
mod rustc_wrapper;
mod sysroot;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use rustc_version::VersionMeta;

pub use cc65::{Linked, link, link_with};
pub use debug_file::{Label, Segment};
pub use object::{Object, Part};
pub use package::{Choice, Package};

/// Stock rustc's target with 16-bit pointers and plain IR. Its machine code is never used.
const TARGET: &str = "msp430-none-elf";

/// The oldest Rust, as major and minor version, that is known to build `core` and give IR we read.
const OLDEST_RUST: (u64, u64) = (1, 93);

const WRAPPER: &str = include_str!("rustc_wrapper.rs");

/// A Rust compiler, and a `core` that it has built for a 16-bit target.
#[derive(Debug)]
pub struct Toolchain {
    rust: &'static Rust,
    sysroot: PathBuf,
}

impl Toolchain {
    /// Finds the compiler. The first time it is used on a machine, this also fetches `rust-src` if
    /// need be and builds `core`, reporting progress on standard error.
    pub fn get() -> Result<&'static Self> {
        static TOOLCHAIN: OnceLock<Toolchain> = OnceLock::new();
        if let Some(toolchain) = TOOLCHAIN.get() {
            return Ok(toolchain);
        }
        let rust = Rust::get()?;
        let sysroot: PathBuf = sysroot::prepare(rust)?;
        Ok(TOOLCHAIN.get_or_init(|| Self { rust, sysroot }))
    }

    /// The folder in the cache that holds `core`.
    pub fn sysroot(&self) -> &Path {
        &self.sysroot
    }
}

/// One installation of Rust. Its programs are run by their full paths, since rustup's stand-ins
/// choose a version by the current folder and `core` suits only the version that built it.
#[derive(Debug)]
struct Rust {
    home: PathBuf,
    version: VersionMeta,
    /// This version's part of the cache.
    cache: PathBuf,
}

impl Rust {
    fn get() -> Result<&'static Self> {
        static RUST: OnceLock<Rust> = OnceLock::new();
        match RUST.get() {
            Some(rust) => Ok(rust),
            None => Self::find().map(|rust| RUST.get_or_init(|| rust)),
        }
    }

    fn find() -> Result<Self> {
        let ask = |args: &[&str]| -> Result<String> {
            let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
            Ok(process::run(rustc.args(args))?.stdout)
        };
        let home = PathBuf::from(ask(&["--print", "sysroot"])?.trim_end_matches(['\r', '\n']));
        let description: String = ask(&["-vV"])?;
        let version: VersionMeta = rustc_version::version_meta_for(&description)
            .context("cannot understand what `rustc -vV` printed")?;
        let (major, minor) = OLDEST_RUST;
        ensure!(
            (version.semver.major, version.semver.minor) >= OLDEST_RUST,
            "this needs Rust {major}.{minor} or newer, but `rustc` is {}. Run `rustup update`, or \
             name a newer one in RUSTUP_TOOLCHAIN or RUSTC",
            version.semver
        );
        let folder = format!("rust-{}-{}", version.semver, cache::key(&description));
        Ok(Self { home, version, cache: cache::root()?.join(folder) })
    }

    fn program(&self, name: &str) -> PathBuf {
        let path: PathBuf = self.home.join("bin").join(format!("{name}{EXE_SUFFIX}"));
        if path.is_file() { path } else { name.into() }
    }

    fn cargo(&self, folder: &Path) -> Result<Command> {
        let mut cargo = Command::new(self.program("cargo"));
        cargo.current_dir(folder).env("RUSTC", self.program("rustc"));
        cargo.env("RUSTC_WRAPPER", self.helper("wrapper", WRAPPER)?);
        Ok(cargo)
    }

    /// The program that `source` compiles to on this machine.
    fn helper(&self, name: &str, source: &str) -> Result<PathBuf> {
        let folder: PathBuf = self.cache.join(format!("{name}-{}", cache::key(&source)));
        cache::fill_once(&folder, || {
            let file = format!("{name}.rs");
            fs::write(folder.join(&file), source)?;
            let mut rustc = Command::new(self.program("rustc"));
            rustc.current_dir(&folder).args(["--edition=2021", "-Cstrip=symbols", &file]);
            process::run(&mut rustc).map(drop)
        })?;
        Ok(folder.join(format!("{name}{EXE_SUFFIX}")))
    }
}
