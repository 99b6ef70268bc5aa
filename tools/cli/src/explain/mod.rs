//! `nespick explain`: how each selector of a spec will feel, and what it costs.
//!
//! The Rust that `export` compiles is built twice: for the 6502, to count cycles and bytes, and
//! for this machine, where a million draws take a moment.

mod cost;
mod html;
mod native;
mod observe;
mod picker;
mod plots;
mod promise;
mod report;
mod tables;
mod text;
mod traps;

use std::path::PathBuf;
use std::{panic, thread};

use anyhow::{Context, Result, ensure};

use crate::output;
use crate::spec::{Kind, Selector, Spec};
use crate::toolchain::Toolchain;
use native::Native;
use picker::Plain;
use report::{Behaviour, Report, SelectorReport};

/// The arguments of `nespick explain`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The TOML file that describes the selectors
    pub spec: PathBuf,
    /// Also write one self-contained page, with plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Print JSON instead of text
    #[arg(long)]
    pub json: bool,
}

/// Prints the report, and writes its page if asked to.
pub fn run(args: &Args) -> Result<()> {
    let spec = Spec::load(&args.spec)?;
    if let Some(page) = args.html.as_ref().and_then(|page| page.canonicalize().ok()) {
        ensure!(
            args.spec.canonicalize().ok() != Some(page),
            "--html names the spec itself; give the page another name"
        );
    }
    let report: Report =
        explain(&spec).with_context(|| format!("cannot explain {}", args.spec.display()))?;
    if let Some(path) = &args.html {
        let title = args.spec.file_name().unwrap_or_default().to_string_lossy();
        output::write_all(&[(path.clone(), html::page(&title, &report)?)])?;
        eprintln!("Wrote {}", path.display());
    }
    output::print(&if args.json { serde_json::to_string(&report)? } else { text::report(&report) })
}

fn explain(spec: &Spec) -> Result<Report> {
    // Set up once, before two threads ask for it.
    Toolchain::get()?;
    let numbered: Spec = numbered(spec);
    let (costs, behaviours) = thread::scope(|scope| {
        let costs = scope.spawn(|| cost::measure(&numbered));
        let behaviours = behaviours(&numbered);
        (costs.join().unwrap_or_else(|cause| panic::resume_unwind(cause)), behaviours)
    });
    let costs: cost::SpecCosts = costs?;
    let selectors: Vec<SelectorReport> =
        (spec.selectors.iter().zip(behaviours?).zip(costs.selectors))
            .map(|((Selector { name, kind, .. }, (observed, plain)), (cost, plain_cost))| {
                SelectorReport {
                    name: name.clone(),
                    kind: kind.name(),
                    parameters: kind.to_string(),
                    summary: promise::summary(kind),
                    plain_summary: promise::plain_summary(kind),
                    warnings: traps::of_selector(kind, &observed),
                    guaranteed: promise::guarantees(kind),
                    observed,
                    plain,
                    cost,
                    plain_cost,
                }
            })
            .collect();
    Ok(Report {
        version: env!("CARGO_PKG_VERSION"),
        seed: observe::SEED,
        draws: observe::DRAWS,
        warnings: traps::of_spec(&selectors),
        selectors,
        generator: costs.generator,
        total: costs.total,
    })
}

/// The same selectors under names of ours, which cannot clash with the plain ones measured beside
/// them, or with a function of this machine's C library.
fn numbered(spec: &Spec) -> Spec {
    let renamed = |(index, selector): (usize, &Selector)| Selector {
        name: format!("selector{index}"),
        ..selector.clone()
    };
    let selectors: Vec<Selector> = spec.selectors.iter().enumerate().map(renamed).collect();
    Spec { selectors, prefix: String::new(), ..spec.clone() }
}

/// What each selector does, and what plain randomness does in its place.
fn behaviours(spec: &Spec) -> Result<Vec<(Behaviour, Behaviour)>> {
    let native = Native::build(spec)?;
    let of_selector = |selector: &Selector| {
        let kind: &Kind = &selector.kind;
        let ours: Behaviour = observe::behaviour(kind, &mut native.picker(selector)?);
        Ok((ours, observe::behaviour(kind, &mut Plain::instead_of(kind))))
    };
    spec.selectors.iter().map(of_selector).collect()
}
