//! Branches on the carry that an addition or subtraction has just left, instead of comparing.
//! LLVM spells overflow as a comparison.

use super::{Exit, Function, Instruction, Op, Operand, Test};

/// A block cannot be split while a carry waits.
const LONGEST_WAIT: usize = 12;

pub fn reuse_carries(function: &mut Function) {
    for block in &mut function.blocks {
        let Exit::Branch { test: Test::Carry, yes, no, .. } = &mut block.exit else { continue };
        let Some(start) = block.instructions.iter().rposition(|each| each.op == Op::Compare) else {
            continue;
        };
        let (earlier, comparison) = block.instructions.split_at_mut(start);
        let Some(end) = earlier.iter().rposition(|each| each.op.changes_carry()) else { continue };
        if start - end > LONGEST_WAIT {
            continue;
        }
        let Some(first) = (end + 1).checked_sub(comparison.len()) else { continue };
        let sum: &mut [Instruction] = &mut earlier[first..=end];
        let linked = |chain: &[Instruction]| {
            !chain[0].takes_carry() && chain[1..].iter().all(Instruction::takes_carry)
        };
        if !linked(sum)
            || !linked(comparison)
            || comparison[1..].iter().any(|each| each.op != Op::Sub)
        {
            continue;
        }
        let pairs = || sum.iter().zip(comparison.iter());
        let wraps = |which: usize| {
            sum[0].carry_in == Some(Operand::ZERO)
                && pairs().all(|(add, test)| {
                    add.op == Op::Add
                        && test.operands == [Operand::Var(add.results[0]), add.operands[which]]
                })
        };
        let subtracts = sum[0].carry_in == Some(Operand::ONE)
            && pairs().all(|(sub, test)| sub.op == Op::Sub && sub.operands == test.operands);
        if wraps(0) || wraps(1) {
            // The sum is at least an addend exactly when there was no carry.
            std::mem::swap(yes, no);
        } else if !subtracts && !subtracts_number(sum, comparison) {
            continue;
        }
        sum[sum.len() - 1].carry_out = comparison[comparison.len() - 1].carry_out;
        block.instructions.truncate(start);
    }
}

fn subtracts_number(sum: &[Instruction], comparison: &[Instruction]) -> bool {
    let ([add], [test]) = (sum, comparison) else { return false };
    let Some(number @ 1..) = test.operands[1].as_number() else { return false };
    let is_plain_add = add.op == Op::Add && add.carry_in == Some(Operand::ZERO);
    is_plain_add && add.operands == [test.operands[0], Operand::number(number.wrapping_neg())]
}
