//! The `weighted` whose weights are the game's own bytes.

use nespick_cycles::Detail;

use super::arrays::GameArray;
use super::results::Results;
use super::{Character, Hints, Kind, Machine};
use crate::call::CALLED;
use crate::kernels::choose::choose_by_weight;
use crate::unit::{Array, Layout, Routine, Verb};

#[derive(Debug)]
pub struct WeightedArray {
    pub array: GameArray,
    /// As many as the typical game has weights.
    pub results: Results,
}

/// The typical game's weight at this index.
fn usual_weight(index: usize) -> u8 {
    [40, 30, 20, 10][index % 4]
}

impl Kind for WeightedArray {
    fn array(&self) -> Option<Array> {
        Some(self.array.declared())
    }

    fn routines(&self, _: Layout) -> Vec<Routine> {
        let Self { array, results } = self;
        let (what, values) =
            if results.are_indices() { ("an index", 0) } else { ("a value", results.all.len()) };
        let summary = format!("Picks {what}, in proportion to its byte of {}.", array.symbol);
        let meaning =
            format!("{what}, or {} if every weight is 0", super::lists::none(&results.all));
        let call = choose_by_weight(array.entries(), results.table(0..values), CALLED);
        let next = Routine::next(summary, meaning, call).signed(results.all.is_signed());
        vec![Routine::idle_init(), array.with_length(next)]
    }

    fn hints(&self, verb: Verb) -> Hints {
        let is_next: bool = verb == Verb::Next;
        // More weights only take longer.
        let extreme_inputs = (is_next && self.array.count.is_none()).then_some([255, 0]);
        Hints { hides_limit: is_next, detail: Detail::Least, extreme_inputs, ..Hints::default() }
    }

    fn game_constants(&self) -> Vec<(String, u8)> {
        self.results.game_constants()
    }

    fn start(&self, machine: &mut dyn Machine) {
        machine.array().iter_mut().enumerate().for_each(|(index, it)| *it = usual_weight(index));
        machine.call(Verb::Init, 0);
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        machine.call(Verb::Next, self.array.usual_length())
    }

    fn character(&self) -> Character {
        let summary = format!(
            "Picks in proportion to the bytes of {}, with no memory. Here there are {}, which go \
             40, 30, 20, 10 and round again.",
            self.array.symbol,
            self.array.usual_length()
        );
        let values: &[u8] = &self.results.all.values;
        let sum: f64 = (0..values.len()).map(|index| f64::from(usual_weight(index))).sum();
        let mut loot = Character::among(summary, &self.results.all);
        for outcome in &mut loot.outcomes {
            let indices = (0..values.len()).filter(|&index| outcome.value == values[index].into());
            outcome.odds = indices.map(|index| f64::from(usual_weight(index)) / sum).sum();
        }
        loot
    }

    fn savings(&self) -> Vec<String> {
        vec![self.array.saving(), "use `tables`, if the weights have only a few settings".into()]
    }
}
