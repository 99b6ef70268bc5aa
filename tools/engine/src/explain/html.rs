//! The report as HTML, for `--html` and for the playground. All text from a spec is escaped here.

use html_escape::{encode_safe, encode_text};

use super::observe::OPENING_DRAWS;
use super::plots;
use super::report::{
    Behaviour, Cost, Histogram, Memory, Pick, Play, Report, SelectorReport, Study,
};
use super::tables::{self, FRAME_CYCLES, Table};
use super::words::{self, number};
use crate::kinds::Warning;

const COSTS: [&str; 3] = ["Mean cycles", "ROM bytes", "RAM bytes"];
const KEY: &str = "<span class=\"key ours\">this selector</span> \
                   <span class=\"key memoryless\">memoryless</span>";

/// The report as one page, which loads nothing and runs no script.
pub fn page(title: &str, report: &Report) -> String {
    let link = |selector: &SelectorReport| {
        format!("<a href=\"#selector-{0}\">{0}</a>\n", encode_safe(&selector.name))
    };
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>How {title} will feel</title>\n<style>\n{report_style}{page_style}</style>\n\
         <h1>How {title} will feel</h1>\n<main class=\"report\">\n<nav>\n{links}</nav>\n{body}</main>\n\
         <footer>Made by nespick {version}.</footer>\n</html>\n",
        title = encode_text(title),
        report_style = include_str!("report.css"),
        page_style = include_str!("page.css"),
        links = String::from_iter(report.selectors.iter().map(link)),
        body = html(report),
        version = report.version,
    )
}

/// Whether `text` is a [`page`], from any release.
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!DOCTYPE html>") && text.contains("<footer>Made by nespick ")
}

/// The report, to go in an element of class `report` on a page that has `report.css`.
pub fn html(report: &Report) -> String {
    let sections = report.selectors.iter().map(|selector| section(report, selector));
    let notes = [&words::totals(report), report.sharing, &words::legend(report)].map(paragraph);
    format!(
        "{}<div class=\"totals\">\n{}{}</div>\n",
        String::from_iter(sections),
        warnings(&report.warnings),
        notes.concat()
    )
}

fn section(report: &Report, selector: &SelectorReport) -> String {
    let SelectorReport { name, parameters, study, cost, .. } = selector;
    let Cost { mean_cycles, worst_cycles, assumes, memory: Memory { rom, ram, zeropage } } = cost;
    let worst = format!(
        "{} at worst,<br>{:.2}% of a frame",
        number(*worst_cycles as usize),
        100.0 * f64::from(*worst_cycles) / FRAME_CYCLES
    );
    let costs = [
        (number(mean_cycles.round() as usize), worst),
        (number(*rom), "without the<br>generator's".into()),
        (number(ram + zeropage), format!("{zeropage} in the<br>zero page")),
    ];
    [
        feel(name, parameters, study, &tiles(study, report.play_draws, costs)),
        "<details><summary>Unlucky players, guarantees and costs</summary>\n".into(),
        pair([table(&tables::play(study, report.play_draws)), table(&tables::extremes(study))]),
        table(&tables::costs(selector)),
        assumes.iter().map(|text| classed("note", text)).collect(),
        classed("note", &words::looping(study, report.seed)),
        "</details>\n</section>\n".into(),
    ]
    .concat()
}

/// A selector's section, with its costs yet to come.
pub fn unpriced(name: &str, parameters: &str, study: &Study, play_draws: u16) -> String {
    let costs = COSTS.map(|_| ("…".into(), "counting".into()));
    feel(name, parameters, study, &tiles(study, play_draws, costs)) + "</section>\n"
}

