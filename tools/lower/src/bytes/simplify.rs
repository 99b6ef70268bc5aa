//! Folds constants and identities, and shares repeated work within a block.

use rustc_hash::FxHashMap;

use super::dead::{remove_dead, retain_parameters};
use super::{Address, Exit, Function, Instruction, Op, Operand, Test, Var};
use crate::symbol::Byte;

/// Each round is sound alone, so stopping early costs only speed.
const MOST_ROUNDS: usize = 8;

pub fn simplify(function: &mut Function) {
    for _ in 0..MOST_ROUNDS {
        remove_dead(function);
        let mut folder = Folder {
            same: vec![None; function.var_count],
            possible: vec![0xFF; function.var_count],
            uses: function.use_counts(),
            changed: false,
        };
        folder.round(function);
        if !folder.changed {
            break;
        }
    }
    remove_dead(function);
}

struct Folder {
    same: Vec<Option<Operand>>,
    /// The bits that each variable may have set.
    possible: Vec<u8>,
    uses: Vec<usize>,
    changed: bool,
}

impl Folder {
    fn round(&mut self, function: &mut Function) {
        let graph = function.graph();
        for index in (0..function.blocks.len()).filter(|&index| !graph.reaches(index)) {
            function.blocks[index] = Default::default();
        }
        for &index in &graph.order {
            for (position, &parameter) in function.blocks[index].parameters.iter().enumerate() {
                let incoming =
                    graph.predecessors[index].iter().map(|&from| &function.blocks[from].exit);
                let arguments = incoming.map(|exit| self.resolve(exit.operands()[position]));
                let others: Vec<Operand> =
                    arguments.filter(|&other| other != Operand::Var(parameter)).collect();
                if let Some(&first) = others.first() {
                    self.possible[parameter] =
                        others.iter().fold(0, |bits, &other| bits | self.bits(other));
                    if others.iter().all(|&other| other == first) {
                        self.equate(parameter, first);
                    }
                }
            }
            let block = &mut function.blocks[index];
            let mut seen: FxHashMap<(Op, Vec<Operand>), Var> = FxHashMap::default();
            block.instructions.retain_mut(|instruction| {
                for operand in instruction.operands.iter_mut().chain(&mut instruction.carry_in) {
                    *operand = self.resolve(*operand);
                }
                self.fold(instruction) && self.is_new(instruction, &mut seen)
            });
            self.fold_exit(&mut block.exit);
        }
        retain_parameters(function, |parameter| self.same[parameter].is_none());
        for operand in function.blocks.iter_mut().flat_map(|block| block.operands_mut()) {
            *operand = self.resolve(*operand);
        }
    }

    fn resolve(&self, mut operand: Operand) -> Operand {
        while let Some(same) = operand.as_var().and_then(|var| self.same[var]) {
            operand = same;
        }
        operand
    }

    fn bits(&self, operand: Operand) -> u8 {
        operand.as_var().map_or(operand.as_number().unwrap_or(0xFF), |var| self.possible[var])
    }

    fn equate(&mut self, var: Var, operand: Operand) {
        self.same[var] = Some(operand);
        self.changed = true;
    }

    fn settle_carry(&mut self, instruction: &mut Instruction, carry: Operand) {
        if let Some(var) = instruction.carry_out.take() {
            self.equate(var, carry);
        }
    }

    fn is_new(
        &mut self,
        instruction: &Instruction,
        seen: &mut FxHashMap<(Op, Vec<Operand>), Var>,
    ) -> bool {
        if !instruction.op.is_pure() || instruction.in_chain() || instruction.results.is_empty() {
            return true;
        }
        let inputs: Vec<Operand> =
            instruction.operands.iter().copied().chain(instruction.carry_in).collect();
        let first: Var = *seen.entry((instruction.op, inputs)).or_insert(instruction.results[0]);
        if first != instruction.results[0] {
            self.equate(instruction.results[0], Operand::Var(first));
        }
        first == instruction.results[0]
    }

