//! The benchmark: our routines beside hand-written assembly and C.

mod bench;
mod by_hand;
mod c;
pub mod cases;
pub mod compare;
pub mod free_cells;
mod game;
pub mod llvm_mos;
pub mod lowering;
pub mod ordinary;
pub mod record;
pub mod report;
mod run;
pub mod runs;
mod rust;
pub mod script;
pub mod setting;
mod shuffle;
pub mod sides;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nespick_engine::measure::Cost;
use nespick_harness::parallel;
use nespick_lower::{Assembly, Memory, Routine};

pub use bench::Bench;
use cases::Case;
pub use game::{encode, outside_arrays};
use setting::{FORMS, Form, OPTIONS, Options};

/// What one routine costs when nothing crosses a page.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Figures {
    pub min: u32,
    pub mean: f64,
    pub worst: u32,
    /// Its code and tables, without the generator's tables.
    pub rom: usize,
    /// The state and temporaries that it names, without the generator's state.
    pub ram: usize,
}

impl Figures {
    fn of(cost: &Cost) -> Self {
        Self { min: cost.min, mean: cost.mean, worst: cost.worst, ..Self::default() }
    }

    /// The mean, the worst case and the ROM.
    pub fn compared(self) -> [f64; 3] {
        [self.mean, self.worst.into(), self.rom as f64]
    }

    /// The figures of the calls that were seen.
    fn observed(cycles: &[u32]) -> Self {
        Self {
            min: cycles.iter().copied().min().unwrap_or(0),
            mean: cycles.iter().copied().map(f64::from).sum::<f64>() / cycles.len() as f64,
            worst: cycles.iter().copied().max().unwrap_or(0),
            ..Self::default()
        }
    }

    /// Adds the memory of the routine `symbol`, and of all that it calls but a `next` or `stir`, which has a row
    /// of its own.
    fn with_memory(mut self, assembly: &Assembly, symbol: &str) -> Self {
        let mut routines: Vec<&Routine> = reached_from(assembly, symbol);
        routines.retain(|routine| {
            routine.name == symbol || !matches!(&*routine.name, "rng_next" | "rng_stir" | "s0_next")
        });
        self.rom = routines.iter().map(|routine| routine.bytes).sum();
        for datum in &assembly.data {
            // Only the generator's tables are aligned.
            let is_generator: bool = datum.name == "rng_state" || datum.align >= 256;
            if !is_generator && routines.iter().any(|routine| routine.uses.contains(&datum.name)) {
                *if datum.memory == Memory::Rom { &mut self.rom } else { &mut self.ram } +=
                    datum.bytes;
            }
        }
        self
    }
}

/// One routine, done in each way.
#[derive(Debug, Clone)]
pub struct Row {
    pub form: Form,
    pub options: Options,
    pub job: String,
    /// The end of its symbol.
    pub routine: &'static str,
    pub ours: Figures,
    /// It is missing for the scan, and for the start of exported free cells.
    pub by_hand: Option<Figures>,
    /// Tuned, then plain, where there is C and it was asked for.
    pub c: Option<[Figures; 2]>,
    /// Ours, as ca65 source.
    pub code: String,
}

/// The most that we aim to take of each [compared](Figures::compared) figure, as a ratio to
/// hand-written code.
pub const AIMS: [f64; 3] = [1.03, 1.10, 1.10];

impl Row {
    /// Whether a game calls it for each result.
    pub fn is_draw(&self) -> bool {
        ["next", "pick", "move"].contains(&self.routine)
    }

    /// Whether it meets each of [`AIMS`].
    pub fn is_close(&self) -> Option<[bool; 3]> {
        let (ours, by_hand) = (self.ours.compared(), self.by_hand?.compared());
        Some([0, 1, 2].map(|index| ours[index] <= by_hand[index] * AIMS[index] + 1e-6))
    }

    /// The four things that tell it from other rows.
    pub fn name(&self) -> String {
        format!("{} {} ({}, {})", self.job, self.routine, self.form, self.options)
    }
}

/// Measures the jobs whose names contain `filter` in each of `settings`, and checks that the
/// baselines give our sequences.
pub fn run(filter: &str, settings: &[(Form, Options)], with_c: bool) -> Result<Vec<Row>> {
    let mut tasks: Vec<(Form, Options, Task)> = Vec::new();
    for &(form, options) in settings {
        let is_plain: bool = options == setting::PLAIN;
        let sizes: usize = if is_plain { usize::MAX } else { 1 };
        let cases = cases::selectors().into_iter().flat_map(|rule| rule.into_iter().take(sizes));
        let in_rust =
            [Task::Shuffle, Task::Playouts].into_iter().filter(|_| is_plain && !form.is_wide());
        let all = [Task::Generator].into_iter().chain(cases.map(Task::Selector)).chain(in_rust);
        tasks.extend(
            all.filter(|task| task.name().contains(filter)).map(|task| (form, options, task)),
        );
    }
    let parts: Vec<Result<Vec<Row>>> = parallel::map(&tasks, |&(form, options, ref task)| {
        let with_c: bool = with_c && options == setting::PLAIN && !form.is_wide();
        let rows: Result<Vec<Row>> = match task {
            Task::Generator => compare::run(form, options, None, with_c),
            Task::Selector(case) => compare::run(form, options, Some(case), with_c),
            Task::Shuffle => shuffle::run(form, with_c),
            Task::Playouts => free_cells::run(form, with_c),
        };
        rows.with_context(|| format!("in {} ({form}, {options})", task.name()))
    });
    let faults: Vec<String> =
        parts.iter().filter_map(|it| Some(format!("{:#}", it.as_ref().err()?))).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(parts.into_iter().flatten().flatten().collect())
}

enum Task {
    Generator,
    Selector(Case),
    Shuffle,
    Playouts,
}

impl Task {
    fn name(&self) -> &str {
        match self {
            Self::Generator => "generator",
            Self::Selector(case) => &case.label,
            Self::Shuffle => "shuffle",
            Self::Playouts => "playouts",
        }
    }
}

/// Every form with every option that bears on it.
pub fn all_settings() -> Vec<(Form, Options)> {
    let all = OPTIONS.iter().flat_map(|&options| FORMS.map(|form| (form, options)));
    all.filter(|(form, options)| !(form.is_wide() && options.calls_generator)).collect()
}

/// The routine `symbol`, and every routine that it can reach by direct calls.
pub fn reached_from<'a>(assembly: &'a Assembly, symbol: &str) -> Vec<&'a Routine> {
    let (mut reached, mut waiting): (Vec<&Routine>, Vec<&str>) = (Vec::new(), vec![symbol]);
    while let Some(name) = waiting.pop() {
        let is_new: bool = reached.iter().all(|routine| routine.name != name);
        if let Some(routine) =
            assembly.routines.iter().find(|routine| is_new && routine.name == name)
        {
            reached.push(routine);
            waiting.extend(routine.calls.iter().map(String::as_str));
        }
    }
    reached
}

/// The routine `symbol` alone, as ca65 source.
fn code_of(assembly: &Assembly, symbol: &str) -> String {
    let text: String = assembly.to_ca65(|_| Vec::new());
    let start = format!(".proc {symbol}");
    let lines = text.lines().skip_while(|line| *line != start);
    lines.take_while(|line| *line != ".endproc").flat_map(|line| [line, "\n"]).collect()
}

/// The root of the repository.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
