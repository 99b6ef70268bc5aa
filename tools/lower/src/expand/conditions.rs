//! Comparisons, as values and as branches. A branch does its own comparing, so that the flags
//! serve it directly.

use std::collections::BTreeMap;

use super::{Bytes, Expander, number_bytes};
use crate::bytes::{Exit, Op, Operand, Test};
use crate::llvm::{self, Binary, Predicate, Relation, Value, all_ones};

/// How many `and`s and `or`s deep a condition becomes separate branches.
const DEEPEST_CONDITION: u8 = 6;
/// Fewer cases than this are tried in turn; more are halved first.
const CASES_TO_HALVE: usize = 8;

/// A comparison, reduced to a question about bytes.
enum Question {
    Equal(Bytes, Bytes),
    AtLeast(Bytes, Bytes),
    Negative(Operand),
}

impl Expander<'_> {
    /// The question, and the answer to it that makes the comparison true.
    fn question(&mut self, predicate: Predicate, left: &Value, right: &Value) -> (Question, bool) {
        let (bits, mut relation) = (left.bits(), predicate.relation);
        let signed =
            predicate.signed && !(self.is_non_negative(left) && self.is_non_negative(right));
        let offsets = self.offsets_in_one_object(left, right).filter(|_| !signed);
        let (mut first, mut second) =
            offsets.unwrap_or_else(|| (self.bytes(left), self.bytes(right)));
        let mut number: Option<u128> = right.as_number();
        // The carry says "at least", and a constant is cheapest on the right.
        if matches!(relation, Relation::Greater | Relation::AtMost) {
            number = number.filter(|&number| number != all_ones(bits - u32::from(signed)));
            number = number.map(|number| number.wrapping_add(1) & all_ones(bits));
            if let Some(next) = number {
                second = number_bytes(next, first.len());
                relation =
                    if relation == Relation::Greater { Relation::AtLeast } else { Relation::Less };
            } else {
                (first, second, relation) = (second, first, relation.mirrored());
            }
        }
        let top: usize = first.len() - 1;
        match relation {
            Relation::Equal | Relation::Unequal => {
                return (Question::Equal(first, second), relation == Relation::Equal);
            }
            _ if signed && number == Some(0) && bits.is_multiple_of(8) => {
                return (Question::Negative(first[top]), relation == Relation::Less);
            }
            _ if signed => {
                let sign_bit = Operand::number(1 << ((bits - 1) % 8));
                first[top] = self.compute(Op::Xor, &[first[top], sign_bit]);
                second[top] = self.compute(Op::Xor, &[second[top], sign_bit]);
            }
            _ => {}
        }
        (Question::AtLeast(first, second), relation == Relation::AtLeast)
    }

    /// The same comparison of a loop's counter, made on its next value. LLVM prefers the old one,
    /// which would keep both alive.
    fn after_step(
        &self,
        predicate: Predicate,
        counter: &Value,
        limit: &Value,
    ) -> Option<[Value; 2]> {
        let (llvm::Op::Phi(_), incoming) = self.definitions.of(counter)? else { return None };
        let (limit, top) = (limit.as_number()?, all_ones(counter.bits()));
        let range = self.ranges.at(counter, self.source_block);
        incoming.iter().find_map(|next| {
            let (llvm::Op::Binary(Binary::Add), [old, step]) = self.definitions.of(next)? else {
                return None;
            };
            let step: u128 = step.as_number().filter(|_| old == counter)?;
            let wraps = |number: u128| number > top - step;
            let keeps_order =
                !predicate.signed && wraps(range.low.min(limit)) == wraps(range.high.max(limit));
            let is_equality = matches!(predicate.relation, Relation::Equal | Relation::Unequal);
            let is_at_hand = !self.values[next.as_local()?].is_empty()
                && self.graph.dominates(self.definitions.block_of(next)?, self.source_block)
                && self.graph.successors[self.source_block]
                    .contains(&self.definitions.block_of(counter)?);
            (is_at_hand && (is_equality || keeps_order))
                .then(|| [next.clone(), Value::number(&next.ty, limit.wrapping_add(step))])
        })
    }

    /// For `if x == 0 { .. } else { x - 1 }` with a small `x`: the difference, whose sign is the condition.
    pub(super) fn wrapped_decrement(&self, select: &[Value]) -> Option<Operand> {
        let (llvm::Op::Compare(Predicate { relation: Relation::Equal, .. }), [count, zero]) =
            self.definitions.of(&select[0])?
        else {
            return None;
        };
        let (llvm::Op::Binary(Binary::Add), [old, step]) = self.definitions.of(&select[2])? else {
            return None;
        };
        let is_decrement = old == count
            && zero.as_number() == Some(0)
            && step.as_number() == Some(0xFF)
            && count.bits() == 8;
        let is_small = self.ranges.at(count, self.source_block).high <= 0x80;
        self.values[select[2].as_local()?].first().copied().filter(|_| is_decrement && is_small)
    }

    /// A byte that is zero exactly when the two are equal.
    fn difference(&mut self, left: &[Operand], right: &[Operand]) -> Operand {
        let bytes = self.bytewise(Op::Xor, left, right);
        bytes.into_iter().fold(Operand::ZERO, |all, byte| self.compute(Op::Or, &[all, byte]))
    }

    /// The comparison as 0 or 1.
    pub(super) fn truth(&mut self, predicate: Predicate, left: &Value, right: &Value) -> Operand {
        let (question, wanted) = self.question(predicate, left, right);
        let (first, second, wanted): (Bytes, Bytes, bool) = match question {
            Question::AtLeast(first, second) => (first, second, wanted),
            Question::Negative(top) => (vec![top], vec![Operand::number(0x80)], wanted),
            Question::Equal(first, second) => {
                let difference: Bytes = vec![self.difference(&first, &second)];
                if wanted {
                    (vec![Operand::ZERO], difference, true)
                } else {
                    (difference, vec![Operand::ONE], true)
                }
            }
        };
        let carry = self.sum(Op::Sub, &first, &second).1;
        let answer = self.link(Op::RotateLeft, &[Operand::ZERO], carry).0;
        self.compute(Op::Xor, &[answer, Operand::number((!wanted).into())])
    }

    /// Ends the block being written.
    pub(super) fn branch(&mut self, condition: &Value, yes: usize, no: usize, depth: u8) {
        let used_once = self.definitions.is_used_once(condition);
        match self.definitions.of(condition) {
            Some((&llvm::Op::Compare(predicate), [left, right]))
                if used_once || left.bits() <= 16 =>
            {
                let stepped: Option<[Value; 2]> = self.after_step(predicate, left, right);
                let (left, right) =
                    stepped.as_ref().map_or((left, right), |[left, right]| (left, right));
                let (question, wanted) = self.question(predicate, left, right);
                if wanted { self.ask(question, yes, no) } else { self.ask(question, no, yes) }
            }
            Some((llvm::Op::Binary(Binary::Xor), [inner, one]))
                if one.as_number() == Some(1) && depth < DEEPEST_CONDITION =>
            {
                self.branch(inner, no, yes, depth + 1);
            }
            Some((&llvm::Op::Binary(op @ (Binary::And | Binary::Or)), [left, right]))
                if used_once && depth < DEEPEST_CONDITION =>
            {
                let second = self.out.new_block();
                let (then, otherwise) =
                    if op == Binary::And { (second, no) } else { (yes, second) };
                self.branch(left, then, otherwise, depth + 1);
                self.block = second;
                self.branch(right, yes, no, depth + 1);
            }
            _ => {
                let byte = self.bytes(condition);
                self.branch_if_equal(&byte, &[Operand::ZERO], no, yes);
            }
        }
    }

    fn ask(&mut self, question: Question, yes: usize, no: usize) {
        let (test, operand) = match question {
            Question::Equal(first, second) => {
                return self.branch_if_equal(&first, &second, yes, no);
            }
            Question::AtLeast(first, second) => (Test::Carry, self.sum(Op::Sub, &first, &second).1),
            Question::Negative(top) => (Test::Negative, top),
        };
        self.finish(Exit::Branch { test, operands: vec![operand], yes, no }, no);
    }

    pub(super) fn branch_if_equal(
        &mut self,
        left: &[Operand],
        right: &[Operand],
        yes: usize,
        no: usize,
    ) {
        let (zeros, others): (Vec<_>, Vec<_>) =
            left.iter().zip(right).partition(|(_, second)| **second == Operand::ZERO);
        for (&first, &second) in others {
            let next = self.out.new_block();
            self.finish(
                Exit::Branch { test: Test::Equal, operands: vec![first, second], yes: next, no },
                next,
            );
        }
        let merged = zeros
            .into_iter()
            .fold(Operand::ZERO, |all, (&byte, _)| self.compute(Op::Or, &[all, byte]));
        self.finish(
            Exit::Branch { test: Test::Equal, operands: vec![merged, Operand::ZERO], yes, no },
            no,
        );
    }

    pub(super) fn switch(&mut self, value: &Value, cases: &[(u128, usize)], otherwise: usize) {
        let mut edges: BTreeMap<usize, usize> = BTreeMap::new();
        let mut edge = |target: usize| *edges.entry(target).or_insert_with(|| self.edge(target));
        let mut sorted: Vec<(u128, usize)> =
            cases.iter().map(|&(number, target)| (number, edge(target))).collect();
        let otherwise = edge(otherwise);
        sorted.sort_unstable();
        let bytes = self.bytes(value);
        self.choose(&bytes, &sorted, otherwise);
    }

    fn choose(&mut self, value: &[Operand], cases: &[(u128, usize)], otherwise: usize) {
        if cases.len() >= CASES_TO_HALVE {
            let (lower, upper) = cases.split_at(cases.len() / 2);
            let (below, above) = (self.out.new_block(), self.out.new_block());
            self.ask(
                Question::AtLeast(value.to_vec(), number_bytes(upper[0].0, value.len())),
                above,
                below,
            );
            self.choose(value, lower, otherwise);
            self.block = above;
            return self.choose(value, upper, otherwise);
        }
        for &(number, target) in cases {
            let next = self.out.new_block();
            self.branch_if_equal(value, &number_bytes(number, value.len()), target, next);
        }
        self.finish(Exit::Jump(otherwise, Vec::new()), otherwise);
    }
}
