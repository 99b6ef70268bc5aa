//! Compares programs on the 6502 with the host, from the command line.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::slice;

use anyhow::{Context, Result};
use clap::Parser;
use nespick_programs::random;
use nespick_programs::{self as programs, Failure, Program, Route};

/// Where sources, IR, assembly and ROMs are left.
const KEEP: &str = "build/programs";
const PER_HOST_RUN: usize = 60;

/// Runs Rust programs on the host and on the 6502, and compares their output.
#[derive(Parser)]
struct Args {
    /// What turns the Rust into 6502
    #[arg(long, global = true, value_enum, default_value_t)]
    toolchain: Route,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Checks the whole corpus
    Corpus,
    /// Checks programs singly, and leaves their .ll, .s and .nes in build/programs
    Run {
        /// A name in the corpus, the path of a .rs file, or the seed of a random program
        #[arg(required = true)]
        programs: Vec<String>,
    },
    /// Checks random programs
    Random {
        /// How many
        count: u64,
        /// The first seed
        #[arg(long, default_value_t = 0)]
        from: u64,
    },
    /// Shrinks a failing random program into build/programs, ready to join the corpus
    Reduce { seed: u64 },
}

fn main() -> Result<ExitCode> {
    let Args { toolchain: route, action } = Args::parse();
    let failures: usize = match action {
        Action::Corpus => report(&programs::check_all(&programs::corpus()?, 1, route)?),
        Action::Run { programs } => {
            programs.iter().map(|name| run(&find(name)?, route)).sum::<Result<usize>>()?
        }
        Action::Random { count, from } => check_random(from, count, route)?,
        Action::Reduce { seed } => reduce(seed, route)?,
    };
    println!("{failures} failed");
    Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn report(failures: &[Failure]) -> usize {
    failures.iter().for_each(|failure| println!("{failure}"));
    failures.len()
}

fn find(name: &str) -> Result<Program> {
    match name.trim_start_matches("random_").parse::<u64>() {
        Ok(seed) => Ok(random::program(seed)),
        Err(_) if name.ends_with(".rs") => Program::load(Path::new(name)),
        Err(_) => Program::load(&programs::corpus_folder().join(format!("{name}.rs"))),
    }
}

fn check(program: &Program, route: Route, keep: Option<&Path>) -> Result<Option<Failure>> {
    let expected = programs::run_on_host(slice::from_ref(program))?;
    Ok(programs::check(program, &expected[0], route, keep))
}

fn save(program: &Program) -> Result<PathBuf> {
    fs::create_dir_all(KEEP)?;
    let path: PathBuf = Path::new(KEEP).join(format!("{}.rs", program.name));
    fs::write(&path, &program.source)?;
    Ok(path)
}

fn run(program: &Program, route: Route) -> Result<usize> {
    println!("Keeping {}", save(program)?.with_extension("*").display());
    Ok(report(check(program, route, Some(Path::new(KEEP)))?.as_slice()))
}

fn check_random(from: u64, count: u64, route: Route) -> Result<usize> {
    let (end, mut failures): (u64, usize) = (from.saturating_add(count), 0);
    for first in (from..end).step_by(PER_HOST_RUN) {
        let batch: Vec<Program> = (first..end).take(PER_HOST_RUN).map(random::program).collect();
        failures += report(&programs::check_all(&batch, random::PER_ROM, route)?);
        eprintln!("{} of {count} checked, {failures} failed", first - from + batch.len() as u64);
    }
    Ok(failures)
}

fn reduce(seed: u64, route: Route) -> Result<usize> {
    let original: Failure =
        check(&random::program(seed), route, None)?.context("this program does not fail")?;
    println!("{original}");
    let named = |source: &str| Program { name: format!("reduced_{seed}"), source: source.into() };
    let smallest = random::reduce(random::generate(seed), |source| {
        let failure: Option<Failure> = check(&named(source), route, None).ok().flatten();
        let same: bool = failure.is_some_and(|failure| failure.fault == original.fault);
        // Saved at every step, so that a long reduction can be interrupted.
        if same && save(&named(source)).is_ok() {
            eprint!("{} ", source.len());
        }
        same
    });
    eprintln!();
    let path: PathBuf = save(&named(&smallest.to_string()))?;
    Command::new("rustfmt")
        .arg("--edition=2021")
        .arg(&path)
        .status()
        .context("cannot run rustfmt")?;
    run(&Program::load(&path)?, route)
}
