//! The findings as tables, for both the terminal and the page.

use super::observe::DRAWS;
use super::report::{Behaviour, Cost, OddsTable, Play, Row, SelectorReport, Study, Wait};
use super::words::{NONE, number, percent};
use crate::kinds::counted;

/// The CPU cycles of one NTSC frame.
pub const FRAME_CYCLES: f64 = 29_780.0;
/// As many as fit side by side in a terminal.
const ODDS_COLUMNS: usize = 6;

pub struct Table {
    pub caption: String,
    pub headings: Vec<String>,
    /// Each row's first cell names it.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Drops the last column, which is for memoryless draws, if the selector is one.
    fn compared(mut self, study: &Study) -> Self {
        for row in self.rows.iter_mut().chain([&mut self.headings]).filter(|_| !study.has_memory) {
            row.pop();
        }
        self
    }
}

fn strings<const N: usize>(texts: [&str; N]) -> Vec<String> {
    texts.map(String::from).into()
}

fn optional(value: Option<usize>) -> String {
    value.map_or(NONE.into(), number)
}

pub fn play(study: &Study, draws: u16) -> Table {
    let row = |label: &str, figure: fn(&Play) -> usize| {
        let [ours, memoryless] = [&study.play.observed, &study.play.memoryless].map(figure);
        vec![label.into(), number(ours), number(memoryless)]
    };
    let (drought, streak) = match study.success {
        Some(_) => ("of misses", "of successes"),
        None => ("without some one outcome", "of one outcome"),
    };
    Table {
        caption: format!(
            "The worst of a play of {}. A drought is a run {drought}, and a streak a run {streak}.",
            counted(draws.into(), "draw")
        ),
        headings: strings(["", "this selector", "memoryless"]),
        rows: vec![
            row("Drought, for a typical player", |play| play.drought.typical),
            row("Drought, for 1 player in 20", |play| play.drought.unlucky),
            row("Streak, for a typical player", |play| play.streak.typical),
            row("Streak, for 1 player in 20", |play| play.streak.unlucky),
        ],
    }
    .compared(study)
}

pub fn outcomes(study: &Study) -> Table {
    let has_late_ones = study.waits.iter().any(|row| row.first_draw != Some(1));
    let cells = |row: &Row| -> Vec<String> {
        let compared = |figure: fn(Wait) -> Option<usize>| {
            let [ours, memoryless] = [row.wait.observed, row.wait.memoryless].map(figure);
            let aside = study.has_memory.then(|| format!(" ({})", optional(memoryless)));
            optional(ours) + &aside.unwrap_or_default()
        };
        let from_random_state = row.from_random_state.map(|shares| match shares.map(percent) {
            [least, most] if least == most => least,
            [least, most] => format!("{least}-{most}"),
        });
        let cells = [
            Some(row.label.clone()),
            Some(percent(row.share)),
            from_random_state,
            has_late_ones.then(|| row.first_draw.map_or("never".into(), number)),
            Some(compared(|wait| wait.half_by)),
            Some(compared(|wait| wait.most_by)),
            Some(compared(|wait| Some(wait.drought))),
        ];
        cells.into_iter().flatten().collect()
    };
    let headings = [
        Some("Outcome"),
        Some(if study.waits.len() < study.outcome_count { "share of each" } else { "share" }),
        study.from_random_state.as_ref().and(Some("from a random state")),
        has_late_ones.then_some("not before try"),
        Some("half have it by try"),
        Some("95% have it by try"),
        Some("typical worst drought"),
    ];
    Table {
        caption: match study.has_memory {
            true => "Each outcome, with the figure for memoryless draws in brackets.".into(),
            false => {
                "Each outcome. Its waits are those of a game that shares the generator.".into()
            }
        },
        headings: headings.into_iter().flatten().map(String::from).collect(),
        rows: study.waits.iter().filter(|row| row.is_awaited).map(cells).collect(),
    }
}

/// The odds under each input, if there are inputs.
pub fn odds(study: &Study) -> Vec<Table> {
    let table = |tables: &[OddsTable]| {
        let row = |(index, row): (usize, &Row)| {
            let odds = tables.iter().map(|table| percent(table.odds[index]));
            [row.label.clone()].into_iter().chain(odds).collect()
        };
        let titles = tables.iter().map(|table| table.title.clone());
        Table {
            caption: "The odds under each input.".into(),
            headings: ["Outcome".into()].into_iter().chain(titles).collect(),
            rows: study.waits.iter().enumerate().map(row).collect(),
        }
    };
    study.tables.chunks(ODDS_COLUMNS).map(table).collect()
}

pub fn extremes(study: &Study) -> Table {
    let Study { guaranteed, observed, memoryless, .. } = study;
    type Figure = fn(&Behaviour) -> Option<usize>;
    let row = |label: &str, limit: &str, promise: Option<usize>, figure: Figure| {
        let promise = promise.map_or(NONE.into(), |value| format!("{limit} {}", number(value)));
        vec![label.into(), promise, optional(figure(observed)), optional(figure(memoryless))]
    };
    Table {
        caption: format!(
            "What holds for every seed, and the extremes of {}. A gap is the number of other \
             results between two alike.",
            counted(DRAWS, "draw")
        ),
        headings: strings(["", "guaranteed", "observed", "memoryless"]),
        rows: vec![
            row("Shortest gap", "at least", guaranteed.shortest_gap, |run| run.shortest_gap),
            row("Longest gap", "at most", guaranteed.longest_gap, |run| run.longest_gap),
            row("Longest streak", "at most", guaranteed.longest_streak, |run| run.longest_streak),
        ],
    }
    .compared(study)
}

pub fn costs(SelectorReport { study, cost, plain_cost, .. }: &SelectorReport) -> Table {
    let row = |label: &str, figure: &dyn Fn(&Cost) -> String| {
        [label.into(), figure(cost)].into_iter().chain(plain_cost.as_ref().map(figure)).collect()
    };
    let cycles = |cycles: f64| {
        format!("{} ({:.2}%)", number(cycles.round() as usize), 100.0 * cycles / FRAME_CYCLES)
    };
    let mut headings = strings(["", "this selector"]);
    headings.extend(plain_cost.as_ref().map(|_| format!("even pick of {}", study.tickets)));
    Table {
        caption: "The cost on the NES, where a frame has 29,780 cycles.".into(),
        headings,
        rows: vec![
            row("Mean cycles (of a frame)", &|cost| cycles(cost.mean_cycles)),
            row("Worst cycles (of a frame)", &|cost| cycles(cost.worst_cycles.into())),
            row("ROM bytes", &|cost| number(cost.memory.rom)),
            row("RAM bytes (in the zero page)", &|Cost { memory, .. }| {
                format!("{} ({})", number(memory.ram + memory.zeropage), memory.zeropage)
            }),
        ],
    }
}
