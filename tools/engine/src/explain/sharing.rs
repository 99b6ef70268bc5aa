//! How a selector fares when the game uses the generator for other things too.

use super::observe::PERIOD;
use super::outcomes::Outcomes;
use super::picker::{Picker, Selected};
use crate::spec::{AnyRng, Generator};

pub fn guarantee(generator: Generator) -> &'static str {
    match generator {
        Generator::Fair16 => {
            "fair16 can be shared: rolls that depend on each other are as fair as on a loop of \
             65,535 truly random bytes. A fixed 3, 5 or 17 bytes a frame shortens that loop."
        }
        Generator::Fair32 => {
            "fair32 can be shared: rolls that depend on each other stay fair, and its loop is at \
             least 4,294,967,296 bytes long."
        }
    }
}

/// Each outcome's share of one draw, over 65,535 states of the generator.
pub fn from_random_state(
    outcomes: &Outcomes,
    picker: &mut Selected,
    generator: Generator,
) -> Vec<f64> {
    let mut counts = vec![0u32; outcomes.all.len()];
    for state in AnyRng::states(generator) {
        picker.start_at(state);
        counts[outcomes.index(picker.draw())] += 1;
    }
    counts.into_iter().map(|count| f64::from(count) / PERIOD as f64).collect()
}
