//! How a selector fares when the game uses the generator for other things too.

use super::observe::PERIOD;
use super::outcomes::Outcomes;
use super::picker::{Picker, Selected};
use crate::spec::{AnyRng, Generator};

/// Each outcome's share of one draw, over 65,535 states of the generator.
pub fn from_random_state(
    outcomes: &Outcomes,
    picker: &mut Selected,
    generator: &'static Generator,
) -> Vec<f64> {
    let mut counts = vec![0u32; outcomes.all.len()];
    for state in AnyRng::states(generator) {
        picker.start_at(state);
        counts[outcomes.index(picker.draw())] += 1;
    }
    counts.into_iter().map(|count| f64::from(count) / PERIOD as f64).collect()
}
