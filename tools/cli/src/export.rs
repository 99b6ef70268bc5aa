//! `nespick export`: a spec to the files for a game in assembly, C or NESFab.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nespick_engine::export::{self, File, SYNTAXES, Syntax};
use nespick_engine::{Built, Spec};

use crate::output::{self, Staged};
use crate::{help, spec_file};

/// The arguments of `nespick export`.
#[derive(Debug, clap::Args)]
#[command(after_help = help::spec_keys())]
pub struct Args {
    /// The TOML file that describes the selectors
    pub spec: PathBuf,
    /// The folder for the files
    #[arg(short, long, value_name = "DIR")]
    pub out: PathBuf,
    /// The game's assembler. ca65 and llvm-mos come with a header for C, and asm6 serves NESmaker
    #[arg(long, ignore_case = true, default_value = SYNTAXES[0].name, value_parser = syntaxes())]
    pub syntax: &'static Syntax,
    /// Write nothing, and fail if the files are not what the spec gives
    #[arg(long)]
    pub check: bool,
    /// Replace files that are not an earlier export with this prefix
    #[arg(long)]
    pub force: bool,
}

fn syntaxes() -> impl TypedValueParser<Value = &'static Syntax> {
    PossibleValuesParser::new(SYNTAXES.map(|syntax| PossibleValue::new(syntax.name))).try_map(
        |name| {
            SYNTAXES
                .into_iter()
                .find(|it| it.name.eq_ignore_ascii_case(&name))
                .ok_or("no such assembler")
        },
    )
}

/// Writes or checks the files, and prints what they cost.
pub fn run(args: &Args) -> Result<()> {
    let spec: Spec = spec_file::load(&args.spec)?;
    let located = |error| spec_file::locate(&args.spec, error);
    let built = Built::new(&spec).map_err(located)?;
    let files: Vec<File> =
        export::files(&spec, &built.assembly, &built.costs, args.syntax).map_err(located)?;
    if args.check {
        return check(&files, &args.out);
    }

    for file in files.iter().filter(|_| !args.force) {
        let is_earlier = |text: &str| export::is_earlier_output(text, &spec.prefix);
        let what = format!("an earlier export with prefix = {:?}", spec.prefix);
        output::check_replaceable(&args.out.join(file.name), &what, is_earlier)?;
    }
    let placed = files.iter().map(|file| (args.out.join(file.name), &file.text));
    let staged = Staged::new(&Vec::from_iter(placed))?;
    // Printed first, so that a command that fails here has changed nothing.
    output::print(&built.summary(&spec))?;
    staged.commit()?;
    output::remark(format!("Wrote {} in {}", names(&files), args.out.display()));
    Ok(())
}

fn check(files: &[File], folder: &Path) -> Result<()> {
    let mut faults: Vec<String> = Vec::new();
    for file in files {
        let path: PathBuf = folder.join(file.name);
        match fs::read(&path) {
            Ok(bytes) => faults.extend(
                first_difference(&String::from_utf8_lossy(&bytes), &file.text)
                    .map(|line| format!("{} differs at line {line}", path.display())),
            ),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                faults.push(format!("{} is missing", path.display()));
            }
            Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display()))?,
        }
    }
    ensure!(faults.is_empty(), "{}; export again, without --check", faults.join(", "));
    output::print(&format!("{} in {} are what the spec gives.", names(files), folder.display()))
}

/// Line ends do not count, since git on Windows changes them.
fn first_difference(found: &str, wanted: &str) -> Option<usize> {
    let alike: usize = found.lines().zip(wanted.lines()).take_while(|(a, b)| a == b).count();
    (!found.lines().eq(wanted.lines())).then_some(alike + 1)
}

fn names(files: &[File]) -> String {
    Vec::from_iter(files.iter().map(|file| file.name)).join(", ")
}
