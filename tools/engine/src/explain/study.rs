//! Plays one selector in all the ways that the report needs.

use std::ops::Range;

use super::observe::{self, OPENING_DRAWS, Run};
use super::outcomes::Outcomes;
use super::picker::{Memoryless, Origin, Plain, Selected};
use super::players::{self, Arrival};
use super::report::{Behaviour, Compared, Guarantees, Histogram, OddsTable, Row, Study, Wait};
use super::{Options, loops, sharing, traps};
use crate::kinds::{Character, Promises, Seen};
use crate::spec::Selector;

/// What an abridged study keeps.
const ABRIDGED_OUTCOMES: usize = 32;
const ABRIDGED_GAPS: usize = 256;

pub fn study(selector: &Selector, origin: Origin, options: Options) -> Study {
    let (selector, generator) = (&selector.without_stream(), origin.generator());
    let Options { seed, draws } = options;
    let character: Character = selector.kind.character();
    let outcomes = Outcomes::of(&character);
    let is_stateless = selector.unit.fields.is_empty();
    let mut ours = Selected::new(selector, origin);
    let mut ideal = Memoryless::new(outcomes.all);

    let Run { picks, behaviour: mut observed } = observe::run(&outcomes, &mut ours, seed);
    let patience = loops::patience(generator, observed.bytes_per_draw);
    observed.loop_draws = observed.loop_draws.or_else(|| loops::of_selector(&mut ours, patience));
    let memoryless: Run = observe::run(&outcomes, &mut ideal, seed);

    let from_random_state =
        is_stateless.then(|| sharing::from_random_state(&outcomes, &mut ours, generator));
    let (ideal_play, ideal_droughts) = players::plays(&outcomes, &mut ideal, seed, draws.into());
    // Alone on a short generator, it would show that loop's own droughts, which no game meets.
    let own = (!is_stateless).then(|| {
        let comes = |index: usize| observed.outcomes[index].share > 0.0;
        let arrivals = players::arrivals(&outcomes, &mut ours, seed, comes);
        (arrivals, players::plays(&outcomes, &mut ours, seed, draws.into()))
    });
    let play = own.as_ref().map_or(&ideal_play, |(_, (play, _))| play).clone();
    let row = |(index, places): (usize, &Range<usize>)| {
        let mean =
            |of: &dyn Fn(usize) -> f64| places.clone().map(of).sum::<f64>() / places.len() as f64;
        let odds = mean(&|place| outcomes.all[place].odds);
        let memoryless: Wait = wait(players::memoryless_arrival(odds), ideal_droughts[index]);
        let own =
            own.as_ref().map(|(arrivals, (_, droughts))| wait(arrivals[index], droughts[index]));
        Row {
            label: outcomes.row_label(places),
            outcomes: places.len(),
            odds,
            share: mean(&|place| observed.outcomes[place].share),
            from_random_state: from_random_state.as_ref().map(|all| span(&all[places.clone()])),
            first_draw: outcomes.all[places.clone()].iter().filter_map(|it| it.first_draw).min(),
            wait: Compared { observed: own.unwrap_or(memoryless), memoryless },
            is_awaited: outcomes.is_awaited(places.start),
        }
    };

    let seen = [
        traps::short_period(&observed).filter(|_| !character.loops_by_design),
        traps::never_came(&outcomes, &observed),
    ];
    let warnings = (seen.into_iter().flatten())
        .chain(selector.kind.traps(Seen { repeats: observed.shortest_gap == Some(0), generator }));
    let opening = |picks: &[u16]| {
        picks[..OPENING_DRAWS].iter().map(|&pick| outcomes.pick(pick.into())).collect()
    };
    let table =
        |(title, odds): &(String, Vec<f64>)| OddsTable { title: title.clone(), odds: odds.clone() };
    Study {
        summary: character.summary.clone(),
        plain_summary: character.plain_summary.clone(),
        has_memory: !is_stateless,
        outcome_count: outcomes.all.len(),
        abridged: false,
        success: character.success,
        guaranteed: guarantees(&character),
        plain: plain(&outcomes, &character.tickets, origin, seed),
        loop_searched: observed.loop_draws.is_none().then_some(patience),
        tables: character.tables.iter().map(table).collect(),
        play: Compared { observed: play, memoryless: ideal_play },
        waits: outcomes.rows().iter().enumerate().map(row).collect(),
        warnings: warnings.collect(),
        tickets: character.tickets.len(),
        ends: [0, outcomes.all.len() - 1].map(|index| outcomes.pick(index).label),
        opening: Compared { observed: opening(&picks), memoryless: opening(&memoryless.picks) },
        memoryless: memoryless.behaviour,
        observed,
        from_random_state,
    }
}

fn wait([half_by, most_by]: Arrival, drought: usize) -> Wait {
    Wait { half_by, most_by, drought }
}

fn span(shares: &[f64]) -> [f64; 2] {
    [f64::min, f64::max].map(|keep| shares.iter().copied().fold(shares[0], keep))
}

fn guarantees(character: &Character) -> Guarantees {
    let Promises { shortest_gap, longest_gap, longest_streak, loop_draws } = character.promises;
    let first_draw = character.outcomes.iter().map(|outcome| outcome.first_draw).collect();
    Guarantees { shortest_gap, longest_gap, longest_streak, loop_draws, first_draw }
}

fn plain(outcomes: &Outcomes, tickets: &[u16], origin: Origin, seed: u16) -> Behaviour {
    let mut picker = Plain::new(tickets, origin);
    let behaviour = observe::run(outcomes, &mut picker, seed).behaviour;
    let loop_draws = behaviour.loop_draws.or_else(|| loops::of_plain(&mut picker));
    Behaviour { loop_draws, ..behaviour }
}

/// Cuts what grows with the number of outcomes. The extremes and the rows still cover them all.
pub fn abridge(study: &mut Study) {
    // Shrinking in place would leave a hole just too small for the next selector's list.
    fn cut<T: Clone>(list: &mut Vec<T>) {
        *list = list.iter().take(ABRIDGED_OUTCOMES).cloned().collect();
    }
    study.abridged = true;
    cut(&mut study.guaranteed.first_draw);
    study.from_random_state.iter_mut().for_each(cut);
    for run in [&mut study.observed, &mut study.plain, &mut study.memoryless] {
        cut(&mut run.outcomes);
        if run.gaps.len() > ABRIDGED_GAPS {
            let step = run.longest_gap.unwrap_or(0) / ABRIDGED_GAPS + 1;
            let mut rounded = Histogram::new();
            for (length, count) in &run.gaps {
                *rounded.entry(length - length % step).or_default() += count;
            }
            run.gaps = rounded;
        }
    }
}
