//! The code that a game has around its selectors, in Rust and in cc65 C.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use nespick_cli::build::link_cartridge;
use nespick_cli::toolchain::Toolchain;
use nespick_harness::parallel;
use nespick_lower::{Options, Target};

use crate::bench::Bench;
use crate::cases::Job;
use crate::setting::USUAL;
use crate::{Figures, c, rust};

const RUST: &str = include_str!("../baselines/ordinary.rs");
const C: &str = include_str!("../baselines/ordinary.c");
const CALLS: usize = 24;
/// What the linker puts where there is no code or data.
const UNUSED_ROM: u8 = 0xFF;

/// Each job's name, its function in the Rust, and the size of its two arrays.
const JOBS: [(&str, &str, u16); 18] = [
    ("fill 255 bytes", "fill", 255),
    ("fill 256 bytes", "fill", 256),
    ("fill 700 bytes", "fill", 700),
    ("copy 64 bytes", "copy", 64),
    ("copy 700 bytes", "copy", 700),
    ("copy up to 511 bytes", "copy_some", 512),
    ("move 668 bytes up by 32", "scroll", 700),
    ("`i16 / 16`", "sixteenth", 1),
    ("`u8 * u8`", "product", 1),
    ("`u16 / u8`", "quotient", 1),
    ("five digits of a `u16`", "digits", 5),
    ("decode runs into 700 bytes", "run_lengths", 700),
    ("add up 200 bytes", "checksum", 200),
    ("sort 16 bytes", "sort", 16),
    ("move 16 actors", "move_actors", 80),
    ("test 16 actors for a hit", "collisions", 80),
    ("`Lru<12, 8>` in `[Enemy; 8]`", "enemies_8", 120),
    ("`Lru<12, 8>` in `[Enemy; 32]`", "enemies_32", 480),
];

/// One job in both languages.
#[derive(Debug, Clone)]
pub struct Row {
    pub job: &'static str,
    pub ours: Figures,
    pub c: Figures,
}

/// Runs every job on the same random inputs in both languages, and checks that they agree.
pub fn run() -> Result<Vec<Row>> {
    let row = |&(job, function, bytes): &(&'static str, &str, u16)| -> Result<Row> {
        let entry = format!(
            "#[no_mangle] unsafe extern \"C\" fn run(input: u16) -> u16 {{ {function}(input) }}"
        );
        let (assembly, mut ours) =
            rust::compile(USUAL, ("BYTES", bytes.into()), &format!("{RUST}{entry}"))?;
        let source = format!("#define JOB_{}\n{C}", function.to_uppercase());
        let sizes = Job::new("ordinary", &[("BYTES", bytes.into())]).in_c_too(1);
        let mut c: Bench = c::compile(USUAL, &sizes, 0, &source)?;
        let (outputs, ours) = play(&mut ours, function, bytes.into())?;
        let (c_outputs, c) = play(&mut c, function, bytes.into())?;
        ensure!(outputs == c_outputs, "the Rust and the C give different results");
        Ok(Row { job, ours: ours.with_memory(&assembly, "run"), c })
    };
    parallel::map(&JOBS, |job| row(job).with_context(|| format!("in {}", job.0)))
        .into_iter()
        .collect()
}

fn play(bench: &mut Bench, function: &str, bytes: usize) -> Result<(Vec<u8>, Figures)> {
    let (mut dice, mut outputs, mut cycles) = (Rng::with_seed(1), Vec::new(), Vec::new());
    bench.write("rng_state", &[0xEF, 0xBE])?;
    for _ in 0..CALLS {
        let [mut from, to]: [Vec<u8>; 2] =
            [(); 2].map(|()| (0..bytes).map(|_| dice.u8(..)).collect());
        if function == "run_lengths" {
            write_runs(&mut from, &mut dice);
        }
        bench.write("from", &from)?;
        bench.write("to", &to)?;
        let result = bench.call("run", dice.u16(..))?;
        outputs.extend([result.registers.a, result.registers.x]);
        outputs.extend(bench.read("to", bytes)?);
        cycles.push(result.cycles);
    }
    Ok((outputs, Figures::observed(&cycles)))
}

/// Sets the counts of runs that together are as long as `pairs`, and the 0 that ends them.
fn write_runs(pairs: &mut [u8], dice: &mut Rng) {
    let mut left: usize = pairs.len();
    for count in pairs.iter_mut().step_by(2) {
        *count = dice.usize(1..=16).min(left) as u8;
        left -= usize::from(*count);
    }
}

/// The ROM that a cartridge spends on a static of 800 bytes, of which 8 are not zero.
pub fn sparse_static_rom() -> Result<usize> {
    let rom = |value: u8| -> Result<usize> {
        let source = format!(
            "#![no_std]\n#![no_main]\n#![allow(warnings)]\n\
             static mut LEVEL: [u8; 800] = {{ let (mut all, mut i) = ([0; 800], 0);\n\
                 while i < 4 {{ all[i] = {value}; all[500 + i] = {value}; i += 1; }} all }};\n\
             #[no_mangle] unsafe extern \"C\" fn main() -> ! {{\n\
                 loop {{ core::hint::black_box(&mut LEVEL); }} }}\n\
             #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }}"
        );
        let ir: String = Toolchain::get()?.source_to_ir(&source)?;
        let assembly = nespick_lower::lower(&ir, &Options::new(Target::Cartridge))?;
        let image: Vec<u8> = link_cartridge("sparse.nes", &assembly)?.image;
        Ok(image.iter().filter(|&&byte| byte != UNUSED_ROM).count())
    };
    Ok(rom(7)?.saturating_sub(rom(0)?))
}
