//! The engine as the playground's script sees it: a request in JSON, and an answer in JSON.
//!
//! `web/protocol.ts` has the same types.

mod catalog;
mod change;
mod document;
mod edit;
mod form;
mod listing;
mod rows;
mod run;
mod trial;
mod typed;
#[cfg(any(target_family = "wasm", clippy))]
mod wasm;

use nespick_engine::explain::{self, Explainer};
use nespick_engine::spec::{self, Spec};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Catalog {},
    Form { spec: String, shown: Vec<usize> },
    Edit { spec: String, edit: edit::Edit },
    Deal { spec: String, seed: u16, selector: String, count: Option<usize> },
    Preview { spec: String, seed: u16, draws: u16 },
    Run { spec: String, seed: u16, draws: u16 },
}

/// Why a request failed.
#[derive(Debug, Serialize)]
struct Mistake {
    line: Option<usize>,
    message: String,
}

impl Mistake {
    fn new(message: impl ToString) -> Self {
        Self { line: None, message: message.to_string() }
    }
}

impl From<spec::Mistake> for Mistake {
    fn from(spec::Mistake { line, message }: spec::Mistake) -> Self {
        Self { line: Some(line), message }
    }
}

impl From<anyhow::Error> for Mistake {
    fn from(error: anyhow::Error) -> Self {
        error.downcast::<spec::Mistake>().map_or_else(|it| Self::new(format!("{it:#}")), Self::from)
    }
}

type Answer<T> = Result<T, Mistake>;

/// Answers requests, and keeps what makes the next one quicker.
#[derive(Default)]
pub struct Session {
    explainer: Explainer,
}

impl Session {
    /// Answers one request. `progress` is told how many steps are done, and of how many.
    pub fn respond(&mut self, request: &[u8], progress: &dyn Fn(usize, usize)) -> String {
        match serde_json::from_slice(request) {
            Ok(Request::Catalog {}) => json(Ok(catalog::catalog())),
            Ok(Request::Form { spec, shown }) => json(form::form(&spec, &shown)),
            Ok(Request::Edit { spec, edit }) => json(edit::apply(&spec, edit)),
            Ok(Request::Deal { spec, seed, selector, count }) => {
                json(deal(&spec, seed, &selector, count))
            }
            Ok(Request::Preview { spec, seed, draws }) => {
                json(run::preview(&mut self.explainer, &spec, explain::Options { seed, draws }))
            }
            Ok(Request::Run { spec, seed, draws }) => {
                let options = explain::Options { seed, draws };
                json(run::run(&mut self.explainer, &spec, options, progress))
            }
            Err(error) => json::<()>(Err(Mistake::new(error))),
        }
    }
}

fn json<T: Serialize>(answer: Answer<T>) -> String {
    serde_json::to_string(&answer).expect("answers have only strings for keys")
}

fn deal(text: &str, seed: u16, name: &str, count: Option<usize>) -> Answer<explain::Deal> {
    let spec = Spec::parse(text)?;
    let selector = spec.selectors.iter().find(|selector| selector.unit.name == name);
    let selector = selector.ok_or_else(|| Mistake::new(format!("there is no selector {name}")))?;
    Ok(explain::deal(&spec, selector, seed, count))
}
