//! Moves arithmetic down to where it is used: into the one arm of a branch that needs it, and, for
//! the step of a counter, past the uses of the old count so that both can share a register.

use super::{Exit, Function, Instruction, Op, Var};
use crate::graph::Graph;

/// The blocks that use a value.
#[derive(Clone, Copy, PartialEq)]
enum Users {
    None,
    Only(usize),
    /// This one, and others that it dominates.
    From(usize),
    Scattered,
}

impl Users {
    fn first(self) -> Option<usize> {
        if let Self::Only(block) | Self::From(block) = self { Some(block) } else { None }
    }

    fn and(self, other: Self, graph: &Graph) -> Self {
        match (self.first(), other.first()) {
            _ if self == Self::None => other,
            _ if other == Self::None || other == self => self,
            (Some(one), Some(another)) if graph.dominates(one, another) => Self::From(one),
            (Some(one), Some(another)) if graph.dominates(another, one) => Self::From(another),
            _ => Self::Scattered,
        }
    }
}

pub fn sink(function: &mut Function) {
    let graph = function.graph();
    let mut users = vec![Users::None; function.var_count];
    // Going backwards, every use is seen before its definition.
    for &index in graph.order.iter().rev() {
        function.blocks[index]
            .exit
            .reads()
            .for_each(|var| users[var] = users[var].and(Users::Only(index), &graph));
        let mut staying: Vec<Vec<Instruction>> = Vec::new();
        for chain in
            chains(std::mem::take(&mut function.blocks[index].instructions)).into_iter().rev()
        {
            let last_carry = chain.last().and_then(|last| last.carry_out);
            let results =
                chain.iter().flat_map(|each| each.results.iter().copied()).chain(last_carry);
            let first: Option<usize> =
                results.fold(Users::None, |all, var| all.and(users[var], &graph)).first();
            let target: usize = first
                .filter(|&to| {
                    to != index && is_worth_moving(function, &graph, &users, &chain, (index, to))
                })
                .unwrap_or(index);
            chain
                .iter()
                .flat_map(Instruction::reads)
                .for_each(|var| users[var] = users[var].and(Users::Only(target), &graph));
            if target == index {
                staying.push(chain);
            } else {
                function.blocks[target].instructions.splice(0..0, chain);
            }
        }
        function.blocks[index].instructions = staying.into_iter().rev().flatten().collect();
    }
    for block in &mut function.blocks {
        block.instructions = delay_steps(chains(std::mem::take(&mut block.instructions)));
    }
}

/// Groups the instructions that carries link, which at this stage are still neighbours.
fn chains(instructions: Vec<Instruction>) -> Vec<Vec<Instruction>> {
    instructions.chunk_by(|_, next| next.takes_carry()).map(<[Instruction]>::to_vec).collect()
}

fn has_one_input(instruction: &Instruction) -> bool {
    instruction.operands.iter().filter_map(|operand| operand.as_var()).count() <= 1
}

fn is_worth_moving(
    function: &Function,
    graph: &Graph,
    users: &[Users],
    chain: &[Instruction],
    (from, to): (usize, usize),
) -> bool {
    let same_loops = |body: &Vec<usize>| !body.contains(&to) || body.contains(&from);
    if !chain.iter().all(|each| each.op.is_pure()) || graph.depth[to] > graph.depth[from] {
        return false;
    }
    if graph.depth[to] > 0 && !graph.loops.iter().all(same_loops) {
        return false;
    }
    let block = &function.blocks[to];
    if let Exit::Jump(header, _) = block.exit
        && graph.goes_back(to, header)
        && block.instructions.is_empty()
    {
        // Code on the way back costs a jump, which only pays if the old value is still needed.
        let is_old = |var: &Var| function.blocks[header].parameters.contains(var);
        return chain
            .iter()
            .flat_map(Instruction::reads)
            .filter(is_old)
            .any(|var| users[var] != Users::None && users[var] != Users::Only(from))
            || function.blocks[from]
                .exit
                .reads()
                .filter(is_old)
                .any(|var| chain[0].reads().any(|read| read == var));
    }
    graph.predecessors[to] == [from]
        || graph.depth[to] < graph.depth[from]
        || chain.iter().all(has_one_input)
}

fn delay_steps(chains: Vec<Vec<Instruction>>) -> Vec<Instruction> {
    let mut ordered: Vec<Instruction> = Vec::new();
    let mut waiting: Vec<Vec<Instruction>> = Vec::new();
    for chain in chains {
        let feeds_exit = chain.last().is_some_and(|last| last.carry_out.is_some());
        let is_read = |step: &mut Vec<Instruction>| {
            chain
                .iter()
                .flat_map(Instruction::reads)
                .any(|var| step.iter().any(|each| each.results.contains(&var)))
        };
        let crowded = waiting.len() > 8;
        ordered.extend(
            waiting.extract_if(.., |step| feeds_exit || crowded || is_read(step)).flatten(),
        );
        if !feeds_exit && chain.iter().all(|each| each.op == Op::Add && has_one_input(each)) {
            waiting.push(chain);
        } else {
            ordered.extend(chain);
        }
    }
    ordered.extend(waiting.into_iter().flatten());
    ordered
}