/// The start of a section.
fn feel(name: &str, parameters: &str, study: &Study, tiles: &str) -> String {
    let Study { observed, memoryless, .. } = study;
    let compared = study.has_memory.then_some(memoryless);
    let histogram = |caption: &str, lengths: fn(&Behaviour) -> &Histogram, first: usize| {
        let (plot, width) = plots::histogram(lengths(observed), compared.map(lengths), first);
        let bars: String =
            if width > 1 { format!(" {} to a bar", number(width)) } else { String::new() };
        figure(
            &format!("<b>{caption}</b>{bars} {}", if study.has_memory { KEY } else { "" }),
            &plot,
        )
    };
    let others = compared
        .map(|run| opening(study, run, &study.opening.memoryless, "Memoryless", "memoryless"));
    let gaps =
        if study.success.is_some() { "Misses between successes" } else { "Gaps between two alike" };
    [
        format!(
            "<section id=\"selector-{0}\">\n<h2 class=\"name\">{0} <code>{1}</code></h2>\n",
            encode_safe(name),
            encode_text(parameters)
        ),
        paragraph(&study.summary),
        words::waiting(study).iter().map(|text| classed("answer", text)).collect(),
        tiles.into(),
        warnings(&study.warnings),
        pair([
            opening(study, observed, &study.opening.observed, "This selector", "ours"),
            others.unwrap_or_default(),
        ]),
        pair([histogram(gaps, |run| &run.gaps, 0), histogram("Streaks", |run| &run.streaks, 1)]),
        table(&tables::outcomes(study)),
        tables::odds(study).iter().map(table).collect(),
    ]
    .concat()
}

/// The figures that a designer and a programmer look for first. `costs` has a figure and a remark
/// for each of [`COSTS`].
fn tiles(study: &Study, play_draws: u16, costs: [(String, String); 3]) -> String {
    let tile = |class: &str, title: &str, (figure, below): (String, String)| {
        format!(
            "<div class=\"{class}\"><dt>{title}</dt>\
             <dd><b>{figure}</b><small>{below}</small></dd></div>\n"
        )
    };
    let feel = |title: &str, figure: fn(&Play) -> usize| {
        let mut below = format!("typical in {} draws", number(play_draws.into()));
        if study.has_memory {
            below += &format!(";<br>memoryless: {}", number(figure(&study.play.memoryless)));
        }
        tile("feel", title, (number(figure(&study.play.observed)), below))
    };
    format!(
        "<dl class=\"tiles\">\n{}{}{}</dl>\n",
        feel("Worst drought", |play| play.drought.typical),
        feel("Worst streak", |play| play.streak.typical),
        String::from_iter(COSTS.iter().zip(costs).map(|(title, cost)| tile("cost", title, cost)))
    )
}

fn opening(study: &Study, run: &Behaviour, picks: &[Pick], title: &str, class: &str) -> String {
    let (caption, plot) = if study.success.is_some() {
        let tries = plots::timeline_tries(words::awaited(study).map_or(1.0, |row| row.odds));
        let caption = format!("successes in the first {} tries", number(tries));
        (caption, plots::timeline(&run.first_successes, tries, class))
    } else {
        let key = if plots::marks_repeats(study) {
            " <span class=\"key repeat\">a repeat</span>"
        } else {
            ""
        };
        (format!("the first {OPENING_DRAWS} draws{key}"), plots::sequence(study, picks, class))
    };
    figure(&format!("<b>{title}:</b> {caption}"), &plot)
}

fn figure(caption: &str, plot: &str) -> String {
    format!("<figure><figcaption>{caption}</figcaption>\n{plot}</figure>\n")
}

fn pair<const N: usize>(parts: [String; N]) -> String {
    format!("<div class=\"pair\">\n{}</div>\n", parts.concat())
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", encode_text(text))
}

fn classed(class: &str, text: &str) -> String {
    format!("<p class=\"{class}\">{}</p>\n", encode_text(text))
}

fn warnings(warnings: &[Warning]) -> String {
    let paragraph = |warning: &Warning| {
        let (heading, message) = (words::heading(warning), encode_text(&warning.message));
        format!("<p class=\"warning\"><b>{heading}:</b> {message}</p>\n")
    };
    warnings.iter().map(paragraph).collect()
}

fn table(Table { caption, headings, rows }: &Table) -> String {
    let heading = |text: &String| format!("<th>{}</th>", encode_text(text));
    let cell = |text: &String| match encode_text(text).split_once(" (") {
        Some((figure, aside)) => format!("<td>{figure} <small>({aside}</small></td>"),
        None => format!("<td>{}</td>", encode_text(text)),
    };
    let row = |cells: &Vec<String>| {
        format!(
            "<tr>{}{}</tr>\n",
            heading(&cells[0]),
            String::from_iter(cells[1..].iter().map(cell))
        )
    };
    format!(
        "<figure><figcaption>{}</figcaption><div class=\"sheet\"><table>\n\
         <thead><tr>{}</tr></thead>\n{}</table></div></figure>\n",
        encode_text(caption),
        String::from_iter(headings.iter().map(heading)),
        String::from_iter(rows.iter().map(row))
    )
}
