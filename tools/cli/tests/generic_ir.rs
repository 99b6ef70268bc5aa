//! The checked-in IR is what the kernels compile to. `make ir` runs this to rewrite it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use nespick_cli::toolchain::Toolchain;
use nespick_engine::GENERIC_IR;

const FLAGS: &[&str] = &[
    // To LLVM a draw is one cheap call, so it would copy one to turn a loop round.
    "-Cllvm-args=-rotation-max-header-size=2",
    // The 6502 has no select, so working out both arms of a branch gains nothing.
    "-Cllvm-args=-two-entry-phi-node-folding-threshold=0",
    "-Cllvm-args=-phi-node-folding-threshold=0",
    "-Cllvm-args=-speculate-one-expensive-inst=false",
];

fn compile(sources: &Path) -> String {
    let kernels = sources.join("mod.rs");
    let program = format!("#![no_std]\n#![no_main]\n#[path = {kernels:?}]\nmod kernels;\n");
    let ir =
        Toolchain::get().and_then(|toolchain| toolchain.source_with_flags_to_ir(&program, FLAGS));
    tidy(&ir.unwrap_or_else(|error| panic!("{error:#}")))
}

/// Drops comments, and the metadata that the lowering ignores, which renumbers at every change.
/// Each branch weight is named after its numbers.
fn tidy(ir: &str) -> String {
    let mut text = String::from("; Compiled from this folder by `make ir`. Do not edit.\n");
    let weights: BTreeMap<&str, String> = ir.lines().filter_map(branch_weights).collect();
    for line in ir.lines() {
        let code: &str = line.split(" ; preds").next().unwrap_or(line);
        let code: &str = code.split(", !").next().unwrap_or(code).trim_end();
        let is_noise: bool = code.starts_with(['!', ';'])
            || code.starts_with("source_filename")
            || code.contains("@llvm.experimental.noalias.scope.decl");
        if code.starts_with("define") {
            text.push('\n');
        }
        if !is_noise && !code.is_empty() {
            text += code;
            let name = line.split(", !prof ").nth(1).and_then(|rest| rest.split([',', ' ']).next());
            if let Some(pair) = name.and_then(|name| weights.get(name)) {
                text += &format!(", !prof !w{pair}");
            }
            text.push('\n');
        }
    }
    for pair in weights.values().collect::<BTreeSet<_>>() {
        text +=
            &format!("!w{pair} = !{{!\"branch_weights\", i32 {}}}\n", pair.replace('.', ", i32 "));
    }
    text
}

/// The name of such a piece of metadata, and its numbers joined by dots.
fn branch_weights(line: &str) -> Option<(&str, String)> {
    let (name, rest) = line.split_once(" = !{!\"branch_weights\"")?;
    let numbers: Vec<&str> = rest.trim_end_matches('}').split(", i32 ").skip(1).collect();
    Some((name, numbers.join(".")))
}

#[test]
fn the_generic_ir_is_fresh() {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/src/kernels");
    let fresh: String = compile(&sources);
    if let Some(line) = fresh.lines().find(|line| line.contains("panic")) {
        panic!("a kernel can panic: {line}");
    }
    if env::var_os("NESPICK_REWRITE_IR").is_some() {
        fs::write(sources.join("generic.ll"), fresh).unwrap();
    } else {
        assert!(fresh == GENERIC_IR, "generic.ll is stale; run `make ir`");
    }
}
