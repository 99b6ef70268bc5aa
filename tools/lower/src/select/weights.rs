//! Guesses how often each block and edge runs.

use crate::bytes::{Exit, Function};
use crate::graph::Graph;

const ENTRY_WEIGHT: u32 = 16;
const TRIPS: u32 = 6;
const HEAVIEST: u32 = 8192;

pub struct Weights {
    pub blocks: Vec<u32>,
    /// In the order of each block's targets.
    pub edges: Vec<Vec<u32>>,
}

impl Weights {
    pub fn new(function: &Function, graph: &Graph) -> Self {
        // A panic: it calls something that never returns, or spins.
        let is_cold = |index: usize| {
            let block = &function.blocks[index];
            block.exit == Exit::Unreachable
                || (block.instructions.is_empty() && graph.successors[index] == [index])
        };
        let mut weights = Self {
            blocks: vec![0; function.blocks.len()],
            edges: vec![Vec::new(); function.blocks.len()],
        };
        weights.blocks[0] = ENTRY_WEIGHT;
        for &index in &graph.order {
            let trips: u32 = if graph.starts_cycle(index) { TRIPS } else { 1 };
            let weight: u32 = if is_cold(index) && index > 0 {
                0
            } else {
                (weights.blocks[index] * trips).clamp(2, HEAVIEST)
            };
            weights.blocks[index] = weight;
            let share = |&next: &usize| match graph.depth[next] < graph.depth[index] {
                _ if is_cold(next) => 0,
                true => 1,
                false => TRIPS - 1,
            };
            let total: u32 = graph.successors[index].iter().map(share).sum();
            for next in &graph.successors[index] {
                let flow: u32 = weight * share(next) / total.max(1);
                weights.edges[index].push(flow);
                if !graph.goes_back(index, *next) {
                    weights.blocks[*next] += flow;
                }
            }
        }
        weights
    }
}
