//! `nespick export`: a spec to three files for a game in assembly or C.

mod c;
mod ca65;
mod interface;
mod rust;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nespick_lower::{Assembly, Options, Routine, Target, Usage};

use crate::measure::{Cost, Costs, measure};
use crate::output;
use crate::spec::{RAM_BYTES, Spec, ZEROPAGE_BYTES};
use crate::toolchain::Toolchain;
use interface::Unit;

/// As much ROM as the CPU can see at once.
const ROM_BYTES: usize = 0x8000;

const CALLING_RULES: &str = "\
Routines assume nothing about registers or flags on entry, and need no start-up code.
They are not re-entrant: an interrupt needs its own copy, made with `prefix`.";

/// The arguments of `nespick export`.
#[derive(Debug, clap::Args)]
#[command(after_help = include_str!("help.txt"))]
pub struct Args {
    /// The TOML file that describes the selectors
    pub spec: PathBuf,
    /// The folder for nespick.s, nespick.inc and nespick.h
    #[arg(short, long, value_name = "DIR")]
    pub out: PathBuf,
}

/// Writes the three files, and prints what they cost.
pub fn run(args: &Args) -> Result<()> {
    let spec = Spec::load(&args.spec)?;
    let assembly: Assembly =
        compile(&spec).with_context(|| format!("cannot export {}", args.spec.display()))?;
    let costs: Costs = measure(&spec, &assembly)?;
    let units: Vec<Unit> = interface::units(&spec);
    output::write_all(&[
        (args.out.join("nespick.s"), ca65::source(&spec, &units, &assembly, &costs)),
        (args.out.join("nespick.inc"), ca65::include(&spec.prefix, &units)),
        (args.out.join("nespick.h"), c::header(&spec.prefix, &units)),
    ])?;
    output::print(&format!(
        "{}\nWrote nespick.s, nespick.inc and nespick.h in {}\nThey take {}.",
        cost_table(&assembly, &costs),
        args.out.display(),
        output::describe(assembly.usage())
    ))
}

fn cost_table(assembly: &Assembly, costs: &Costs) -> String {
    let width: usize =
        assembly.routines.iter().map(|routine| routine.name.len()).max().unwrap_or(0);
    let mut table = format!("{:width$}  bytes  mean cycles  at worst\n", "routine");
    for Routine { name, bytes, .. } in &assembly.routines {
        if let Some(Cost { mean, bound, .. }) = costs.get(name) {
            table += &format!("{name:width$}  {bytes:5}  {mean:11.0}  {bound:8}\n");
        }
    }
    table
}

/// A program that exports the symbols of `spec`, without the prefix, by calling the library.
pub(crate) fn to_rust(spec: &Spec) -> String {
    rust::program(&interface::units(spec))
}

/// The LLVM IR of the library's code, specialised to `spec`.
pub fn to_ir(spec: &Spec) -> Result<String> {
    Toolchain::get()?.source_with_library_to_ir(&to_rust(spec))
}

/// Compiles the library's code, specialised to `spec`, for the 6502.
pub fn compile(spec: &Spec) -> Result<Assembly> {
    let options = Options {
        segments: spec.segments.clone(),
        prefix: spec.prefix.clone(),
        align_tables: spec.align_tables,
        ..Options::new(Target::Library)
    };
    let assembly: Assembly = nespick_lower::lower(&to_ir(spec)?, &options)?;
    let Usage { code, rodata, ram, zeropage } = assembly.usage();
    for (memory, used, size, remedy) in [
        ("zero page", zeropage, ZEROPAGE_BYTES, "set zeropage = false on a selector"),
        ("RAM", ram, RAM_BYTES, "use fewer or smaller selectors"),
        ("ROM", code + rodata, ROM_BYTES, "use fewer selectors"),
    ] {
        ensure!(
            used <= size,
            "the routines need {used} bytes of {memory}, but there are {size}; {remedy}"
        );
    }
    Ok(assembly)
}

/// The lines that open each file.
fn banner() -> Vec<String> {
    vec![
        format!(
            "Made by nespick {}. To change it, edit the spec and export again.",
            env!("CARGO_PKG_VERSION")
        ),
        format!("SPDX-License-Identifier: {}", env!("CARGO_PKG_LICENSE")),
        "Under the Zlib licence, a cartridge may include this code with no notice.".into(),
        String::new(),
    ]
}
