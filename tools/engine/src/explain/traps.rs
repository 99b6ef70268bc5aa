//! Warnings that only a run can give, whatever the kind.

use super::observe::{DRAWS, PERIOD};
use super::outcomes::Outcomes;
use super::report::{Behaviour, SelectorReport};
use crate::kinds::{Trap, Warning, counted, grouped};
use crate::spec::Spec;

const MOST_NAMED: usize = 12;
/// An outcome that is due less often than this in a run may be absent by chance.
const SURE_DRAWS: f64 = 12.0;

fn listed(names: &[impl AsRef<str>]) -> String {
    let shown: Vec<&str> = names.iter().take(MOST_NAMED).map(AsRef::as_ref).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {} more", shown.join(", "), grouped(more as u128)),
    }
}

pub fn of_spec(spec: &Spec, selectors: &[SelectorReport]) -> Option<Warning> {
    let sharing = selectors.iter().zip(&spec.selectors).filter(|(_, it)| it.unit.stream.is_none());
    let steady =
        sharing.map(|(report, _)| report).filter(|selector| selector.study.observed.takes_one_byte);
    let names: Vec<&str> = steady.map(|selector| selector.name.as_str()).collect();
    (spec.shared_generator().is_short() && names.len() >= 3).then(|| {
        Trap::ShortPeriod.warn(format!(
            "Each of {} takes exactly one byte a draw. If the game always makes 3, 5 or 17 such \
             draws for each event, the generator loops after 21,845, 13,107 or 3,855 events instead \
             of 65,535. Rounding up to 4, 8 or 32 bytes with calls of rng_next avoids that.",
            listed(&names)
        ))
    })
}

pub fn short_period(observed: &Behaviour) -> Option<Warning> {
    let draws = observed.loop_draws.filter(|&draws| draws <= PERIOD as u128 / 3)?;
    Some(Trap::ShortPeriod.warn(match draws {
        1 => "It gives the same result every time.".into(),
        2..=256 if observed.bytes_per_draw * (draws as f64) < 4096.0 => {
            format!("It repeats a pattern of {draws} draws, whatever the generator gives.")
        }
        _ => format!(
            "The sequence loops after only {} draws, because each takes {:.1} of the generator's \
             65,535 bytes. Set generator = \"fair32\" to lengthen it.",
            grouped(draws),
            observed.bytes_per_draw
        ),
    }))
}

/// Outcomes that the odds call for and the run lacks. A kind itself warns of those with no odds.
pub fn never_came(outcomes: &Outcomes, observed: &Behaviour) -> Option<Warning> {
    let is_absent = |&index: &usize| {
        observed.outcomes[index].share == 0.0
            && outcomes.all[index].odds * DRAWS as f64 >= SURE_DRAWS
    };
    let absent = (0..outcomes.all.len()).filter(is_absent);
    let labels: Vec<String> = absent.map(|index| outcomes.pick(index).label).collect();
    (!labels.is_empty()).then(|| {
        Trap::NeverComes.warn(format!(
            "{} {} never came in {}.",
            if labels.len() == 1 { "Outcome" } else { "Outcomes" },
            listed(&labels),
            counted(DRAWS, "draw")
        ))
    })
}
