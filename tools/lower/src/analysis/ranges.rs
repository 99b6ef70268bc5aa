//! The least and greatest unsigned value of each integer. A `usize` that stays under 256 then
//! takes one byte, and can be an index register.

use super::Definitions;
use crate::graph::Graph;
use crate::llvm::{
    Binary, Exit, Function, Instruction, Op, Predicate, Relation, Value, all_ones, constant_memory,
};
use crate::symbol::{Byte, Symbols};

/// Past these the analysis gives up, which keeps its time linear.
const MOST_ROUNDS: usize = 40;
const MOST_CONDITIONS: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub low: u128,
    pub high: u128,
}

impl Range {
    fn full(bits: u32) -> Self {
        Self { low: 0, high: all_ones(bits) }
    }

    fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// Every bit up to the highest that a value can have.
    pub fn possible_bits(self) -> u128 {
        all_ones(128 - self.high.leading_zeros())
    }

    pub fn is_non_negative(self, bits: u32) -> bool {
        self.high <= all_ones(bits - 1)
    }

    /// Whether `predicate` holds against `other`, if that is the same throughout both.
    pub fn decides(self, predicate: Predicate, other: Self, bits: u32) -> Option<bool> {
        let opposite = Predicate { relation: predicate.relation.negated(), ..predicate };
        let is_possible = |predicate: Predicate| self.satisfying(predicate, other, bits).is_some();
        (is_possible(predicate) != is_possible(opposite)).then(|| is_possible(predicate))
    }

    /// The part for which `predicate` can hold against `other`, if there is one.
    fn satisfying(mut self, predicate: Predicate, other: Self, bits: u32) -> Option<Self> {
        let is_minus_one: bool = other.low == all_ones(bits);
        let rules_out_negatives: bool = match predicate.relation {
            Relation::Greater => is_minus_one || other.is_non_negative(bits),
            Relation::AtLeast => other.is_non_negative(bits),
            _ => false,
        };
        if predicate.signed && rules_out_negatives {
            self.high = self.high.min(all_ones(bits - 1));
            if self.low > self.high {
                return None;
            }
        }
        if predicate.signed && !(self.is_non_negative(bits) && other.is_non_negative(bits)) {
            return Some(self);
        }
        match predicate.relation {
            Relation::Equal => {
                self = Self { low: self.low.max(other.low), high: self.high.min(other.high) }
            }
            Relation::Unequal if other.low == other.high && self.low == other.low => {
                self.low = self.low.checked_add(1)?
            }
            Relation::Unequal if other.low == other.high && self.high == other.low => {
                self.high -= 1
            }
            Relation::Unequal => {}
            Relation::Less => self.high = self.high.min(other.high.checked_sub(1)?),
            Relation::AtMost => self.high = self.high.min(other.high),
            Relation::Greater => self.low = self.low.max(other.low.checked_add(1)?),
            Relation::AtLeast => self.low = self.low.max(other.low),
        }
        (self.low <= self.high).then_some(self)
    }
}

/// What an edge of a branch, or an assumption, proves about one local.
#[derive(Clone)]
struct Condition<'a> {
    /// An assumption has only the block that makes it.
    edge: (Option<usize>, usize),
    predicate: Predicate,
    other: &'a Value,
}

pub struct Ranges<'a> {
    graph: &'a Graph,
    definitions: &'a Definitions<'a>,
    symbols: &'a Symbols,
    /// `None` until some path gives the local a value.
    ranges: Vec<Option<Range>>,
    conditions: Vec<Vec<Condition<'a>>>,
}

impl<'a> Ranges<'a> {
    pub fn new(
        function: &'a Function,
        graph: &'a Graph,
        definitions: &'a Definitions<'a>,
        symbols: &'a Symbols,
    ) -> Self {
        let count = function.locals.len();
        let mut ranges = Self {
            graph,
            definitions,
            symbols,
            ranges: vec![None; count],
            conditions: vec![Vec::new(); count],
        };
        for &block in &graph.order {
            // A call might never return, and then what follows it promises nothing.
            let certain =
                function.blocks[block].instructions.iter().take_while(|each| each.op != Op::Call);
            for assumption in certain.filter(|each| each.op == Op::Assume) {
                ranges.learn(&assumption.operands[0], true, (None, block), 3);
            }
            if let Exit::Branch(condition, yes, no) = &function.blocks[block].exit
                && yes != no
            {
                ranges.learn(condition, true, (Some(block), *yes), 3);
                ranges.learn(condition, false, (Some(block), *no), 3);
            }
        }
        for &parameter in &function.parameters {
            ranges.ranges[parameter] = Some(Range::full(function.local(parameter).bits()));
        }
        let mut widenings: Vec<usize> = vec![0; count];
        if (0..MOST_ROUNDS).all(|_| ranges.round(function, &mut widenings)) {
            ranges.ranges.fill(None);
        }
        ranges
    }

