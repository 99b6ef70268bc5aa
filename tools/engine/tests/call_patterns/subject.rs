//! What goes through the chains: every example of every kind in the registry.

use nespick::Source;
use nespick_engine::Spec;
use nespick_engine::kinds::KINDS;
use nespick_engine::play::Player;
use nespick_engine::spec::Selector;
use nespick_engine::unit::{Routine, Verb};

/// Sizes that games often roll, or that a linear generator spoils, beside the kinds' own examples.
const COUNTS: [u32; 9] = [2, 3, 4, 5, 16, 20, 64, 100, 129];

/// A selector, and a way to take results from it.
pub struct Subject {
    pub selector: Selector,
    /// A routine to call with this input, in place of the kind's typical draw.
    routine: Option<(Verb, u16)>,
}

impl Subject {
    pub fn new(kind: &str, keys: &str) -> Self {
        let text = format!("[selectors.it]\nkind = \"{kind}\"\n{keys}");
        let mut spec = Spec::parse(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        Self { selector: spec.selectors.remove(0), routine: None }
    }

    /// Each example as its kind typically plays it.
    pub fn typical() -> Vec<Self> {
        let examples = KINDS.iter().flat_map(|kind| {
            assert!(!kind.examples.is_empty(), "{} needs an example", kind.name);
            kind.examples.iter().map(|&keys| (kind.name, keys))
        });
        let ranges = COUNTS.map(|count| Self::new("range", &format!("count = {count}")));
        examples.map(|(kind, keys)| Self::new(kind, keys)).chain(ranges).collect()
    }

    /// Those, and also each other routine that draws a result, such as `pick`.
    pub fn all() -> Vec<Self> {
        let mut subjects = Self::typical();
        let others: Vec<Self> = subjects.iter().flat_map(Self::other_routines).collect();
        subjects.extend(others);
        subjects
    }

    fn other_routines(&self) -> impl Iterator<Item = Self> {
        // The typical draw is taken to cover a `next` that has no input.
        let is_other = |routine: &&Routine| routine.verb != Verb::Next || routine.input.is_some();
        let draws_a_result = |routine: &&Routine| routine.call.draws() && routine.output.is_some();
        self.selector.unit.routines.iter().filter(draws_a_result).filter(is_other).map(|routine| {
            let input = routine.input.as_ref().map_or(0, |input| *input.usual.end());
            Self { selector: self.selector.clone(), routine: Some((routine.verb, input.min(6))) }
        })
    }

    pub fn name(&self) -> String {
        let routine = self.routine.map(|(verb, input)| format!(", {}({input})", verb.name()));
        format!("{}{}", self.selector.unit.title, routine.unwrap_or_default())
    }

    pub fn started(&self, source: &mut dyn Source) -> Player<'_> {
        let mut player = Player::new(&self.selector);
        player.start(source);
        player
    }

    pub fn draw(&self, player: &mut Player, source: &mut dyn Source) -> u16 {
        match self.routine {
            Some((verb, input)) => player.call(verb, input, source),
            None => player.draw(source),
        }
    }
}

/// Puts `player` back as `saved` is, without allocating.
pub fn rewind(player: &mut Player, saved: &Player) {
    player.state.copy_from_slice(&saved.state);
    player.array.copy_from_slice(&saved.array);
}
