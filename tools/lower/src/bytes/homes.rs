//! Leaves SSA. Values that flow into one another become one variable wherever their lives do not
//! overlap, so that most jumps need no copy and a counter can be stepped where it lives.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::{drop_unreached, skip_empty_blocks, split_long_blocks};
use super::{Address, Exit, Function, Instruction, Liveness, Op, Operand, Var};
use crate::graph::Graph;

/// Constant halves of pointers that are set before their loop. Each then holds on to its zero page.
const MOST_HOISTED: usize = 2;

pub fn assign_homes(function: &mut Function) {
    let graph = function.graph();
    let homes = coalesce(function, &graph);
    for block in &mut function.blocks {
        for operand in block.operands_mut() {
            if let Operand::Var(var) = operand {
                *var = homes[*var];
            }
        }
        let results =
            block.instructions.iter_mut().flat_map(|instruction| &mut instruction.results);
        results.chain(&mut block.parameters).for_each(|var| *var = homes[*var]);
    }
    for index in 0..function.blocks.len() {
        if let Exit::Jump(target, arguments) = &mut function.blocks[index].exit {
            let (target, arguments) = (*target, std::mem::take(arguments));
            let moves = function.blocks[target].parameters.iter().copied().zip(arguments).collect();
            let copies = in_sequence(function, moves);
            function.blocks[index].instructions.extend(copies);
        }
    }
    function.blocks[1..].iter_mut().for_each(|block| block.parameters.clear());
    pair_pointers(function, &graph);
    skip_empty_blocks(function);
    drop_unreached(function);
    split_long_blocks(function);
}

/// Pairs that would gain from one home, the most often run first.
fn affinities(function: &Function, graph: &Graph) -> Vec<(Var, Var)> {
    let mut order: Vec<usize> = graph.order.clone();
    order.sort_by_key(|&block| std::cmp::Reverse(graph.depth[block]));
    let mut pairs: Vec<(Var, Var)> = Vec::new();
    let mut in_place: Vec<(Var, Var)> = Vec::new();
    for block in order.into_iter().map(|index| &function.blocks[index]) {
        if let Exit::Jump(target, arguments) = &block.exit {
            let moves = function.blocks[*target].parameters.iter().zip(arguments);
            pairs.extend(
                moves.filter_map(|(&parameter, argument)| Some((parameter, argument.as_var()?))),
            );
        }
        let (mut loaded, mut indices): (Vec<Var>, Vec<Var>) = Default::default();
        for instruction in &block.instructions {
            match instruction.op {
                Op::Load(_) => loaded.push(instruction.results[0]),
                Op::RotateLeft | Op::RotateRight | Op::ShiftLeft(1) | Op::ShiftRight(1) => {
                    let source =
                        instruction.operands[0].as_var().filter(|source| !loaded.contains(source));
                    in_place.extend(source.map(|source| (instruction.results[0], source)));
                }
                // With one home, the step has to wait for the accesses by the old index.
                Op::Add if instruction.operands[1] == Operand::ONE => {
                    let source = instruction.operands[0].as_var().filter(|it| indices.contains(it));
                    in_place.extend(source.map(|source| (instruction.results[0], source)));
                }
                _ => {}
            }
            if instruction.op.access().is_some_and(|access| access.address == Address::Pointer) {
                indices.extend(instruction.operands[0].as_var());
            }
        }
    }
    pairs.extend(in_place);
    pairs
}

/// For each variable in `pairs`, those of them that are live where it is written, and the reverse.
fn overlaps(function: &Function, graph: &Graph, pairs: &[(Var, Var)]) -> Vec<Vec<Var>> {
    // Only variables that some run of pairs connects could ever be merged.
    let mut families = Sets::new(function.var_count);
    pairs.iter().for_each(|&(first, second)| families.join(first, second));
    let family: Vec<Var> = (0..function.var_count).map(|var| families.find(var)).collect();
    let liveness = Liveness::of(function, graph);
    let mut overlaps: Vec<Vec<Var>> = vec![Vec::new(); function.var_count];
    for (block, at_end) in function.blocks.iter().zip(&liveness.at_end) {
        let keyed = |var: Var| (family[var], var);
        let mut live: BTreeSet<(Var, Var)> =
            at_end.iter().copied().chain(block.exit.reads()).map(keyed).collect();
        let mut define = |live: &mut BTreeSet<(Var, Var)>, written: &[Var]| {
            live.extend(written.iter().copied().map(keyed));
            for &var in written {
                live.remove(&keyed(var));
                for &(_, other) in live.range((family[var], 0)..(family[var] + 1, 0)) {
                    overlaps[var].push(other);
                    overlaps[other].push(var);
                }
            }
        };
        for instruction in block.instructions.iter().rev() {
            define(&mut live, &instruction.results);
            live.extend(instruction.reads().map(keyed));
        }
        define(&mut live, &block.parameters);
    }
    overlaps
}

