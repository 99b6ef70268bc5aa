//! Warnings about what a designer would not expect.

use super::observe::PERIOD;
use super::promise;
use super::report::{Behaviour, SelectorReport, Trap, Warning};
use super::tables::grouped;
use crate::spec::Kind;

/// A parameter is worth changing when it makes a draw take this many attempts on average.
const WASTEFUL_ATTEMPTS: f64 = 1.25;
/// From this length on, shifting a list costs clearly more than turning a ring.
const LONG_LIST: usize = 8;

pub fn of_selector(kind: &Kind, observed: &Behaviour) -> Vec<Warning> {
    [
        (Trap::ShortPeriod, short_period(kind, observed)),
        (Trap::NeverComes, never_comes(kind, observed)),
        (Trap::Surprise, surprise(kind, observed)),
        (Trap::CheaperNeighbour, cheaper_number(kind)),
        (Trap::CheaperNeighbour, cheaper_kind(kind)),
    ]
    .into_iter()
    .filter_map(|(trap, message)| Some(Warning { trap, message: message? }))
    .collect()
}

pub fn of_spec(selectors: &[SelectorReport]) -> Vec<Warning> {
    let steady = selectors.iter().filter(|selector| selector.observed.takes_one_byte);
    let names: Vec<&str> = steady.map(|selector| selector.name.as_str()).collect();
    if names.len() < 3 {
        return Vec::new();
    }
    let message = format!(
        "Each of {} takes exactly one byte a draw. If the game always makes 3, 5 or 17 such draws \
         for each event, the generator loops after 21,845, 13,107 or 3,855 events instead of \
         65,535. Rounding up to 4, 8 or 32 bytes with calls of rng_next avoids that.",
        names.join(", ")
    );
    vec![Warning { trap: Trap::ShortPeriod, message }]
}

fn short_period(kind: &Kind, observed: &Behaviour) -> Option<String> {
    let draws: u128 = observed.loop_draws.filter(|&draws| draws <= PERIOD as u128 / 3)?;
    match draws {
        _ if matches!(kind, Kind::Sweep { .. }) => None,
        1 => Some("It gives the same result every time.".into()),
        2..=256 => {
            Some(format!("It repeats a pattern of {draws} draws, whatever the generator gives."))
        }
        _ => Some(format!(
            "The sequence loops after only {} draws, because each takes {:.1} of the generator's \
             65,535 bytes. Calling rng_stir with the buttons breaks the loop.",
            grouped(draws),
            observed.bytes_per_draw
        )),
    }
}

fn never_comes(kind: &Kind, observed: &Behaviour) -> Option<String> {
    let absent = observed.outcomes.iter().filter(|outcome| outcome.share == 0.0);
    let values: Vec<String> = absent.map(|outcome| outcome.value.to_string()).collect();
    let reason: &str = match kind {
        _ if values.is_empty() => return None,
        Kind::Weighted { .. } => "can never come, having a weight of 0",
        Kind::Pity { cap: Some(1), .. } => "can never come, as cap = 1 makes every try succeed",
        _ => "never came",
    };
    Some(format!(
        "{} {} {reason}.",
        if values.len() == 1 { "Outcome" } else { "Outcomes" },
        values.join(", ")
    ))
}

fn surprise(kind: &Kind, observed: &Behaviour) -> Option<String> {
    Some(match kind {
        Kind::Lru { items, window } | Kind::RingLru { items, window }
            if usize::from(*window) == items.len() && *window > 1 =>
        {
            "The window holds the whole list, so nothing is held back and this is plain random."
                .into()
        }
        Kind::Lru { items, .. }
        | Kind::RingLru { items, .. }
        | Kind::Bag { items, no_repeat: true, .. }
            if promise::copies(items) > 1 && observed.shortest_gap == Some(0) =>
        {
            "A value that is listed more than once can come twice running.".into()
        }
        Kind::History { rolls: 1, .. } => {
            "With one roll nothing is rerolled, so this is plain random.".into()
        }
        Kind::History { count, depth, .. } if u16::from(*depth) >= *count => {
            format!(
                "The history can hold all {count} values, and then every roll is wasted. Keep depth below count."
            )
        }
        &Kind::Pity { percent, cap: Some(cap) } => {
            let uncapped: usize = promise::certain_try(percent, None);
            let rate: f64 = 100.0 * observed.outcomes[1].share;
            if usize::from(cap) >= uncapped {
                format!("The cap does nothing, as success is certain on try {uncapped} anyway.")
            } else if rate >= 1.05 * f64::from(percent) {
                format!("The cap raises the rate of success from {percent}% to {rate:.1}%.")
            } else {
                return None;
            }
        }
        _ => return None,
    })
}

fn cheaper_number(kind: &Kind) -> Option<String> {
    // The number that is cheapest as a power of two, once `shift` has been added to it.
    let (what, value, shift, largest): (&str, i32, i32, i32) = match kind {
        Kind::Range { count } => ("count", (*count).into(), 0, 256),
        Kind::NoRepeat { count } => ("count", (*count).into(), -1, 256),
        Kind::History { count, .. } => ("count", (*count).into(), 0, 255),
        Kind::Sweep { count } => ("count", (*count).into(), 1, 65_535),
        Kind::Lru { items, window } | Kind::RingLru { items, window } => {
            ("window", (*window).into(), 0, items.len() as i32 - 1)
        }
        Kind::Weighted { weights } => {
            ("sum of weights", weights.iter().copied().map(i32::from).sum(), 0, 256)
        }
        &Kind::Balancer { max_run } => return cheaper_cap(max_run),
        _ => return None,
    };
    let above = ((value + shift) as u32).next_power_of_two() as i32;
    let attempts: f64 = f64::from(above) / f64::from(value + shift);
    let neighbours =
        [above / 2 - shift, above - shift].into_iter().filter(|&other| other <= largest);
    let neighbours: Vec<String> = neighbours.map(|other| other.to_string()).collect();
    (attempts >= WASTEFUL_ATTEMPTS).then(|| {
        format!(
            "A {what} of {value} takes {attempts:.2} attempts on average, and now and then many. {} \
             would take exactly one, which cuts the worst case most.",
            neighbours.join(" or ")
        )
    })
}

fn cheaper_cap(max_run: u8) -> Option<String> {
    let steps: u8 = 255 / max_run;
    let attempts: f64 = 256.0 / f64::from(steps * max_run);
    (attempts >= WASTEFUL_ATTEMPTS).then(|| {
        format!(
            "A max_run of {max_run} takes {attempts:.2} attempts on average. {} or {} would nearly \
             always take one.",
            255 / (steps + 1),
            255 / steps
        )
    })
}

fn cheaper_kind(kind: &Kind) -> Option<String> {
    matches!(kind, Kind::Lru { items, .. } if items.len() >= LONG_LIST).then(|| {
        "kind = \"ring-lru\" feels exactly the same and is quicker, as it does not shift the list.".into()
    })
}
