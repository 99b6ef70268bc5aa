//! Writes the Rust program that gives each exported symbol a body.

use super::interface::{Function, Unit, Value, Width};

/// `explain` builds the same program for the host.
const PRELUDE: &str = "\
#![cfg_attr(target_os = \"none\", no_std, no_main)]
#![allow(warnings)]

use nespick::*;

#[cfg(target_os = \"none\")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
";

/// The program. Its `unsafe` rests on three things: all-zero bytes are a usable value of every
/// selector, `init` accepts any bytes, and callers do not re-enter a routine.
pub fn program(units: &[Unit]) -> String {
    units.iter().map(module).fold(PRELUDE.into(), |text, module| text + &module)
}

fn module(unit: &Unit) -> String {
    let Unit { name, rust_type, constructor, state_bytes, board_bytes, .. } = unit;
    let mut text = format!("\nmod {name}_unit {{\nuse super::*;\n");
    for (list, values) in &unit.lists {
        text += &format!("list!({list} = {values:?});\n");
    }
    text += &format!("type Own = {rust_type};\nconst _: Own = {constructor};\n");
    text += &format!("const _: () = assert!(size_of::<Own>() == {state_bytes});\n");
    if unit.zeropage {
        text += "#[cfg_attr(target_os = \"none\", link_section = \".zp\")]\n";
    }
    text += &format!(
        "#[no_mangle]\npub static mut {name}_state: Own = unsafe {{ core::mem::zeroed() }};\n"
    );
    let mut bindings = format!("let state = unsafe {{ &mut {name}_state }};\n");
    if *board_bytes != 0 {
        text += &format!(
            "#[no_mangle]\nstatic mut {name}_board: [u8; {board_bytes}] = [0; {board_bytes}];\n"
        );
        bindings += &format!("let board = unsafe {{ &{name}_board }};\n");
    }
    text.extend(unit.functions.iter().map(|entry| function(name, entry, &bindings)));
    text + "}\n"
}

fn function(unit: &str, function: &Function, bindings: &str) -> String {
    let Function { verb, input, output, body, .. } = function;
    let rust_type = |value: &Value| if value.width == Width::Byte { "u8" } else { "u16" };
    let parameter: String =
        input.iter().map(|value| format!("{}: {}", value.text, rust_type(value))).collect();
    let result: &str = output.as_ref().map_or("()", rust_type);
    // Routines that run seldom call the generator, to be small. The rest have it inlined.
    let generator: &str = if body.contains("inlined") {
        "let inlined = unsafe { &mut rng_unit::rng_state };\n"
    } else {
        "let called = &mut || rng_unit::rng_next();\n"
    };
    format!(
        "#[no_mangle]\n#[inline(never)]\npub extern \"C\" fn {unit}_{verb}({parameter}) -> {result} {{\n\
         {bindings}{generator}{body}\n}}\n"
    )
}