fn coalesce(function: &Function, graph: &Graph) -> Vec<Var> {
    let pairs = affinities(function, graph);
    let mut overlaps = overlaps(function, graph, &pairs);
    let mut sets = Sets::new(function.var_count);
    for (first, second) in pairs {
        let (mut small, mut large) = (sets.find(first), sets.find(second));
        if overlaps[small].len() > overlaps[large].len() {
            std::mem::swap(&mut small, &mut large);
        }
        if small != large && overlaps[small].iter().all(|&other| sets.find(other) != large) {
            sets.join(small, large);
            let moved = std::mem::take(&mut overlaps[small]);
            overlaps[large].extend(moved);
        }
    }
    (0..function.var_count).map(|var| sets.find(var)).collect()
}

/// Disjoint sets, as each member's parent.
struct Sets(Vec<Var>);

impl Sets {
    fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    fn find(&mut self, mut var: Var) -> Var {
        while self.0[var] != var {
            self.0[var] = self.0[self.0[var]];
            var = self.0[var];
        }
        var
    }

    /// The root of `kept` becomes the root of both.
    fn join(&mut self, merged: Var, kept: Var) {
        let (merged, kept) = (self.find(merged), self.find(kept));
        self.0[merged] = kept;
    }
}

/// Copies that, one after another, do what `moves` do all at once.
fn in_sequence(function: &mut Function, mut moves: Vec<(Var, Operand)>) -> Vec<Instruction> {
    let mut copies: Vec<Instruction> = Vec::new();
    moves.retain(|&(to, from)| from != Operand::Var(to));
    while !moves.is_empty() {
        let is_free =
            |&(to, _): &(Var, Operand)| moves.iter().all(|&(_, from)| from != Operand::Var(to));
        let (to, from) = match moves.iter().position(is_free) {
            Some(position) => moves.remove(position),
            None => {
                let (spare, blocked) = (function.new_var(), Operand::Var(moves[0].0));
                moves
                    .iter_mut()
                    .filter(|each| each.1 == blocked)
                    .for_each(|each| each.1 = Operand::Var(spare));
                (spare, blocked)
            }
        };
        copies.push(Instruction::new(Op::Copy, vec![from], vec![to]));
    }
    copies
}

/// Makes the two bytes of each pointer neighbours, by copying them if either is spoken for.
fn pair_pointers(function: &mut Function, graph: &Graph) {
    let mut order: Vec<usize> = graph.order.clone();
    order.sort_by_key(|&block| std::cmp::Reverse(graph.depth[block]));
    let mut high_of: FxHashMap<Var, Var> = FxHashMap::default();
    let (mut paired, mut hoisted): (FxHashSet<Var>, usize) = Default::default();
    for index in order {
        let mut copied: Vec<([Operand; 2], [Var; 2])> = Vec::new();
        let mut rewritten: Vec<Instruction> = Vec::new();
        for mut instruction in std::mem::take(&mut function.blocks[index].instructions) {
            if instruction.op.access().is_some_and(|access| access.address == Address::Pointer) {
                let halves = [instruction.operands[1], instruction.operands[2]];
                let [low, high] = match (
                    halves.map(Operand::as_var),
                    copied.iter().find(|copy| copy.0 == halves),
                ) {
                    ([Some(low), Some(high)], _) if high_of.get(&low) == Some(&high) => [low, high],
                    ([Some(low), Some(high)], _)
                        if low != high && !paired.contains(&low) && !paired.contains(&high) =>
                    {
                        [low, high]
                    }
                    (_, Some(&(_, pair))) => pair,
                    _ => {
                        let pair = [function.new_var(), function.new_var()];
                        let [low, high] = [0, 1].map(|half| {
                            Instruction::new(Op::Copy, vec![halves[half]], vec![pair[half]])
                        });
                        let may_hoist = halves[0].as_var().is_none() && hoisted < MOST_HOISTED;
                        match may_hoist.then(|| before_loop(graph, index)).flatten() {
                            Some(earlier) => {
                                function.blocks[earlier].instructions.push(low);
                                hoisted += 1;
                            }
                            None => rewritten.push(low),
                        }
                        rewritten.push(high);
                        copied.push((halves, pair));
                        pair
                    }
                };
                if high_of.insert(low, high).is_none() {
                    paired.extend([low, high]);
                    function.pointers.push((low, high));
                }
                (instruction.operands[1], instruction.operands[2]) =
                    (Operand::Var(low), Operand::Var(high));
            }
            copied.retain(|(halves, _)| {
                instruction.results.iter().all(|&var| !halves.contains(&Operand::Var(var)))
            });
            rewritten.push(instruction);
        }
        function.blocks[index].instructions = rewritten;
    }
}

/// The block before the innermost loop around `block`, if some way out of the loop must pass `block`.
fn before_loop(graph: &Graph, block: usize) -> Option<usize> {
    let body: &Vec<usize> = graph.loops.iter().find(|body| body.contains(&block))?;
    let leaves = |&from: &usize| graph.successors[from].iter().any(|next| !body.contains(next));
    let is_usual = body.iter().any(|from| graph.dominates(block, *from) && leaves(from));
    let earlier: usize = graph.immediate_dominator(body[0]);
    (is_usual && graph.depth[earlier] < graph.depth[block]).then_some(earlier)
}
