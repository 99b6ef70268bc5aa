//! Prints the benchmark, and can refresh the checked-in figures.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use nespick::rule::fair32::LONGEST_RUNS;
use nespick_bench::report::{self, Table};
use nespick_bench::runs::{self, Runs};
use nespick_bench::setting::{Form, Options};
use nespick_bench::{self as bench, Row, llvm_mos, lowering, ordinary, record};

/// Measures nespick's routines beside hand-written assembly and cc65 C.
#[derive(Parser)]
struct Args {
    /// Also rewrite tests/emulator/cycles.tsv and the tables in docs/cycles.md and README.md
    #[arg(long, conflicts_with_all = ["job", "setting"])]
    refresh: bool,
    /// List every routine of the jobs whose names contain this, such as `ring-lru`, `playouts` or
    /// nothing. `ordinary` gives the Rust beside cc65, `llvm-mos` that compiler's figures, and `runs` checks the longest runs of fair32
    job: Option<String>,
    /// With JOB, only the settings whose names contain this, such as `fair16 fast` or `instances`
    #[arg(default_value = "")]
    setting: String,
    /// With JOB, also print our code for each routine that misses an aim
    #[arg(long, requires = "job")]
    code: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    match args.job.as_deref() {
        None => run_all(args.refresh)?,
        Some("runs") => {
            let found: Runs = runs::longest(0..256, runs::LAP);
            ensure!(found == LONGEST_RUNS, "LONGEST_RUNS must be {found:?}");
            println!("The longest runs of fair32 are {found:?}, as the library says.");
        }
        Some("llvm-mos") => print!("{}", llvm_mos::table()?),
        Some("ordinary") => {
            println!("{}", report::ordinary(&ordinary::run()?).text);
            println!(
                "A mostly zero static of 800 bytes takes {} of ROM.",
                ordinary::sparse_static_rom()?
            );
        }
        Some(job) => {
            let mut settings: Vec<(Form, Options)> = bench::all_settings();
            settings.retain(|(form, options)| format!("{form}, {options}").contains(&args.setting));
            let rows: Vec<Row> = bench::run(job, &settings, false)?;
            ensure!(
                !rows.is_empty(),
                "no row has such a name; tests/emulator/cycles.tsv lists them"
            );
            print!("{}", report::all(&rows).text);
            for row in rows.iter().filter(|row| args.code && row.is_close() != Some([true; 3])) {
                println!("\n; {}\n{}", row.name(), row.code);
            }
        }
    }
    Ok(())
}

fn run_all(refreshes: bool) -> Result<()> {
    eprintln!("Compiling and measuring. The whole benchmark takes a few minutes.");
    let rows: Vec<Row> = bench::run("", &bench::all_settings(), true)?;
    let peer: String = llvm_mos::table()?;
    let headline: Table = report::headline(&rows, &peer);
    let ordinary: Vec<ordinary::Row> = ordinary::run()?;
    let tables: [Table; 5] = [
        report::draws(&rows),
        report::options(&rows),
        report::closeness(&rows),
        report::behind(&rows),
        report::ordinary(&ordinary),
    ];
    for table in tables.iter().chain([&headline]) {
        println!("{}\n\n{}", table.title, table.text);
    }
    if refreshes {
        fs::write(record::path(), record::table(&rows, &ordinary))?;
        fs::write(llvm_mos::path(), peer)?;
        refresh("docs/cycles.md", &tables)?;
        refresh("README.md", &[headline])?;
        println!("Refreshed tests/emulator/cycles.tsv, docs/cycles.md and README.md.");
    } else {
        let times: Table = report::lowering(&lowering::run()?);
        println!("{}\n\n{}\ndocs/cycles.md has the method.", times.title, times.text);
    }
    Ok(())
}

fn refresh(page: &str, tables: &[Table]) -> Result<()> {
    let path: PathBuf = bench::repository().join(page);
    let text: String =
        tables.iter().try_fold(fs::read_to_string(&path)?, |text, table| table.place_in(&text))?;
    Ok(fs::write(path, text)?)
}
