//! Takes common shifts out of a run of `xor`s or `or`s: `a<<3 ^ b<<4` becomes `(b<<1 ^ a)<<3`.
//!
//! LLVM does the opposite, since on other processors a long shift costs no more than a short one.

use rustc_hash::FxHashMap;

use super::{Function, Instruction, Op, Operand, Var};

const MOST_TERMS: usize = 16;

pub fn factor_shifts(function: &mut Function) {
    let uses = function.use_counts();
    for index in 0..function.blocks.len() {
        let instructions = std::mem::take(&mut function.blocks[index].instructions);
        let only_use: FxHashMap<Var, &Instruction> = (instructions.iter())
            .filter_map(|each| {
                each.results
                    .first()
                    .filter(|&&result| uses[result] == 1)
                    .map(|&result| (result, each))
            })
            .collect();
        let mut rewritten: Vec<Instruction> = Vec::new();
        for instruction in &instructions {
            match terms(instruction, &only_use) {
                // The old terms are left for `remove_dead`.
                Some(terms) => write_factored(function, instruction, terms, &mut rewritten),
                None => rewritten.push(instruction.clone()),
            }
        }
        function.blocks[index].instructions = rewritten;
    }
}

/// Each term with its shift, leftward if positive, provided that two go the same way.
fn terms(
    root: &Instruction,
    only_use: &FxHashMap<Var, &Instruction>,
) -> Option<Vec<(i8, Operand)>> {
    if !matches!(root.op, Op::Xor | Op::Or) {
        return None;
    }
    let mut terms: Vec<(i8, Operand)> = Vec::new();
    let mut pending: Vec<Operand> = root.operands.clone();
    while let Some(operand) = pending.pop() {
        match operand
            .as_var()
            .and_then(|var| only_use.get(&var))
            .map(|inner| (inner.op, &inner.operands))
        {
            Some((op, operands)) if op == root.op && terms.len() + pending.len() < MOST_TERMS => {
                pending.extend(operands)
            }
            Some((Op::ShiftLeft(count), operands)) => terms.push((count as i8, operands[0])),
            Some((Op::ShiftRight(count), operands)) => terms.push((-(count as i8), operands[0])),
            _ => terms.push((0, operand)),
        }
    }
    let count = |sign: i8| terms.iter().filter(|(shift, _)| shift.signum() == sign).count();
    (count(1) > 1 || count(-1) > 1).then_some(terms)
}

fn write_factored(
    function: &mut Function,
    root: &Instruction,
    mut terms: Vec<(i8, Operand)>,
    out: &mut Vec<Instruction>,
) {
    let mut push = |op: Op, operands: Vec<Operand>| {
        let result = function.new_var();
        out.push(Instruction::new(op, operands, vec![result]));
        Operand::Var(result)
    };
    terms.sort_by_key(|(shift, _)| -shift.abs());
    let mut total = Operand::ZERO;
    for sign in [1, -1, 0] {
        let group: Vec<(i8, Operand)> =
            terms.iter().copied().filter(|(shift, _)| shift.signum() == sign).collect();
        let mut sum =
            if sign == 0 { std::mem::replace(&mut total, Operand::ZERO) } else { Operand::ZERO };
        for (position, &(shift, term)) in group.iter().enumerate() {
            sum = push(root.op, vec![sum, term]);
            let distance: u8 =
                (shift - group.get(position + 1).map_or(0, |next| next.0)).unsigned_abs();
            if distance > 0 {
                sum = push(
                    if sign > 0 { Op::ShiftLeft(distance) } else { Op::ShiftRight(distance) },
                    vec![sum],
                );
            }
        }
        total = push(root.op, vec![total, sum]);
    }
    out.push(Instruction::new(Op::Copy, vec![total], root.results.clone()));
}
