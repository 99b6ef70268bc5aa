//! The library's `shuffle` on an array in the zero page, as a Rust game would call it.

use anyhow::Result;
use nespick::{Rng, Source};

use crate::bench::Bench;
use crate::cases::Job;
use crate::run::Run;
use crate::setting::{self, Form};
use crate::{Figures, Row, by_hand, code_of, rust};

const SOURCE: &str = include_str!("../baselines/shuffle.rs");
const NAMES: &str = "array = ::pick_state\nIN_ZERO_PAGE = 1\nINSTANCES = 0\n";

pub fn run(form: Form, with_c: bool) -> Result<Vec<Row>> {
    let row = |items: u8| -> Result<Row> {
        let job = Job::new("shuffle", &[("ITEMS", items.into())]).in_c_too(1);
        let (assembly, mut ours) = rust::compile(form, ("ITEMS", items.into()), SOURCE)?;
        let text: String = by_hand::variable("pick_state", items.into(), true)
            + &by_hand::routine("pick_next", "shuffle_next", &job, NAMES);
        let mut by_hand = by_hand::with_generator(form, &text)?;
        ours.write("pick_state", &(0..items).collect::<Vec<u8>>())?;
        let run = Run::record(&mut ours, "pick", items.into(), 0, 100.0 * f64::from(items))?;
        let extremes: Vec<u16> = extreme_states(items);
        let figures = |bench: &mut Bench| -> Result<Figures> {
            let mut figures: Figures = run.repeat(bench)?;
            for state in &extremes {
                bench.write("rng_state", &state.to_le_bytes())?;
                let cycles: u32 = bench.call("pick_next", 0)?.cycles;
                (figures.min, figures.worst) = (figures.min.min(cycles), figures.worst.max(cycles));
            }
            Ok(figures)
        };
        Ok(Row {
            form,
            options: setting::PLAIN,
            job: format!("shuffle {items}"),
            routine: "next",
            ours: figures(&mut ours)?.with_memory(&assembly, "pick_next"),
            by_hand: Some(figures(&mut by_hand)?),
            c: with_c.then(|| run.in_c(form, &job)).transpose()?,
            code: code_of(&assembly, "pick_next"),
        })
    };
    [8, 24].into_iter().map(row).collect()
}

/// The generator states from which a shuffle draws the most bytes or nearly so, and some from which
/// it draws the fewest. Bytes differ a little in cost, so the worst may be missed
/// by a few cycles.
fn extreme_states(items: u8) -> Vec<u16> {
    let bytes_drawn = |mut generator: Rng| -> u32 {
        let mut count: u32 = 0;
        let mut source = || {
            count += 1;
            generator.next_byte()
        };
        nespick::shuffle(&mut source, &mut [(); 256][..items.into()]);
        count
    };
    let mut ranked: Vec<(u32, u16)> = (0..=u16::MAX)
        .flat_map(Rng::from_state)
        .map(|rng| (bytes_drawn(rng.clone()), rng.state()))
        .collect();
    ranked.sort_unstable();
    let most: u32 = ranked[ranked.len() - 1].0;
    let slowest = ranked.iter().filter(|(bytes, _)| bytes + 2 >= most);
    ranked[..64].iter().chain(slowest).map(|&(_, state)| state).collect()
}
