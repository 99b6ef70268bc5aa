//! A selector's picks as a row of cards, beside memoryless ones.

use html_escape::encode_text;
use serde::Serialize;

use super::observe::DRAWS;
use super::outcomes::Outcomes;
use super::picker::{Memoryless, Origin, Picker, Selected};
use crate::spec::{Selector, Spec};
use crate::unit::Verb;

const OPENING: usize = 12;
/// How many of the latest picks are shown.
const HAND: usize = 2000;

/// The first picks of a selector.
#[derive(Debug, Serialize)]
pub struct Deal {
    /// How many were dealt.
    pub count: usize,
    /// The latest of them, styled as [`html`](super::html()) is.
    pub html: String,
    /// The very last, in words.
    pub last: String,
}

/// Deals the first `count` picks of the run that a report from `seed` shows. With no count, it
/// deals a dozen, or on to the first success.
pub fn deal(spec: &Spec, selector: &Selector, seed: u16, count: Option<usize>) -> Deal {
    let (origin, selector) = (Origin::of(spec, selector), &selector.without_stream());
    let character = selector.kind.character();
    let outcomes = Outcomes::of(&character);
    let mut ours = Selected::new(selector, origin);
    let count = count.unwrap_or_else(|| {
        ours.start(seed);
        let first = (1..=DRAWS).find(|_| outcomes.is_awaited(outcomes.index(ours.draw())));
        first.unwrap_or(0).max(OPENING)
    });
    let picks = |picker: &mut dyn Picker| -> Vec<(usize, usize)> {
        picker.start(seed);
        let all = (1..=count).map(|draw| (draw, outcomes.index(picker.draw())));
        all.skip(count.saturating_sub(HAND)).collect()
    };
    let dealt: Vec<(usize, usize)> = picks(&mut ours);
    let mut html: String = hand(&outcomes, &selector.unit.name, "ours", &dealt);
    if let Some(ahead) = selector.unit.routine(Verb::Peek).and_then(|peek| peek.input.as_ref()) {
        let shown =
            ahead.usual.clone().map(|ahead| ours.player.call(Verb::Peek, ahead, &mut ours.rng));
        let coming: Vec<(usize, usize)> =
            (count + 1..).zip(shown.map(|it| outcomes.index(it))).collect();
        html += &hand(&outcomes, "preview", "preview", &coming);
    }
    if !selector.unit.fields.is_empty() {
        html += &hand(
            &outcomes,
            "memoryless",
            "memoryless",
            &picks(&mut Memoryless::new(outcomes.all)),
        );
    }
    let last =
        |&(draw, index): &(usize, usize)| format!("Draw {draw}: {}", outcomes.pick(index).label);
    Deal { count, html, last: dealt.last().map(last).unwrap_or_default() }
}

/// Each pick is its draw's number and its place among the outcomes.
fn hand(outcomes: &Outcomes, title: &str, class: &str, picks: &[(usize, usize)]) -> String {
    let card = |&(draw, index): &(usize, usize)| {
        let label = outcomes.pick(index).label;
        let (class, label) = match outcomes.success {
            Some(success) if success == index => ("pick", format!("{label} on {draw}")),
            Some(_) => ("miss", label),
            None => ("pick", label),
        };
        // The golden angle keeps neighbours' colours apart.
        let (hue, label) = ((20 + index * 137) % 360, encode_text(&label));
        format!("<li class=\"{class}\" style=\"--hue:{hue}\" title=\"Draw {draw}\">{label}</li>")
    };
    let (title, cards) = (encode_text(title), String::from_iter(picks.iter().map(card)));
    format!(
        "<div class=\"hand {class}\"><b>{title}</b><ol tabindex=\"0\" aria-label=\"{title}\">{cards}</ol></div>\n"
    )
}
