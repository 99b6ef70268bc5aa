//! The report as one page, which loads nothing and runs no script.

use anyhow::Result;
use html_escape::encode_text;

use super::plots;
use super::report::{Report, SelectorReport, Warning};
use super::tables::{self, Table};

pub fn page(title: &str, report: &Report) -> Result<String> {
    let link = |selector: &SelectorReport| {
        format!("<a href=\"#{0}\">{0}</a>\n", html_escape::encode_safe(&selector.name))
    };
    Ok(format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>How {title} will feel</title>\n<style>\n{style}</style>\n\
         <h1>How {title} will feel</h1>\n<p>{legend}</p>\n<p>{totals}</p>\n{warnings}\
         <nav>\n{links}</nav>\n{sections}<footer>Made by nespick {version}.</footer>\n</html>\n",
        title = encode_text(title),
        style = include_str!("page.css"),
        legend = encode_text(&tables::legend(report)),
        totals = encode_text(&tables::totals(report)),
        warnings = warnings(&report.warnings),
        links = report.selectors.iter().map(link).collect::<String>(),
        sections = report.selectors.iter().map(section).collect::<Result<String>>()?,
        version = report.version,
    ))
}

fn section(selector: &SelectorReport) -> Result<String> {
    let SelectorReport { observed, plain, .. } = selector;
    let name = html_escape::encode_safe(&selector.name);
    let figure = |caption: &str, plot: String| {
        format!("<figure><figcaption>{caption}</figcaption>\n{plot}</figure>\n")
    };
    let (ours, theirs) =
        (format!("<b class=\"ours\">{name}</b>"), "<b class=\"plain\">plain random</b>");
    let highest: u16 = observed.outcomes.last().map_or(0, |outcome| outcome.value);
    let repeats: &str =
        if highest > 1 { ", with immediate repeats in <b class=\"repeat\">red</b>" } else { "" };
    let note = |note: &String| format!("<p>Worst cycles: {}</p>\n", encode_text(note));
    Ok([
        format!(
            "<section id=\"{name}\">\n<h2>{name} <code>{}</code></h2>\n",
            encode_text(&selector.parameters)
        ),
        format!(
            "<p>{} {}</p>\n",
            encode_text(&selector.summary),
            encode_text(&selector.plain_summary)
        ),
        warnings(&selector.warnings),
        figure(
            &format!("The first draws of {ours}{repeats}"),
            plots::strip(&observed.first_draws, highest, plots::OURS)?,
        ),
        figure(
            &format!("The first draws of {theirs}"),
            plots::strip(&plain.first_draws, highest, plots::PLAIN)?,
        ),
        "<div class=\"pair\">\n".into(),
        figure(
            &format!("Gaps: {ours} and {theirs}"),
            plots::histogram(&observed.gaps, &plain.gaps, "other results between two alike")?,
        ),
        figure(
            &format!("Streaks: {ours} and {theirs}"),
            plots::histogram(&observed.streaks, &plain.streaks, "alike in a row")?,
        ),
        table(&tables::figures(selector)),
        table(&tables::outcomes(selector)),
        "</div>\n".into(),
        selector.cost.assumes.iter().map(note).collect(),
        "</section>\n".into(),
    ]
    .concat())
}

fn warnings(warnings: &[Warning]) -> String {
    let paragraph = |warning: &Warning| {
        format!(
            "<p class=\"warning\"><b>{}:</b> {}</p>\n",
            tables::heading(warning),
            encode_text(&warning.message)
        )
    };
    warnings.iter().map(paragraph).collect()
}

fn table(rows: &Table) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag: &str = if index == 0 { "th" } else { "td" };
        let cells: String =
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    format!(
        "<div><table>\n{}</table></div>\n",
        rows.iter().enumerate().map(row).collect::<String>()
    )
}