    /// The range of `value` as seen from `block`.
    pub fn at(&self, value: &Value, block: usize) -> Range {
        self.seen(value, block, None).unwrap_or(Range::full(value.bits()))
    }

    /// The range of `value` on the way from `source` to `block`.
    pub fn on_edge(&self, value: &Value, source: usize, block: usize) -> Range {
        self.seen(value, source, Some(block)).unwrap_or(Range::full(value.bits()))
    }

    fn learn(&mut self, condition: &Value, holds: bool, edge: (Option<usize>, usize), depth: u8) {
        match self.definitions.of(condition) {
            Some((&Op::Compare(Predicate { relation, signed }), [left, right])) => {
                let relation = if holds { relation } else { relation.negated() };
                for (subject, relation, other) in
                    [(left, relation, right), (right, relation.mirrored(), left)]
                {
                    // What holds of a widened value holds of the value.
                    let narrow: Option<&Value> = match self.definitions.of(subject) {
                        Some((Op::Resize { signed: false }, [narrow])) if !signed => {
                            Some(narrow).filter(|narrow| narrow.bits() < subject.bits())
                        }
                        _ => None,
                    };
                    for local in
                        [Some(subject), narrow].into_iter().flatten().filter_map(Value::as_local)
                    {
                        if self.conditions[local].len() < MOST_CONDITIONS {
                            let predicate = Predicate { relation, signed };
                            self.conditions[local].push(Condition { edge, predicate, other });
                        }
                    }
                }
            }
            Some((&Op::Binary(op), operands))
                if depth > 0 && op == if holds { Binary::And } else { Binary::Or } =>
            {
                operands.iter().for_each(|operand| self.learn(operand, holds, edge, depth - 1));
            }
            _ => {}
        }
    }

    fn anywhere(&self, value: &Value) -> Option<Range> {
        match (value.as_local(), value.as_number()) {
            (Some(local), _) => self.ranges[local],
            (_, Some(number)) => Some(Range { low: number, high: number }),
            _ => Some(Range::full(value.bits())),
        }
    }

    /// In `block`, or on the way from it to `next`.
    fn seen(&self, value: &Value, block: usize, next: Option<usize>) -> Option<Range> {
        let range = self.tested(value, block, next)?;
        // A loop often tests its counter and goes round with the counter's next value.
        let Some((Op::Binary(Binary::Add), [old, step])) = self.definitions.of(value) else {
            return Some(range);
        };
        let sum = arithmetic(
            Binary::Add,
            self.tested(old, block, next)?,
            self.anywhere(step)?,
            value.bits(),
        );
        sum.map_or(Some(range), |sum| {
            range.satisfying(
                Predicate { relation: Relation::Equal, signed: false },
                sum,
                value.bits(),
            )
        })
    }

    /// As `seen`, from the conditions on `value` itself.
    fn tested(&self, value: &Value, block: usize, next: Option<usize>) -> Option<Range> {
        let mut range = self.anywhere(value)?;
        for &Condition { edge: (from, to), predicate, other } in
            value.as_local().map_or(&[][..], |local| &self.conditions[local])
        {
            let guards = (from.is_none() || self.graph.predecessors[to].len() == 1)
                && self.graph.dominates(to, block);
            if guards || (from == Some(block) && Some(to) == next) {
                range = range.satisfying(predicate, self.anywhere(other)?, value.bits())?;
            }
        }
        Some(range)
    }

    /// Says whether anything grew.
    fn round(&mut self, function: &Function, widenings: &mut [usize]) -> bool {
        let mut grew = false;
        for &block in &self.graph.order {
            for instruction in &function.blocks[block].instructions {
                let result = instruction.result;
                let bits: u32 = function.locals[result].bits().unwrap_or(0);
                let Some(mut range) = self.evaluate(instruction, block, bits) else { continue };
                if let Some(old) = self.ranges[result] {
                    range = range.join(old);
                    if range != old
                        && matches!(instruction.op, Op::Phi(_))
                        && self.graph.starts_cycle(block)
                    {
                        widenings[result] += 1;
                        range = self.widen(instruction, old, range, bits, widenings[result]);
                    }
                }
                grew |= self.ranges[result].replace(range) != Some(range);
            }
        }
        grew
    }

