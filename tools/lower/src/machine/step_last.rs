//! Puts a step in the place of the `cpx #0` that ends its block, since it sets the same flags but
//! the carry.

use super::Mnemonic::{Compare, Decrement, Increment};
use super::{CARRY, Function, Instruction, Mode, Resources, SIGN};
use crate::symbol::Byte;

pub fn step_last(function: &mut Function) {
    let graph = function.graph();
    let live: Vec<Resources> = function.live_resources(&graph);
    for &index in graph.order.iter().filter(|&&index| live[index] & CARRY == 0) {
        let code: &mut Vec<Instruction> = &mut function.blocks[index].instructions;
        if let Some(position) = tested_step(code) {
            code.pop();
            code[position..].rotate_left(1);
        }
    }
}

/// Where the step is, if nothing but the test needs its result or its flags.
fn tested_step(code: &[Instruction]) -> Option<usize> {
    let (test, before) = code.split_last()?;
    let (Compare(register), Mode::Immediate(Byte::Number(0))) = (test.mnemonic, test.mode) else {
        return None;
    };
    let is_involved = |each: &Instruction| {
        each.reads() & SIGN != 0 || (each.reads() | each.writes()) & register.bit() != 0
    };
    let position: usize = before.iter().rposition(is_involved)?;
    matches!(before[position].mnemonic, Increment(_) | Decrement(_)).then_some(position)
}
