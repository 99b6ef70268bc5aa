//! Compiles the C in `baselines/` with cc65.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use nespick::rule::fair16;
use nespick_harness::Labels;
use tempfile::TempDir;

use crate::bench::Bench;
use crate::cases::{self, Job};
use crate::setting::Form;

const CONFIG: &str = include_str!("../baselines/c.cfg");
const GENERATOR: &str = include_str!("../baselines/generator.h");
/// It gives the library's sequences.
pub const TUNED: &str = include_str!("../baselines/tuned.c");
/// It uses `rand()`.
pub const PLAIN: &str = include_str!("../baselines/plain.c");

/// Where cc65's own stack starts: the end of RAM.
const STACK: u16 = 0x0800;

/// Compiles `source` for one job. Every symbol's size is that of the segment `MEASURED`.
pub fn compile(form: Form, job: &Job, state_bytes: usize, source: &str) -> Result<Bench> {
    let scratch = TempDir::new()?;
    fs::write(scratch.path().join("job.c"), whole(form, job, state_bytes, source)?)?;
    fs::write(scratch.path().join("job.cfg"), CONFIG)?;
    let mut cl65 = Command::new("cl65");
    cl65.args("-t none -Oirs -C job.cfg -Ln job.labels -o job.bin job.c".split(' '));
    nespick_harness::output_of(cl65.current_dir(&scratch))?;

    let labels = Labels::parse(&fs::read_to_string(scratch.path().join("job.labels"))?)?;
    let in_c = labels.iter().filter_map(|(name, at)| Some((name.strip_prefix('_')?.into(), at)));
    let mut bench = Bench::of_rom(&fs::read(scratch.path().join("job.bin"))?, in_c.collect())?;
    // The stack pointer's name depends on cc65's version, and tuned code may not need it.
    if let Ok(pointer) = labels.address("c_sp").or_else(|_| labels.address("sp")) {
        bench.console.write(pointer, &STACK.to_le_bytes());
    }
    let size = usize::from(labels.address("__MEASURED_SIZE__")?);
    bench.sizes = bench.image.symbols.keys().map(|name| (name.clone(), size)).collect();
    Ok(bench)
}

/// `source`, after all that it needs defined.
pub fn whole(form: Form, job: &Job, state_bytes: usize, source: &str) -> Result<String> {
    let mask_for = |max: u32| -> u32 { (max + 1).next_power_of_two() - 1 };
    let limit: u32 = job.limit.context("this job has no C")?;
    let numbers = [
        (&*format!("KIND_{}", job.kind.to_uppercase()), 1),
        ("FAST", form.is_fast().into()),
        ("STATE_BYTES", state_bytes.max(1) as u32),
        ("LIMIT", limit),
        ("MASK", mask_for(limit - 1)),
    ]
    .iter()
    .chain(&job.sizes)
    // Without the suffix, cc65 takes a constant above 32,767 as a long.
    .map(|(name, size)| format!("#define {name} {size}{}\n", if *size > 0x7FFF { "u" } else { "" }))
    .collect::<String>();
    let tables: [(&str, Vec<u32>); 2] = [
        ("MIXED", fair16::TABLE.map(u32::from).into()),
        ("MASKS", (0..256).map(mask_for).collect()),
    ];
    let lists = tables.iter().chain(&job.lists);
    let lists = lists.map(|(name, list)| format!("#define {name} {}\n", cases::joined(list, ",")));
    Ok(numbers + &lists.collect::<String>() + GENERATOR + source)
}
