//! The findings. `--json` prints these fields under these names, so they may only be added to.

use std::collections::BTreeMap;

use serde::Serialize;

/// The CPU cycles of one NTSC frame.
pub const FRAME_CYCLES: f64 = 29_780.0;

#[derive(Serialize)]
pub struct Report {
    pub version: &'static str,
    /// Each observation is of `draws` draws from this seed.
    pub seed: u16,
    pub draws: usize,
    pub selectors: Vec<SelectorReport>,
    /// The traps that lie between selectors.
    pub warnings: Vec<Warning>,
    pub generator: Cost,
    pub total: Memory,
}

#[derive(Serialize)]
pub struct SelectorReport {
    pub name: String,
    pub kind: &'static str,
    pub parameters: String,
    pub summary: String,
    pub plain_summary: String,
    pub guaranteed: Guarantees,
    pub observed: Behaviour,
    pub plain: Behaviour,
    pub cost: Cost,
    /// `None` when the plain draw takes more than a byte, which no kind offers.
    pub plain_cost: Option<Cost>,
    pub warnings: Vec<Warning>,
}

/// What holds for every seed. `None` promises nothing.
#[derive(Serialize)]
pub struct Guarantees {
    pub shortest_gap: Option<usize>,
    pub longest_gap: Option<usize>,
    pub longest_streak: Option<usize>,
    pub loop_draws: Option<usize>,
    /// For each outcome in order, the first draw that can give it, counting from 1.
    pub first_draw: Vec<Option<usize>>,
}

/// What one run showed. A gap is the number of other results between two alike.
#[derive(Serialize)]
pub struct Behaviour {
    pub outcomes: Vec<Outcome>,
    /// How often each length of gap occurred.
    pub gaps: Histogram,
    /// How often each length of run occurred.
    pub streaks: Histogram,
    pub shortest_gap: Option<usize>,
    pub longest_gap: Option<usize>,
    pub longest_streak: Option<usize>,
    /// `None` if the search gave up.
    pub loop_draws: Option<u128>,
    pub bytes_per_draw: f64,
    /// Whether every draw took exactly one byte of the generator.
    pub takes_one_byte: bool,
    pub first_draws: Vec<u16>,
}

pub type Histogram = BTreeMap<usize, usize>;

#[derive(Serialize)]
pub struct Outcome {
    pub value: u16,
    /// From 0 to 1.
    pub share: f64,
    pub shortest_gap: Option<usize>,
    pub longest_gap: Option<usize>,
}

/// The cycles of one draw, with `jsr` and `rts`, and the memory of all the routines.
#[derive(Serialize)]
pub struct Cost {
    pub mean_cycles: f64,
    /// Wherever the linker puts things.
    pub worst_cycles: u32,
    /// A sentence that qualifies `worst_cycles`.
    pub assumes: Option<String>,
    #[serde(flatten)]
    pub memory: Memory,
}

/// Bytes.
#[derive(Serialize)]
pub struct Memory {
    pub rom: usize,
    pub ram: usize,
    pub zeropage: usize,
}

#[derive(Serialize)]
pub struct Warning {
    pub trap: Trap,
    pub message: String,
}

#[derive(Serialize, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub enum Trap {
    ShortPeriod,
    NeverComes,
    CheaperNeighbour,
    /// A parameter does not do what it seems to.
    Surprise,
}
