//! Loads a byte that a branch tests straight into the index register that its arms want it in.

use super::Mnemonic::{Load, Move};
use super::Register::{A, X, Y};
use super::{Exit, Function, Instruction, Register, Resources, live_before};
use crate::symbol::Symbols;

pub fn load_directly(function: &mut Function, symbols: &Symbols) {
    let graph = function.graph();
    let live: Vec<Resources> = function.live_resources(&graph);
    for &index in &graph.order {
        let block = &function.blocks[index];
        let (Exit::Branch { yes, no, .. }, Some(&load @ Instruction { mnemonic: Load(A), .. })) =
            (block.exit, block.instructions.last())
        else {
            continue;
        };
        // Whether the arm starts with the move, if it can do with the byte in `register` alone.
        let moves = |arm: usize, register: Register| -> Option<bool> {
            let code: &[Instruction] = &function.blocks[arm].instructions;
            let moves: bool = graph.predecessors[arm] == [index]
                && code.first().is_some_and(|first| first.mnemonic == Move(A, register));
            let needed: Resources = live_before(&code[usize::from(moves)..], live[arm]);
            let lost: Resources = A.bit() | if moves { 0 } else { register.bit() };
            (needed & lost == 0).then_some(moves)
        };
        let found = [X, Y].into_iter().find_map(|register| {
            let direct = Instruction { mnemonic: Load(register), ..load };
            let arms: [bool; 2] = [moves(yes, register)?, moves(no, register)?];
            (direct.exists(symbols) && arms.contains(&true)).then_some((direct, arms))
        });
        let Some((direct, arms)) = found else { continue };
        function.blocks[index].instructions.pop();
        function.blocks[index].instructions.push(direct);
        for (arm, _) in [yes, no].into_iter().zip(arms).filter(|&(_, moves)| moves) {
            function.blocks[arm].instructions.remove(0);
        }
    }
}
