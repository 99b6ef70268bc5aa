//! Keeps the convention between Rust and assembly the same as on the stock route.
//!
//! That has all bytes in A, X and Y. llvm-mos agrees on the first two bytes of numbers, but has a
//! third, and any pointer, in the zero page.

use anyhow::{Result, ensure};
use nespick_lower::assembly::Crossing;

/// The routine that converts for `crossing`, if it needs one. The IR's symbol must then end in `.mos`.
pub fn thunk(crossing: &Crossing) -> Result<Option<String>> {
    let Crossing { name, is_rust, bytes, pointer_at, gives_pointer, is_by_pointer } = crossing;
    let [to_assembly, to_rust]: [&[&str]; 2] = match (pointer_at, bytes) {
        (Some(0), _) => [&["tay", "lda __rc2", "ldx __rc3"], &["sta __rc2", "stx __rc3", "tya"]],
        (Some(_), _) => [&["ldx __rc2", "ldy __rc3"], &["stx __rc2", "sty __rc3"]],
        (None, 3) => [&["ldy __rc2"], &["sty __rc2"]],
        (None, _) if *gives_pointer => [&[], &[]],
        (None, _) => return Ok(None),
    };
    ensure!(
        !is_by_pointer,
        "a call between Rust and assembly through a pointer to `{}` passes a pointer or a third \
         byte, which llvm-mos cannot convert; call it by name, or put those in a static",
        nespick_lower::source_name(name)
    );
    let in_ir = format!("{name}.mos");
    let (label, callee, arguments, result) = match is_rust {
        true => (name, &in_ir, to_rust, "lda __rc2\nldx __rc3"),
        false => (&in_ir, name, to_assembly, "sta __rc2\nstx __rc3"),
    };
    let call: String = match gives_pointer {
        true => format!("jsr \"{callee}\"\n{result}\nrts"),
        false => format!("jmp \"{callee}\""),
    };
    Ok(Some(format!(".globl \"{label}\"\n\"{label}\":\n{}\n{call}\n", arguments.join("\n"))))
}
