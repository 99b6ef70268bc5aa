//! Offers a function in which, once a byte has been stepped, only its new value is used. LLVM
//! prefers the old one, which then needs a register too. Which is better is left to their prices.

use rustc_hash::FxHashMap;

use crate::llvm::{Binary, Function, Instruction, Op, Predicate, Relation, Type, Value};

/// That `new` is the old value plus `amount`, from `block` on.
struct Step {
    new: Value,
    amount: u8,
    block: usize,
}

/// Gives nothing if it would be the same.
pub fn with_steps_first(original: &Function) -> Option<Function> {
    let graph = original.graph();
    let mut function = Function { steps_first: true, ..original.clone() };
    // By the old value. Going in order, one from the block in hand is an earlier instruction's.
    let mut steps: FxHashMap<usize, Step> = FxHashMap::default();
    let mut differs = false;
    for &block in &graph.order {
        let code: &mut Vec<Instruction> = &mut function.blocks[block].instructions;
        // A step needs only the old value, so it can come straight after that.
        for position in 0..code.len() {
            if let Some((old, _)) = as_step(&code[position]) {
                let waits = |each: &Instruction| each.is_phi() || each.result == old;
                let start: usize = code[..position].iter().rposition(waits).map_or(0, |at| at + 1);
                code[start..=position].rotate_right(1);
            }
        }
        for instruction in code {
            let step_of = |value: &Value| {
                steps.get(&value.as_local()?).filter(|step| graph.dominates(step.block, block))
            };
            let is_index = matches!(instruction.op, Op::Resize { .. })
                && steps.values().any(|step| step.new == instruction.operands[0]);
            differs |= is_index | use_new_values(instruction, step_of);
            if let Some((old, amount)) = as_step(instruction) {
                steps.insert(old, Step { new: original.local(instruction.result), amount, block });
            }
        }
    }
    differs.then_some(function)
}

/// The old value and the amount.
fn as_step(instruction: &Instruction) -> Option<(usize, u8)> {
    let (Op::Binary(Binary::Add), [old, amount]) = (&instruction.op, &instruction.operands[..])
    else {
        return None;
    };
    let amount: u128 = amount.as_number().filter(|amount| matches!(amount, 1 | 0xFF))?;
    Some((old.as_local().filter(|_| old.ty == Type::BYTE)?, amount as u8))
}

fn use_new_values<'a>(
    instruction: &mut Instruction,
    step_of: impl Fn(&Value) -> Option<&'a Step>,
) -> bool {
    let [left, right] = &instruction.operands[..] else { return false };
    let byte = |number: u8| Value::number(&Type::BYTE, number.into());
    let number: Option<u8> = left.as_number().map(|number| number as u8);
    let (op, operands) = match (&instruction.op, step_of(left), step_of(right), number) {
        (Op::Binary(Binary::Sub), _, Some(step), Some(from)) => {
            match from.wrapping_add(step.amount) {
                0xFF => (Op::Binary(Binary::Xor), [step.new.clone(), byte(0xFF)]),
                from => (Op::Binary(Binary::Sub), [byte(from), step.new.clone()]),
            }
        }
        (
            op @ Op::Compare(Predicate { relation: Relation::Equal | Relation::Unequal, .. }),
            Some(one),
            Some(other),
            _,
        ) if one.amount == other.amount => (op.clone(), [one.new.clone(), other.new.clone()]),
        _ => return false,
    };
    (instruction.op, instruction.operands) = (op, operands.into());
    true
}
