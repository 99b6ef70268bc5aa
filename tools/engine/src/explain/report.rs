//! The findings. `--json` prints these fields under these names, so they may only be added to.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::kinds::Warning;

/// All that `explain` found. docs/explain.md describes each field.
#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub(super) version: &'static str,
    /// Each observation is of `draws` draws from this seed.
    pub(super) seed: u16,
    pub(super) draws: usize,
    /// How long one player's play is.
    pub(super) play_draws: u16,
    pub(super) selectors: Vec<SelectorReport>,
    /// The traps that lie between selectors.
    pub(super) warnings: Vec<Warning>,
    pub(super) generator_name: String,
    /// What the generator guarantees when it is shared, and what it does not.
    pub(super) sharing: &'static str,
    /// `None` for the game's own.
    pub(super) generator: Option<Cost>,
    pub(super) total: Memory,
}

#[derive(Debug, Clone, Serialize)]
pub struct SelectorReport {
    pub name: String,
    pub kind: &'static str,
    pub parameters: String,
    #[serde(flatten)]
    pub study: Study,
    pub cost: Cost,
    /// `None` when the plain draw takes more than a byte.
    pub plain_cost: Option<Cost>,
}

/// How a selector feels.
#[derive(Debug, Clone, Serialize)]
pub struct Study {
    pub summary: String,
    pub plain_summary: String,
    /// Whether a draw depends on earlier ones. If not, its waits are those of memoryless draws.
    pub has_memory: bool,
    pub outcome_count: usize,
    /// Whether the lists of outcomes are cut short, and the gaps rounded down.
    pub abridged: bool,
    /// The result that a player waits for, if the other is only a miss.
    pub success: Option<u16>,
    pub guaranteed: Guarantees,
    pub observed: Behaviour,
    /// An even pick, on the spec's generator.
    pub plain: Behaviour,
    /// Independent draws of the same odds, on a large generator.
    pub memoryless: Behaviour,
    /// The draws that the search for a loop ran before it gave up, if it did.
    pub loop_searched: Option<usize>,
    /// With no state, each outcome's share of one draw over 65,535 states of the generator.
    pub from_random_state: Option<Vec<f64>>,
    /// The odds of the outcomes under each input that changes them.
    pub tables: Vec<OddsTable>,
    pub play: Compared<Play>,
    /// One for each outcome, or for each group where there are many.
    pub waits: Vec<Row>,
    pub warnings: Vec<Warning>,
    /// How many values the plain draw picks among.
    #[serde(skip)]
    pub tickets: usize,
    /// The labels of the first outcome and the last.
    #[serde(skip)]
    pub ends: [String; 2],
    /// The first draws, as a person reads them.
    #[serde(skip)]
    pub opening: Compared<Vec<Pick>>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Compared<T> {
    pub observed: T,
    pub memoryless: T,
}

#[derive(Debug, Clone, Serialize)]
pub struct OddsTable {
    pub title: String,
    pub odds: Vec<f64>,
}

#[derive(Debug, Clone)]
pub struct Pick {
    /// Its place among the outcomes.
    pub index: usize,
    pub label: String,
}

/// What holds for every seed. `None` promises nothing.
#[derive(Debug, Clone, Serialize)]
pub struct Guarantees {
    pub shortest_gap: Option<usize>,
    pub longest_gap: Option<usize>,
    pub longest_streak: Option<usize>,
    pub loop_draws: Option<usize>,
    /// For each outcome in order, the first draw that can give it, counting from 1.
    pub first_draw: Vec<Option<usize>>,
}

/// What one run showed. A gap is the number of other results between two alike.
#[derive(Debug, Clone, Serialize)]
pub struct Behaviour {
    pub outcomes: Vec<OutcomeSeen>,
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
    /// The tries, counting from 1, that gave the first successes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub first_successes: Vec<usize>,
}

pub type Histogram = BTreeMap<usize, usize>;

#[derive(Debug, Clone, Serialize)]
pub struct OutcomeSeen {
    pub value: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// From 0 to 1.
    pub share: f64,
    pub shortest_gap: Option<usize>,
    pub longest_gap: Option<usize>,
}

/// The worst that a player meets in one play.
#[derive(Debug, Clone, Serialize)]
pub struct Play {
    /// Draws in a row without some one outcome, or without a success.
    pub drought: Spread,
    pub streak: Spread,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Spread {
    /// Half of players meet no worse.
    pub typical: usize,
    /// 95% meet no worse.
    pub unlucky: usize,
}

/// An outcome, or neighbouring ones. Figures are for one of them, not for all together.
#[derive(Debug, Clone, Serialize)]
pub struct Row {
    pub label: String,
    pub outcomes: usize,
    pub odds: f64,
    pub share: f64,
    /// The least and the most.
    pub from_random_state: Option<[f64; 2]>,
    /// The first draw that can give it.
    pub first_draw: Option<usize>,
    #[serde(flatten)]
    pub wait: Compared<Wait>,
    /// False for a miss.
    #[serde(skip)]
    pub is_awaited: bool,
}

/// `None` is for a wait that did not end.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Wait {
    /// The draw by which half of players have had it.
    pub half_by: Option<usize>,
    /// The draw by which 95% have.
    pub most_by: Option<usize>,
    /// The longest stretch without it in a typical play.
    pub drought: usize,
}

/// The cycles of one draw, with `jsr` and `rts`, and the memory of all the routines.
#[derive(Debug, Clone, Serialize)]
pub struct Cost {
    pub mean_cycles: f64,
    /// Wherever the linker puts things.
    pub worst_cycles: u32,
    /// Sentences that qualify the cycles.
    pub assumes: Option<String>,
    #[serde(flatten)]
    pub memory: Memory,
}

/// Bytes.
#[derive(Debug, Clone, Serialize)]
pub struct Memory {
    pub rom: usize,
    pub ram: usize,
    pub zeropage: usize,
}
