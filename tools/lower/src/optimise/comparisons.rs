//! Identities of comparisons. Against a constant they lead to `==`, `!=`, `<` and `>` alone.

use std::cmp::Ordering;

use super::fold::Folder;
use crate::llvm::Relation::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
use crate::llvm::{Binary, Op, Predicate, Relation, Type, Value, all_ones};

impl Folder<'_> {
    pub fn rewrite_compare(
        &mut self,
        predicate: Predicate,
        left: &Value,
        right: &Value,
    ) -> Option<Value> {
        let Predicate { relation, signed } = predicate;
        if left == right {
            return Some(Value::truth(relation.allows(Ordering::Equal)));
        }
        if left.as_number().is_some() {
            return Some(self.compare(relation.mirrored(), signed, right, left));
        }
        let is_non_negative = |value: &Value| self.possible_bits(value) >> (value.bits() - 1) == 0;
        if signed && is_non_negative(left) && is_non_negative(right) {
            return Some(self.compare(relation, false, left, right));
        }
        let plainer = right.as_number().and_then(|number| match relation {
            Equal | Unequal => self.rewrite_equality(relation, left, number),
            _ => self.rewrite_order(predicate, left, number),
        });
        (plainer.or_else(|| self.compare_arms(predicate, left, right)))
            .or_else(|| self.compare_narrowly(predicate, left, right))
    }

    fn rewrite_order(&mut self, predicate: Predicate, left: &Value, number: u128) -> Option<Value> {
        let Predicate { relation, signed } = predicate;
        let bits = left.bits();
        let (least, most) = if signed {
            (1 << (bits - 1), all_ones(bits - 1))
        } else {
            (0, self.possible_bits(left))
        };
        let [at_least, at_most] = [least, most].map(|end| predicate.holds(end, number, bits));
        if at_least == at_most {
            return Some(Value::truth(at_least));
        }
        let (relation, number) = match (relation, number) {
            (AtMost, _) => (Less, number.wrapping_add(1)),
            (AtLeast, _) => (Greater, number.wrapping_sub(1)),
            (Less, 1) if !signed => (Equal, 0),
            (Greater, 0) if !signed => (Unequal, 0),
            (Less, _) if number == all_ones(bits) && !signed => (Unequal, number),
            (Greater, _) if number == all_ones(bits) - 1 && !signed => (Equal, number + 1),
            _ => return None,
        };
        Some(self.compare(relation, signed, left, &Value::number(&left.ty, number)))
    }

    fn rewrite_equality(
        &mut self,
        relation: Relation,
        left: &Value,
        number: u128,
    ) -> Option<Value> {
        if number & !self.possible_bits(left) != 0 {
            return Some(Value::truth(relation == Unequal));
        }
        if left.ty == Type::BOOL {
            return Some(self.with_number(
                Binary::Xor,
                left,
                number ^ u128::from(relation == Equal),
            ));
        }
        // A result that is needed anyway sets the flags for nothing.
        let (op, inner) = self.definition(left).filter(|_| self.is_used_once(left))?;
        let (Op::Binary(op), [first, second]) = (op, inner.as_slice()) else { return None };
        let (subject, expected) = match (op, first.as_number(), second.as_number()) {
            (Binary::Add, _, Some(step)) => (first, number.wrapping_sub(step)),
            (Binary::Xor, _, Some(mask)) => (first, number ^ mask),
            (Binary::Sub, Some(from), _) => (second, from.wrapping_sub(number)),
            (Binary::Sub | Binary::Xor, ..) if number == 0 => {
                return Some(self.compare(relation, false, first, second));
            }
            // A load sets the sign flag for nothing.
            (Binary::And, _, Some(mask)) if mask == 1 << (left.bits() - 1) => {
                let is_set: bool = (number == mask) == (relation == Equal);
                let zero = Value::number(&left.ty, 0);
                return Some(self.compare(if is_set { Less } else { AtLeast }, true, first, &zero));
            }
            _ => return None,
        };
        Some(self.compare(relation, false, subject, &Value::number(&left.ty, expected)))
    }

    /// A choice between two constants, compared with a third, is its own condition.
    fn compare_arms(&mut self, predicate: Predicate, left: &Value, right: &Value) -> Option<Value> {
        let (Op::Select, inner) = self.definition(left)? else { return None };
        let (yes, no, number) = (inner[1].as_number()?, inner[2].as_number()?, right.as_number()?);
        let [yes, no] =
            [yes, no].map(|arm| Value::truth(predicate.holds(arm, number, left.bits())));
        Some(self.select(&inner[0], &yes, &no))
    }

    /// The opposite of `condition`, where that is the plainer thing to branch on.
    pub fn plainer_opposite(&mut self, condition: &Value) -> Option<Value> {
        match self.definition(condition)? {
            (Op::Binary(Binary::Xor), inner) if inner[1].as_number() == Some(1) => {
                Some(inner[0].clone())
            }
            (Op::Compare(Predicate { relation: Unequal, .. }), inner)
                if self.is_used_once(condition) =>
            {
                Some(self.compare(Equal, false, &inner[0], &inner[1]))
            }
            _ => None,
        }
    }
}
