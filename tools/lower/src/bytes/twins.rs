//! Merges two parameters of a block that are always given the same byte. LLVM makes them when it
//! carries a value both as it is and widened.

use super::{Exit, Function, Instruction, Op, Operand};

/// Keeps the time linear.
const MOST_PARAMETERS: usize = 16;

pub fn merge_twin_parameters(function: &mut Function) {
    let graph = function.graph();
    for &index in &graph.order[1..] {
        let column = |position: usize| -> Vec<Operand> {
            let exits = graph.predecessors[index].iter().map(|&from| &function.blocks[from].exit);
            exits.map(|exit| exit.operands()[position]).collect()
        };
        let count: usize = function.blocks[index].parameters.len().min(MOST_PARAMETERS);
        let columns: Vec<Vec<Operand>> = (0..count).map(column).collect();
        for later in (1..count).rev() {
            let Some(earlier) = columns[..later].iter().position(|it| *it == columns[later]) else {
                continue;
            };
            let block = &mut function.blocks[index];
            let (kept, merged) = (block.parameters[earlier], block.parameters.remove(later));
            let copy = Instruction::new(Op::Copy, vec![Operand::Var(kept)], vec![merged]);
            block.instructions.insert(0, copy);
            for &from in &graph.predecessors[index] {
                if let Exit::Jump(_, arguments) = &mut function.blocks[from].exit {
                    arguments.remove(later);
                }
            }
        }
    }
}
