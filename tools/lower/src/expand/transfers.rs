//! Copies and fills of a known length.

use super::memory::Location;
use super::{Bytes, Expander};
use crate::bytes::{Exit, Op, Operand, Test};
use crate::llvm::Value;
use crate::symbol::SymbolId;

/// Up to this many bytes are moved without a loop.
const LONGEST_UNROLLED: u16 = 4;
/// Counting takes half the time of a fill, so a longer one stores twice each turn.
const LONGEST_PLAIN_FILL: u16 = 64;

impl Expander<'_> {
    /// Copies from `from` if there is one, and otherwise fills.
    pub(super) fn transfer(&mut self, to: &Value, count: u16, from: Option<&Value>, fill: Operand) {
        if count <= LONGEST_UNROLLED {
            let (target, source) = (
                self.locate(to, count.into(), false),
                from.map(|from| self.locate(from, count.into(), false)),
            );
            let byte = |distance: usize| {
                source.as_ref().map_or(fill, |source| self.read(source, distance, false))
            };
            let bytes: Bytes = (0..count.into()).map(byte).collect();
            return self.write(&target, &bytes, false);
        }
        if let Some(object) = self.origins.of(to).filter(|_| to.as_local().is_some())
            && self.symbols[object].size < 0x100
            && from.is_none_or(|from| from.as_place().is_some())
        {
            return self.transfer_by_offset(to, object, count as u8, from, fill);
        }
        // Between known addresses, one index runs down several strips, which may overlap a little.
        let is_fixed = [to].into_iter().chain(from).all(|pointer| pointer.as_place().is_some());
        let is_long_fill = is_fixed && from.is_none() && count > LONGEST_PLAIN_FILL;
        let strips: u16 = count.div_ceil(0x100).max(1 + u16::from(is_long_fill));
        let length: u16 = count.div_ceil(strips);
        // The index runs to 0 if its sign can end the loop, and otherwise to 1, or round all 256.
        let ends_negative = length <= 0x80;
        let lowest = u16::from(is_fixed && !ends_negative && length < 0x100);
        let steps_first = !is_fixed && from.is_none() && !ends_negative;
        let (first, last): (u16, u8) = match length {
            _ if steps_first => (length, 0),
            0x81.. if is_fixed => (length, 0),
            _ => (length - 1, 0xFF),
        };

        let [body, again, done] = [(); 3].map(|()| self.out.new_block());
        let counter = self.add_parameters(body, 1)[0];
        let pointers: Vec<(&Value, Bytes)> =
            [to].into_iter().chain(from).map(|each| (each, self.bytes(each))).collect();
        self.finish(Exit::Jump(body, vec![Operand::number(first as u8)]), body);
        let step = |expander: &mut Self| expander.sum(Op::Sub, &[counter], &[Operand::ONE]).0[0];
        let index = if steps_first { step(self) } else { counter };
        for start in (0..strips).map(|strip| (strip * length).min(count - length)) {
            let at = |(pointer, bytes): &(&Value, Bytes)| match pointer.as_place() {
                Some(place) => Location::indexed(
                    place.plus(start.wrapping_sub(lowest)),
                    index,
                    (length - 1 + lowest) as u8,
                ),
                None => Location::pointer(bytes, index),
            };
            let byte = pointers.get(1).map_or(fill, |source| self.read(&at(source), 0, false));
            self.write(&at(&pointers[0]), &[byte], false);
        }
        let next = if steps_first { index } else { step(self) };
        let (test, operands) = if ends_negative {
            (Test::Negative, vec![next])
        } else {
            (Test::Equal, vec![next, Operand::number(last)])
        };
        self.finish(Exit::Branch { test, operands, yes: done, no: again }, again);
        self.finish(Exit::Jump(body, vec![next]), done);
    }

    /// Into part of a short object, where one index register can be the pointer.
    fn transfer_by_offset(
        &mut self,
        to: &Value,
        object: SymbolId,
        count: u8,
        from: Option<&Value>,
        fill: Operand,
    ) {
        let [body, again, done] = [(); 3].map(|()| self.out.new_block());
        let (variables, (place, start)) =
            (self.add_parameters(body, 2), self.in_short_object(to, object));
        // The counter of a copy is also the source's index.
        let source =
            from.and_then(Value::as_place).map(|it| Location::indexed(it, variables[1], count - 1));
        let (first, step, last) =
            if source.is_some() { (0, Op::Add, count) } else { (count, Op::Sub, 0) };
        self.finish(Exit::Jump(body, vec![start, Operand::number(first)]), body);
        let byte: Operand = source.map_or(fill, |source| self.read(&source, 0, false));
        self.write(&Location::indexed(place, variables[0], 0xFF), &[byte], false);
        let offset: Operand = self.sum(Op::Add, &variables[..1], &[Operand::ONE]).0[0];
        let counter: Operand = self.sum(step, &variables[1..], &[Operand::ONE]).0[0];
        let operands = vec![counter, Operand::number(last)];
        self.finish(Exit::Branch { test: Test::Equal, operands, yes: done, no: again }, again);
        self.finish(Exit::Jump(body, vec![offset, counter]), done);
    }
}
