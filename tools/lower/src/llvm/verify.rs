//! Checks what later passes take for granted, so that damaged IR is an error and not a panic.

use super::{Exit, Function, Instruction, Op, Type, Value};
use crate::error::{Result, refuse};

/// rustc passes larger values through memory, except for the result of a volatile read.
const LARGEST_VALUE: usize = 64;

/// Checks `function`, and empties the blocks that nothing reaches.
pub fn verify(function: &mut Function) -> Result<()> {
    if function.blocks.is_empty() {
        refuse!("it has no blocks");
    }
    let graph = function.graph();
    if !graph.predecessors[0].is_empty() {
        refuse!("something jumps to its entry block");
    }
    let mut defined_at: Vec<Option<(usize, usize)>> = vec![None; function.locals.len()];
    function.parameters.iter().for_each(|&parameter| defined_at[parameter] = Some((0, 0)));
    for (index, block) in function.blocks.iter_mut().enumerate() {
        if !graph.reaches(index) {
            *block = Default::default();
        }
        for (position, instruction) in block.instructions.iter_mut().enumerate() {
            defined_at[instruction.result] = Some((index, position + 1));
            if let Op::Phi(sources) = &mut instruction.op {
                let mut reached = sources.iter().map(|&source| graph.reaches(source));
                instruction.operands.retain(|_| reached.next() == Some(true));
                sources.retain(|&source| graph.reaches(source));
                let mut listed = sources.clone();
                let mut expected = graph.predecessors[index].clone();
                listed.sort_unstable();
                expected.sort_unstable();
                if listed != expected || index == 0 {
                    refuse!("a `phi` does not list the predecessors of its block");
                }
            }
        }
    }
    if function.locals.iter().chain(&function.returns).any(|ty| ty.size() > LARGEST_VALUE) {
        refuse!(
            "it holds more than {LARGEST_VALUE} bytes in one value; if that is a `read_volatile`, read smaller parts"
        );
    }

    let check_use = |value: &Value, block: usize, position: usize| -> Result<()> {
        if value.ty == Type::Void || value.ty.size() > LARGEST_VALUE {
            refuse!("an operand is void or over {LARGEST_VALUE} bytes");
        }
        let Some(local) = value.as_local() else { return Ok(()) };
        let available = defined_at[local].is_some_and(|(home, at)| {
            if home == block { at <= position } else { graph.dominates(home, block) }
        });
        if !available || function.locals[local] != value.ty {
            refuse!("a value is used before it is defined, or as another type");
        }
        Ok(())
    };
    for &index in &graph.order {
        let block = &function.blocks[index];
        for (position, instruction) in block.instructions.iter().enumerate() {
            for (which, operand) in instruction.operands.iter().enumerate() {
                match &instruction.op {
                    Op::Phi(sources) => check_use(operand, sources[which], usize::MAX)?,
                    _ => check_use(operand, index, position)?,
                }
            }
            if !well_typed(instruction, &function.locals[instruction.result]) {
                refuse!("the operands of {:?} have the wrong types", instruction.op);
            }
        }
        if let Some(operand) = block.exit.operand() {
            check_use(operand, index, usize::MAX)?;
        }
        let sound = match &block.exit {
            Exit::Branch(condition, ..) => condition.ty == Type::BOOL,
            Exit::Switch { value, .. } => value.bits() > 0,
            Exit::Return(value) => {
                value.as_ref().map(|value| &value.ty) == function.returns.as_ref()
            }
            Exit::Jump(_) | Exit::Unreachable => true,
        };
        if !sound {
            refuse!("a branch or return has the wrong type");
        }
    }
    Ok(())
}

fn well_typed(instruction: &Instruction, result: &Type) -> bool {
    match (&instruction.op, instruction.operands.as_slice()) {
        (Op::Binary(_) | Op::DisjointOr | Op::Compare(_), [left, _]) => left.bits() > 0,
        (Op::Resize { .. }, [value]) => value.bits() > 0 && result.bits().is_some(),
        (Op::Select, [condition, yes, no]) => condition.ty == Type::BOOL && yes.ty == no.ty,
        (Op::Offset { .. } | Op::Load { .. } | Op::Store { .. } | Op::Call, [address, ..]) => {
            address.ty == Type::Pointer
        }
        (Op::Assume, [condition]) => condition.ty == Type::BOOL,
        (Op::Insert(offset), [whole, part]) => offset + part.ty.size() <= whole.ty.size(),
        // The reader gives the rest their types.
        _ => true,
    }
}
