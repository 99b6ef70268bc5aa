//! A coin that leans against streaks.

use super::advice::WASTEFUL_ATTEMPTS;
use super::{Character, Hints, Kind, Made, Promises, Seen, Trap, Warning};
use crate::call::{CALLED, Call, INLINED, INPUT};
use crate::kernels::balancer::*;
use crate::spec::{Whole, keys};
use crate::unit::{Field, Layout, Routine, Verb, Width};

pub const PICKS: &str = "0 or 1, with no long streak";
pub const EXAMPLES: &[&str] = &["max_run = 5", "max_run = 1"];

keys! {
    /// The most equal results in a row.
    max_run: Whole<u8> = Whole(1, 255), "Longest streak", "5";
}

#[derive(Debug)]
struct Balancer {
    max_run: u8,
}

pub fn new(Keys { max_run }: Keys) -> Made {
    Ok(Box::new(Balancer { max_run: max_run.require()? }))
}

impl Balancer {
    fn step(&self) -> u8 {
        255 / self.max_run
    }

    /// How many of the 256 bytes a flip can use.
    fn usable(&self) -> u8 {
        self.step() * self.max_run
    }
}

impl Kind for Balancer {
    fn fields(&self) -> Vec<Field> {
        let (step, highest): (u8, u8) = (self.step(), self.usable() - 1);
        vec![
            Field::byte("threshold", 0..=self.usable()),
            Field::byte("step", step..=step),
            Field::byte("highest", highest..=highest),
        ]
    }

    fn hints(&self, verb: Verb) -> Hints {
        // A max_run of 128 can use the fewest bytes.
        let ranges = [("threshold", 0..=255), ("step", 1..=255), ("highest", 127..=254)];
        let fields = ranges.map(|(name, values)| Field::byte(name, values)).into();
        Hints {
            only_compared: &["threshold"],
            after_reset: (verb == Verb::Next).then_some(("max_run", fields)),
            ..Hints::default()
        }
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let init: Routine = if self.max_run == 1 {
            Routine::drawing_init(balancer_alternate(state.whole(), CALLED))
        } else {
            let threshold: u8 = self.step() * self.max_run.div_ceil(2);
            Routine::init(balancer_set(state.whole(), threshold, self.step(), self.usable() - 1))
        };
        let next: Call = balancer_next(state.whole(), INLINED);
        let reset = "Starts afresh with a new longest run. 0 is taken as 1.";
        let reset = Routine::new(Verb::Reset, reset, balancer_reset(state.whole(), INPUT, CALLED));
        vec![
            init,
            Routine::next("Flips a coin that leans against streaks.", "0 or 1", next),
            reset.takes(Width::Byte, "max_run", 0..=255),
        ]
    }

    fn next_without_reset(&self, state: Layout) -> Option<Call> {
        Some(fixed_balancer_next(state.of("threshold"), self.step(), self.usable() - 1, INLINED))
    }

    fn character(&self) -> Character {
        let max_run = usize::from(self.max_run);
        let summary = format!(
            "Flips a coin that leans against a streak as it grows, and never gives more than \
             {max_run} alike in a row."
        );
        let coin: Character = Character::below(summary, 2).promising(Promises {
            shortest_gap: (max_run == 1).then_some(1),
            longest_gap: Some(max_run),
            longest_streak: Some(max_run),
            loop_draws: None,
        });
        Character { plain_summary: "Plain random is an ordinary coin.".into(), ..coin }
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        let attempts: f64 = 256.0 / f64::from(self.usable());
        let warning = || {
            Trap::CheaperNeighbour.warn(format!(
                "A max_run of {} takes {attempts:.2} attempts on average. {} or {} would nearly \
                 always take one.",
                self.max_run,
                255 / (self.step() + 1),
                255 / self.step()
            ))
        };
        (attempts >= WASTEFUL_ATTEMPTS).then(warning).into_iter().collect()
    }

    fn savings(&self) -> Vec<String> {
        let advice = "make max_run 3, 5, 15, 17, 51 or 85, which redraw least";
        (self.usable() != 255).then(|| advice.into()).into_iter().collect()
    }
}
