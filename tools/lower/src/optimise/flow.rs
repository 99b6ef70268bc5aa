//! Joins straight runs of blocks, skips empty ones, and drops branches to what cannot happen.

use rustc_hash::FxHashMap;

use crate::llvm::{Binary, Exit, Function, Op, Type, Value};

pub fn join_blocks(function: &mut Function) -> bool {
    let mut changed = false;
    for step in [avoid_unreachable, skip_empty, join_runs] {
        if step(function) {
            function.prune();
            changed = true;
        }
    }
    changed
}

/// What a branch round `unreachable` proved is kept as an assumption.
fn avoid_unreachable(function: &mut Function) -> bool {
    let is_impossible: Vec<bool> = (function.blocks.iter())
        .map(|block| {
            matches!(block.exit, Exit::Unreachable)
                && block.instructions.iter().all(|each| each.op.is_hint() || !each.op.has_effect())
        })
        .collect();
    let mut changed = false;
    for index in 0..function.blocks.len() {
        let Exit::Branch(condition, yes, no) = function.blocks[index].exit.clone() else {
            continue;
        };
        if is_impossible[yes] == is_impossible[no] {
            continue;
        }
        let mut list = std::mem::take(&mut function.blocks[index].instructions);
        let opposite = Value::truth(is_impossible[yes]);
        let holds = function.push(
            &mut list,
            &Type::BOOL,
            Op::Binary(Binary::Xor),
            vec![condition, opposite],
        );
        function.push(&mut list, &Type::Void, Op::Assume, vec![holds]);
        function.blocks[index].instructions = list;
        function.blocks[index].exit = Exit::Jump(if is_impossible[yes] { no } else { yes });
        changed = true;
    }
    changed
}

fn skip_empty(function: &mut Function) -> bool {
    let mut changed = false;
    for source in 0..function.blocks.len() {
        for empty in function.blocks[source].exit.targets() {
            let Exit::Jump(target) = function.blocks[empty].exit else { continue };
            let is_skippable = |block: usize| {
                function.blocks[block].instructions.is_empty()
                    && matches!(function.blocks[block].exit, Exit::Jump(_))
            };
            // A run of empty blocks is skipped from its end, and so a ring of them never is.
            if !is_skippable(empty) || is_skippable(target) {
                continue;
            }
            let is_second_edge = function.blocks[source].exit.targets().contains(&target);
            let differs =
                |phi: &crate::llvm::Instruction| phi.incoming(source) != phi.incoming(empty);
            if is_second_edge && function.blocks[target].phis().any(differs) {
                continue;
            }
            for phi in function.blocks[target].phis_mut() {
                if let Some(value) = phi.incoming(empty).cloned() {
                    phi.set_incoming(source, value);
                }
            }
            function.blocks[source].exit.retarget(|old| if old == empty { target } else { old });
            changed = true;
        }
    }
    changed
}

fn join_runs(function: &mut Function) -> bool {
    let graph = function.graph();
    let mut same: FxHashMap<usize, Value> = FxHashMap::default();
    let mut changed = false;
    for &index in &graph.order {
        while let Exit::Jump(next) = function.blocks[index].exit
            && graph.predecessors[next].len() == 1
        {
            let mut tail = std::mem::take(&mut function.blocks[next]);
            same.extend(tail.phis().map(|phi| (phi.result, phi.operands[0].clone())));
            tail.instructions.retain(|instruction| !instruction.is_phi());
            function.blocks[index].instructions.append(&mut tail.instructions);
            function.blocks[index].exit = tail.exit;
            function.take_over_edges(index, next);
            changed = true;
        }
    }
    function.substitute(&same);
    changed
}
