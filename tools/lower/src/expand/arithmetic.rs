//! Integer operations of any width, a byte at a time. The spare bits of a width that is not a
//! whole number of bytes are always zero.

use super::{Bytes, Expander};
use crate::bytes::{Instruction, Op, Operand};
use crate::llvm::{self, Binary, Type, Value};

impl Expander<'_> {
    pub(super) fn binary(&mut self, op: Binary, left: &Value, right: &Value) -> Bytes {
        let (bits, size) = (left.bits(), left.ty.size());
        // Shifts by a variable, multiplies and divides have become calls.
        let count: usize =
            right.as_number().map_or(0, |count| count.min(u128::from(bits - 1)) as usize);
        if let Some(byte) = self.short_sum(op, left, right) {
            return vec![byte];
        }
        if let Some(sum) = self.sum_with_carry(op, left, right) {
            return self.clear_spare_bits(sum, bits);
        }
        let offsets = if op == Binary::Sub && bits == 16 {
            self.offsets_in_one_object(left, right)
        } else {
            None
        };
        let (first, second) = offsets.unwrap_or_else(|| (self.bytes(left), self.bytes(right)));
        let zeros: Bytes = vec![Operand::ZERO; size + 1];
        let result: Bytes = match op {
            Binary::Add | Binary::Sub => {
                let byte_op = if op == Binary::Add { Op::Add } else { Op::Sub };
                self.sum_knowing(byte_op, &first, &second, self.known_carry(op, left, right))
            }
            Binary::And => return self.bytewise(Op::And, &first, &second),
            Binary::Or => return self.bytewise(Op::Or, &first, &second),
            Binary::Xor => return self.bytewise(Op::Xor, &first, &second),
            Binary::Shl => {
                let source: Bytes = [&zeros[1..], &first, &zeros].concat();
                let shifted: Bytes = self.window(&source, size * 8 - count, size);
                let fits = count == 1 && bits.is_multiple_of(8) && self.is_non_negative(left);
                if let Some(top) = self.out.blocks[self.block].instructions.last_mut()
                    && (fits && top.op == Op::RotateLeft)
                {
                    top.leaves_carry = Some(false);
                }
                shifted
            }
            Binary::Ashr if !self.is_non_negative(left) => self.shift_signed(first, bits, count),
            _ => self.window(&[first, zeros].concat(), count, size),
        };
        self.clear_spare_bits(result, bits)
    }

    /// The sums of bytes that have a better way than the obvious one.
    fn short_sum(&mut self, op: Binary, left: &Value, right: &Value) -> Option<Operand> {
        let rotated = |value: &Value| match self.definitions.of(value)? {
            (llvm::Op::Funnel(7), [low, high]) if low == high => Some(low),
            _ => None,
        };
        match (op, left.as_number()) {
            _ if left.ty != Type::BYTE => None,
            // The bit that a rotation would bring round can come in as the sum's carry.
            (Binary::Add, _) => {
                let (byte, other) =
                    [(left, right), (right, left)].into_iter().find_map(|(one, other)| {
                        Some((rotated(one).filter(|_| self.definitions.is_used_once(one))?, other))
                    })?;
                let (byte, other) = (self.bytes(byte)[0], self.bytes(other)[0]);
                let (shifted, carry) = self.link(Op::RotateLeft, &[byte], Operand::ZERO);
                Some(self.link(Op::Add, &[shifted, other], carry).0)
            }
            // Unlike a subtraction, this leaves the carry clear for the next sum.
            (Binary::Sub, Some(from)) => {
                let mask: u128 = self.ranges.at(right, self.source_block).possible_bits();
                let rest = Operand::number(from.checked_sub(mask)? as u8);
                let byte: Operand = self.bytes(right)[0];
                let flipped: Operand = self.compute(Op::Xor, &[byte, Operand::number(mask as u8)]);
                Some(self.sum_knowing(Op::Add, &[flipped], &[rest], Some(false))[0])
            }
            _ => None,
        }
    }

    /// A sum of three, one of which is 0 or 1 and so can come in as the carry.
    fn sum_with_carry(&mut self, op: Binary, left: &Value, right: &Value) -> Option<Bytes> {
        let terms: [&Value; 3] =
            [(left, right), (right, left)].into_iter().find_map(|(sum, third)| {
                let (llvm::Op::Binary(Binary::Add), [one, other]) = self.definitions.of(sum)?
                else {
                    return None;
                };
                let is_near = self.definitions.block_of(sum) == Some(self.source_block);
                (is_near && self.definitions.is_used_once(sum)).then_some([one, other, third])
            })?;
        let is_bit = |term: &&Value| {
            term.as_local().is_some() && self.ranges.at(term, self.source_block).high <= 1
        };
        let at: usize = terms.iter().position(is_bit).filter(|_| op == Binary::Add)?;
        let [bit, mut bytes, other] = [0, 1, 2].map(|next| self.bytes(terms[(at + next) % 3]));
        let mut carry: Operand = self.sum(Op::Sub, &bit[..1], &[Operand::ONE]).1;
        for (byte, &other) in bytes.iter_mut().zip(&other) {
            (*byte, carry) = self.link(Op::Add, &[*byte, other], carry);
        }
        Some(bytes)
    }

    pub(super) fn is_non_negative(&self, value: &Value) -> bool {
        self.ranges.at(value, self.source_block).is_non_negative(value.bits())
    }

    pub(super) fn bytewise(&mut self, op: Op, left: &[Operand], right: &[Operand]) -> Bytes {
        left.iter().zip(right).map(|(&first, &second)| self.compute(op, &[first, second])).collect()
    }

    /// One link of a chain: its result and its carry.
    pub(super) fn link(
        &mut self,
        op: Op,
        operands: &[Operand],
        carry: Operand,
    ) -> (Operand, Operand) {
        let (result, carry_out) = (self.out.new_var(), self.out.new_var());
        let plain = Instruction::new(op, operands.to_vec(), vec![result]);
        self.push(Instruction { carry_in: Some(carry), carry_out: Some(carry_out), ..plain });
        (Operand::Var(result), Operand::Var(carry_out))
    }

    /// The sum or difference, and the last carry.
    pub(super) fn sum(&mut self, op: Op, left: &[Operand], right: &[Operand]) -> (Bytes, Operand) {
        let mut carry = if op == Op::Sub { Operand::ONE } else { Operand::ZERO };
        let mut bytes: Bytes = left.to_vec();
        for (byte, &other) in bytes.iter_mut().zip(right) {
            (*byte, carry) = self.link(op, &[*byte, other], carry);
        }
        (bytes, carry)
    }

    /// As [`sum`](Self::sum), where the lowest bytes may be known to leave a certain `carry`.
    pub(super) fn sum_knowing(
        &mut self,
        op: Op,
        left: &[Operand],
        right: &[Operand],
        carry: Option<bool>,
    ) -> Bytes {
        let start: usize = self.out.blocks[self.block].instructions.len();
        let bytes: Bytes = self.sum(op, left, right).0;
        self.out.blocks[self.block].instructions[start].leaves_carry = carry;
        bytes
    }

    /// The carry from adding or subtracting two values of one byte, if their ranges decide it.
    fn known_carry(&self, op: Binary, left: &Value, right: &Value) -> Option<bool> {
        let [left, right] = [left, right].map(|value| self.ranges.at(value, self.source_block));
        if left.high.max(right.high) > 0xFF {
            return None;
        }
        let [least, most] = match op {
            Binary::Add => [left.low + right.low > 0xFF, left.high + right.high > 0xFF],
            _ => [left.low >= right.high, left.high >= right.low],
        };
        (least == most).then_some(least)
    }

    fn rotate<'b>(
        &mut self,
        op: Op,
        bytes: impl Iterator<Item = &'b mut Operand>,
        mut carry: Operand,
    ) {
        for byte in bytes {
            (*byte, carry) = self.link(op, &[*byte], carry);
        }
    }

    /// `size` bytes of `source`, from bit `start`. Every shift and rotate is one of these.
    pub(super) fn window(&mut self, source: &[Operand], start: usize, size: usize) -> Bytes {
        let mut bytes: Bytes = source[start / 8..].iter().copied().take(size + 1).collect();
        let down = (start % 8) as u8;
        let busy: usize = bytes.iter().filter(|&&byte| byte != Operand::ZERO).count();
        if down > 0 && busy <= 1 && (size == 1 || (2..=6).contains(&down)) {
            let lower: Bytes =
                bytes.iter().map(|&byte| self.compute(Op::ShiftRight(down), &[byte])).collect();
            let upper: Bytes = bytes[1..]
                .iter()
                .map(|&byte| self.compute(Op::ShiftLeft(8 - down), &[byte]))
                .collect();
            return self.bytewise(Op::Or, &lower, &upper);
        }
        // On a tie, shift towards the end that holds zeros, whose byte then costs nothing.
        if down < 4 || (down == 4 && bytes[0] != Operand::ZERO) {
            (0..down)
                .for_each(|_| self.rotate(Op::RotateRight, bytes.iter_mut().rev(), Operand::ZERO));
            bytes.truncate(size);
        } else {
            (down..8).for_each(|_| self.rotate(Op::RotateLeft, bytes.iter_mut(), Operand::ZERO));
            bytes.remove(0);
        }
        bytes
    }

    fn shift_signed(&mut self, bytes: Bytes, bits: u32, count: usize) -> Bytes {
        let size = bytes.len();
        let mut wide = self.extend_sign(bytes, bits, size * 2 + 1);
        if count == bits as usize - 1 {
            return vec![wide[size]; size];
        }
        if count % 8 > 4 {
            return self.window(&wide, count, size);
        }
        for _ in 0..count % 8 {
            let sign = self.sum(Op::Sub, &[wide[size - 1]], &[Operand::number(0x80)]).1;
            self.rotate(Op::RotateRight, wide[count / 8..size].iter_mut().rev(), sign);
        }
        wide[count / 8..][..size].to_vec()
    }

    fn extend_sign(&mut self, mut bytes: Bytes, bits: u32, size: usize) -> Bytes {
        let top: usize = bytes.len() - 1;
        let sign_bit: u8 = 1 << ((bits - 1) % 8);
        let non_negative = self.sum(Op::Sub, &[Operand::number(sign_bit - 1)], &[bytes[top]]).1;
        let fill = self.link(Op::Sub, &[Operand::ZERO; 2], non_negative).0;
        if bits == 1 {
            bytes[top] = fill;
        } else {
            let spare =
                self.compute(Op::And, &[fill, Operand::number(sign_bit.wrapping_neg() << 1)]);
            bytes[top] = self.compute(Op::Or, &[bytes[top], spare]);
        }
        bytes.resize(size, fill);
        bytes
    }

    pub(super) fn resize(&mut self, value: &Value, bits: u32, signed: bool) -> Bytes {
        let (mut bytes, size) = (self.bytes(value), bits.div_ceil(8) as usize);
        if signed && bits > value.bits() && !self.is_non_negative(value) {
            bytes = self.extend_sign(bytes, value.bits(), size);
        }
        bytes.resize(size, Operand::ZERO);
        self.clear_spare_bits(bytes, bits)
    }

    pub(super) fn clear_spare_bits(&mut self, mut bytes: Bytes, bits: u32) -> Bytes {
        if let Some(top) = bytes.last_mut().filter(|_| !bits.is_multiple_of(8)) {
            *top = self.compute(Op::And, &[*top, Operand::number((1 << (bits % 8)) - 1)]);
        }
        bytes
    }
}
