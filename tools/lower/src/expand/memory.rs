//! Loads and stores, each in the cheapest addressing mode that is known to be right.

use super::{Bytes, Expander, constants, number_bytes};
use crate::Memory;
use crate::bytes::{Access, Address, Instruction, Op, Operand};
use crate::llvm::{self, Binary, Type, Value};
use crate::symbol::{Kind, Place, SymbolId};

/// How many additions are looked through in search of a base and an index.
const DEEPEST_SUM: usize = 8;
/// How many instructions are searched for a pointer's use.
const LONGEST_WAIT: usize = 16;

/// Where the first byte of an access is.
#[derive(Clone)]
pub struct Location {
    address: Address,
    operands: Bytes,
}

impl Location {
    pub fn fixed(place: Place) -> Self {
        Self { address: Address::Fixed(place), operands: Vec::new() }
    }

    pub fn indexed(place: Place, index: Operand, reach: u8) -> Self {
        Self { address: Address::Indexed(place, reach), operands: vec![index] }
    }

    pub fn pointer(bytes: &[Operand], index: Operand) -> Self {
        Self { address: Address::Pointer, operands: vec![index, bytes[0], bytes[1]] }
    }
}

/// A pointer as `base + index + constant`.
struct Parts {
    base: Value,
    index: Option<Value>,
    constant: u16,
}

