//! The `nespick` command.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use nespick_cli::build;

/// Randomness that feels fair, for NES games
#[derive(Parser)]
#[command(name = "nespick", version)]
enum Command {
    /// Build a no_std Rust package into an NROM image
    Build(build::Args),
}

fn main() -> ExitCode {
    let outcome: Result<()> = match Command::parse() {
        Command::Build(args) => build::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
