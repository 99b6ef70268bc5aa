//! The README's draws through llvm-mos: the library's Rust, and the tuned C.
//!
//! No registry has llvm-mos, so its figures are kept in a file, which a run with the SDK rewrites.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use nespick_cli::build::link_with_llvm_mos;
use nespick_cli::toolchain::mos::{Program, Sdk};
use nespick_engine::compile;
use nespick_harness::parallel;
use nespick_lower::{Options, Target};

use crate::cases::{self, Case, Job};
use crate::run::Run;
use crate::setting::{PLAIN, USUAL};
use crate::{Bench, c, compare, rust};

/// Each job's type in Rust, and its draw.
const IN_RUST: [(&str, &str, &str); 11] = [
    ("generator", "()", "rng.next_byte()"),
    ("range 6", "()", "below::<6>(rng)"),
    ("lru 12, window 8", "Lru<12, 8>", "it.next(rng)"),
    ("ring-lru 22, window 4", "RingLru<22, 4>", "it.next(rng)"),
    ("no-repeat 9", "NoRepeat<9>", "it.next(rng)"),
    ("balancer 5", "Balancer", "it.next(rng)"),
    ("bag 7", "Bag<7>", "it.next(rng)"),
    ("history 7, depth 4, 6 rolls", "History<7, 4, 6>", "it.next(rng)"),
    ("weighted 40 25 12 10 6 4 2 1", "Weighted<8, Loot>", "it.next(rng)"),
    ("pity 5%", "Pity<5>", "it.next(rng)"),
    ("sweep 960", "Sweep<960>", "it.next()"),
];

/// Where the figures are kept.
pub fn path() -> PathBuf {
    crate::repository().join("tests/emulator/llvm-mos.tsv")
}

/// The mean cycles of each job's Rust and C: measured if the SDK is on the PATH, and otherwise as kept.
pub fn table() -> Result<String> {
    let Ok(sdk) = Sdk::find() else {
        eprintln!("llvm-mos is not on the PATH, so its figures are those of its last run.");
        return Ok(fs::read_to_string(path())?);
    };
    let cases: Vec<Case> = cases::selectors().concat();
    let lines = parallel::map(&IN_RUST, |&(job, type_name, draw)| {
        let case: Option<&Case> = cases.iter().find(|case| case.label == job);
        let [rust, c] =
            measure(&sdk, case, type_name, draw).with_context(|| format!("{job} on llvm-mos"))?;
        Ok(format!("{job}\t{rust:.1}\t{c:.1}\t{}\n", sdk.version))
    });
    Ok("job\trust_mean\ttuned_c_mean\tllvm\n".to_owned()
        + &lines.into_iter().collect::<Result<String>>()?)
}

/// Both must give the sequence of our export.
fn measure(sdk: &Sdk, case: Option<&Case>, type_name: &str, draw: &str) -> Result<[f64; 2]> {
    let spec = compare::spec(USUAL, PLAIN, case)?.context("the job has no spec")?;
    let unit = spec.units().remove(spec.selectors.len());
    let run = Run::of_unit(&mut Bench::new(&spec, &compile(&spec)?)?, &unit, 1.0)?;

    let ir: String = rust::to_ir(
        USUAL,
        &format!(
            "use nespick::*;
             list!(Loot = [40, 25, 12, 10, 6, 4, 2, 1]);
             #[no_mangle] #[link_section = \".zp\"]
             static mut pick_state: {type_name} = unsafe {{ core::mem::zeroed() }};
             #[no_mangle] unsafe extern \"C\" fn pick_next() -> impl Copy {{
                 let (it, rng) = (&mut pick_state, &mut rng_state);
                 {draw}
             }}
             #[no_mangle] extern \"C\" fn main() -> ! {{ loop {{}} }}"
        ),
    )?;
    let lowered = nespick_lower::lower(&ir, &Options::new(Target::Cartridge))?;
    let in_rust = run.repeat(&mut Bench::started(link_with_llvm_mos(&ir, &lowered)?)?)?;

    let job: Job = case.map_or_else(Job::generator, |case| case.job.clone());
    let source: String =
        c::whole(USUAL, &job, unit.state_bytes(), c::TUNED)? + "int main(void) { for (;;) {} }";
    let kept = vec!["pick_next", "pick_state", "rng_state"];
    let built = sdk.link(&Program { source: ("job.c", &source), kept, ..Program::default() })?;
    Ok([in_rust.mean, run.repeat(&mut Bench::started(built.linked)?)?.mean])
}