impl Expander<'_> {
    /// Takes off constant offsets, and one variable offset if `with_index`.
    fn parts(&self, pointer: &Value, with_index: bool) -> Parts {
        let mut parts = Parts { base: pointer.clone(), index: None, constant: 0 };
        for _ in 0..DEEPEST_SUM {
            let Some((llvm::Op::Offset { .. }, [base, offset])) = self.definitions.of(&parts.base)
            else {
                break;
            };
            match offset.as_number() {
                Some(number) => parts.constant = parts.constant.wrapping_add(number as u16),
                None if with_index && parts.index.is_none() => parts.index = Some(offset.clone()),
                None => break,
            }
            parts.base = base.clone();
        }
        parts
    }

    /// `index` as a value known to fit a byte, plus a constant.
    fn byte_index(&self, index: &Value, depth: usize) -> Option<(Value, u16)> {
        let range = |value: &Value| self.ranges.at(value, self.source_block);
        let inner: Option<(Value, u16)> =
            match self.definitions.of(index).filter(|_| depth < DEEPEST_SUM) {
                Some((&llvm::Op::Resize { signed }, [narrow]))
                    if narrow.bits() <= index.bits()
                        && (!signed || self.is_non_negative(narrow)) =>
                {
                    self.byte_index(narrow, depth + 1)
                }
                Some((llvm::Op::Binary(Binary::Add) | llvm::Op::DisjointOr, [value, number]))
                    if !self.definitions.supersedes(index, value)
                        && !self.is_taken_step(index, number) =>
                {
                    let modulus: u128 = 1 << value.bits();
                    let step: Option<u16> =
                        number.as_number().and_then(|number| match range(value) {
                            known if value.bits() == 16 || known.high + number < modulus => {
                                Some(number as u16)
                            }
                            known if known.low + number >= modulus => {
                                Some(number.wrapping_sub(modulus) as u16)
                            }
                            _ => None,
                        });
                    step.zip(self.byte_index(value, depth + 1))
                        .map(|(step, (byte, rest))| (byte, rest.wrapping_add(step)))
                }
                _ => None,
            };
        inner.or_else(|| (range(index).high <= 0xFF).then(|| (index.clone(), 0)))
    }

    /// Whether `sum` is a step that is needed anyway, in a function that prefers those.
    fn is_taken_step(&self, sum: &Value, amount: &Value) -> bool {
        self.source.steps_first
            && sum.bits() == 8
            && matches!(amount.as_number(), Some(1 | 0xFF))
            && !self.definitions.is_used_once(sum)
    }

    pub(super) fn locate(&mut self, pointer: &Value, size: usize, volatile: bool) -> Location {
        let whole = self.parts(pointer, true);
        let index: Option<(Value, u16)> =
            whole.index.as_ref().and_then(|index| self.byte_index(index, 0));
        match (whole.base.as_place().map(|place| place.plus(whole.constant)), &whole.index, index) {
            (Some(place), None, _) => return Location::fixed(place),
            (Some(place), _, Some((index, step))) => {
                let reach = self.ranges.at(&index, self.source_block).high as u8;
                return Location::indexed(place.plus(step), self.bytes(&index)[0], reach);
            }
            _ => {}
        }
        let Parts { base, constant, .. } = self.parts(pointer, false);
        // What is read is inside the object, so in a single page the offset's low byte is enough.
        match self.origins.of(&base).map(|object| (Place::of(object), self.symbols[object].size)) {
            Some((start, ..0x100)) => {
                return Location::indexed(
                    start.plus(constant),
                    self.offset_in_object(&base)[0],
                    0xFF,
                );
            }
            Some((start, 0x100)) if self.origins.of(pointer).is_some() => {
                return Location::indexed(start, self.offset_in_object(pointer)[0], 0xFF);
            }
            _ => {}
        }
        if let (Some((llvm::Op::Offset { .. }, [start, index])), 1) =
            (self.definitions.of(pointer), size)
            && index.as_number().is_none()
            && self.ranges.at(index, self.source_block).high <= 0xFF
        {
            return Location::pointer(&self.bytes(start), self.bytes(index)[0]);
        }
        if !volatile
            && (self.definitions.is_used_once(&base) && self.definitions.is_used_once(pointer)
                || size > 1 && self.is_used_once_here(&base))
            && let Some((start, index)) = whole.base.as_place().zip(whole.index)
        {
            return self.locate_in_large(start.plus(whole.constant), &index, size);
        }
        // A short way back is a long way on from the page before. The processor reads that page
        // first, which hardware might notice.
        let [low, high] = constant.to_le_bytes();
        if usize::from(low) + size <= 0x100 && (high == 0 || (high == 0xFF && !volatile)) {
            let mut bytes: Bytes = self.bytes(&base);
            if high != 0 {
                bytes[1] = self.sum(Op::Add, &bytes[1..], &[Operand::number(high)]).0[0];
            }
            return Location::pointer(&bytes, Operand::number(low));
        }
        Location::pointer(&self.bytes(pointer), Operand::ZERO)
    }

    /// An entry of a large static, for an access that shares its address with no other.
    fn locate_in_large(&mut self, start: Place, index: &Value, size: usize) -> Location {
        let (index, added) = self.without_addend(index);
        let (bytes, added, alignment): (Bytes, u16, usize) = match self.definitions.of(&index) {
            Some((llvm::Op::Binary(Binary::Shl), [entry, count]))
                if self.definitions.is_used_once(&index)
                    && let Some(bits @ ..16) = count.as_number() =>
            {
                let (entry, more) = self.without_addend(entry);
                (
                    self.binary(Binary::Shl, &entry, count),
                    added.wrapping_add(more << bits),
                    1 << bits.min(8),
                )
            }
            _ => (self.bytes(&index), added, 1),
        };
        let address: Bytes = constants(start.plus(added).bytes());
        if size > alignment {
            return Location::pointer(&self.sum(Op::Add, &bytes, &address).0, Operand::ZERO);
        }
        // Y can add the low bytes, and go on to the entry's end without wrapping.
        let page: Operand = self.sum(Op::Add, &bytes[1..], &address[1..]).0[0];
        Location::pointer(&[address[0], page], bytes[0])
    }

    /// Keeping a wide entry's address for another block costs more than working it out again.
    fn is_used_once_here(&self, value: &Value) -> bool {
        let code: &[llvm::Instruction] = &self.source.blocks[self.source_block].instructions;
        code.iter().filter(|each| each.operands.contains(value)).count() == 1
    }

    /// A word as another and a constant, if nothing else needs their sum.
    fn without_addend(&self, word: &Value) -> (Value, u16) {
        match self.definitions.of(word).filter(|_| self.definitions.is_used_once(word)) {
            Some((llvm::Op::Binary(Binary::Add), [rest, number])) => {
                number.as_number().map_or((word.clone(), 0), |number| (rest.clone(), number as u16))
            }
            _ => (word.clone(), 0),
        }
    }

    /// A pointer into an object of under a page, as a place and an index that can be stepped to its end.
    pub(super) fn in_short_object(&self, pointer: &Value, object: SymbolId) -> (Place, Operand) {
        match self.parts(pointer, false) {
            // With a negative displacement, the index could pass 255.
            Parts { base, constant: constant @ ..0x100, .. } => {
                (Place::of(object).plus(constant), self.offset_in_object(&base)[0])
            }
            _ => (Place::of(object), self.offset_in_object(pointer)[0]),
        }
    }

    /// Whether the block is sure to load or store through the pointer. LLVM may work one out before
    /// the test that shows it to be in bounds.
    pub(super) fn is_soon_accessed(&self, pointer: usize) -> bool {
        let code: &[llvm::Instruction] = &self.source.blocks[self.source_block].instructions;
        let later = code.iter().skip_while(|each| each.result != pointer).take(LONGEST_WAIT);
        later.take_while(|each| each.op != llvm::Op::Call).any(|each| {
            matches!(each.op, llvm::Op::Load { .. } | llvm::Op::Store { .. })
                && self.origins.of(&each.operands[0]).is_some()
                && self.parts(&each.operands[0], false).base.as_local() == Some(pointer)
        })
    }

    /// For a pointer whose origin is known.
    pub(super) fn offset_in_object(&self, pointer: &Value) -> Bytes {
        match pointer.as_local() {
            Some(local) => self.values[local].clone(),
            None => number_bytes(pointer.as_place().map_or(0, |place| place.offset.into()), 2),
        }
    }

    /// Two pointers into one object, or their addresses as numbers, differ as their offsets do.
    pub(super) fn offsets_in_one_object(
        &self,
        left: &Value,
        right: &Value,
    ) -> Option<(Bytes, Bytes)> {
        let [left, right] = [left, right].map(|value| match self.definitions.of(value) {
            Some((llvm::Op::Resize { .. }, [pointer])) if value.bits() == 16 => pointer,
            _ => value,
        });
        (self.origins.of(left)? == self.origins.of(right)?)
            .then(|| (self.offset_in_object(left), self.offset_in_object(right)))
    }

    /// The address itself, for a pointer that is kept as an offset.
    pub(super) fn whole_pointer(&mut self, pointer: &Value) -> Bytes {
        let start = Place { symbol: self.origins.of(pointer), offset: 0 };
        let Parts { base, constant, .. } = self.parts(pointer, false);
        let offset = self.offset_in_object(&base);
        self.sum(Op::Add, &offset, &constants(start.plus(constant).bytes())).0
    }

    /// A pointer's index must leave room for `distance`.
    fn byte_at(&mut self, location: &Location, distance: usize, volatile: bool) -> (Access, Bytes) {
        let mut operands = location.operands.clone();
        let address = match location.address {
            Address::Fixed(place) => Address::Fixed(place.plus(distance as u16)),
            Address::Indexed(place, reach) => Address::Indexed(place.plus(distance as u16), reach),
            Address::Pointer => {
                operands[0] = match operands[0].as_number() {
                    Some(index) => Operand::number(index + distance as u8),
                    None if distance == 0 => operands[0],
                    None => {
                        self.sum(Op::Add, &operands[..1], &number_bytes(distance as u128, 1)).0[0]
                    }
                };
                Address::Pointer
            }
        };
        (Access { address, volatile }, operands)
    }

    pub(super) fn read(&mut self, location: &Location, distance: usize, volatile: bool) -> Operand {
        let (access, operands) = self.byte_at(location, distance, volatile);
        if let (Address::Fixed(Place { symbol: Some(id), offset }), false) =
            (access.address, volatile)
            && let Kind::Data { memory: Memory::Rom, contents, .. } = &self.symbols[id].kind
            && let Some(&byte) = contents.get(usize::from(offset))
        {
            return Operand::Constant(byte);
        }
        self.compute(Op::Load(access), &operands)
    }

    pub(super) fn write(&mut self, location: &Location, bytes: &[Operand], volatile: bool) {
        for (distance, &byte) in bytes.iter().enumerate() {
            let (access, mut operands) = self.byte_at(location, distance, volatile);
            operands.push(byte);
            self.push(Instruction::new(Op::Store(access), operands, Vec::new()));
        }
    }

    pub(super) fn load(&mut self, pointer: &Value, ty: &Type, volatile: bool) -> Bytes {
        let location = self.locate(pointer, ty.size(), volatile);
        let bytes =
            (0..ty.size()).map(|distance| self.read(&location, distance, volatile)).collect();
        self.clear_spare_bits(bytes, ty.bits().unwrap_or(0))
    }

    /// The instructions that have no result.
    pub(super) fn write_memory(&mut self, instruction: &llvm::Instruction) {
        match (&instruction.op, instruction.operands.as_slice()) {
            (&llvm::Op::Store { volatile }, [pointer, value]) => {
                let (bytes, location) =
                    (self.bytes(value), self.locate(pointer, value.ty.size(), volatile));
                let may_be_hardware =
                    volatile && location.address.place().is_none_or(|place| place.symbol.is_none());
                if may_be_hardware && !location.operands.is_empty() {
                    return self.write_unindexed(pointer, &bytes);
                }
                self.write(&location, &bytes, volatile);
            }
            (&llvm::Op::CopyBytes(count), [to, from]) => {
                self.transfer(to, count, Some(from), Operand::ZERO)
            }
            (&llvm::Op::FillBytes(count), [to, byte]) => {
                let fill = self.bytes(byte)[0];
                self.transfer(to, count, None, fill);
            }
            _ => self.push(Instruction::new(Op::Barrier, Vec::new(), Vec::new())),
        }
    }

    /// An indexed store reads its target first, and reading a hardware register can change it.
    fn write_unindexed(&mut self, pointer: &Value, bytes: &[Operand]) {
        let start = self.bytes(pointer);
        for (distance, byte) in (0..).zip(bytes) {
            let address = self.sum(Op::Add, &start, &number_bytes(distance, 2)).0;
            self.write(&Location::pointer(&address, Operand::ZERO), &[*byte], true);
        }
    }
}
