//! Repeats a counter's step in each of two arms that need it, where it would otherwise come between
//! a read at the old count and the test of what was read.

use super::{Exit, Function, Instruction, Op, Operand, Var};
use crate::graph::Graph;

/// Keeps the time linear.
const MOST_USERS: usize = 6;

pub fn repeat_steps(function: &mut Function) {
    let graph = function.graph();
    let mut users: Vec<Vec<usize>> = vec![Vec::new(); function.var_count];
    for &index in &graph.order {
        for var in function.blocks[index].reads() {
            if users[var].last() != Some(&index) {
                users[var].push(index);
            }
        }
    }
    for &index in &graph.order {
        let block = &function.blocks[index];
        let is_read_at = |old: Operand| {
            block.instructions.iter().any(|it| matches!(it.op, Op::Load(_)) && it.operands == [old])
        };
        let found = block.instructions.iter().filter(|each| is_step(each)).find_map(|step| {
            let arms: [usize; 2] = arms(&graph, index, users.get(step.results[0])?)?;
            is_read_at(step.operands[0]).then(|| (step.clone(), arms))
        });
        let (Some((step, arms)), Exit::Branch { .. }) = (found, &block.exit) else { continue };
        function.blocks[index].instructions.retain(|each| *each != step);
        for arm in arms {
            let (new, copy): (Var, Var) = (step.results[0], function.new_var());
            for &user in users[new].iter().filter(|&&user| graph.dominates(arm, user)) {
                let reads = function.blocks[user].operands_mut();
                reads
                    .filter(|it| **it == Operand::Var(new))
                    .for_each(|it| *it = Operand::Var(copy));
            }
            let repeated = Instruction { results: vec![copy], ..step.clone() };
            function.blocks[arm].instructions.insert(0, repeated);
        }
    }
}

fn is_step(instruction: &Instruction) -> bool {
    instruction.op == Op::Add
        && !instruction.in_chain()
        && matches!(instruction.operands[1].as_number(), Some(1 | 0xFF))
}

/// The two of `users` that dominate the rest, if they are in no loop that `home` is not in.
fn arms(graph: &Graph, home: usize, users: &[usize]) -> Option<[usize; 2]> {
    if users.len() > MOST_USERS || users.contains(&home) {
        return None;
    }
    let is_first =
        |&user: &usize| users.iter().all(|&other| other == user || !graph.dominates(other, user));
    let arms: [usize; 2] =
        users.iter().copied().filter(is_first).collect::<Vec<usize>>().try_into().ok()?;
    arms.iter().all(|&arm| graph.depth[arm] <= graph.depth[home]).then_some(arms)
}
