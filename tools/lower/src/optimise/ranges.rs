//! Folds what the range of each integer decides: comparisons, masks, and values with one choice.

use rustc_hash::FxHashMap;

use crate::analysis::{Definitions, Ranges};
use crate::llvm::{Binary, Function, Instruction, Op, Type, Value};
use crate::symbol::Symbols;

pub fn fold_by_ranges(function: &mut Function, symbols: &Symbols) -> bool {
    let (graph, definitions) = (function.graph(), Definitions::new(function));
    let ranges = Ranges::new(function, &graph, &definitions, symbols);
    let (assumed, uses) = (assumed(function, &definitions), function.use_counts());
    let mut same: FxHashMap<usize, Value> = FxHashMap::default();
    for &block in &graph.order {
        for instruction in &function.blocks[block].instructions {
            let result = function.local(instruction.result);
            if !assumed[instruction.result]
                && uses[instruction.result] > 0
                && let Some(value) = decide(instruction, &result, block, &ranges)
            {
                same.insert(instruction.result, value);
            }
        }
    }
    let masked = graph.order.iter().flat_map(|&block| {
        let code = function.blocks[block].instructions.iter().enumerate();
        let (definitions, ranges) = (&definitions, &ranges);
        let plain = move |each| without_masked_bits(each, block, definitions, ranges);
        code.filter_map(move |(position, each)| Some((block, position, plain(each)?)))
    });
    let masked: Vec<(usize, usize, [Value; 2])> = masked.collect();
    let changed: bool = !same.is_empty() || !masked.is_empty();
    for (block, position, operands) in masked {
        function.blocks[block].instructions[position].operands = operands.into();
    }
    function.substitute(&same);
    changed
}

/// The operands of an `and`, without an `xor` of bits that the other operand's range clears anyway.
fn without_masked_bits(
    and: &Instruction,
    block: usize,
    definitions: &Definitions,
    ranges: &Ranges,
) -> Option<[Value; 2]> {
    let (Op::Binary(Binary::And), [left, right]) = (&and.op, &and.operands[..]) else {
        return None;
    };
    [(left, right), (right, left)].into_iter().find_map(|(value, mask)| {
        let (Op::Binary(Binary::Xor), [plain, bits]) = definitions.of(value)? else { return None };
        let possible: u128 = ranges.at(mask, block).possible_bits();
        (bits.as_number()? & possible == 0).then(|| [plain.clone(), mask.clone()])
    })
}

fn decide(
    instruction: &Instruction,
    result: &Value,
    block: usize,
    ranges: &Ranges,
) -> Option<Value> {
    let range = |value: &Value| ranges.at(value, block);
    match (&instruction.op, instruction.operands.as_slice()) {
        (&Op::Compare(predicate), [left, right]) => {
            return range(left).decides(predicate, range(right), left.bits()).map(Value::truth);
        }
        (Op::Binary(Binary::And), [left, right]) => {
            let possible = range(left).possible_bits();
            if right.as_number().is_some_and(|mask| possible & !mask == 0) {
                return Some(left.clone());
            }
        }
        (Op::Binary(Binary::Urem), [left, right]) if range(left).high < range(right).low => {
            return Some(left.clone());
        }
        _ => {}
    }
    let known = range(result);
    (matches!(result.ty, Type::Int(_)) && known.low == known.high)
        .then(|| Value::number(&result.ty, known.low))
}

/// The conditions of assumptions. Each would prove itself, and what it says would be lost.
fn assumed(function: &Function, definitions: &Definitions) -> Vec<bool> {
    let mut found = vec![false; function.locals.len()];
    let assumptions = function.instructions().filter(|each| each.op == Op::Assume);
    let mut pending: Vec<&Value> = assumptions.flat_map(|each| &each.operands).collect();
    while let Some(condition) = pending.pop() {
        if let Some(local) = condition.as_local()
            && !std::mem::replace(&mut found[local], true)
            && let Some((Op::Binary(_), operands)) = definitions.of(condition)
        {
            pending.extend(operands);
        }
    }
    found
}
