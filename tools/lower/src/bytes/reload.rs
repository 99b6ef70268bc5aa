//! Reads a static again in each block that uses it, where it cannot have changed. That is as quick
//! as reading a temporary, and saves making one.

use rustc_hash::FxHashMap;

use super::{Access, Address, Function, Instruction, Op, Operand, Var};
use crate::graph::Graph;
use crate::symbol::Symbols;

/// Bounds on the work for one use, and on the growth of one block.
const MOST_BLOCKS: usize = 16;
const MOST_RELOADS: usize = 12;

pub fn reload_statics(function: &mut Function, symbols: &Symbols) {
    let graph = function.graph();
    // Loads whose value is still in memory at the end of their block.
    let mut loads: FxHashMap<Var, (usize, Access)> = FxHashMap::default();
    for (index, block) in function.blocks.iter().enumerate() {
        for (position, instruction) in block.instructions.iter().enumerate() {
            if let Op::Load(access @ Access { address: Address::Fixed(_), volatile: false }) =
                instruction.op
                && !block.instructions[position..]
                    .iter()
                    .any(|later| later.op.may_write(access.address, symbols))
            {
                loads.insert(instruction.results[0], (index, access));
            }
        }
    }
    // A pointer has to be copied anyway, and an index can stay in its register through a loop.
    for (index, block) in function.blocks.iter().enumerate() {
        for instruction in &block.instructions {
            let (operands, always): (&[Operand], bool) =
                match instruction.op.access().map(|access| access.address) {
                    Some(Address::Pointer) => (&instruction.operands[1..3], true),
                    Some(Address::Indexed(..)) => (&instruction.operands[..1], false),
                    _ => continue,
                };
            for var in operands.iter().filter_map(|operand| operand.as_var()) {
                if loads
                    .get(&var)
                    .is_some_and(|&(home, _)| always || graph.depth[index] > graph.depth[home])
                {
                    loads.remove(&var);
                }
            }
        }
    }
    for index in 0..function.blocks.len() {
        let mut wanted: Vec<Var> =
            function.blocks[index].reads().filter(|var| loads.contains_key(var)).collect();
        wanted.sort_unstable();
        wanted.dedup();
        wanted.retain(|var| {
            loads[var].0 != index && is_unchanged(function, &graph, symbols, loads[var], index)
        });
        for var in wanted.into_iter().take(MOST_RELOADS) {
            let fresh = function.new_var();
            let block = &mut function.blocks[index];
            block
                .operands_mut()
                .filter(|operand| **operand == Operand::Var(var))
                .for_each(|operand| *operand = Operand::Var(fresh));
            block
                .instructions
                .insert(0, Instruction::new(Op::Load(loads[&var].1), Vec::new(), vec![fresh]));
        }
    }
}

fn is_unchanged(
    function: &Function,
    graph: &Graph,
    symbols: &Symbols,
    (home, access): (usize, Access),
    user: usize,
) -> bool {
    let mut between: Vec<usize> = Vec::new();
    let mut pending: Vec<usize> = graph.predecessors[user].clone();
    while let Some(block) = pending.pop() {
        if block == home || between.contains(&block) {
            continue;
        }
        let writes = function.blocks[block]
            .instructions
            .iter()
            .any(|each| each.op.may_write(access.address, symbols));
        if writes || between.len() == MOST_BLOCKS {
            return false;
        }
        between.push(block);
        pending.extend(&graph.predecessors[block]);
    }
    true
}
