//! `nespick explain`: how each selector of a spec will feel, and what it costs.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use nespick_engine::Spec;
use nespick_engine::explain::{self, Options, Report};

use crate::output::{self, Staged};
use crate::spec_file;

/// The arguments of `nespick explain`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The TOML file that describes the selectors
    pub spec: PathBuf,
    /// Also write one self-contained page, with plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Let --html replace a file that is not an earlier page
    #[arg(long, requires = "html")]
    pub force: bool,
    /// Print JSON instead of text
    #[arg(long)]
    pub json: bool,
    /// The number that the game passes to rng_seed
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT.seed)]
    pub seed: u16,
    /// How many draws one player sees in a typical play
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT.draws)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pub draws: u16,
}

/// Prints the report, and writes its page if asked to.
pub fn run(args: &Args) -> Result<()> {
    let spec: Spec = spec_file::load(&args.spec)?;
    if let Some(page) = args.html.as_ref().and_then(|page| page.canonicalize().ok()) {
        ensure!(
            args.spec.canonicalize().ok() != Some(page),
            "--html names the spec itself; give the page another name"
        );
    }
    if let Some(page) = args.html.as_ref().filter(|_| !args.force) {
        output::check_replaceable(page, "an earlier page of nespick explain", explain::is_page)?;
    }
    let report: Report = explain::report(&spec, Options { seed: args.seed, draws: args.draws })
        .map_err(|error| spec_file::locate(&args.spec, error))?;
    let title = args.spec.file_name().unwrap_or_default().to_string_lossy();
    let page = args.html.iter().map(|path| (path.clone(), explain::page(&title, &report)));
    let staged = Staged::new(&Vec::from_iter(page))?;
    // Printed first, so that a command that fails here has changed nothing.
    output::print(&if args.json {
        serde_json::to_string(&report)?
    } else {
        explain::text(&report)
    })?;
    staged.commit()?;
    if let Some(path) = &args.html {
        output::remark(format!("Wrote {}", path.display()));
    }
    Ok(())
}
