//! Sets `cfg(llvm_mos)` if its SDK is on the PATH. The tests that need it are otherwise ignored.

use std::process::Command;

fn main() {
    println!("cargo::rerun-if-env-changed=PATH");
    println!("cargo::rustc-check-cfg=cfg(llvm_mos)");
    if Command::new("mos-nes-nrom-clang").arg("--version").output().is_ok() {
        println!("cargo::rustc-cfg=llvm_mos");
    }
}
