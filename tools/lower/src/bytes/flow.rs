//! Keeps the shape of the control flow plain.

use super::{Block, Exit, Function, Instruction, Op};

/// The search over a block keeps one bit for each instruction, and later passes add some.
const LONGEST_BLOCK: usize = 40;

/// Skips empty blocks, joins blocks that follow only each other, and drops what nothing reaches.
pub fn tidy_flow(function: &mut Function) {
    skip_empty_blocks(function);
    let graph = function.graph();
    for &index in &graph.order {
        while let Exit::Jump(target, arguments) = function.blocks[index].exit.clone() {
            if graph.predecessors[target].len() > 1 {
                break;
            }
            let Block { parameters, instructions, exit } =
                std::mem::take(&mut function.blocks[target]);
            let copies = parameters
                .into_iter()
                .zip(arguments)
                .map(|(to, from)| Instruction::new(Op::Copy, vec![from], vec![to]));
            let block = &mut function.blocks[index];
            block.instructions.extend(copies.chain(instructions));
            block.exit = exit;
        }
    }
    drop_unreached(function);
}

pub fn skip_empty_blocks(function: &mut Function) {
    let is_bare = |block: &Block| block.instructions.is_empty() && block.parameters.is_empty();
    let mut forward: Vec<usize> = (0..function.blocks.len()).collect();
    for index in function.graph().order.into_iter().rev() {
        let mut exit: Exit = function.blocks[index].exit.clone();
        exit.retarget(|target| forward[target]);
        let never = |target: usize| {
            is_bare(&function.blocks[target]) && function.blocks[target].exit == Exit::Unreachable
        };
        match exit {
            Exit::Branch { yes, no, .. } if never(yes) => exit = Exit::Jump(no, Vec::new()),
            Exit::Branch { yes, no, .. } if never(no) => exit = Exit::Jump(yes, Vec::new()),
            _ => {}
        }
        match &exit {
            Exit::Jump(target, arguments)
                if arguments.is_empty() && is_bare(&function.blocks[index]) =>
            {
                forward[index] = *target;
            }
            _ => {}
        }
        function.blocks[index].exit = exit;
    }
}

pub fn drop_unreached(function: &mut Function) {
    let graph = function.graph();
    let mut kept: Vec<usize> = graph.order;
    kept.sort_unstable();
    let mut blocks: Vec<Block> =
        kept.iter().map(|&index| std::mem::take(&mut function.blocks[index])).collect();
    for block in &mut blocks {
        block.exit.retarget(|target| kept.partition_point(|&index| index < target));
    }
    function.blocks = blocks;
}

pub fn split_long_blocks(function: &mut Function) {
    for index in 0..function.blocks.len() {
        let instructions = &function.blocks[index].instructions;
        let (mut cuts, mut start, mut in_chain): (Vec<usize>, usize, bool) = (Vec::new(), 0, false);
        for (position, instruction) in instructions.iter().enumerate() {
            if position - start >= LONGEST_BLOCK && !in_chain {
                cuts.push(position);
                start = position;
            }
            if instruction.in_chain() {
                in_chain = instruction.carry_out.is_some();
            }
        }
        for position in cuts.into_iter().rev() {
            let rest = function.new_block();
            let block = &mut function.blocks[index];
            let instructions = block.instructions.split_off(position);
            let exit = std::mem::replace(&mut block.exit, Exit::Jump(rest, Vec::new()));
            function.blocks[rest] = Block { parameters: Vec::new(), instructions, exit };
        }
    }
}
