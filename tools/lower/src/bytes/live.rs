//! Which variables are live at the edges of each block.

use super::{Function, Var};
use crate::graph::Graph;

pub struct Liveness {
    /// Sorted, and without the block's own parameters.
    pub at_start: Vec<Vec<Var>>,
    /// Sorted, and without what only the block's exit reads.
    pub at_end: Vec<Vec<Var>>,
}

impl Liveness {
    pub fn of(function: &Function, graph: &Graph) -> Self {
        Self::new(graph, function.var_count, |index, visit| {
            let block = &function.blocks[index];
            block.parameters.iter().for_each(|&var| visit(var, true));
            for instruction in &block.instructions {
                instruction.reads().for_each(|var| visit(var, false));
                instruction.writes().for_each(|var| visit(var, true));
            }
            block.exit.reads().for_each(|var| visit(var, false));
        })
    }

    /// `walk` reports each access in a block, in order, and whether it is a write.
    pub fn new(
        graph: &Graph,
        var_count: usize,
        walk: impl Fn(usize, &mut dyn FnMut(Var, bool)),
    ) -> Self {
        // For each variable, the blocks that touch it and whether they write it first.
        let mut touches: Vec<Vec<(usize, bool)>> = vec![Vec::new(); var_count];
        for &block in &graph.order {
            walk(block, &mut |var, is_write| {
                if touches[var].last().is_none_or(|&(last, _)| last != block) {
                    touches[var].push((block, is_write));
                }
            });
        }
        let blocks = graph.successors.len();
        let mut live =
            Self { at_start: vec![Vec::new(); blocks], at_end: vec![Vec::new(); blocks] };
        let mut settled: Vec<Option<Var>> = vec![None; blocks];
        for (var, touches) in touches.iter().enumerate() {
            touches.iter().for_each(|&(block, _)| settled[block] = Some(var));
            let mut pending: Vec<usize> =
                touches.iter().filter(|touch| !touch.1).map(|touch| touch.0).collect();
            while let Some(block) = pending.pop() {
                live.at_start[block].push(var);
                for &from in &graph.predecessors[block] {
                    if live.at_end[from].last() != Some(&var) {
                        live.at_end[from].push(var);
                    }
                    if settled[from].replace(var) != Some(var) {
                        pending.push(from);
                    }
                }
            }
        }
        live
    }
}
