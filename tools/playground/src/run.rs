//! All that the page shows of a spec, from one compilation.

use nespick_engine::explain::{self, Explainer, Options};
use nespick_engine::export::syntax::{CA65, LLVM_MOS, SYNTAXES, Syntax};
use nespick_engine::{Spec, check_cycles, compile, export, measure};
use serde::Serialize;

use crate::Answer;

#[derive(Serialize)]
pub struct Language {
    id: &'static str,
    label: &'static str,
    #[serde(skip)]
    syntax: &'static Syntax,
    #[serde(skip)]
    is_c: bool,
}

/// Each assembler, and then C.
pub fn languages() -> Vec<Language> {
    let own = SYNTAXES.map(|syntax| Language {
        id: syntax.name,
        label: syntax.title,
        syntax,
        is_c: false,
    });
    let in_c = [("c", "C for cc65", &CA65), ("llvm-mos-c", "C for llvm-mos", &LLVM_MOS)];
    own.into_iter()
        .chain(in_c.map(|(id, label, syntax)| Language { id, label, syntax, is_c: true }))
        .collect()
}

/// A larger spec is compiled first, so that one which cannot fit is refused before the slow work.
const MOST_PREVIEWED: usize = 24;

#[derive(Serialize)]
pub struct Feel {
    selectors: Vec<String>,
    notices: Vec<String>,
    html: String,
}

impl Feel {
    fn new(spec: &Spec, html: String) -> Self {
        let selectors = spec.selectors.iter().map(|selector| selector.unit.name.clone()).collect();
        Self { selectors, notices: spec.notices.clone(), html }
    }
}

#[derive(Serialize)]
pub struct Findings {
    #[serde(flatten)]
    feel: Feel,
    code: Vec<Code>,
}

#[derive(Serialize)]
struct Code {
    language: &'static str,
    calls: String,
    files: Vec<File>,
    refusal: Option<String>,
}

#[derive(Serialize)]
struct File {
    name: &'static str,
    text: String,
}

/// What can be shown before the spec is compiled.
pub fn preview(explainer: &mut Explainer, text: &str, options: Options) -> Answer<Option<Feel>> {
    let spec = Spec::parse(text)?;
    if spec.selectors.len() > MOST_PREVIEWED {
        return Ok(None);
    }
    Ok(Some(Feel::new(&spec, explainer.preview(&spec, options)?)))
}

pub fn run(
    explainer: &mut Explainer,
    text: &str,
    options: Options,
    progress: &dyn Fn(usize, usize),
) -> Answer<Findings> {
    let spec = Spec::parse(text)?;
    // Compiling and measuring come before the selectors.
    let steps = 2 + spec.selectors.len();
    progress(0, steps);
    let assembly = compile(&spec)?;
    progress(1, steps);
    let costs = measure::measure(&spec, &assembly)?;
    spec.selectors.iter().try_for_each(|selector| check_cycles(&spec, selector, &costs))?;
    let report =
        explainer.report(&spec, &assembly, &costs, options, |done| progress(2 + done, steps))?;

    let code = |Language { id, syntax, is_c, .. }| {
        let files = export::files(&spec, &assembly, &costs, syntax);
        let file = |export::File { name, text }| File { name, text };
        Code {
            language: id,
            calls: if is_c {
                export::calling_lines_in_c(&spec)
            } else {
                export::calling_lines(&spec, syntax)
            },
            refusal: files.as_ref().err().map(|error| format!("{error:#}")),
            files: files.into_iter().flatten().map(file).collect(),
        }
    };
    Ok(Findings {
        feel: Feel::new(&spec, explain::html(&report)),
        code: languages().into_iter().map(code).collect(),
    })
}
