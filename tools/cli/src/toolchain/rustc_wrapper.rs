//! A program for cargo's `RUSTC_WRAPPER`, which makes a ROM independent of where its source lies.
//!
//! Cargo hashes the absolute path of a dependency into its symbols, rustc orders functions by
//! symbol, and the order reaches the ROM. Paths also get there through panic locations. This puts
//! the package's name and version in place of both.

use std::env;
use std::ffi::OsString;
use std::io;
use std::process::{self, Command};

fn main() -> io::Result<()> {
    let mut words = env::args_os().skip(1);
    let mut rustc = Command::new(words.next().ok_or(io::ErrorKind::InvalidInput)?);
    let mut arguments: Vec<OsString> = words.collect();
    // Build scripts and macros run on the host, and get no `--target`.
    let is_for_the_console: bool = arguments.iter().any(|argument| argument == "--target");
    let package = ["CARGO_PKG_NAME", "CARGO_PKG_VERSION", "CARGO_MANIFEST_DIR"].map(env::var);
    if let (true, [Ok(name), Ok(version), Ok(folder)]) = (is_for_the_console, package) {
        for argument in &mut arguments {
            if argument.as_encoded_bytes().starts_with(b"metadata=") {
                *argument = format!("metadata={name}-{version}").into();
            }
        }
        arguments.push(format!("--remap-path-prefix={folder}={name}-{version}").into());
    }
    process::exit(rustc.args(arguments).status()?.code().unwrap_or(1))
}