    /// Rewrites `instruction` into its plainest form, and says whether it is still needed.
    fn fold(&mut self, instruction: &mut Instruction) -> bool {
        if !instruction.op.is_pure() {
            return fold_access(instruction);
        }
        for operand in
            instruction.operands.iter_mut().filter(|operand| **operand == Operand::UNDEFINED)
        {
            *operand = Operand::ZERO;
        }
        let commutes = matches!(instruction.op, Op::And | Op::Or | Op::Xor | Op::Add);
        if commutes
            && instruction.operands[0].as_var().is_none()
            && instruction.operands[1].as_number().is_none()
        {
            instruction.operands.swap(0, 1);
        }
        let before: Op = instruction.op;
        let (same, possible): (Option<Operand>, u8) = match instruction.op {
            Op::Add | Op::Sub | Op::Compare => self.fold_sum(instruction),
            Op::RotateLeft | Op::RotateRight => self.fold_rotate(instruction),
            _ => self.fold_bits(instruction),
        };
        self.changed |= instruction.op != before;
        let Some(&result) = instruction.results.first() else {
            return instruction.carry_out.is_some();
        };
        self.possible[result] = possible;
        match same.or((possible == 0).then_some(Operand::ZERO)) {
            Some(operand) if instruction.carry_out.is_none() => self.equate(result, operand),
            _ => return true,
        }
        false
    }

    fn fold_bits(&self, instruction: &Instruction) -> (Option<Operand>, u8) {
        let left = instruction.operands[0];
        let right = instruction.operands.get(1).copied().unwrap_or(Operand::ZERO);
        let apply = |op: Op, first: u8, second: u8| match op {
            Op::And => first & second,
            Op::Xor => first ^ second,
            Op::ShiftLeft(count) => first << count,
            Op::ShiftRight(count) => first >> count,
            _ => first | second,
        };
        let (op, left_bits) = (instruction.op, self.bits(left));
        let same = match (op, left.as_number(), right.as_number()) {
            (_, Some(first), Some(second)) => Some(Operand::number(apply(op, first, second))),
            (Op::Copy | Op::Or | Op::Xor, _, Some(0)) => Some(left),
            (Op::And, _, Some(mask)) if left_bits & !mask == 0 => Some(left),
            (Op::Or, _, Some(mask)) if left_bits & !mask == 0 => Some(right),
            (Op::And | Op::Or, ..) if left == right => Some(left),
            (Op::Xor, ..) if left == right => Some(Operand::ZERO),
            _ => None,
        };
        (same, apply(if op == Op::Xor { Op::Or } else { op }, left_bits, self.bits(right)))
    }

    fn fold_sum(&mut self, instruction: &mut Instruction) -> (Option<Operand>, u8) {
        let (left, mut right) = (instruction.operands[0], instruction.operands[1]);
        let mut carry: Operand = instruction.carry_in.unwrap_or(Operand::ONE);
        let unused = instruction.results.iter().all(|&result| self.uses[result] == 0);
        // Subtracting is adding the complement, with the same carries.
        match (instruction.op, right.as_number()) {
            (Op::Add, _) => {}
            (_, Some(number)) => right = Operand::number(!number),
            (_, None) => {
                if unused && carry == Operand::ONE {
                    (instruction.op, instruction.results, instruction.carry_in) =
                        (Op::Compare, Vec::new(), None);
                }
                return (None, 0xFF);
            }
        }
        if let (Some(number @ ..=0xFE), Some(1)) = (right.as_number(), carry.as_number()) {
            (right, carry) = (Operand::number(number + 1), Operand::ZERO);
        }
        let most: u16 = u16::from(self.bits(left))
            + u16::from(self.bits(right))
            + u16::from(self.bits(carry) & 1);
        let possible: u8 = u8::try_from((most + 1).next_power_of_two() - 1).unwrap_or(0xFF);
        let (same, carry_out) = match (left.as_number(), right.as_number(), carry.as_number()) {
            (Some(_), Some(_), Some(_)) => {
                (Some(Operand::number(most as u8)), Some(Operand::number((most >> 8) as u8)))
            }
            (_, Some(0), Some(0)) | (_, Some(0xFF), Some(1)) => (Some(left), Some(carry)),
            (Some(first), Some(second), None) if first == !second && unused => {
                (Some(Operand::ZERO), Some(carry))
            }
            _ => (None, (most < 0x100).then_some(Operand::ZERO)),
        };
        if let Some(known) = carry_out {
            self.settle_carry(instruction, known);
        }
        if let (true, Some(number @ 1..), Some(0)) = (unused, right.as_number(), carry.as_number())
        {
            instruction.operands[1] = Operand::number(number.wrapping_neg());
            (instruction.op, instruction.results, instruction.carry_in) =
                (Op::Compare, Vec::new(), None);
        } else if instruction.op != Op::Compare {
            (instruction.op, instruction.operands[1], instruction.carry_in) =
                (Op::Add, right, Some(carry));
        }
        (same, possible)
    }

