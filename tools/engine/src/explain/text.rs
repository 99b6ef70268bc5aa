//! The report for a terminal.

use textwrap::Options;

use super::report::{Behaviour, Pick, Report, SelectorReport, Study};
use super::tables::{self, Table};
use super::words;
use crate::kinds::Warning;

const WIDTH: usize = 80;
const MOST_SAMPLES: usize = 20;
/// A heading is wrapped to its column, but to no fewer characters than this.
const NARROWEST_HEADING: usize = 7;

/// The report as paragraphs and tables, 80 characters wide.
pub fn text(report: &Report) -> String {
    let mut blocks = vec![textwrap::fill(&words::legend(report), WIDTH)];
    blocks.extend(report.selectors.iter().flat_map(|one| selector(report, one)));
    blocks.push(textwrap::fill(&words::totals(report), WIDTH));
    blocks.push(textwrap::fill(report.sharing, WIDTH));
    blocks.extend(report.warnings.iter().map(warning));
    blocks.join("\n\n")
}

fn selector(report: &Report, selector: &SelectorReport) -> Vec<String> {
    let SelectorReport { name, parameters, study, cost, .. } = selector;
    let mut blocks = vec![
        indented(&format!("{name} ({parameters})"), "== ", "   "),
        paragraph(&study.summary),
        opening(study),
    ];
    blocks.extend(words::waiting(study).as_deref().map(paragraph));
    blocks.push(table(&tables::play(study, report.play_draws)));
    blocks.push(table(&tables::outcomes(study)));
    blocks.extend(tables::odds(study).iter().map(table));
    blocks.push(table(&tables::extremes(study)));
    blocks.push(paragraph(&words::looping(study, report.seed)));
    blocks.push(table(&tables::costs(selector)));
    blocks.extend(cost.assumes.iter().map(|note| paragraph(note)));
    blocks.extend(study.warnings.iter().map(warning));
    blocks
}

fn opening(study: &Study) -> String {
    let line = |title: &str, samples: Vec<String>| {
        let mut line = format!("  {title}");
        for sample in samples.iter().take(MOST_SAMPLES) {
            if line.len() + sample.len() >= WIDTH {
                break;
            }
            line = format!("{line} {sample}");
        }
        if samples.is_empty() { line + " none" } else { line }
    };
    let tries = |run: &Behaviour| run.first_successes.iter().map(usize::to_string).collect();
    let labels = |picks: &[Pick]| picks.iter().map(|pick| pick.label.clone()).collect();
    let lines = match study.success {
        Some(_) => [
            line("It succeeds on tries ", tries(&study.observed)),
            line("Memoryless, on tries ", tries(&study.memoryless)),
        ],
        None => [
            line("It opens   ", labels(&study.opening.observed)),
            line("Memoryless ", labels(&study.opening.memoryless)),
        ],
    };
    lines[..1 + usize::from(study.has_memory)].join("\n")
}

fn indented(text: &str, first: &str, rest: &str) -> String {
    textwrap::fill(text, Options::new(WIDTH).initial_indent(first).subsequent_indent(rest))
}

fn paragraph(text: &str) -> String {
    indented(text, "  ", "  ")
}

fn warning(warning: &Warning) -> String {
    indented(&format!("{}: {}", words::heading(warning), warning.message), "  ! ", "    ")
}

fn table(Table { caption, headings, rows }: &Table) -> String {
    let widest = |rows: &[Vec<String>], column: usize| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    };
    let unwrapped =
        |(column, heading): (usize, &String)| 4 + widest(rows, column).max(heading.len());
    let fits = headings.iter().enumerate().map(unwrapped).sum::<usize>() <= WIDTH;
    let wrap = |(column, heading): (usize, &String)| -> Vec<String> {
        let width = if fits { WIDTH } else { widest(rows, column).max(NARROWEST_HEADING) };
        let lines = textwrap::wrap(heading, Options::new(width).break_words(false));
        lines.into_iter().rev().map(String::from).collect()
    };
    let upwards: Vec<Vec<String>> = headings.iter().enumerate().map(wrap).collect();
    let heading_line = |line: usize| -> Vec<String> {
        upwards.iter().map(|lines| lines.get(line).cloned().unwrap_or_default()).collect()
    };
    let height = upwards.iter().map(Vec::len).max().unwrap_or(0);
    let all: Vec<Vec<String>> = (0..height).rev().map(heading_line).chain(rows.clone()).collect();
    let widths: Vec<usize> = (0..headings.len()).map(|column| widest(&all, column)).collect();
    let cell = |(column, text): (usize, &String)| match (column, widths[column]) {
        (0, width) => format!("    {text:<width$}"),
        (_, width) => format!("  {text:>width$}"),
    };
    let line =
        |row: &Vec<String>| String::from_iter(row.iter().enumerate().map(cell)).trim_end().into();
    let lines: Vec<String> = [paragraph(caption)].into_iter().chain(all.iter().map(line)).collect();
    lines.join("\n")
}
