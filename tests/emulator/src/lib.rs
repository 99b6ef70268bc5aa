//! What the emulator tests and the benchmark share.

pub mod bench;
pub mod cartridge;
pub mod parallel;
pub mod programs;
pub mod random;

use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};
use nespick_lower::{Assembly, Routine};

/// The folder of this package.
pub const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// The routine `symbol`, and every routine that it can reach by direct calls.
pub fn reached_from<'a>(assembly: &'a Assembly, symbol: &str) -> Vec<&'a Routine> {
    let (mut reached, mut waiting): (Vec<&Routine>, Vec<&str>) = (Vec::new(), vec![symbol]);
    while let Some(name) = waiting.pop() {
        let is_new: bool = reached.iter().all(|routine| routine.name != name);
        if let Some(routine) =
            assembly.routines.iter().find(|routine| is_new && routine.name == name)
        {
            reached.push(routine);
            waiting.extend(routine.calls.iter().map(String::as_str));
        }
    }
    reached
}

/// Runs a program that must succeed, and gives what it printed.
fn output_of(command: &mut Command) -> Result<String> {
    let name: String = command.get_program().display().to_string();
    let output: Output = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
