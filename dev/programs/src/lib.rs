//! Runs one-file programs on the host and on the 6502, and compares what they put out.
//!
//! A program is a module with `pub fn run()`, which uses the functions in `prelude/`. If it also
//! has `pub fn nmi()`, that interrupts it every few instructions.

mod host;
mod nes;
pub mod random;

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result};

pub use host::run as run_on_host;
pub use nes::Cartridge;
pub use nespick_cli::build::Route;

const COMMON_PRELUDE: &str = include_str!("../prelude/common.rs");

/// One program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Program {
    /// The name of its file, without `.rs`.
    pub name: String,
    /// Its text.
    pub source: String,
}

/// What a program did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Trace {
    /// Its output.
    pub bytes: Vec<u8>,
    /// Whether it ended in the panic handler.
    pub panicked: bool,
}

/// What a program does on the host.
#[derive(Debug, Clone, Default)]
pub struct Expected {
    /// What it did.
    pub trace: Trace,
    /// The source line that put out each byte.
    lines: Vec<u32>,
}

/// How a program can go wrong on its way through the 6502.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// It did not become a ROM.
    Refused,
    /// It hung, or gave other output than on the host.
    Miscompiled,
}

/// A fault, and what is known about it.
#[derive(Debug, Clone)]
pub struct Failure {
    /// The program at fault.
    pub program: Program,
    /// Which kind it is.
    pub fault: Fault,
    /// The error, or the first difference.
    pub detail: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {:?}: {}", self.program.name, self.fault, self.detail)
    }
}

impl Program {
    /// Reads a program from a file.
    pub fn load(path: &Path) -> Result<Self> {
        let source: String =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { name: path.file_stem().unwrap_or_default().to_string_lossy().into(), source })
    }

    fn has_nmi(&self) -> bool {
        self.source.contains("pub fn nmi()")
    }
}

/// The folder of the corpus.
pub fn corpus_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/emulator/corpus")
}

/// The programs of the corpus, by name.
pub fn corpus() -> Result<Vec<Program>> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(corpus_folder())? {
        paths.push(entry?.path());
    }
    paths.sort();
    paths.iter().map(|path| Program::load(path)).collect()
}

/// Checks one program in a ROM of its own. With `keep`, its IR, assembly and ROM are left there.
pub fn check(
    program: &Program,
    expected: &Expected,
    route: Route,
    keep: Option<&Path>,
) -> Option<Failure> {
    check_together(slice::from_ref(program), slice::from_ref(expected), route, keep)
}

/// Checks programs, `per_rom` to a ROM, since rustc's start-up is a large part of the cost.
pub fn check_all(programs: &[Program], per_rom: usize, route: Route) -> Result<Vec<Failure>> {
    let expected: Vec<Expected> = run_on_host(programs)?;
    let groups: Vec<(&[Program], &[Expected])> =
        programs.chunks(per_rom).zip(expected.chunks(per_rom)).collect();
    let failures: Vec<Vec<Failure>> =
        nespick_harness::parallel::map(&groups, |&(programs, expected)| {
            let Some(mut together) = check_together(programs, expected, route, None) else {
                return Vec::new();
            };
            if programs.len() == 1 {
                return vec![together];
            }
            let mut alone: Vec<Failure> = programs
                .iter()
                .zip(expected)
                .filter_map(|(one, its)| check(one, its, route, None))
                .collect();
            // Programs may be too big to share a ROM, but sharing one must not change what they do.
            if alone.is_empty() && together.fault == Fault::Miscompiled {
                let names: Vec<&str> =
                    programs.iter().map(|program| program.name.as_str()).collect();
                together.detail += &format!(" (only in a ROM shared by {})", names.join(", "));
                alone.push(together);
            }
            alone
        });
    Ok(failures.concat())
}

fn check_together(
    programs: &[Program],
    expected: &[Expected],
    route: Route,
    keep: Option<&Path>,
) -> Option<Failure> {
    let failure = |program: &Program, fault: Fault, detail: String| -> Option<Failure> {
        Some(Failure { program: program.clone(), fault, detail })
    };
    let mut cartridge = match Cartridge::build(programs, route, keep) {
        Ok(cartridge) => cartridge,
        Err(error) => return failure(&programs[0], Fault::Refused, format!("{error:#}")),
    };
    for (index, (program, expected)) in programs.iter().zip(expected).enumerate() {
        let (trace, ending) = cartridge.run(&[index as u8], program.has_nmi());
        let details: Vec<String> = expected
            .difference(&trace)
            .into_iter()
            .chain(ending.err().map(|error| format!("{error:#}")))
            .collect();
        if !details.is_empty() {
            return failure(program, Fault::Miscompiled, details.join("; "));
        }
    }
    None
}

impl Expected {
    fn difference(&self, actual: &Trace) -> Option<String> {
        if self.trace == *actual {
            return None;
        }
        let same: usize =
            self.trace.bytes.iter().zip(&actual.bytes).take_while(|(a, b)| a == b).count();
        let from_there = |trace: &Trace| -> String {
            let bytes = trace.bytes[same..].iter().map(|byte| format!("{byte:02X}"));
            let ending: &str = if trace.panicked { "a panic" } else { "the end" };
            bytes.chain([ending.into()]).take(4).collect::<Vec<String>>().join(" ")
        };
        let place: String = match self.lines.get(same) {
            Some(line) => {
                let earlier: usize =
                    self.lines[..same].iter().filter(|other| *other == line).count();
                format!("byte {same} (line {line}, after {earlier} bytes from that line)")
            }
            None => format!("byte {same}"),
        };
        Some(format!(
            "from {place} the host gives {}, the 6502 {}",
            from_there(&self.trace),
            from_there(actual)
        ))
    }
}
