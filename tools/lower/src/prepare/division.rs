//! Division by what is known to be a power of two, or to fit a byte.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::runtime::Helper;
use crate::analysis::{Definitions, Ranges};
use crate::llvm::Binary::{Add, And, Ashr, Sdiv, Srem, Sub, Udiv, Urem};
use crate::llvm::{Binary, Function, Instruction, Op, Relation, Type, Value};
use crate::symbol::Symbols;

/// The greatest dividend and divisor of each unsigned division, by its result.
pub fn greatest_operands(function: &Function, symbols: &Symbols) -> FxHashMap<usize, [u128; 2]> {
    let divides = |each: &&Instruction| matches!(each.op, Op::Binary(Udiv | Urem));
    let mut found = FxHashMap::default();
    if function.instructions().any(|each| divides(&each)) {
        let (graph, definitions) = (function.graph(), Definitions::new(function));
        let ranges = Ranges::new(function, &graph, &definitions, symbols);
        for (index, block) in function.blocks.iter().enumerate() {
            for Instruction { result, operands, .. } in block.instructions.iter().filter(divides) {
                found.insert(*result, [0, 1].map(|which| ranges.at(&operands[which], index).high));
            }
        }
    }
    found
}

impl Builder<'_> {
    /// An unsigned division in no more bits than its operands need.
    pub fn divide_narrowly(
        &mut self,
        op: Binary,
        left: &Value,
        right: &Value,
        greatest: [u128; 2],
    ) -> Value {
        let bits: u32 =
            (128 - (greatest[0] | greatest[1]).leading_zeros()).next_power_of_two().max(8);
        let is_mask = op == Urem && right.as_number().is_some_and(u128::is_power_of_two);
        let result = if is_mask || bits > left.bits() {
            self.binary(op, left, right)
        } else if let Some(divisor @ 1..) = right.as_number().filter(|_| bits == 8) {
            let byte = self.resize(left, &Type::BYTE, false);
            self.divide_byte(op, byte, greatest[0], divisor)
        } else if bits == 16 && greatest[1] <= 0xFF {
            let (word, byte) =
                (self.resize(left, &Type::WORD, false), self.resize(right, &Type::BYTE, false));
            // Twice a remainder fits a byte if the divisor is at most 128.
            let helper =
                Helper { name: "divide_by_byte", bits: if greatest[1] <= 0x80 { 7 } else { 8 } };
            let both = self.helper(helper, &Type::Int(24), &[&word, &byte]);
            let wanted = if op == Udiv { both } else { self.with_number(Binary::Lshr, &both, 16) };
            self.resize(&wanted, &Type::WORD, false)
        } else {
            let [first, second] =
                [left, right].map(|value| self.resize(value, &Type::Int(bits), false));
            self.binary(op, &first, &second)
        };
        self.resize(&result, &left.ty, false)
    }

    /// Long division with each step written out, which takes a fifth of a loop's time.
    fn divide_byte(&mut self, op: Binary, mut rest: Value, greatest: u128, divisor: u128) -> Value {
        let mut quotient = Value::number(&Type::BYTE, 0);
        for bit in (0..8).rev().filter(|bit| divisor << bit <= greatest) {
            let part = Value::number(&Type::BYTE, divisor << bit);
            let is_short = self.compare(Relation::Less, false, &rest, &part);
            let (reduced, raised) =
                (self.binary(Sub, &rest, &part), self.with_number(Binary::Or, &quotient, 1 << bit));
            rest = self.select(&is_short, &rest, &reduced);
            quotient = self.select(&is_short, &quotient, &raised);
        }
        if op == Udiv { quotient } else { rest }
    }

    /// A shift rounds down and a division towards zero, so a negative number is raised first.
    pub fn divide_signed_by_power(
        &mut self,
        op: Binary,
        value: &Value,
        divisor: u128,
    ) -> Option<Value> {
        let power: u32 = divisor.trailing_zeros();
        if !matches!(op, Sdiv | Srem) || !divisor.is_power_of_two() || power + 1 >= value.bits() {
            return None;
        }
        let (negative, raised) =
            (self.is_negative(value), self.with_number(Add, value, divisor - 1));
        let rounded = self.select(&negative, &raised, value);
        if op == Sdiv {
            return Some(self.with_number(Ashr, &rounded, power.into()));
        }
        let multiple = self.with_number(And, &rounded, divisor.wrapping_neg());
        Some(self.binary(Sub, value, &multiple))
    }
}
