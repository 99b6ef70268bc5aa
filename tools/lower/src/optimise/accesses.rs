//! Which loads and stores may meet.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::{Definitions, Origins, Ranges};
use crate::graph::Graph;
use crate::llvm::{Function, Instruction, Op, Value};
use crate::symbol::{Place, SymbolId, Symbols};

/// How many instructions one search looks at, which keeps the time linear.
const LONGEST_SEARCH: usize = 200;

/// The bytes that a load or store touches.
pub struct Span {
    /// The address is `base + constant`.
    base: Value,
    constant: u16,
    size: usize,
    pub object: Option<SymbolId>,
    /// The least and greatest offset of its first byte in `object`.
    within: (usize, usize),
}

impl Span {
    fn is_same(&self, other: &Self) -> bool {
        (&self.base, self.constant, self.size) == (&other.base, other.constant, other.size)
    }

    fn may_overlap(&self, other: &Self) -> bool {
        if self.base == other.base {
            return usize::from(other.constant.wrapping_sub(self.constant)) < self.size
                || usize::from(self.constant.wrapping_sub(other.constant)) < other.size;
        }
        self.object.zip(other.object).is_none_or(|(one, another)| {
            one == another
                && self.within.0 < other.within.1 + other.size
                && other.within.0 < self.within.1 + self.size
        })
    }
}

pub struct Accesses<'a> {
    function: &'a Function,
    graph: &'a Graph,
    /// By the result of each plain load and store.
    pub spans: FxHashMap<usize, Span>,
}

impl<'a> Accesses<'a> {
    pub fn new(function: &'a Function, graph: &'a Graph, symbols: &Symbols) -> Self {
        let definitions = Definitions::new(function);
        let ranges = Ranges::new(function, graph, &definitions, symbols);
        let origins = Origins::new(function, graph, symbols);
        let mut spans = FxHashMap::default();
        for &block in &graph.order {
            for Instruction { result, op, operands } in &function.blocks[block].instructions {
                let size = match op {
                    Op::Load { volatile: false } => function.locals[*result].size(),
                    Op::Store { volatile: false } => operands[1].ty.size(),
                    _ => continue,
                };
                let (mut base, mut constant) = (operands[0].clone(), 0);
                if let Some((Op::Offset { .. }, [inner, bytes])) = definitions.of(&base)
                    && let Some(bytes) = bytes.as_number()
                {
                    (base, constant) = (inner.clone(), bytes as u16);
                } else if let Some(place) = base.as_place() {
                    (base, constant) = (Value::address(Place { offset: 0, ..place }), place.offset);
                }
                let within =
                    offsets(&operands[0], block, &definitions, &ranges).unwrap_or((0, 0xFFFF));
                let object = origins.of(&operands[0]);
                spans.insert(*result, Span { base, constant, size, object, within });
            }
        }
        Self { function, graph, spans }
    }

    /// The one value that every path to this instruction has left at, or read from, its address.
    pub fn held_before(&self, block: usize, position: usize, is_constant: bool) -> Option<Value> {
        let wanted = &self.spans[&self.function.blocks[block].instructions[position].result];
        let (mut pending, mut seen) = (vec![(block, position)], FxHashSet::default());
        let (mut held, mut budget) = (None, LONGEST_SEARCH);
        'paths: while let Some((block, end)) = pending.pop() {
            for earlier in self.function.blocks[block].instructions[..end].iter().rev() {
                budget = budget.checked_sub(1)?;
                let stored = earlier.operands.get(1);
                match self.spans.get(&earlier.result) {
                    Some(span) if std::ptr::eq(span, wanted) && stored.is_none() => continue 'paths,
                    Some(span) if span.is_same(wanted) => {
                        let value = stored.cloned().unwrap_or(self.function.local(earlier.result));
                        if *held.get_or_insert_with(|| value.clone()) != value {
                            return None;
                        }
                        continue 'paths;
                    }
                    _ if is_constant => {}
                    Some(span) if stored.is_some() && span.may_overlap(wanted) => return None,
                    None if is_opaque(earlier) => return None,
                    _ => {}
                }
            }
            let sources = Some(&self.graph.predecessors[block]).filter(|all| !all.is_empty())?;
            for &source in sources.iter().filter(|&&source| seen.insert(source)) {
                pending.push((source, self.function.blocks[source].instructions.len()));
            }
        }
        held
    }

    pub fn is_overwritten(&self, block: usize, position: usize) -> bool {
        let written = &self.spans[&self.function.blocks[block].instructions[position].result];
        let (mut pending, mut seen) = (vec![(block, position + 1)], FxHashSet::default());
        let mut budget = 0..LONGEST_SEARCH;
        'paths: while let Some((block, start)) = pending.pop() {
            for later in &self.function.blocks[block].instructions[start..] {
                let is_store = matches!(later.op, Op::Store { .. });
                match self.spans.get(&later.result) {
                    _ if budget.next().is_none() => return false,
                    Some(span) if is_store && span.is_same(written) => continue 'paths,
                    Some(span) if !is_store && span.may_overlap(written) => return false,
                    None if is_opaque(later) => return false,
                    _ => {}
                }
            }
            // Round a loop, the same pointer may be another address.
            let targets = &self.graph.successors[block];
            if targets.is_empty() || targets.iter().any(|&next| self.graph.goes_back(block, next)) {
                return false;
            }
            pending
                .extend(targets.iter().filter(|&&next| seen.insert(next)).map(|&next| (next, 0)));
        }
        true
    }

    /// Whether nothing in these blocks may write what `load` reads.
    pub fn is_unchanged_in(&self, load: &Instruction, blocks: &[usize]) -> bool {
        let all = blocks.iter().flat_map(|&block| &self.function.blocks[block].instructions);
        all.enumerate().all(|(count, other)| match self.spans.get(&other.result) {
            _ if count == LONGEST_SEARCH => false,
            Some(span) => other.operands.len() == 1 || !span.may_overlap(&self.spans[&load.result]),
            None => !is_opaque(other),
        })
    }

    /// Each plain load and store, with its block and position.
    pub fn each(&self) -> impl Iterator<Item = (usize, usize, &'a Instruction)> {
        let function = self.function;
        let all = self.graph.order.iter().flat_map(move |&block| {
            let instructions = function.blocks[block].instructions.iter().enumerate();
            instructions.map(move |(position, instruction)| (block, position, instruction))
        });
        all.filter(|(.., instruction)| self.spans.contains_key(&instruction.result))
    }
}

/// Whether it may read or write memory in ways that are not followed.
fn is_opaque(instruction: &Instruction) -> bool {
    instruction.op.has_effect() && !instruction.op.is_hint()
}

/// The least and greatest distance of `pointer` from the start of the symbol that it is built on.
pub fn offsets(
    pointer: &Value,
    block: usize,
    definitions: &Definitions,
    ranges: &Ranges,
) -> Option<(usize, usize)> {
    let (mut pointer, mut low, mut high) = (pointer, 0, 0);
    while let Some((Op::Offset { .. }, [base, bytes])) = definitions.of(pointer) {
        let range = ranges.at(bytes, block);
        (pointer, low, high) = (base, low + range.low as usize, high + range.high as usize);
        if high > 0xFFFF {
            return None;
        }
    }
    let start = usize::from(pointer.as_place()?.offset);
    (start + high <= 0xFFFF).then_some((start + low, start + high))
}
