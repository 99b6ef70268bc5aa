//! Follows every path through a routine, and makes a graph of them.
//!
//! A byte is a constant, or a table of one unknown: an input, a byte of state, or one of the
//! generator's lead bytes. A branch on an unknown narrows it in each arm. Paths that reach one
//! place knowing the same become one node. Lead bytes are numbered from the oldest that is still
//! needed, so a loop that draws again is a cycle, and each edge says which lead bytes take it.

mod address;
mod arithmetic;
mod blends;
mod code;
mod flow;
mod graph;
mod junction;
mod layout;
mod machine;
mod memory;
mod rejoin;
mod state;
mod tables;
mod variables;

pub use blends::Blends;
pub use flow::Flow;
pub use graph::{Edge, Graph};
pub use layout::Layout;
pub use machine::Machine;
pub use state::Guard;
pub use tables::Tables;

use state::{State, Value};
use tables::Table;

/// When an unknown that steers is tried value by value, because it has met another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Splitting {
    Never,
    /// If the other is a draw.
    ForDraws,
    Always,
}

/// How much a path keeps. Less gives fewer nodes and a bound that is as true, but may be higher.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Precision {
    pub splitting: Splitting,
    /// Whether a loop that draws nothing knows how its values go with each other, and with the
    /// generator.
    pub ties_loops: bool,
    /// Whether what is learnt of the state, or of how far the input has been counted down, is kept
    /// past a junction.
    pub remembers: bool,
}

impl Precision {
    pub const LEAST: Self =
        Self { splitting: Splitting::Never, ties_loops: false, remembers: false };

    pub fn covers(self, other: Self) -> bool {
        self.splitting >= other.splitting
            && self.ties_loops >= other.ties_loops
            && self.remembers >= other.remembers
    }
}

/// The way from a node to where it has got to.
#[derive(Debug, Clone)]
pub struct Path {
    state: State,
    cycles: u32,
    /// The cycles more that it takes if everything crosses a page.
    crossings: u32,
    /// How far it has lowered the countdown.
    ticks: u8,
    /// The carry to assume, where the next instruction could give either.
    guess: Option<bool>,
    /// The last comparison of a draw with an entry of a list, and their difference.
    compared: Option<(Hit, Value)>,
    hit: Option<Hit>,
}

impl Path {
    /// Notes a hit, if the path has shown that the last comparison was one.
    fn conclude_comparison(&mut self, tables: &mut Tables) {
        if let Some((hit, difference)) = self.compared.take()
            && self.state.settled(difference, tables) == Value::ZERO
        {
            self.hit.get_or_insert(hit);
        }
    }
}

/// A draw that is found in a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hit {
    /// The address of the entry.
    pub entry: u16,
    /// The draw, by the oldest lead byte.
    pub draw: Table,
}

impl From<State> for Path {
    fn from(state: State) -> Self {
        Self { state, cycles: 0, crossings: 0, ticks: 0, guess: None, compared: None, hit: None }
    }
}
