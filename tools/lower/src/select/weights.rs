//! Guesses how often each block and edge runs.

use crate::bytes::{Exit, Function, Liveness, Op, Operand, Test};
use crate::graph::Graph;

const ENTRY_WEIGHT: u64 = 64;
const RARE_ENTRY_WEIGHT: u64 = 2;
const TRIPS: u64 = 6;
/// A loop that carries nothing from one trip to the next is trying something again.
const RETRIES: u64 = 2;
/// How much likelier two bytes are to differ than to be equal, unless one is 0.
const INEQUALITY: u64 = 7;
/// How much likelier an arm is than one that the source calls cold.
const USUAL: u64 = 15;
const LIGHTEST: u64 = 2;
const HEAVIEST: u64 = 32768;
/// A certainty, in the fixed point that flows are worked out in.
const WHOLE: u64 = 1 << 16;

pub struct Weights {
    pub blocks: Vec<u32>,
    /// In the order of each block's targets.
    pub edges: Vec<Vec<u32>>,
}

impl Weights {
    pub fn new(function: &Function, graph: &Graph, liveness: &Liveness) -> Self {
        let trips: Vec<u64> = expected_trips(function, graph, liveness);
        let chances = (0..trips.len()).map(|index| chances(function, graph, index, trips[index]));
        let mut flows = Flows {
            graph,
            chances: chances.collect(),
            repeats: vec![TRIPS * WHOLE; trips.len()],
            through: vec![0; trips.len()],
        };
        for body in &graph.loops {
            let mut body: Vec<usize> = body.clone();
            body.sort_by_key(|&block| graph.rank(block));
            flows.repeats[body[0]] = WHOLE;
            let leaving: u64 = WHOLE.saturating_sub(flows.spread(&body));
            flows.repeats[body[0]] = WHOLE * WHOLE / leaving.max(WHOLE / TRIPS);
        }
        flows.spread(&graph.order);
        let entry: u64 = if function.is_rare { RARE_ENTRY_WEIGHT } else { ENTRY_WEIGHT };
        let weight = |index: usize| match is_cold(function, graph, index) {
            true => 0,
            false => ((flows.through[index] * entry + WHOLE / 2) / WHOLE).max(LIGHTEST),
        };
        let edges = |index: usize| {
            let share = |chance: &u64| ((weight(index) * chance + WHOLE / 2) / WHOLE) as u32;
            flows.chances[index].iter().map(share).collect()
        };
        Self {
            blocks: (0..trips.len()).map(|index| weight(index) as u32).collect(),
            edges: (0..trips.len()).map(edges).collect(),
        }
    }
}

struct Flows<'a> {
    graph: &'a Graph,
    /// Of taking each edge, once in its block.
    chances: Vec<Vec<u64>>,
    /// How often the start of a cycle runs for each time that it is entered.
    repeats: Vec<u64>,
    through: Vec<u64>,
}

impl Flows<'_> {
    /// Follows one entry into the first of `blocks`, which are in order. Gives what comes back to it.
    fn spread(&mut self, blocks: &[usize]) -> u64 {
        blocks.iter().for_each(|&block| self.through[block] = 0);
        self.through[blocks[0]] = WHOLE;
        let mut returning: u64 = 0;
        for &block in blocks {
            let times: u64 =
                if self.graph.starts_cycle(block) { self.repeats[block] } else { WHOLE };
            let flow: u64 =
                (self.through[block] * times / WHOLE).min(HEAVIEST / ENTRY_WEIGHT * WHOLE);
            self.through[block] = flow;
            for (&next, chance) in self.graph.successors[block].iter().zip(&self.chances[block]) {
                if next == blocks[0] {
                    returning += flow * chance / WHOLE;
                } else if !self.graph.goes_back(block, next) {
                    self.through[next] += flow * chance / WHOLE;
                }
            }
        }
        returning
    }
}

/// A panic: it calls something that never returns, or spins.
fn is_cold(function: &Function, graph: &Graph, index: usize) -> bool {
    let block = &function.blocks[index];
    let spins = block.instructions.iter().all(|each| each.op == Op::Rare)
        && graph.successors[index] == [index];
    index > 0 && (block.exit == Exit::Unreachable || spins)
}

/// Those of the innermost loop around each block, if it had one way out.
fn expected_trips(function: &Function, graph: &Graph, liveness: &Liveness) -> Vec<u64> {
    let mut trips: Vec<u64> = vec![TRIPS; function.blocks.len()];
    for body in graph.loops.iter().rev() {
        let code = body.iter().flat_map(|&index| &function.blocks[index].instructions);
        let mut results = code.flat_map(|each| &each.results);
        let counts = results.any(|var| liveness.at_start[body[0]].binary_search(var).is_ok());
        body.iter().for_each(|&at| trips[at] = if counts { TRIPS } else { RETRIES });
    }
    trips
}

/// The chance of going to each of the block's targets.
fn chances(function: &Function, graph: &Graph, index: usize, trips: u64) -> Vec<u64> {
    let targets: &[usize] = &graph.successors[index];
    let leaves = |next: &usize| graph.depth[*next] < graph.depth[index];
    let is_rare =
        |next: &usize| function.blocks[*next].instructions.iter().any(|each| each.op == Op::Rare);
    let is_equality = matches!(
        &function.blocks[index].exit,
        Exit::Branch { test: Test::Equal, operands, .. } if !operands.contains(&Operand::ZERO)
    );
    let share = |(position, next): (usize, &usize)| match targets.iter().any(leaves) {
        _ if is_cold(function, graph, *next) => 0,
        _ if is_rare(next) => 1,
        _ if targets.iter().any(is_rare) => USUAL,
        true if leaves(next) => 1,
        true => trips - 1,
        false if is_equality && position == 1 => INEQUALITY,
        false => 1,
    };
    let total: u64 = targets.iter().enumerate().map(share).sum();
    targets.iter().enumerate().map(|arm| share(arm) * WHOLE / total.max(1)).collect()
}
