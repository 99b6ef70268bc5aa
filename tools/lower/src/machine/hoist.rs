//! Loads a constant before a one-block loop, when nothing else in the loop changes its register.

use super::{Block, Exit, Function, Instruction, Mnemonic, Mode, SIGN};

pub fn hoist_constants(function: &mut Function) {
    let graph = function.graph();
    for &index in graph.order.iter().filter(|&&index| graph.successors[index].contains(&index)) {
        let code: &[Instruction] = &function.blocks[index].instructions;
        let is_invariant = |&position: &usize| {
            let Instruction {
                mnemonic: Mnemonic::Load(register), mode: Mode::Immediate(_), ..
            } = code[position]
            else {
                return false;
            };
            let (before, after) = (&code[..position], &code[position + 1..]);
            let next_flags = after.iter().find(|each| (each.reads() | each.writes()) & SIGN != 0);
            before.iter().all(|each| (each.reads() | each.writes()) & register.bit() == 0)
                && after.iter().all(|each| each.writes() & register.bit() == 0)
                && next_flags.is_some_and(|each| each.reads() & SIGN == 0)
        };
        let Some(position) = (0..code.len()).find(is_invariant) else { continue };
        let load = function.blocks[index].instructions.remove(position);
        let preheader = function.blocks.len();
        for &from in graph.predecessors[index].iter().filter(|&&from| from != index) {
            function.blocks[from]
                .exit
                .retarget(|target| if target == index { preheader } else { target });
        }
        let way_out = usize::from(graph.successors[index][0] == index);
        let weight: u32 = function.blocks[index].flow(way_out);
        function.blocks.push(Block {
            instructions: vec![load],
            exit: Exit::Jump(index, None),
            weight,
            yes_weight: 0,
        });
    }
}
