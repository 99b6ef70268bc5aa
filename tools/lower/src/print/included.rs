//! Source for assemblers that have no linker: one piece for each kind of memory, which the game
//! includes where it wants it. Only a library can be written this way.

use super::Printer;
use crate::{Memory, Routine};

impl Printer<'_> {
    /// The variables in `memory`. Some assemblers count them from the game's symbol `base`.
    pub fn variables(&self, memory: Memory, base: &str) -> String {
        let (mut text, mut offset) = (String::new(), 0);
        for datum in self.assembly.data.iter().filter(|datum| datum.memory == memory) {
            text += &format!("\n{}{}", self.description(datum), self.datum(datum, base, offset));
            offset += datum.bytes;
        }
        text
    }

    /// The routines and then the constants. `describe` gives the comment above each routine.
    pub fn rom(&self, describe: impl Fn(&Routine) -> Vec<String>) -> String {
        self.routines(describe, |_| String::new()) + &self.variables(Memory::Rom, "")
    }
}