    /// Stretches a growing end of a loop's variable to the next bound that the loop compares it with.
    fn widen(&self, phi: &Instruction, old: Range, new: Range, bits: u32, times: usize) -> Range {
        // What comes round may be the next value of an inner loop's variable.
        let stepped = phi.operands.iter().filter_map(|value| match self.definitions.of(value)? {
            (Op::Binary(Binary::Add), [old, _]) => old.as_local().filter(|&old| old != phi.result),
            _ => None,
        });
        let related =
            phi.operands.iter().filter_map(Value::as_local).chain(stepped).chain([phi.result]);
        let compared = related
            .flat_map(|local| &self.conditions[local])
            .filter_map(|each| self.anywhere(each.other));
        let mut bounds: Vec<u128> = vec![0, 1, 0xFF.min(all_ones(bits)), all_ones(bits)];
        if times <= 4 {
            let near = |other: Range| {
                [
                    other.high.saturating_sub(1),
                    other.high,
                    other.low.saturating_add(1).min(all_ones(bits)),
                ]
            };
            bounds.extend(compared.flat_map(near));
        }
        let low = bounds
            .iter()
            .copied()
            .filter(|&bound| bound <= new.low)
            .max()
            .filter(|_| new.low < old.low);
        let high = bounds
            .iter()
            .copied()
            .filter(|&bound| bound >= new.high)
            .min()
            .filter(|_| new.high > old.high);
        let high: Option<u128> = high.map(|high| high.min(all_ones(bits)));
        Range { low: low.unwrap_or(old.low), high: high.unwrap_or(old.high) }
    }

    fn evaluate(&self, instruction: &Instruction, block: usize, bits: u32) -> Option<Range> {
        let operand = |index: usize| self.seen(&instruction.operands[index], block, None);
        let full = Range::full(bits);
        Some(match &instruction.op {
            Op::Phi(sources) => {
                let incoming = instruction.operands.iter().zip(sources);
                incoming
                    .filter_map(|(value, &source)| self.seen(value, source, Some(block)))
                    .reduce(Range::join)?
            }
            Op::Select => operand(1).into_iter().chain(operand(2)).reduce(Range::join)?,
            Op::Resize { signed } => {
                let (range, from) = (operand(0)?, instruction.operands[0].bits());
                let extends_sign = *signed && bits > from && !range.is_non_negative(from);
                if range.high <= full.high && !extends_sign { range } else { full }
            }
            Op::DisjointOr => {
                arithmetic(Binary::Or, operand(0)?, operand(1)?, bits).unwrap_or(full)
            }
            Op::Binary(op) => arithmetic(*op, operand(0)?, operand(1)?, bits).unwrap_or(full),
            Op::Load { volatile: false } if bits == 8 => {
                match self.definitions.of(&instruction.operands[0]) {
                    Some((Op::Offset { .. }, [table, index])) => {
                        self.entries(table, self.seen(index, block, None)?).unwrap_or(full)
                    }
                    _ => full,
                }
            }
            _ => full,
        })
    }

    /// The range of what a table in ROM holds at these indices.
    fn entries(&self, table: &Value, indices: Range) -> Option<Range> {
        let bytes =
            constant_memory(table.as_place()?, self.symbols).filter(|_| indices.high <= 0xFF)?;
        let reached = bytes.iter().take(indices.high as usize + 1).skip(indices.low as usize);
        let range = |byte: &Byte| match *byte {
            Byte::Number(number) => Range { low: number.into(), high: number.into() },
            _ => Range::full(8),
        };
        reached.map(range).reduce(Range::join)
    }
}

/// `None` where nothing useful is known.
fn arithmetic(op: Binary, left: Range, right: Range, bits: u32) -> Option<Range> {
    let top = all_ones(bits);
    let smeared: u128 = left.possible_bits() | right.possible_bits();
    let count: Option<u32> =
        (right.low == right.high && right.low < bits.into()).then_some(right.low as u32);
    let (low, high): (u128, u128) = match op {
        Binary::Add => (left.low.checked_add(right.low)?, left.high.checked_add(right.high)?),
        Binary::Sub => (left.low.checked_sub(right.high)?, left.high - right.low),
        Binary::And => (0, left.high.min(right.high)),
        Binary::Or => (left.low.max(right.low), smeared.min(left.high.saturating_add(right.high))),
        Binary::Xor if right.low == right.high => {
            let varying: u128 = left.possible_bits();
            (right.low & !varying, right.low | varying)
        }
        Binary::Xor => (0, smeared),
        Binary::Shl if left.high <= top >> count? => (left.low << count?, left.high << count?),
        Binary::Lshr => (left.low >> count?, left.high >> count?),
        _ => return None,
    };
    // A sum that always wraps is as good as one that never does.
    (low & !top == high & !top).then_some(Range { low: low & top, high: high & top })
}
