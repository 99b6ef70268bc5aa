//! The graph of a routine's paths, and the search that builds it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::machine::{Machine, Stop};
use super::state::{Guard, MOST_VARIABLES, Origin, Register, Source, State, Value};
use super::tables::Table;
use super::{Hit, Path};
use crate::opcode::{CALL_CYCLES, Mode};
use crate::solve::Cost;
use crate::{Called, Error, Generator, Place, Routine, Unknown};

/// What the graph and the tables may each take.
const MOST_BYTES: usize = 96 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub cost: Cost,
    /// How far it lowers the countdown.
    pub ticks: u8,
    /// If the edge moves on by one position, what it asks of the lead byte that it leaves.
    pub guard: Option<Guard>,
    pub hit: Option<Hit>,
}

#[derive(Debug, Clone)]
pub struct Node {
    /// None after the return.
    pub address: Option<u16>,
    edges: Range<u32>,
}

/// Every call follows edges from node 0 to a node that has returned and has none.
#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    edges: Vec<Edge>,
}

impl Graph {
    pub fn edges(&self, node: u32) -> &[Edge] {
        let Range { start, end } = self.nodes[node as usize].edges;
        &self.edges[start as usize..end as usize]
    }

    pub fn all_edges(&mut self) -> &mut [Edge] {
        &mut self.edges
    }

    pub fn replace_edges(&mut self, node: u32, edges: Vec<Edge>) {
        let start = self.edges.len() as u32;
        self.edges.extend(edges);
        self.nodes[node as usize].edges = start..self.edges.len() as u32;
    }
}

#[derive(Default)]
struct Search {
    graph: Graph,
    numbers: FxHashMap<Box<[u32]>, u32>,
    waiting: Vec<(u32, State)>,
    key: Vec<u32>,
    bytes: usize,
}

impl Search {
    fn link(&mut self, mut path: Path) {
        let guard = path.state.advance();
        path.state.pack(&mut self.key);
        let to = self.numbers.get(&self.key[..]).copied().unwrap_or_else(|| {
            let number = self.graph.nodes.len() as u32;
            self.graph.nodes.push(Node { address: path.state.pc, edges: 0..0 });
            self.numbers.insert(self.key[..].into(), number);
            self.waiting.push((number, path.state));
            self.bytes += 4 * self.key.len() + 80;
            number
        });
        self.bytes += size_of::<Edge>();
        let Path { cycles, crossings, ticks, hit, .. } = path;
        self.graph.edges.push(Edge { to, cost: Cost::new(cycles, crossings), ticks, guard, hit });
    }
}

