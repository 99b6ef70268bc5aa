//! Runs programs on the host, all from one run of rustc.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::{COMMON_PRELUDE, Expected, Program};

const PRELUDE: &str = include_str!("../prelude/host.rs");

/// What each program does on the host.
pub fn run(programs: &[Program]) -> Result<Vec<Expected>> {
    let scratch = TempDir::new()?;
    let (mut modules, mut calls) = (String::new(), String::new());
    for (index, program) in programs.iter().enumerate() {
        let file = format!("{index}-{}.rs", program.name);
        fs::write(scratch.path().join(&file), &program.source)?;
        let nmi: String = if program.has_nmi() { format!("p{index}::nmi") } else { "|| ()".into() };
        modules += &format!("#[path = {file:?}] mod p{index};\n");
        calls += &format!("report(p{index}::run, {nmi});\n");
    }
    let main = format!("{COMMON_PRELUDE}{PRELUDE}{modules}fn main() {{\n{calls}}}\n");
    fs::write(scratch.path().join("main.rs"), main)?;

    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        "--edition=2021",
        "--cap-lints=allow",
        "-Cdebug-assertions=off",
        "-Ccodegen-units=1",
    ]);
    // The 6502 does not check for overflow, so a program that overflows is wrong. This shows it.
    rustc.args(["-Coverflow-checks=on", "--out-dir"]).arg(scratch.path());
    nespick_harness::output_of(rustc.arg(scratch.path().join("main.rs")))?;
    let printed: String =
        nespick_harness::output_of(&mut Command::new(scratch.path().join("main")))?;
    let expected: Vec<Expected> = printed.lines().map(parse).collect::<Result<_>>()?;
    ensure!(expected.len() == programs.len(), "the host did not run every program");
    for (Program { name, .. }, Expected { trace, .. }) in programs.iter().zip(&expected) {
        // A program that stopped early on both platforms would agree, and test nothing.
        ensure!(
            trace.panicked == name.contains("panic"),
            "{name} must panic just if its name says so"
        );
    }
    Ok(expected)
}

fn parse(printed: &str) -> Result<Expected> {
    let mut expected = Expected::default();
    expected.trace.panicked = printed.ends_with("panicked");
    for (line, byte) in printed.split(' ').filter_map(|word| word.split_once(':')) {
        expected.lines.push(line.parse()?);
        expected.trace.bytes.push(byte.parse()?);
    }
    Ok(expected)
}
