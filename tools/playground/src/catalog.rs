//! What the page offers before there is a spec.

use nespick_engine::explain::Options;
use nespick_engine::kinds::KINDS;
use nespick_engine::spec::MAX_FILE_BYTES;
use serde::Serialize;

use crate::run::{Language, languages};

/// A test holds its specs equal to those in examples/specs.
const GUIDE: &str = include_str!("../../../docs/choosing.md");

#[derive(Serialize)]
pub struct Catalog {
    recipes: Vec<Recipe>,
    kinds: Vec<Kind>,
    languages: Vec<Language>,
    seed: u16,
    draws: u16,
    most_bytes: usize,
}

#[derive(Serialize)]
struct Recipe {
    title: &'static str,
    problem: String,
    kind: &'static str,
    spec: &'static str,
}

#[derive(Serialize)]
struct Kind {
    name: &'static str,
    help: &'static str,
}

pub fn catalog() -> Catalog {
    Catalog {
        recipes: GUIDE.lines().filter_map(recipe).collect(),
        kinds: KINDS.iter().map(|kind| Kind { name: kind.name, help: kind.picks }).collect(),
        languages: languages(),
        seed: Options::DEFAULT.seed,
        draws: Options::DEFAULT.draws,
        most_bytes: MAX_FILE_BYTES,
    }
}

/// A row of the guide's table, with the spec in the section that it links to.
fn recipe(row: &str) -> Option<Recipe> {
    let (problem, rest) = row.strip_prefix("| ")?.split_once(" |")?;
    let anchor = between(rest, "](#", ")")?;
    let mut sections = GUIDE.split("\n## ").filter_map(|section| section.split_once('\n'));
    let (title, body) = sections.find(|(title, _)| anchor_of(title) == anchor)?;
    let spec = between(body, "```toml\n", "```")?;
    let kind = between(spec, "kind = \"", "\"")?;
    Some(Recipe { title, problem: problem.trim().replace('`', ""), kind, spec })
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

fn anchor_of(title: &str) -> String {
    let words = title.to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-').collect()
}
