//! Compiles the Rust in `baselines/`, as a Rust game would have it.

use anyhow::Result;
use nespick_cli::toolchain::Toolchain;
use nespick_lower::{Assembly, Options, Target};

use crate::bench::Bench;
use crate::setting::Form;

const PRELUDE: &str = include_str!("../baselines/rust_prelude.rs");

/// Compiles `source` with the one constant that it needs.
pub fn compile(
    form: Form,
    (name, value): (&str, usize),
    source: &str,
) -> Result<(Assembly, Bench)> {
    let ir: String = to_ir(form, &format!("const {name}: usize = {value};\n{source}"))?;
    let options = Options { align_tables: true, ..Options::new(Target::Library) };
    let assembly: Assembly = nespick_lower::lower(&ir, &options)?;
    let bench = Bench::assemble(&assembly.to_ca65(|_| Vec::new()))?;
    Ok((assembly, bench))
}

pub fn to_ir(form: Form, source: &str) -> Result<String> {
    Toolchain::get()?.source_with_library_to_ir(&format!(
        "#![no_std]\n#![no_main]\n#![allow(warnings)]\ntype Generator = {};\n{PRELUDE}{source}",
        form.rust_type()
    ))
}