    fn fold_rotate(&mut self, instruction: &mut Instruction) -> (Option<Operand>, u8) {
        let (value, carry) =
            (instruction.operands[0], instruction.carry_in.unwrap_or(Operand::ZERO));
        let (bits, incoming) = (self.bits(value), self.bits(carry) & 1);
        let leftward = instruction.op == Op::RotateLeft;
        let (possible, outgoing): (u8, u8) = if leftward {
            (bits << 1 | incoming, bits >> 7)
        } else {
            (bits >> 1 | incoming << 7, bits & 1)
        };
        if outgoing == 0 || value.as_number().is_some() {
            self.settle_carry(instruction, Operand::number(outgoing));
        }
        if instruction.carry_out.is_none() && carry == Operand::ZERO {
            (instruction.op, instruction.carry_in) =
                (if leftward { Op::ShiftLeft(1) } else { Op::ShiftRight(1) }, None);
        } else if leftward
            && instruction.carry_out.is_some()
            && self.uses[instruction.results[0]] == 0
        {
            // This gets the top bit into the carry and leaves the byte in its register.
            instruction.operands.push(Operand::number(0x80));
            (instruction.op, instruction.results, instruction.carry_in) =
                (Op::Compare, Vec::new(), None);
        }
        (value.as_number().and(carry.as_number()).map(|_| Operand::number(possible)), possible)
    }

    fn fold_exit(&mut self, exit: &mut Exit) {
        let Exit::Branch { test, operands, yes, no } = exit else { return };
        for operand in operands.iter_mut() {
            *operand = Some(self.resolve(*operand))
                .filter(|&known| known != Operand::UNDEFINED)
                .unwrap_or(Operand::ZERO);
        }
        operands.sort_by_key(|operand| operand.as_number().is_some());
        let (first, last) = (operands[0], operands[operands.len() - 1]);
        let taken = match (*test, first.as_number(), last.as_number()) {
            _ if yes == no => true,
            (Test::Carry, Some(carry), _) => carry != 0,
            (Test::Negative, Some(number), _) => number >= 0x80,
            (Test::Equal, ..) if first == last => true,
            (Test::Equal, Some(_), Some(_)) => false,
            (Test::Equal, _, Some(number)) if number & !self.bits(first) != 0 => false,
            _ => return,
        };
        *exit = Exit::Jump(if taken { *yes } else { *no }, Vec::new());
        self.changed = true;
    }
}

/// Moves a constant index into the address, and drops a store of nothing in particular.
fn fold_access(instruction: &mut Instruction) -> bool {
    let (Op::Load(access) | Op::Store(access)) = &mut instruction.op else { return true };
    if let (Address::Indexed(place, _), Some(&Operand::Constant(Byte::Number(index)))) =
        (access.address, instruction.operands.first())
    {
        access.address = Address::Fixed(place.plus(index.into()));
        instruction.operands.remove(0);
    }
    access.volatile
        || !instruction.results.is_empty()
        || instruction.operands.last() != Some(&Operand::UNDEFINED)
}
