//! What follows from a selector's parameters alone.

use super::report::Guarantees;
use super::tables::{counted, grouped};
use crate::spec::{Items, Kind};

/// What a plain draw picks evenly among, in place of this selector.
pub fn tickets(kind: &Kind) -> Vec<u16> {
    match kind {
        Kind::Range { count }
        | Kind::NoRepeat { count }
        | Kind::History { count, .. }
        | Kind::Sweep { count } => (0..*count).collect(),
        Kind::Lru { items, .. } | Kind::RingLru { items, .. } | Kind::Bag { items, .. } => {
            items.values().into_iter().map(u16::from).collect()
        }
        Kind::Balancer { .. } => vec![0, 1],
        Kind::FreeCells { .. } => (0..kind.board_bytes() as u16).collect(),
        Kind::Weighted { weights } => (0..weights.len() as u16).collect(),
        Kind::Pity { percent, .. } => (0..100).map(|roll| (roll < *percent).into()).collect(),
    }
}

/// The distinct results, in order. There is at least one.
pub fn outcomes(kind: &Kind) -> Vec<u16> {
    let mut values: Vec<u16> = tickets(kind);
    values.sort_unstable();
    values.dedup();
    values
}

/// How often the commonest value is listed.
pub fn copies(items: &Items) -> usize {
    let mut values: Vec<u8> = items.values();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).map(<[u8]>::len).max().unwrap_or(0)
}

/// What each try adds to pity's chance, out of 65,536.
fn pity_step(percent: u8) -> usize {
    nespick::pity_step(percent).expect("the spec has checked the percentage").into()
}

/// The try on which pity's chance reaches certainty.
pub fn certain_try(percent: u8, cap: Option<u16>) -> usize {
    65_536usize.div_ceil(pity_step(percent)).min(cap.map_or(usize::MAX, usize::from))
}

pub fn guarantees(kind: &Kind) -> Guarantees {
    let entries: usize = tickets(kind).len();
    let (shortest_gap, longest_gap, longest_streak): (usize, Option<usize>, Option<usize>) =
        match kind {
            Kind::Lru { items, window } | Kind::RingLru { items, window } => {
                let (rest, copies) = (entries - usize::from(*window), copies(items));
                (
                    if copies == 1 { rest } else { 0 },
                    (*window == 1).then_some(rest),
                    (rest >= copies).then_some(copies),
                )
            }
            Kind::NoRepeat { count } => (1, (*count == 2).then_some(1), None),
            Kind::Balancer { max_run } => {
                ((*max_run == 1).into(), Some((*max_run).into()), Some((*max_run).into()))
            }
            Kind::Bag { items, no_repeat, .. } => {
                let copies: usize = copies(items);
                (
                    (*no_repeat && copies == 1).into(),
                    Some(2 * entries - 2),
                    (copies < entries).then_some(2 * copies),
                )
            }
            Kind::FreeCells { .. } => (0, Some(2 * entries - 2), (entries > 1).then_some(2)),
            Kind::Pity { percent, cap } => (0, Some(certain_try(*percent, *cap) - 1), None),
            Kind::Sweep { .. } => (entries - 1, Some(entries - 1), None),
            Kind::Range { .. } | Kind::History { .. } | Kind::Weighted { .. } => (0, None, None),
        };
    Guarantees {
        shortest_gap: (shortest_gap > 0).then_some(shortest_gap),
        longest_gap,
        longest_streak: if shortest_gap > 0 { Some(1) } else { longest_streak },
        loop_draws: matches!(
            kind,
            Kind::Sweep { .. } | Kind::Lru { window: 1, .. } | Kind::RingLru { window: 1, .. }
        )
        .then_some(entries),
        first_draw: outcomes(kind).into_iter().map(|value| first_draw(kind, value)).collect(),
    }
}

fn first_draw(kind: &Kind, value: u16) -> Option<usize> {
    let is_value = |&other: &u8| u16::from(other) == value;
    match kind {
        Kind::Lru { items, window } | Kind::RingLru { items, window } => {
            let position: usize = items.values().iter().position(is_value)?;
            Some((position + 1).saturating_sub(usize::from(*window)) + 1)
        }
        Kind::Bag { not_first, .. } | Kind::History { not_first, .. }
            if not_first.iter().any(is_value) =>
        {
            Some(2)
        }
        Kind::Weighted { weights } if weights[usize::from(value)] == 0 => None,
        Kind::Pity { cap: Some(1), .. } if value == 0 => None,
        _ => Some(1),
    }
}

/// What the selector does, for a designer.
pub fn summary(kind: &Kind) -> String {
    let entries: usize = tickets(kind).len();
    match kind {
        Kind::Range { .. } => {
            format!("Picks evenly among {}, with no memory.", counted(entries, "value"))
        }
        Kind::Lru { window, .. } | Kind::RingLru { window, .. } => format!(
            "Picks evenly among the {window} least recently used of {}. A picked item then sits out {}.",
            counted(entries, "item"),
            counted(entries - usize::from(*window), "draw")
        ),
        Kind::NoRepeat { count } => {
            format!("Picks evenly among {count} values, leaving out the one that came last.")
        }
        Kind::Balancer { max_run } => {
            format!(
                "Flips a coin that leans against a streak as it grows, and never gives more than {max_run} alike in a row."
            )
        }
        Kind::FreeCells { width, height } => format!(
            "Picks an empty cell of a {width} by {height} board. Here each pick fills its cell, and a full board is cleared for a new game."
        ),
        Kind::Bag { .. } => {
            format!("Deals {} once each in random order, then refills.", counted(entries, "item"))
        }
        Kind::History { count, depth, rolls, .. } => format!(
            "Picks among {count} values, with up to {} to find one that is not among the last {depth}. Repeats are less likely, not impossible.",
            counted((*rolls).into(), "roll")
        ),
        Kind::Weighted { .. } => format!(
            "Picks among {} in proportion to their weights, with no memory.",
            counted(entries, "outcome")
        ),
        Kind::Pity { cap: Some(1), .. } => "Gives 1, for a success, on every try.".into(),
        Kind::Pity { percent, cap } => format!(
            "Gives 1 for a success. The chance starts at {:.2}%, grows by as much with each miss, and is certain on try {}. Gaps and streaks here are those of successes.",
            pity_step(*percent) as f64 / 655.36,
            grouped(certain_try(*percent, *cap) as u128)
        ),
        Kind::Sweep { .. } => format!(
            "Visits {} once each in scattered order. The order is fixed, and the seed decides where a pass starts.",
            counted(entries, "cell")
        ),
    }
}

/// What the column of plain randomness stands for.
pub fn plain_summary(kind: &Kind) -> String {
    match kind {
        Kind::Pity { percent, .. } => format!("Plain random is a flat {percent}% on every try."),
        Kind::Balancer { .. } => "Plain random is an ordinary coin.".into(),
        _ => format!(
            "Plain random is an even pick of the {} every time.",
            grouped(tickets(kind).len() as u128)
        ),
    }
}
