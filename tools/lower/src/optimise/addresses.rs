//! Takes the adding of a base and a counter out of a loop. The 6502 adds one index for nothing, and
//! a second at more than the cost of the access.

use crate::analysis::{Definitions, Origins, Ranges};
use crate::graph::Graph;
use crate::llvm::{
    Binary, Function, Instruction, Op, Predicate, Relation, Type, Value, sign_extend,
};
use crate::symbol::Symbols;

const OFFSET: Op = Op::Offset { in_bounds: true };
const ANY_OFFSET: Op = Op::Offset { in_bounds: false };

/// A loop's variable that moves by a constant and stays within a byte.
struct Counter {
    header: usize,
    old: Value,
    new: Value,
    step: i128,
    /// What it is added to.
    base: Value,
    /// The results of those additions, and whether each takes the new value.
    sums: Vec<(usize, bool)>,
    /// The results of its tests for equality with a byte from before the loop, likewise, and that byte.
    tests: Vec<(usize, bool, Value)>,
    /// Whether the loop does anything else with it.
    has_other_uses: bool,
}

pub fn rebase_counters(function: &mut Function, symbols: &Symbols) -> bool {
    let (graph, definitions) = (function.graph(), Definitions::new(function));
    let ranges = Ranges::new(function, &graph, &definitions, symbols);
    let origins = Origins::new(function, &graph, symbols);
    let counters = graph.loops.iter().flat_map(|body| {
        let phis = function.blocks[body[0]].phis();
        phis.filter_map(|phi| counter(function, &graph, phi, body, &definitions, &ranges))
    });
    for counter in counters.collect::<Vec<_>>() {
        let size = origins.of(&counter.base).map_or(usize::MAX, |object| symbols[object].size);
        let takes = |new: bool| counter.sums.iter().any(|sum| sum.1 == new);
        if size <= 0x100 - counter.step.unsigned_abs() as usize && !counter.has_other_uses {
            walk_pointer(function, &graph, &counter);
            return true;
        } else if size > 0x100 && takes(false) && takes(true) {
            index_by_old_value(function, &counter);
            return true;
        }
    }
    false
}

fn counter(
    function: &Function,
    graph: &Graph,
    phi: &Instruction,
    body: &[usize],
    definitions: &Definitions,
    ranges: &Ranges,
) -> Option<Counter> {
    let old = function.local(phi.result);
    let mut returning = body.iter().filter_map(|&latch| phi.incoming(latch));
    let new = returning.next().filter(|first| returning.all(|other| other == *first))?.clone();
    let (Op::Binary(Binary::Add), [stepped, step]) = definitions.of(&new)? else { return None };
    let step =
        sign_extend(step.as_number().filter(|_| *stepped == old && old.bits() >= 8)?, old.bits());
    let (range, home) = (ranges.at(&old, body[0]), definitions.block_of(&new)?);
    let before_step = ranges.at(&old, home);
    if range.high > 0xFF
        || step.unsigned_abs() > 0x80
        || before_step.low as i128 + step < 0
        || before_step.high as i128 + step > 0xFF
    {
        return None;
    }
    let which = |value: &Value| {
        let narrow = match definitions.of(value) {
            Some((Op::Resize { signed: false }, [narrow])) if value.bits() >= 8 => narrow,
            _ => value,
        };
        [&old, &new].into_iter().position(|each| each == narrow).map(|position| position == 1)
    };
    let is_earlier = |value: &Value| {
        definitions.block_of(value).is_none_or(|at| at != body[0] && graph.dominates(at, body[0]))
    };
    let is_fixed = |base: &Value| base.as_local().is_some() && is_earlier(base);
    let is_limit = |value: &&Value| is_earlier(value) && ranges.at(value, body[0]).high <= 0xFF;
    let is_inside = |result: usize| {
        definitions.block_of(&function.local(result)).is_some_and(|home| body.contains(&home))
    };
    let (mut base, mut sums, mut tests) = (None, Vec::new(), Vec::new());
    let mut has_other_uses =
        function.blocks.iter().filter_map(|block| which(block.exit.operand()?)).count() > 0;
    let assumptions = function.instructions().filter(|each| each.op == Op::Assume);
    let assumed: Vec<usize> = assumptions.filter_map(|each| each.operands[0].as_local()).collect();
    for Instruction { result, op, operands } in function.instructions() {
        let Some(is_new) = operands.iter().find_map(which) else { continue };
        match (op, operands.as_slice(), operands.iter().find(is_limit)) {
            _ if which(&function.local(*result)).is_some() => {}
            _ if assumed.contains(result) && definitions.is_used_once(&function.local(*result)) => {
            }
            (&OFFSET, [pointer, _], _)
                if is_fixed(pointer) && *base.get_or_insert(pointer) == pointer =>
            {
                sums.push((*result, is_new));
            }
            (
                Op::Compare(Predicate { relation: Relation::Equal | Relation::Unequal, .. }),
                _,
                Some(limit),
            ) => tests.push((*result, is_new, limit.clone())),
            _ => has_other_uses |= is_inside(*result),
        }
    }
    // Whatever was made before the loop is then at hand on every way in.
    let base = base?.clone();
    sums.iter().any(|sum| is_inside(sum.0)).then_some(Counter {
        header: body[0],
        old,
        new,
        step,
        base,
        sums,
        tests,
        has_other_uses,
    })
}

