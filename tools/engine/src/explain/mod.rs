//! How each selector of a spec will feel, and what it costs.
//!
//! Feel comes from running the library's own code here, and cost from the exported 6502 code.

mod cost;
mod deal;
mod html;
mod loops;
mod observe;
mod outcomes;
mod picker;
mod players;
mod plots;
mod report;
mod sharing;
mod study;
mod tables;
mod text;
mod traps;
mod words;

use std::collections::HashMap;

use anyhow::{Result, ensure};
use nespick_lower::Assembly;

use crate::measure::{self, Costs};
use crate::spec::{Selector, Spec};
pub use deal::{Deal, deal};
pub use html::{html, is_page, page};
use picker::Origin;
pub use report::Report;
use report::{SelectorReport, Study};
pub use text::text;

/// A selector with no more outcomes than this is never abridged.
const FEW_OUTCOMES: usize = 256;
/// Larger ones are abridged if together they have more than this.
const MOST_OUTCOMES: usize = 8192;

const GAMES_OWN: &str = "fair32 stands in for the game's own generator here. The game's odds are \
    only as fair as its bytes.";

/// What the reader chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// As given to `rng_seed`, for the run that is shown.
    pub seed: u16,
    /// How many draws one player's play has. At least 1.
    pub draws: u16,
}

impl Options {
    /// What a reader gets who does not choose.
    pub const DEFAULT: Self = Self { seed: 1, draws: 200 };
}

/// Compiles and studies a spec. One that the console cannot hold is refused before the slow work.
pub fn report(spec: &Spec, options: Options) -> Result<Report> {
    let assembly = crate::compile(spec)?;
    let costs = measure::measure(spec, &assembly)?;
    Explainer::default().report(spec, &assembly, &costs, options, |_| {})
}

/// Makes reports, and does not study again a selector that was in the last one.
#[derive(Default)]
pub struct Explainer {
    studies: HashMap<String, Study>,
    plain_costs: cost::PlainCosts,
}

impl Explainer {
    /// The part of [`html()`] that needs no 6502 code, to show while the spec is compiled.
    pub fn preview(&mut self, spec: &Spec, options: Options) -> Result<String> {
        let studies = self.studies(spec, options, |_| {})?;
        let section = |(selector, study): (&Selector, &Study)| {
            html::unpriced(&selector.unit.name, &selector.unit.title, study, options.draws)
        };
        Ok(spec.selectors.iter().zip(&studies).map(section).collect())
    }

    fn studies(
        &mut self,
        spec: &Spec,
        options: Options,
        progress: impl Fn(usize),
    ) -> Result<Vec<Study>> {
        ensure!(options.draws > 0, "a play needs at least 1 draw");
        let counts = spec.selectors.iter().map(|selector| selector.kind.character().outcomes.len());
        let abridges = counts.filter(|&count| count > FEW_OUTCOMES).sum::<usize>() > MOST_OUTCOMES;
        let mut earlier = std::mem::take(&mut self.studies);
        let study = |(done, selector): (usize, &Selector)| {
            progress(done);
            let kind = (selector.declaration.name, &selector.kind);
            let origin = Origin::of(spec, selector);
            let key = format!("{:?}", (kind, origin.names(), options, abridges));
            let study = self.studies.entry(key).or_insert_with_key(|key| {
                earlier.remove(key).unwrap_or_else(|| {
                    let mut study = study::study(selector, origin, options);
                    if abridges && study.outcome_count > FEW_OUTCOMES {
                        study::abridge(&mut study);
                    }
                    study
                })
            });
            study.clone()
        };
        Ok(spec.selectors.iter().enumerate().map(study).collect())
    }

    /// [`report()`] for a spec that is already compiled. `progress` is told how many selectors are
    /// done.
    pub fn report(
        &mut self,
        spec: &Spec,
        assembly: &Assembly,
        costs: &Costs,
        options: Options,
        progress: impl Fn(usize),
    ) -> Result<Report> {
        let bill = cost::bill(spec, assembly, costs)?;
        let studies = self.studies(spec, options, progress)?;
        let mut selectors = Vec::new();
        for ((selector, study), cost) in spec.selectors.iter().zip(studies).zip(bill.selectors) {
            selectors.push(SelectorReport {
                name: selector.unit.name.clone(),
                kind: selector.declaration.name,
                parameters: selector.unit.title.clone(),
                plain_cost: self.plain_costs.of(spec, study.tickets)?,
                study,
                cost,
            });
        }
        let game = spec.game_generator.as_ref();
        Ok(Report {
            version: env!("CARGO_PKG_VERSION"),
            seed: options.seed,
            draws: observe::DRAWS,
            play_draws: options.draws,
            warnings: traps::of_spec(spec, &selectors).into_iter().collect(),
            selectors,
            generator_name: game.map_or(spec.generator.name, |game| &game.call).into(),
            sharing: game.map_or(spec.generator.sharing, |_| GAMES_OWN),
            generator: bill.generator,
            total: bill.total,
        })
    }
}
