//! Skips empty blocks, shares identical ones, and joins those that follow only each other.

use rustc_hash::FxHashMap;

use super::{Block, Exit, Function, Instruction, Mnemonic};

pub fn tidy(function: &mut Function) {
    let mut forward: Vec<usize> = (0..function.blocks.len()).collect();
    let mut seen: FxHashMap<(Vec<Instruction>, Vec<usize>, u8), usize> = FxHashMap::default();
    for &index in function.graph().order[1..].iter().rev().chain(&[0]) {
        function.blocks[index].exit.retarget(|target| forward[target]);
        // A call just before a shared `rts` can be a jump.
        if let Exit::Jump(target, _) = function.blocks[index].exit
            && let Block { instructions, exit: exit @ Exit::Return(_), .. } =
                &function.blocks[target]
            && instructions.is_empty()
            && function.blocks[index]
                .instructions
                .last()
                .is_some_and(|last| matches!(last.mnemonic, Mnemonic::Jsr(..)))
        {
            function.blocks[index].exit = *exit;
        }
        let block = &function.blocks[index];
        let ending: (Vec<usize>, u8) = match block.exit {
            // Every panic that was inlined ends in one of these.
            Exit::Jump(target, _) if target == index => (Vec::new(), u8::MAX - 1),
            Exit::Jump(target, _) if block.instructions.is_empty() => {
                forward[index] = target;
                continue;
            }
            Exit::Jump(target, _) => (vec![target], 0),
            Exit::Return(results) => (Vec::new(), results),
            Exit::Unreachable => (Vec::new(), u8::MAX),
            Exit::Branch { .. } => continue,
        };
        forward[index] =
            *seen.entry((block.instructions.clone(), ending.0, ending.1)).or_insert(index);
        if forward[index] != index {
            function.blocks[forward[index]].weight += function.blocks[index].weight;
        }
    }
    let graph = function.graph();
    for &index in &graph.order {
        while let Exit::Jump(target, _) = function.blocks[index].exit
            && graph.predecessors[target].len() == 1
        {
            let instructions = std::mem::take(&mut function.blocks[target].instructions);
            function.blocks[index].instructions.extend(instructions);
            function.blocks[index].yes_weight = function.blocks[target].yes_weight;
            function.blocks[index].exit =
                std::mem::replace(&mut function.blocks[target].exit, Exit::Unreachable);
        }
    }
}

/// Ends a loop with a copy of the short test that starts it, in place of the jump back.
pub fn repeat_tests(function: &mut Function) {
    let graph = function.graph();
    for &index in &graph.order {
        if let Exit::Jump(target, _) = function.blocks[index].exit
            && graph.goes_back(index, target)
            && let start = function.blocks[target].clone()
            && let (Exit::Branch { .. }, ..=1) = (start.exit, start.instructions.len())
        {
            let end = &mut function.blocks[index];
            let yes_weight: u64 = u64::from(start.yes_weight) * u64::from(end.weight);
            end.yes_weight = (yes_weight / u64::from(start.weight.max(1))) as u32;
            end.instructions.extend(start.instructions);
            end.exit = start.exit;
        }
    }
}