fn find(function: &mut Function, result: usize) -> (&mut Vec<Instruction>, usize) {
    let found = function.blocks.iter_mut().find_map(|block| {
        let position = block.instructions.iter().position(|each| each.result == result)?;
        Some((&mut block.instructions, position))
    });
    found.expect("the local is the result of an instruction")
}

/// In an object within one page, a pointer is one byte, so it can count in the counter's place.
fn walk_pointer(function: &mut Function, graph: &Graph, counter: &Counter) {
    let Counter { header, base, .. } = counter;
    let walkers = [(); 2].map(|()| function.new_local(&Type::Pointer));
    let [old, new] = walkers.map(|local| function.local(local));
    let (list, position) = find(function, counter.old.as_local().unwrap_or_default());
    let mut phi = Instruction { result: walkers[0], ..list[position].clone() };
    for (&source, value) in graph.predecessors[*header].iter().zip(&mut phi.operands) {
        let mut list = std::mem::take(&mut function.blocks[source].instructions);
        *value = if graph.dominates(*header, source) {
            new.clone()
        } else {
            advance(function, &mut list, base, value)
        };
        function.blocks[source].instructions = list;
    }
    function.blocks[*header].instructions.insert(0, phi);
    let (list, position) = find(function, counter.new.as_local().unwrap_or_default());
    let operands = vec![old.clone(), Value::number(&Type::WORD, counter.step as u128)];
    list.insert(position, Instruction { result: walkers[1], op: OFFSET, operands });

    let walker = |is_new: bool| if is_new { new.clone() } else { old.clone() };
    let before: usize = graph.immediate_dominator(*header);
    for (test, is_new, limit) in &counter.tests {
        let mut list = std::mem::take(&mut function.blocks[before].instructions);
        let end: Value = advance(function, &mut list, base, limit);
        function.blocks[before].instructions = list;
        let (list, position) = find(function, *test);
        list[position].operands = vec![walker(*is_new), end];
    }
    function.substitute(&counter.sums.iter().map(|&(sum, is_new)| (sum, walker(is_new))).collect());
    // What is left to use the counter is after the loop, and `sink` moves this work there.
    for (count, pointer) in [(&counter.old, &old), (&counter.new, &new)] {
        count_from(function, count, pointer, base);
    }
    // What was assumed of the counter would keep it alive.
    let graph = function.graph();
    for &block in graph.loops.iter().filter(|body| body[0] == *header).flatten() {
        function.blocks[block].instructions.retain(|each| each.op != Op::Assume);
    }
}

