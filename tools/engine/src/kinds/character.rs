//! What follows from a selector's parameters alone: its odds, promises and traps.

use serde::Serialize;

use crate::spec::{Generator, Items};

/// A selector as `explain` describes it, when played as [`Kind::draw`](super::Kind::draw) plays it.
#[derive(Debug, Clone, PartialEq)]
pub struct Character {
    /// What it does, for a designer.
    pub summary: String,
    /// The distinct results, in order. There is at least one.
    pub outcomes: Vec<Outcome>,
    /// The odds of `outcomes` under each input that changes them, with a title for each.
    pub tables: Vec<(String, Vec<f64>)>,
    /// What a plain draw picks evenly among, in place of this selector.
    pub tickets: Vec<u16>,
    /// Says what that plain draw is.
    pub plain_summary: String,
    /// The one result that a player waits for, if the other is only a miss.
    pub success: Option<u16>,
    /// What holds for every seed.
    pub promises: Promises,
    /// Whether going round one fixed loop is its purpose, and so no trap.
    pub loops_by_design: bool,
}

/// One result.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    /// As the routine gives it.
    pub value: u16,
    /// Its name, or the negative number that it stands for.
    pub label: Option<String>,
    /// Its share of the draws in the long run, on a perfect generator.
    pub odds: f64,
    /// The first draw that can give it, counting from 1.
    pub first_draw: Option<usize>,
}

/// A gap is the number of other results between two alike. `None` promises nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Promises {
    /// Never 0.
    pub shortest_gap: Option<usize>,
    /// Of the success, if there is one.
    pub longest_gap: Option<usize>,
    /// Of the success, if there is one.
    pub longest_streak: Option<usize>,
    /// The draws after which the results repeat.
    pub loop_draws: Option<usize>,
}

/// What a long run showed, for the traps that parameters alone cannot tell.
#[derive(Debug, Clone, Copy)]
pub struct Seen {
    /// Whether a result came twice running.
    pub repeats: bool,
    /// What the run drew from.
    pub generator: &'static Generator,
}

/// Something that a designer would not expect.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Warning {
    /// What sort of thing.
    pub trap: Trap,
    /// A sentence or two.
    pub message: String,
}

/// The sorts of [`Warning`]. `explain --json` prints these names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trap {
    /// The results repeat soon.
    ShortPeriod,
    /// An outcome is never given.
    NeverComes,
    /// A small change would save cycles.
    CheaperNeighbour,
    /// A parameter does not do what it seems to.
    Surprise,
}

impl Outcome {
    /// Its label, or else its number.
    pub fn name(&self) -> String {
        self.label.clone().unwrap_or_else(|| self.value.to_string())
    }
}

impl Trap {
    /// A warning of this sort.
    pub fn warn(self, message: impl Into<String>) -> Warning {
        Warning { trap: self, message: message.into() }
    }
}

impl Character {
    /// A selector that gives each ticket equally often in the long run, and promises nothing.
    pub(super) fn even(summary: String, tickets: Vec<u16>) -> Self {
        let mut sorted: Vec<u16> = tickets.clone();
        sorted.sort_unstable();
        let outcome = |alike: &[u16]| Outcome {
            value: alike[0],
            label: None,
            odds: alike.len() as f64 / tickets.len() as f64,
            first_draw: Some(1),
        };
        Self {
            summary,
            outcomes: sorted.chunk_by(|a, b| a == b).map(outcome).collect(),
            tables: Vec::new(),
            plain_summary: plain_summary(tickets.len()),
            tickets,
            success: None,
            promises: Promises::default(),
            loops_by_design: false,
        }
    }

    /// [`even`](Self::even), for the values below `count`.
    pub(super) fn below(summary: String, count: usize) -> Self {
        Self::even(summary, (0..count).map(|value| value as u16).collect())
    }

    /// [`even`](Self::even), for a list's entries.
    pub(super) fn among(summary: String, items: &Items) -> Self {
        let mut all = Self::even(summary, items.values.iter().copied().map(u16::from).collect());
        for outcome in &mut all.outcomes {
            outcome.label = items.label(outcome.value as u8);
        }
        all
    }

    /// A selector that gives 1 this often in the long run, and otherwise 0. `percent` is the rate
    /// that the spec asks for.
    pub(super) fn of_success(summary: String, odds: f64, percent: f64) -> Self {
        let out_of: f64 = if percent.fract() == 0.0 { 100.0 } else { 65_536.0 };
        let winners = (percent / 100.0 * out_of).round() as usize;
        let outcome = |value: u16, odds: f64| Outcome {
            value,
            label: None,
            odds,
            first_draw: (odds > 0.0).then_some(1),
        };
        Self {
            outcomes: vec![outcome(0, 1.0 - odds), outcome(1, odds)],
            plain_summary: format!("Plain random is a flat {} on every try.", percentage(percent)),
            success: Some(1),
            ..Self::even(summary, (0..out_of as usize).map(|it| (it < winners).into()).collect())
        }
    }

    pub(super) fn promising(self, promises: Promises) -> Self {
        let shortest_gap: Option<usize> = promises.shortest_gap.filter(|&gap| gap > 0);
        let longest_streak = shortest_gap.and(Some(1)).or(promises.longest_streak);
        Self { promises: Promises { shortest_gap, longest_streak, ..promises }, ..self }
    }

    /// Warns of the outcomes whose odds are 0. `reason` follows "can never come,".
    pub(super) fn never_comes(&self, reason: &str) -> Option<Warning> {
        let absent = self.outcomes.iter().filter(|outcome| outcome.odds == 0.0);
        let names: Vec<String> = absent.map(Outcome::name).collect();
        let noun: &str = if names.len() == 1 { "Outcome" } else { "Outcomes" };
        let message = format!("{noun} {} can never come, {reason}.", names.join(", "));
        (!names.is_empty()).then(|| Trap::NeverComes.warn(message))
    }

    /// Says when each value can first come.
    pub(super) fn opening(mut self, first_draw: impl Fn(u8) -> Option<usize>) -> Self {
        for outcome in &mut self.outcomes {
            outcome.first_draw = first_draw(outcome.value as u8);
        }
        self
    }
}

pub(super) fn plain_summary(tickets: usize) -> String {
    format!("Plain random is an even pick of the {} every time.", grouped(tickets as u128))
}

/// A number with commas between its thousands.
pub fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Such as "1 item" or "12 items".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u128), if count == 1 { "" } else { "s" })
}

/// Such as "5%" or "0.125%", with at most four decimals.
pub(super) fn percentage(percent: f64) -> String {
    format!("{}%", (percent * 1e4).round() / 1e4)
}
