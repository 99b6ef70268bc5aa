//! Exported routines beside their baselines.

use anyhow::{Context, Result};
use fastrand::Rng;
use nespick_engine::measure::{self, Cost, Costs, Linked};
use nespick_engine::unit::{Unit, Verb};
use nespick_engine::{Spec, compile};
use nespick_lower::{Assembly, Image};

use crate::bench::Bench;
use crate::cases::{Case, Job};
use crate::run::Run;
use crate::script::{self, Step};
use crate::setting::{self, Form, INSTANCES, Options};
use crate::sides::Compiled;
use crate::{Figures, Row, by_hand, code_of};

/// A baseline must give our results over this many games, of this many calls.
const GAMES: u64 = 3;
const CALLS: usize = 300;

/// A row for each routine of `case`, or of the generator if that is `None`. With instances, a
/// selector that can have none has no rows.
pub fn run(form: Form, options: Options, case: Option<&Case>, with_c: bool) -> Result<Vec<Row>> {
    let Some(spec) = spec(form, options, case)? else { return Ok(Vec::new()) };
    let generator = Job::generator();
    let (label, job): (&str, &Job) =
        case.map_or(("generator", &generator), |it| (&it.label, &it.job));
    let mut unit: Unit = spec.units().remove(spec.selectors.len());
    unit.routines.retain(|routine| !job.omits_reset || routine.verb != Verb::Reset);
    let unit: &Unit = &unit;
    let assembly: Assembly = compile(&spec)?;
    let (mut ours, mut by_hand) = (Bench::new(&spec, &assembly)?, by_hand::export(&spec, job)?);
    check_baseline(&spec, unit, &mut ours, &mut by_hand)
        .context("the baseline is not our sequence")?;
    let our_costs: Costs = measure::measure(&spec, &assembly)?;
    let hand_costs: Costs = measure_baseline(&spec, unit, &by_hand).context("by hand")?;

    let mut rows: Vec<Row> = Vec::new();
    for verb in unit.routines.iter().map(|routine| routine.verb) {
        let symbol: String = unit.symbol("", verb.name());
        let cost: &Cost = our_costs.get(&symbol).context("a routine has no cost")?;
        let rom: usize = by_hand.size(&symbol)?;
        let mut c: Option<[Figures; 2]> = None;
        if with_c && verb == Verb::Next && job.limit.is_some() {
            c = Some(Run::of_unit(&mut ours, unit, cost.mean)?.in_c(form, job)?);
        }
        rows.push(Row {
            form,
            options,
            job: label.into(),
            routine: verb.name(),
            ours: Figures::of(cost).with_memory(&assembly, &symbol),
            by_hand: hand_costs.get(&symbol).map(|cost| Figures { rom, ..Figures::of(cost) }),
            c,
            code: code_of(&assembly, &symbol),
        });
    }
    Ok(rows)
}

/// Each selector is alone, since those of one spec share tables. All state but that of free cells
/// is in the zero page.
pub(crate) fn spec(form: Form, options: Options, case: Option<&Case>) -> Result<Option<Spec>> {
    let mut settings = format!("{}{}align_tables = true\n", form.keys(), options.keys());
    let (mut selectors, mut has_state): (Vec<String>, bool) = (Vec::new(), false);
    if let Some(Case { keys, job, .. }) = case {
        let reset: &str = if job.omits_reset { ", 's0_reset'" } else { "" };
        settings += &format!("omit = ['rng_seed', 'rng_stir'{reset}]");
        let unit: &Unit = &setting::spec("", &[keys])?.selectors[0].unit;
        has_state = unit.array.is_none() && unit.state_bytes() > 0;
        selectors.push(match (has_state, options.instances) {
            (true, true) => format!("{keys}, zeropage = true, instances = {INSTANCES}"),
            (true, false) => format!("{keys}, zeropage = true"),
            (false, _) => keys.clone(),
        });
    }
    (has_state || !options.instances).then(|| setting::spec(&settings, &selectors)).transpose()
}

fn measure_baseline(spec: &Spec, unit: &Unit, by_hand: &Bench) -> Result<Costs> {
    let Image { memory, mut symbols } = by_hand.image.clone();
    if (1..=255).contains(&unit.board_bytes()) {
        // The analyser cannot follow this baseline. The playouts' `start` observes it instead.
        symbols.remove(&unit.symbol("", "init"));
    }
    measure::measure_on(spec, &Linked { image: nespick_cycles::Image::new(0, &memory), symbols })
}

fn check_baseline(spec: &Spec, unit: &Unit, ours: &mut Bench, by_hand: &mut Bench) -> Result<()> {
    let mut ours = Compiled::new(&mut ours.console, &ours.image, spec, unit)?;
    let mut by_hand = Compiled::new(&mut by_hand.console, &by_hand.image, spec, unit)?;
    for seed in 0..GAMES {
        let game: Vec<Step> = script::game(unit, CALLS, false, &mut Rng::with_seed(seed));
        // The hand-written balancer has its cap built in, so it must be put back.
        let restored = game.into_iter().flat_map(|step| match step {
            Step::Call { verb: Verb::Reset, instance, .. } => {
                vec![step, Step::Call { verb: Verb::Init, instance, input: 0 }]
            }
            _ => vec![step],
        });
        script::compare(unit, restored, &mut ours, &mut by_hand)?;
    }
    Ok(())
}
