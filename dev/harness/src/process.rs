//! Runs other programs.

use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};

/// Runs a program that must succeed, and gives what it printed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let name: String = command.get_program().display().to_string();
    let output: Output = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
