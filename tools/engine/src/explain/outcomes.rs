//! A selector's outcomes: their order, their labels, and which share a row of the report.

use std::ops::Range;

use super::report::Pick;
use crate::kinds::{Character, Outcome};

/// More outcomes than this, if they are all alike, are shown in groups.
const MOST_ROWS: usize = 24;
/// As many as a list or a table can hold.
const MOST_DISTINCT_ROWS: usize = 256;
const GROUPS: usize = 4;

pub struct Outcomes<'a> {
    pub all: &'a [Outcome],
    /// The success's place in `all`.
    pub success: Option<usize>,
    per_row: usize,
    /// By value.
    places: Vec<Option<u16>>,
}

impl<'a> Outcomes<'a> {
    pub fn of(character: &'a Character) -> Self {
        let all = &character.outcomes[..];
        let highest = all.iter().map(|outcome| outcome.value).max().unwrap_or(0);
        let mut places = vec![None; usize::from(highest) + 1];
        for (place, outcome) in all.iter().enumerate() {
            places[usize::from(outcome.value)] = Some(place as u16);
        }
        let is_named = |outcome: &Outcome| {
            outcome.label.as_ref().is_some_and(|label| label.parse::<i32>().is_err())
        };
        let differ = !character.tables.is_empty()
            || all.iter().any(|outcome| is_named(outcome) || outcome.odds != all[0].odds);
        let most_rows = if differ { MOST_DISTINCT_ROWS } else { MOST_ROWS };
        Self {
            all,
            success: all.iter().position(|outcome| Some(outcome.value) == character.success),
            per_row: if all.len() <= most_rows { 1 } else { all.len().div_ceil(GROUPS) },
            places,
        }
    }

    pub fn index(&self, value: u16) -> usize {
        self.places[usize::from(value)].expect("a kind lists every result that it gives").into()
    }

    /// Nobody waits for a miss: a run of them shows as a gap between successes.
    pub fn is_awaited(&self, index: usize) -> bool {
        self.success.is_none_or(|success| success == index)
    }

    pub fn pick(&self, index: usize) -> Pick {
        let Outcome { label, value, .. } = &self.all[index];
        let label = match (label, self.success) {
            (Some(label), _) => label.clone(),
            (None, Some(success)) => if success == index { "success" } else { "miss" }.into(),
            (None, None) => value.to_string(),
        };
        Pick { index, label }
    }

    /// The places of each row's outcomes.
    pub fn rows(&self) -> Vec<Range<usize>> {
        let starts = (0..self.all.len()).step_by(self.per_row);
        starts.map(|start| start..self.all.len().min(start + self.per_row)).collect()
    }

    pub fn row_label(&self, row: &Range<usize>) -> String {
        let (first, last) = (self.pick(row.start).label, self.pick(row.end - 1).label);
        if row.len() == 1 { first } else { format!("{first} to {last}") }
    }
}
