//! Uses the carry that an addition or subtraction has just left. LLVM spells overflow as a
//! comparison, or as one more bit of a wider sum.

use super::{Exit, Function, Instruction, Op, Operand, Test};

/// A block cannot be split while a carry waits.
const LONGEST_WAIT: usize = 12;

/// Branches on that carry, instead of comparing.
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

/// Halves a sum of nine bits with `ror`, instead of making a byte of its carry and shifting that.
pub fn rotate_carries(function: &mut Function) {
    let uses: Vec<usize> = function.use_counts();
    for code in function.blocks.iter_mut().map(|block| &mut block.instructions) {
        for position in (0..code.len().saturating_sub(2)).rev() {
            let Some([top, shift, rotate]) = code.get_mut(position..position + 3) else { continue };
            if (top.op, &top.operands[..], top.carry_out) == (Op::Add, &[Operand::ZERO; 2], None)
                && (shift.op, &shift.operands[..])
                    == (Op::RotateRight, &[Operand::Var(top.results[0])])
                && [top.results[0], shift.results[0]].map(|var| uses[var]) == [1, 0]
                && !shift.takes_carry()
                && rotate.takes_carry()
            {
                rotate.carry_in = top.carry_in;
                code.drain(position..position + 2);
            }
        }
    }
}

/// Leaves a carry in the flag, instead of making a byte of it and later a carry of that byte.
pub fn keep_carries(function: &mut Function) {
    let uses: Vec<usize> = function.use_counts();
    for code in function.blocks.iter_mut().map(|block| &mut block.instructions) {
        for end in (0..code.len()).rev() {
            let Some(test) = code.get(end).filter(|test| test.op == Op::Compare) else { continue };
            let [Operand::Var(byte), Operand::ONE] = test.operands[..] else { continue };
            let start = code[..end].iter().rposition(|each| each.op.changes_carry());
            let Some(start) = start.filter(|start| end - start <= LONGEST_WAIT) else { continue };
            let (made, remade) = (&code[start], test.carry_out.map(Operand::Var));
            if (made.op, &made.operands[..], made.carry_out) == (Op::Add, &[Operand::ZERO; 2], None)
                && (made.results[0], uses[byte]) == (byte, 1)
                && code.get(end + 1).is_some_and(|user| user.carry_in == remade)
            {
                code[end + 1].carry_in = code[start].carry_in;
                code.remove(end);
                code.remove(start);
            }
        }
    }
}
