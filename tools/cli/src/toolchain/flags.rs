//! The optimisation settings that give the lowering its best input.

/// For every crate of a program.
pub const PROGRAM: &[&str] = &[
    "-Copt-level=s",
    "-Cllvm-args=-indvars-widen-indvars=false",
    "-Cllvm-args=-disable-licm-promotion",
    "-Cllvm-args=-enable-load-pre=false",
    "-Cllvm-args=-disable-loop-idiom-all",
    "-Cllvm-args=-disable-lftr",
    "-Cllvm-args=-replexitval=never",
];

/// For `core`. A change here makes every user compile it again.
pub const SYSROOT: &[&str] = &["-Copt-level=s"];
