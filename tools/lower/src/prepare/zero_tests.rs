//! Turns a branch on `x == 7` into one on `7 - x == 0`, where the block works that out anyway.
//! LLVM goes the other way, which keeps `x` alive and hides that the difference is not zero.

use crate::llvm::{Binary, Exit, Function, Op, Predicate, Relation, Type, Value, all_ones};

pub fn test_for_zero(function: &mut Function) {
    for index in 0..function.blocks.len() {
        let mut block = std::mem::take(&mut function.blocks[index]);
        if let Exit::Branch(condition, ..) = &mut block.exit
            && let Some(test) =
                block.instructions.iter().find(|each| Some(each.result) == condition.as_local())
            && let Op::Compare(Predicate { relation: Relation::Equal | Relation::Unequal, .. }) =
                test.op
            && let [subject, expected] = test.operands.as_slice()
            && expected.as_number() != Some(0)
        {
            let negated: Option<u128> =
                expected.as_number().map(|number| number.wrapping_neg() & all_ones(subject.bits()));
            let difference =
                block.instructions.iter().find(|each| match (&each.op, each.operands.as_slice()) {
                    (Op::Binary(Binary::Xor | Binary::Sub), [left, right]) => {
                        [(left, right), (right, left)].contains(&(subject, expected))
                    }
                    (Op::Binary(Binary::Add), [left, right]) => {
                        left == subject && negated.is_some() && right.as_number() == negated
                    }
                    _ => false,
                });
            if let Some(difference) = difference {
                let (op, operands) = (
                    test.op.clone(),
                    vec![function.local(difference.result), Value::number(&subject.ty, 0)],
                );
                *condition = function.push(&mut block.instructions, &Type::BOOL, op, operands);
            }
        }
        function.blocks[index] = block;
    }
}
