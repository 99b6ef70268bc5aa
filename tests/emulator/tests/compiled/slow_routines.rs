//! No selector's code reaches a multiply, divide or panic routine.

use nespick_cli::toolchain::Toolchain;
use nespick_engine::unit::Verb;
use nespick_lower::{Assembly, Options, Target};

use crate::selectors::{self, LISTS};

const PRELUDE: &str = "
#![no_std]
#![no_main]
#![allow(warnings)]
use core::hint::black_box;
use nespick::*;

#[no_mangle]
static mut panic_marker: u8 = 0;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop { unsafe { (&raw mut panic_marker).write_volatile(1) } }
}
";

pub fn is_arithmetic_helper(name: &str) -> bool {
    name.starts_with("rt_")
        && ["mul", "div", "rem"].iter().any(|operation| name.contains(operation))
}

/// The lowering emits a helper only if something calls it.
pub fn arithmetic_helpers(assembly: &Assembly) -> Vec<&str> {
    assembly
        .routines
        .iter()
        .map(|routine| &*routine.name)
        .filter(|name| is_arithmetic_helper(name))
        .collect()
}

fn panicking_routines(assembly: &Assembly) -> Vec<&str> {
    let marked = assembly
        .routines
        .iter()
        .filter(|routine| routine.uses.iter().any(|name| name == "panic_marker"));
    marked.map(|routine| &*routine.name).collect()
}

/// The IR of `items`, after all that a case's Rust needs.
pub fn ir_of(items: &str) -> String {
    let verbs = Vec::from_iter(Verb::ALL.iter().map(|verb| format!("{verb:?}"))).join(",");
    let registers = include_str!("registers.rs");
    let source = format!(
        "{PRELUDE}{LISTS}#[derive(Clone, Copy)] #[repr(u8)] pub enum Verb {{ {verbs} }}
         mod registers {{\n{registers}}}\nuse registers::Registers;\n{items}"
    );
    Toolchain::get().unwrap().source_with_library_to_ir(&source).unwrap()
}

fn compile(items: &str) -> Assembly {
    nespick_lower::lower(&ir_of(items), &Options::new(Target::Library)).unwrap()
}

/// The state and the generator are reached through pointers, so the optimiser knows nothing of them.
#[test]
fn no_selector_reaches_one() {
    let cases: Vec<_> = selectors::usual().into_iter().chain(selectors::edges()).collect();
    for cases in cases.chunks(10) {
        let mut items = String::new();
        for (index, case) in cases.iter().enumerate() {
            let generator = ["Fair16<Fast>", "Fair16<Small>", "Fair32"][index % 3];
            items += &format!(
                "mod m{index} {{ use super::*; {}
                 #[no_mangle] fn s{index}(it: &mut Selector, rng: &mut {generator}, array: &mut Array, bytes: &mut [u8], input: u16) {{
                     all(it, rng, array, bytes, input)
                 }} }}",
                case.rust
            );
        }
        let assembly = compile(&items);
        assert!(assembly.routines.len() >= cases.len());
        assert_eq!(arithmetic_helpers(&assembly), [""; 0]);
        assert_eq!(panicking_routines(&assembly), [""; 0]);
    }
}

#[test]
fn the_check_finds_each_kind() {
    let in_function =
        |body| compile(&format!("#[no_mangle] fn slow(a: u8, b: u8) -> u8 {{ {body} }}"));
    for body in ["a.wrapping_mul(b)", "a / (b | 1)", "a % (b | 1)"] {
        let assembly = in_function(body);
        assert!(
            !arithmetic_helpers(&assembly).is_empty() && panicking_routines(&assembly).is_empty(),
            "{body}"
        );
    }
    assert!(!panicking_routines(&in_function("[a, 2, 3][usize::from(b)]")).is_empty());
}
