//! Gives each arm of a function its own copy of a short ending, where every arm returns a constant.
//! Sharing it would cost a jump, and a register to carry the constant there.

use rustc_hash::FxHashMap;

use super::{Block, Exit, Function, Operand, Var};

const LONGEST_ENDING: usize = 2;

pub fn repeat_endings(function: &mut Function) {
    let graph = function.graph();
    for &index in &graph.order[1..] {
        let ending: &Block = &function.blocks[index];
        let Exit::Return(results) = &ending.exit else { continue };
        let returned = ending
            .parameters
            .iter()
            .position(|&parameter| results.first() == Some(&Operand::Var(parameter)));
        let Some(position) = returned.filter(|_| ending.instructions.len() <= LONGEST_ENDING)
        else {
            continue;
        };
        let sources: &[usize] = &graph.predecessors[index];
        if sources
            .iter()
            .all(|&from| function.blocks[from].exit.operands()[position].as_var().is_none())
        {
            for &from in &sources[1..] {
                let copy = copy_block(function, index);
                function.blocks[from].exit.retarget(|_| copy);
            }
        }
    }
}

/// Nothing follows the block, so nothing else uses what it defines.
fn copy_block(function: &mut Function, original: usize) -> usize {
    let mut block: Block = function.blocks[original].clone();
    let mut renamed: FxHashMap<Operand, Var> = FxHashMap::default();
    let written = block
        .instructions
        .iter_mut()
        .flat_map(|each| each.results.iter_mut().chain(&mut each.carry_out));
    for var in written.chain(&mut block.parameters) {
        *var = *renamed.entry(Operand::Var(*var)).or_insert(function.new_var());
    }
    for operand in block.operands_mut() {
        *operand = renamed.get(operand).map_or(*operand, |&var| Operand::Var(var));
    }
    function.blocks.push(block);
    function.blocks.len() - 1
}
