//! How the lowering's time grows with the program.

use std::time::{Duration, Instant};

use anyhow::Result;
use nespick_cli::toolchain::Toolchain;
use nespick_lower::{Options, Target};

const SOURCE: &str = include_str!("../baselines/lowering.rs");
/// Enough copies of the source's `step` for about 3 KB, and ten times as many.
const COPIES: [u8; 2] = [22, 220];
const REPEATS: usize = 2;

/// A small and a large program of one shape.
pub struct Growth {
    pub shape: &'static str,
    /// The bytes of code of each, and the least time that it took to lower.
    pub sizes: Vec<(usize, Duration)>,
}

pub fn run() -> Result<Vec<Growth>> {
    let growth = |(shape, function): (&'static str, &str)| -> Result<Growth> {
        Ok(Growth {
            shape,
            sizes: COPIES
                .into_iter()
                .map(|copies| time(function, copies))
                .collect::<Result<_>>()?,
        })
    };
    [("many functions", "called"), ("one function", "step")].into_iter().map(growth).collect()
}

fn time(function: &str, copies: u8) -> Result<(usize, Duration)> {
    let calls: String = (1..=copies).map(|copy| format!("{function}::<{copy}>();")).collect();
    let main = format!("#[no_mangle] unsafe extern \"C\" fn main() -> ! {{ loop {{ {calls} }} }}");
    let source = format!("#![no_std]\n#![no_main]\n#![allow(warnings)]\n{SOURCE}{main}");
    let ir: String = Toolchain::get()?.source_to_ir(&source)?;
    let (mut bytes, mut least): (usize, Duration) = (0, Duration::MAX);
    for _ in 0..REPEATS {
        let start = Instant::now();
        bytes = nespick_lower::lower(&ir, &Options::new(Target::Cartridge))?.usage().code;
        least = least.min(start.elapsed());
    }
    Ok((bytes, least))
}
