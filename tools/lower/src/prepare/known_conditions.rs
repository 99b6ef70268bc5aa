//! Where a condition is used as a value after the arms of its own branch have met again, gives
//! each arm the constant instead. Keeping a flag as 0 or 1 in the meantime costs far more.

use rustc_hash::FxHashMap;

use crate::llvm::{Exit, Function, Op, Type, Value};

pub fn use_known_conditions(function: &mut Function) {
    let graph = function.graph();
    let mut branches: FxHashMap<usize, (usize, [usize; 2])> = FxHashMap::default();
    for &block in &graph.order {
        if let Exit::Branch(condition, yes, no) = &function.blocks[block].exit
            && let Some(local) = condition.as_local().filter(|_| yes != no)
        {
            branches.entry(local).or_insert((block, [*no, *yes]));
        }
    }
    let on_edge = |value: &Value, source: usize, block: usize| -> Option<Value> {
        let &(test, arms) = branches.get(&value.as_local()?)?;
        let comes_through = |&arm: &usize| {
            (source, block) == (test, arm)
                || (graph.predecessors[arm].len() == 1 && graph.dominates(arm, source))
        };
        Some(Value::number(&Type::BOOL, arms.iter().position(comes_through)? as u128))
    };
    for &block in graph.order.iter().filter(|&&block| graph.predecessors[block].len() > 1) {
        let mut body = std::mem::take(&mut function.blocks[block]);
        let mut phis = Vec::new();
        let mut rebuild = |operand: &mut Value| {
            let sources: &[usize] = &graph.predecessors[block];
            if let Some(truths) =
                sources.iter().map(|&source| on_edge(operand, source, block)).collect()
            {
                *operand = function.push(&mut phis, &Type::BOOL, Op::Phi(sources.to_vec()), truths);
            }
        };
        for instruction in &mut body.instructions {
            match &instruction.op {
                Op::Phi(sources) => {
                    for (operand, &source) in instruction.operands.iter_mut().zip(sources) {
                        *operand =
                            on_edge(operand, source, block).unwrap_or_else(|| operand.clone());
                    }
                }
                // A select can compare again, which is cheaper still.
                Op::Select => {}
                _ => instruction.operands.iter_mut().for_each(&mut rebuild),
            }
        }
        if let Exit::Return(Some(value)) = &mut body.exit {
            rebuild(value);
        }
        body.instructions.splice(0..0, phis);
        function.blocks[block] = body;
    }
}