fn advance(
    function: &mut Function,
    list: &mut Vec<Instruction>,
    base: &Value,
    count: &Value,
) -> Value {
    let wide = function.push(list, &Type::WORD, Op::Resize { signed: false }, vec![count.clone()]);
    function.push(list, &Type::Pointer, OFFSET, vec![base.clone(), wide])
}

/// Makes `count` the distance of `pointer` from `base`.
fn count_from(function: &mut Function, count: &Value, pointer: &Value, base: &Value) {
    let (resize, mut added) = (Op::Resize { signed: false }, Vec::new());
    let ends = [pointer, base]
        .map(|end| function.push(&mut added, &Type::WORD, resize.clone(), vec![end.clone()]));
    let distance = function.push(&mut added, &Type::WORD, Op::Binary(Binary::Sub), ends.into());
    // The pointer may be a step outside the object, where only its low byte is right.
    let byte = function.push(&mut added, &Type::BYTE, resize.clone(), vec![distance]);
    let result: usize = count.as_local().unwrap_or_default();
    added.push(Instruction { result, op: resize, operands: vec![byte] });
    let (list, position) = find(function, result);
    list.remove(position);
    let position: usize = position.max(list.iter().take_while(|each| each.is_phi()).count());
    list.splice(position..position, added);
}

/// Writes the new value of the counter as the old one and a displacement, which then leaves the loop.
fn index_by_old_value(function: &mut Function, counter: &Counter) {
    for &(sum, _) in counter.sums.iter().filter(|sum| sum.1) {
        let mut before = Vec::new();
        let index = function.push(
            &mut before,
            &Type::WORD,
            Op::Resize { signed: false },
            vec![counter.old.clone()],
        );
        let operands = vec![counter.base.clone(), index];
        let at_old = function.push(&mut before, &Type::Pointer, OFFSET, operands);
        let (list, position) = find(function, sum);
        list[position].op = ANY_OFFSET;
        list[position].operands = vec![at_old, Value::number(&Type::WORD, counter.step as u128)];
        list.splice(position..position, before);
    }
}

/// Turns a loop's `pointer + index + constant` into `(pointer + constant) + index`, where the index
/// has no other displacement. One index register then serves with no sum at all.
pub fn hoist_displacements(function: &mut Function, symbols: &Symbols) -> bool {
    let (graph, definitions) = (function.graph(), Definitions::new(function));
    let ranges = Ranges::new(function, &graph, &definitions, symbols);
    let origins = Origins::new(function, &graph, symbols).within_a_page();
    let displaced = |each: &Instruction| {
        (matches!(each.op, Op::Offset { .. }) && each.operands[1].as_number().is_some())
            .then(|| each.operands[0].clone())
    };
    let found = graph.loops.iter().find_map(|body| {
        let inside = || body.iter().flat_map(|&block| &function.blocks[block].instructions);
        inside().find_map(|each| {
            let sum = displaced(each)?;
            let (Op::Offset { .. }, [base, index]) = definitions.of(&sum)? else { return None };
            let home = definitions.block_of(base).unwrap_or(0);
            let is_far =
                base.as_local().is_some() && origins.of(base).is_none() && !body.contains(&home);
            let is_byte = index.as_local().is_some()
                && definitions
                    .block_of(&sum)
                    .is_some_and(|at| body.contains(&at) && ranges.at(index, at).high <= 0xFF);
            (is_far
                && is_byte
                && inside().filter(|other| displaced(other).as_ref() == Some(&sum)).count() == 1)
                .then(|| (each.clone(), base.clone(), index.clone(), home))
        })
    });
    let Some((each, base, index, home)) = found else { return false };
    let mut list = std::mem::take(&mut function.blocks[home].instructions);
    let moved =
        function.push(&mut list, &Type::Pointer, ANY_OFFSET, vec![base, each.operands[1].clone()]);
    function.blocks[home].instructions = list;
    let (list, position) = find(function, each.result);
    list[position] = Instruction { op: ANY_OFFSET, operands: vec![moved, index], ..each };
    true
}
