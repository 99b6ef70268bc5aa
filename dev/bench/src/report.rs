//! The benchmark's results as Markdown tables.

use std::iter;

use anyhow::{Context, Result};

use crate::lowering::Growth;
use crate::setting::{FORMS, Form, OPTIONS, Options, PLAIN, USUAL};
use crate::{Figures, Row, cases, ordinary};

/// One table.
pub struct Table {
    /// What marks its place in the docs.
    pub name: &'static str,
    pub title: &'static str,
    pub text: String,
}

impl Table {
    /// The first column is text, and the others are figures.
    fn new(
        name: &'static str,
        title: &'static str,
        header: &[&str],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Self {
        let header: Vec<String> = header.iter().map(|&cell| cell.into()).collect();
        let rows: Vec<Vec<String>> = iter::once(header).chain(rows).collect();
        let width =
            |column: usize| rows.iter().map(|row| row[column].chars().count()).fold(3, usize::max);
        let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
        let rule = |(column, &width): (usize, &usize)| {
            "-".repeat(width - 1) + if column == 0 { "-" } else { ":" }
        };
        let rule: Vec<String> = widths.iter().enumerate().map(rule).collect();
        let mut text = String::new();
        for row in rows[..1].iter().chain([&rule]).chain(&rows[1..]) {
            for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
                text += &if column == 0 {
                    format!("| {cell:<width$} ")
                } else {
                    format!("| {cell:>width$} ")
                };
            }
            text += "|\n";
        }
        Self { name, title, text }
    }

    /// Puts this table between its two markers in `page`.
    pub fn place_in(&self, page: &str) -> Result<String> {
        let (opening, closing) = (format!("<!-- {} -->\n", self.name), "<!-- end -->");
        let (before, rest) =
            page.split_once(&opening).with_context(|| format!("the page lacks {opening}"))?;
        let (_, after) =
            rest.split_once(closing).with_context(|| format!("nothing ends {opening}"))?;
        Ok(format!("{before}{opening}\n{}\n{closing}{after}", self.text))
    }
}

fn ratio(of: impl Into<f64>, to: impl Into<f64>) -> String {
    format!("{:.2}", of.into() / to.into())
}

fn whole(mean: f64) -> String {
    format!("{mean:.0}")
}

/// The draw of the first size of each rule, with no options.
fn usual_draws(rows: &[Row], form: Form) -> impl Iterator<Item = &Row> {
    let firsts = cases::selectors().into_iter().map(|rule| rule[0].label.clone());
    iter::once("generator".into()).chain(firsts).filter_map(move |job: String| {
        // A game draws a free cell with `pick`.
        let routine: &str = if job.starts_with("free-cells") { "pick" } else { "next" };
        find(rows, (form, PLAIN), &job, routine)
    })
}

/// The row with this name.
pub fn find<'a>(
    rows: &'a [Row],
    setting: (Form, Options),
    job: &str,
    routine: &str,
) -> Option<&'a Row> {
    rows.iter()
        .find(|row| (row.form, row.options) == setting && row.job == job && row.routine == routine)
}

/// The manual's table: each rule on fair16, with the hand-written figure in brackets.
pub fn draws(rows: &[Row]) -> Table {
    let header = ["Draw", "Mean", "Worst", "ROM", "Small: mean", "Small: worst", "Small: ROM"];
    let cells = |row: &Row| -> [String; 3] {
        let (ours, by_hand): (Figures, Figures) = (row.ours, row.by_hand.unwrap_or_default());
        [
            format!("{:.0} ({:.0})", ours.mean, by_hand.mean),
            format!("{} ({})", ours.worst, by_hand.worst),
            format!("{} ({})", ours.rom, by_hand.rom),
        ]
    };
    let lines =
        usual_draws(rows, FORMS[0]).zip(usual_draws(rows, FORMS[1])).map(|(fast, small)| {
            iter::once(fast.job.clone()).chain(cells(fast)).chain(cells(small)).collect()
        });
    Table::new("draws", "Draws on fair16, and by hand in brackets", &header, lines)
}

/// What each option adds to the mean of a few draws.
pub fn options(rows: &[Row]) -> Table {
    let [_, shown @ ..] = OPTIONS;
    let names: Vec<String> = shown.iter().map(Options::to_string).collect();
    let header: Vec<&str> = iter::once("Draw").chain(names.iter().map(String::as_str)).collect();
    let lines = usual_draws(rows, USUAL).filter_map(|plain| {
        let added = |options: Options| {
            let row: &Row = find(rows, (USUAL, options), &plain.job, plain.routine)?;
            Some(format!("{:+.0}", row.ours.mean - plain.ours.mean))
        };
        let is_shown =
            ["no-repeat 9", "pity 5%", "lru 12, window 8", "bag 7"].contains(&&*plain.job);
        iter::once(is_shown.then(|| plain.job.clone())).chain(shown.map(added)).collect()
    });
    Table::new("options", "Mean cycles that an option adds", &header, lines)
}

