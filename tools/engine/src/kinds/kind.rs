//! All that a kind says about one selector.

use std::fmt::Debug;

use nespick_cycles::Detail;

use super::character::{Character, Seen, Warning};
use crate::call::Call;
use crate::spec::Checked;
use crate::unit::{Array, Field, Layout, Routine, Verb};

/// A selector with its parameters.
pub trait Kind: Debug + Send + Sync {
    /// The parts of its state, in order. A list comes first.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }

    /// Its routines, starting with `init` and `next`.
    fn routines(&self, state: Layout) -> Vec<Routine>;

    /// A quicker `next` for a game that omits `reset`.
    fn next_without_reset(&self, _: Layout) -> Option<Call> {
        None
    }

    /// Its odds and promises.
    fn character(&self) -> Character;

    /// What a designer would not expect of these parameters.
    fn traps(&self, _: Seen) -> Vec<Warning> {
        Vec::new()
    }

    /// Changes to its keys that lower the worst case of `next`, each to follow "to lower it,".
    fn savings(&self) -> Vec<String>;

    /// Why it needs `fair32`, to follow its name.
    fn outgrows_16_bits(&self) -> Option<String> {
        None
    }

    /// The names that the spec gave its results, with their values.
    fn constants(&self) -> Vec<(String, u8)> {
        Vec::new()
    }

    /// The constants of the game's that it gives, each with the byte that stands in for it.
    fn game_constants(&self) -> Vec<(String, u8)> {
        Vec::new()
    }

    /// What is allowed but probably not meant, for every command to say.
    fn notice(&self) -> Option<String> {
        None
    }

    /// The array that it shares with the game.
    fn array(&self) -> Option<Array> {
        None
    }

    /// What helps to find a routine's worst case, beyond the ranges of the fields.
    fn hints(&self, _: Verb) -> Hints {
        Hints::default()
    }

    /// What a typical game does before its first draw.
    fn start(&self, machine: &mut dyn Machine) {
        machine.call(Verb::Init, 0);
    }

    /// What it does for each result.
    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        machine.call(Verb::Next, 0)
    }
}

/// What a kind makes of its keys.
pub(super) type Made = Checked<Box<dyn Kind>>;

/// Something that can run one selector's routines: this machine, or a 6502.
pub trait Machine {
    /// Calls a routine, and gives its result, or 0 if it has none.
    fn call(&mut self, verb: Verb, input: u16) -> u16;

    /// The board, or the game's array.
    fn array(&mut self) -> &mut [u8];
}

/// What a kind can say about one of its routines. Most need say nothing.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    /// Fields of one byte that need not be tried value by value, which would only take longer.
    pub only_compared: &'static [&'static str],
    /// Two fields of one byte, the first of which is 0 or below the second.
    pub ordered: Option<[&'static str; 2]>,
    /// What fills the array in the slowest call, and in the quickest. No other array is tried.
    pub extreme_fills: Option<[u8; 2]>,
    /// The same for its input.
    pub extreme_inputs: Option<[u8; 2]>,
    /// That it stores by an index or a pointer only into fields that are lists, an instance's
    /// offset aside.
    pub indexes_only_lists: bool,
    /// Which analyses are worth their time.
    pub detail: Detail,
    /// That a limit is worked out before its draw, so that no path shows when redraws end. The
    /// routine must call the generator.
    pub hides_limit: bool,
    /// A key that `reset` can change, and the fields as they can be with any value of it.
    pub after_reset: Option<(&'static str, Vec<Field>)>,
}
