//! Specialises the library's generic code to a spec, and lowers it.

use anyhow::{Result, ensure};
use nespick_lower::{Assembly, Generic, Options, Target, Usage};

use crate::recipe::recipe;
use crate::spec::{ROM_BYTES, Spec, ZEROPAGE_BYTES};

/// The LLVM IR of every kernel. `make ir` rewrites it.
pub const GENERIC_IR: &str = include_str!("kernels/generic.ll");

thread_local! {
    static GENERIC: Generic = Generic::parse(GENERIC_IR).expect("the lowering reads the kernels");
}

/// The 6502 code and data of `spec`, or the reason why the console cannot hold them.
pub fn compile(spec: &Spec) -> Result<Assembly> {
    let options = Options {
        segments: spec.segments.clone(),
        prefix: spec.prefix.clone(),
        align_tables: spec.align_tables,
        preserve: spec.preserve,
        flags_results: true,
        scratch: spec.scratch.clone(),
        taken_names: spec.symbols(),
        ..Options::new(Target::Library)
    };
    let assembly: Assembly = GENERIC.with(|generic| generic.lower(&recipe(spec), &options))?;
    let Usage { code, rodata, ram, zeropage } = assembly.usage();
    let borrowed: usize = assembly.scratch().map_or(0, |(_, bytes)| bytes);
    for (memory, used, size, remedy) in [
        ("zero page", zeropage + borrowed, ZEROPAGE_BYTES, "set zeropage = false on a selector"),
        ("RAM", ram, spec.ram_limit(), "use fewer or smaller selectors"),
        ("ROM", code + rodata, ROM_BYTES, "use fewer selectors"),
    ] {
        ensure!(
            used <= size,
            "the routines need {used} bytes of {memory}, but there are {size}; {remedy}"
        );
    }
    Ok(assembly)
}