/// The README's table: the draws that have C. `llvm_mos` is the [table](crate::llvm_mos::table) of its figures.
pub fn headline(rows: &[Row], llvm_mos: &str) -> Table {
    let header = [
        "Draw",
        "nespick",
        "By hand",
        "llvm-mos: Rust",
        "llvm-mos: tuned C",
        "cc65: tuned C",
        "cc65: plain C",
    ];
    let lines = usual_draws(rows, USUAL).filter_map(|row| {
        let [tuned, plain] = row.c?;
        let peer =
            llvm_mos.lines().find_map(|line| line.strip_prefix(&row.job)?.strip_prefix('\t'))?;
        let peer = peer.split('\t').take(2).filter_map(|mean| mean.parse().ok());
        let means = [row.ours.mean, row.by_hand?.mean]
            .into_iter()
            .chain(peer)
            .chain([tuned.mean, plain.mean]);
        Some(iter::once(row.job.clone()).chain(means.map(whole)).collect())
    });
    Table::new("headline", "Mean cycles beside other compilers", &header, lines)
}

/// How many rows are close to their baselines.
pub fn closeness(rows: &[Row]) -> Table {
    let header = ["Routines", "Rows", "Mean within 1.03", "Worst within 1.10", "ROM within 1.10"];
    type Belongs = fn(&Row) -> bool;
    let groups: [(&str, Belongs); 4] = [
        ("draws", |row| row.is_draw() && row.options == PLAIN),
        ("draws with `preserve` or `inline = false`", |row| {
            row.is_draw() && !row.options.instances && row.options != PLAIN
        }),
        ("draws with `instances`", |row| row.is_draw() && row.options.instances),
        ("all others", |row| !row.is_draw()),
    ];
    let lines = groups.into_iter().map(|(name, belongs)| {
        let all: Vec<[bool; 3]> =
            rows.iter().filter(|row| belongs(row)).filter_map(Row::is_close).collect();
        let count = |index: usize| all.iter().filter(|close| close[index]).count().to_string();
        vec![name.into(), all.len().to_string(), count(0), count(1), count(2)]
    });
    Table::new("closeness", "Beside hand-written code", &header, lines)
}

/// The draws that miss an aim with the default settings, with a dash for each aim that they meet.
pub fn behind(rows: &[Row]) -> Table {
    let usual =
        rows.iter().filter(|row| row.is_draw() && (row.form, row.options) == (USUAL, PLAIN));
    let lines = usual.filter_map(|row| {
        let close: [bool; 3] = row.is_close().filter(|close| close.contains(&false))?;
        let (ours, by_hand) = (row.ours.compared(), row.by_hand?.compared());
        let cell = |at: usize| if close[at] { "–".into() } else { ratio(ours[at], by_hand[at]) };
        Some(vec![format!("{}: `{}`", row.job, row.routine), cell(0), cell(1), cell(2)])
    });
    Table::new("behind", "Draws that miss an aim", &["Draw", "Mean", "Worst", "ROM"], lines)
}

/// Every row in full, with a star on each ratio that misses its aim.
pub fn all(rows: &[Row]) -> Table {
    let header = ["Routine", "Mean", "Hand", "×", "Worst", "Hand", "×", "ROM", "Hand", "×"];
    let lines = rows.iter().filter_map(|row| {
        let (ours, by_hand, close) = (row.ours, row.by_hand?, row.is_close()?);
        let triples = ours.compared().into_iter().zip(by_hand.compared()).zip(close);
        let cells = triples.flat_map(|((ours, by_hand), is_close)| {
            let star: &str = if is_close { " " } else { "*" };
            [
                ((ours * 10.0).round() / 10.0).to_string(),
                ((by_hand * 10.0).round() / 10.0).to_string(),
                ratio(ours, by_hand) + star,
            ]
        });
        Some(iter::once(row.name()).chain(cells).collect())
    });
    Table::new("all", "Cycles and bytes beside hand-written code", &header, lines)
}

/// Ordinary routines beside cc65.
pub fn ordinary(rows: &[ordinary::Row]) -> Table {
    let rows = rows.iter().map(|ordinary::Row { job, ours, c }| {
        let [ours_mean, c_mean] = [ours, c].map(|figures| format!("{:.0}", figures.mean));
        vec![job.to_string(), ours_mean, c_mean, ratio(ours.mean, c.mean)]
    });
    Table::new(
        "ordinary",
        "Ordinary routines: mean cycles",
        &["Job", "Rust", "cc65", "Ratio"],
        rows,
    )
}

/// The lowering's times.
pub fn lowering(growths: &[Growth]) -> Table {
    let rows = growths.iter().map(|Growth { shape, sizes }| {
        let per_byte = |index: usize| sizes[index].1.as_secs_f64() / sizes[index].0 as f64;
        let cells =
            sizes.iter().map(|(bytes, time)| format!("{bytes} bytes in {} ms", time.as_millis()));
        iter::once(shape.to_string())
            .chain(cells)
            .chain([ratio(per_byte(1), per_byte(0))])
            .collect()
    });
    Table::new(
        "lowering",
        "Lowering time",
        &["Program", "Small", "Large", "Ratio of time per byte"],
        rows,
    )
}
