//! Removes what no effect depends on, such as the high byte of a counter that only indexes a page.

use super::{Exit, Function, Op, Var};

pub fn remove_dead(function: &mut Function) {
    let mut inputs: Vec<Vec<Var>> = vec![Vec::new(); function.var_count];
    let mut pending: Vec<Var> = Vec::new();
    for block in &function.blocks {
        for instruction in &block.instructions {
            if instruction.op.has_effect() {
                pending.extend(instruction.reads());
            }
            instruction.writes().for_each(|var| inputs[var].extend(instruction.reads()));
            // What a rotate pushes out owes nothing to what it takes in.
            if let (Op::RotateLeft | Op::RotateRight, Some(carry)) =
                (instruction.op, instruction.carry_out)
            {
                inputs[carry] = instruction.operands[0].as_var().into_iter().collect();
            }
        }
        match &block.exit {
            Exit::Jump(target, arguments) => {
                for (&parameter, argument) in
                    function.blocks[*target].parameters.iter().zip(arguments)
                {
                    inputs[parameter].extend(argument.as_var());
                }
            }
            exit => pending.extend(exit.reads()),
        }
    }
    let mut needed = vec![false; function.var_count];
    while let Some(var) = pending.pop() {
        if !std::mem::replace(&mut needed[var], true) {
            pending.extend(&inputs[var]);
        }
    }

    for block in &mut function.blocks {
        block
            .instructions
            .retain(|each| each.op.has_effect() || each.writes().any(|var| needed[var]));
        for instruction in &mut block.instructions {
            instruction.carry_out = instruction.carry_out.filter(|&carry| needed[carry]);
            if matches!(instruction.op, Op::RotateLeft | Op::RotateRight)
                && !needed[instruction.results[0]]
            {
                instruction.carry_in = Some(super::Operand::ZERO);
            }
        }
    }
    retain_parameters(function, |parameter| needed[parameter]);
}

/// Drops the other parameters, and their arguments. Those of the entry stay.
pub fn retain_parameters(function: &mut Function, keep: impl Fn(Var) -> bool) {
    let kept: Vec<Vec<bool>> = function
        .blocks
        .iter()
        .map(|block| block.parameters.iter().map(|&var| keep(var)).collect())
        .collect();
    for (index, block) in function.blocks.iter_mut().enumerate() {
        block.parameters.retain(|&parameter| index == 0 || keep(parameter));
        if let Exit::Jump(target, arguments) = &mut block.exit {
            let mut flags = kept[*target].iter();
            arguments.retain(|_| flags.next() == Some(&true));
        }
    }
}
