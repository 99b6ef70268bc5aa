//! The report for a terminal.

use textwrap::Options;

use super::report::{Report, SelectorReport, Warning};
use super::tables::{self, Table};

const WIDTH: usize = 80;
const SAMPLE_DRAWS: usize = 16;

pub fn report(report: &Report) -> String {
    let mut blocks: Vec<String> = vec![textwrap::fill(&tables::legend(report), WIDTH)];
    blocks.extend(report.selectors.iter().flat_map(selector));
    blocks.push(textwrap::fill(&tables::totals(report), WIDTH));
    blocks.extend(report.warnings.iter().map(warning));
    blocks.join("\n\n")
}

fn selector(selector: &SelectorReport) -> Vec<String> {
    let sample = |draws: &[u16]| -> String {
        draws.iter().take(SAMPLE_DRAWS).map(u16::to_string).collect::<Vec<String>>().join(" ")
    };
    let mut blocks: Vec<String> = vec![
        format!("== {} ({})", selector.name, selector.parameters),
        paragraph(&format!("{} {}", selector.summary, selector.plain_summary)),
        format!(
            "  It opens  {}\n  Plain     {}",
            sample(&selector.observed.first_draws),
            sample(&selector.plain.first_draws)
        ),
        table(&tables::figures(selector)),
    ];
    blocks.extend(
        selector.cost.assumes.iter().map(|note| paragraph(&format!("Worst cycles: {note}"))),
    );
    blocks.push(table(&tables::outcomes(selector)));
    blocks.extend(selector.warnings.iter().map(warning));
    blocks
}

fn paragraph(text: &str) -> String {
    textwrap::fill(text, Options::new(WIDTH).initial_indent("  ").subsequent_indent("  "))
}

fn warning(warning: &Warning) -> String {
    let text = format!("{}: {}", tables::heading(warning), warning.message);
    textwrap::fill(&text, Options::new(WIDTH).initial_indent("  ! ").subsequent_indent("    "))
}

fn table(rows: &Table) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match (column, width(column)) {
        (0, width) => format!("  {text:<width$}"),
        (_, width) => format!("  {text:>width$}"),
    };
    let lines: Vec<String> =
        rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect();
    lines.join("\n")
}