impl Machine<'_> {
    /// Gives up after about `budget` instructions.
    pub fn explore(&mut self, routine: &Routine, budget: usize) -> Result<Graph, Error> {
        let mut search = Search::default();
        for mut state in self.first_states(routine) {
            self.forget_dead(&mut state);
            search.graph.nodes.resize(1, Node { address: state.pc, edges: 0..0 });
            search.link(Path { cycles: CALL_CYCLES, ..state.into() });
        }
        if let Some(first) = search.graph.nodes.first_mut() {
            first.edges.end = search.graph.edges.len() as u32;
        }
        let mut paths: Vec<Path> = Vec::new();
        while let Some((node, state)) = search.waiting.pop() {
            let first_edge = search.graph.edges.len() as u32;
            if state.can_advance() {
                search.link(state.into());
            } else if state.pc.is_some() {
                paths.push(state.into());
            }
            while let Some(path) = paths.pop() {
                if let Some(mut arrived) = self.follow(path, &mut paths, budget)? {
                    self.work += 4;
                    arrived.conclude_comparison(self.tables);
                    self.prepare_to_meet(&mut arrived);
                    search.link(arrived);
                }
                let unfinished = (paths.len() + search.waiting.len()) * 2 * size_of::<Path>();
                if (search.bytes + unfinished).max(self.tables.bytes()) > MOST_BYTES {
                    return Err(Error::TooManyPaths);
                }
            }
            search.graph.nodes[node as usize].edges = first_edge..search.graph.edges.len() as u32;
        }
        Ok(search.graph)
    }

    fn first_states(&mut self, routine: &Routine) -> Vec<State> {
        let mut state = State::new(routine.entry);
        match self.generator {
            Some(Generator::Listed { period, state: address, .. }) => {
                let (lead, follower) = (period.lead as u16, self.tables.table(period.follower));
                self.follower = Some((address + 1 - lead, follower));
                state.set_cell(address + lead, Value::new(Source::Lead(1), Table::IDENTITY));
                state.set_cell(address + 1 - lead, Value::new(Source::Lead(0), follower));
            }
            Some(Generator::Called(_)) => {
                state.set_cell(Called::COMING, Value::new(Source::Lead(0), Table::IDENTITY));
            }
            None => {}
        }
        // A byte that no instruction names would never be found dead.
        state.cells.retain(|&(address, _)| self.flow.cell(address) != 0);
        for unknown in &routine.unknowns {
            if let &Unknown::Byte(place @ (Place::A | Place::X | Place::Y), values) = unknown {
                let value = state.fresh(self.tables.set(values), true);
                if let (Place::A, Some(origin)) = (place, state.origin(value))
                    && !self.may_remember()
                {
                    *origin = Origin::Countdown;
                }
                put(&mut state, place, value);
            }
        }
        let mut states = vec![state];
        for (number, word) in self.layout.words.iter().enumerate() {
            if !matches!(word.places, [Place::Memory(_), Place::Memory(_)]) {
                states = states.iter().flat_map(|state| self.cases(state, number)).collect();
            }
        }
        states
    }

    /// The state with each case of a word, in the halves that have not been written.
    fn cases(&mut self, state: &State, word: usize) -> Vec<State> {
        let word = &self.layout.words[word];
        let states = word.cases.iter().map(|case| {
            let mut state = state.clone();
            for (&place, &values) in word.places.iter().zip(case) {
                if !matches!(place, Place::Memory(address) if state.cell(address).is_some()) {
                    let value = state.fresh(self.tables.set(values), true);
                    put(&mut state, place, value);
                }
            }
            state
        });
        states.collect()
    }

    /// Runs a path to the next junction, or until it forks into `others`.
    fn follow(
        &mut self,
        mut path: Path,
        others: &mut Vec<Path>,
        budget: usize,
    ) -> Result<Option<Path>, Error> {
        while let Some(address) = path.state.pc {
            let unsupported = Error::Unsupported { address, opcode: self.image.byte(address) };
            let site = self.flow.site(address).ok_or(unsupported)?;
            // A path with no cycles yet has only just left this junction.
            if site.is_junction && path.cycles > 0 {
                break;
            }
            self.work += 1;
            if self.work > budget || path.state.variables.len() > MOST_VARIABLES {
                return Err(Error::TooManyPaths);
            }
            let Err(stop) = self.step(&mut path, site) else { continue };
            let first = others.len();
            match stop {
                Stop::Unsupported => return Err(unsupported),
                Stop::Impossible => {}
                Stop::Guess => others
                    .extend([false, true].map(|guess| Path { guess: Some(guess), ..path.clone() })),
                Stop::Cases(word) => {
                    let states = self.cases(&path.state, word);
                    others.extend(states.into_iter().map(|state| Path { state, ..path }));
                }
                Stop::Split(value) => {
                    for byte in self.members(&mut path.state, value).iter() {
                        let mut part = path.clone();
                        part.state.narrow(value, byte, byte, self.tables);
                        others.extend(Some(part).filter(|part| !self.is_impossible(&part.state)));
                    }
                    let skips = site.instruction.opcode.mode == Mode::Relative
                        && site.instruction.operand > address;
                    if let (true, Source::Lead(offset), [one, other]) =
                        (skips, value.source, &others[first..])
                        && let Some(joined) = self.rejoin([one.clone(), other.clone()], offset)
                    {
                        others.truncate(first);
                        others.push(joined);
                    }
                }
            }
            self.work += others.len() - first;
            return Ok(None);
        }
        Ok(Some(path))
    }
}

fn put(state: &mut State, place: Place, value: Value) {
    match place {
        Place::A => state.set(Register::A, value),
        Place::X => state.set(Register::X, value),
        Place::Y => state.set(Register::Y, value),
        Place::Memory(address) => state.set_cell(address, value),
    }
}
