//! The optimisation settings that give the lowering its best input.

/// For every crate of a program.
pub const PROGRAM: &[&str] = &[
    "-Copt-level=s",
    // Loop counters stay 8 bits wide, and keep the tests and final values that the source gave them.
    "-Cllvm-args=-indvars-widen-indvars=false",
    "-Cllvm-args=-disable-lftr",
    "-Cllvm-args=-replexitval=never",
    // With three registers, a static is better left in memory than carried round a loop.
    "-Cllvm-args=-disable-licm-promotion",
    "-Cllvm-args=-enable-load-pre=false",
    // A short indexed loop is several times quicker than `memmove`.
    "-Cllvm-args=-disable-loop-idiom-all",
    // Testing a table's entry is not to become a test of its index, which would then stay alive.
    "-Cllvm-args=-instcombine-maxarray-size=0",
];

/// For `core`. A change here makes every user compile it again.
pub const SYSROOT: &[&str] = &["-Copt-level=s"];
