//! Arithmetic on values that are not all known.
//!
//! Operands with one source give an exact table. Of two sources, one is tried value by value if the
//! precision allows; otherwise only the range of the result is kept.

use super::machine::{Machine, Stop};
use super::state::{Source, State, Value};
use super::tables::{Function, Set};
use super::{Path, Splitting};
use crate::Generator;

impl Machine<'_> {
    /// A function of one value and a constant.
    pub fn with_constant(&mut self, function: Function, value: Value, constant: u8) -> Value {
        self.exactly(function, [value, Value::known(constant), Value::ZERO])
    }

    /// The operands have passed [`Self::align`].
    pub fn exactly(&mut self, function: Function, operands: [Value; 3]) -> Value {
        let source = operands.iter().map(|value| value.source).find(|&it| it != Source::Known);
        match source.unwrap_or(Source::Known) {
            Source::Any => Value::ANY,
            Source::Blend(_) => self.blend(function, operands),
            source => Value::new(source, self.tables.apply(function, operands.map(|it| it.table))),
        }
    }

    fn blend(&mut self, function: Function, operands: [Value; 3]) -> Value {
        let Some(Generator::Listed { period, .. }) = self.generator else { return Value::ANY };
        self.blends.apply(function, operands, period, self.tables)
    }

    /// Leaves two values and a carry with only one source between them, and says if it could.
    pub fn align(&mut self, state: &mut State, operands: &mut [Value; 3]) -> Result<bool, Stop> {
        let shares_source = |operands: &[Value; 3]| {
            let mut unknown = operands.iter().filter(|value| value.source != Source::Known);
            let Some(first) = unknown.next() else { return true };
            unknown.all(|it| it.source == first.source && !matches!(it.source, Source::Blend(_)))
        };
        // A counter's high byte must not become a table of its low byte, or untying would part them.
        if let [Source::Known, Source::Known, Source::Variable(_)] = operands.map(|it| it.source) {
            return Err(Stop::Split(operands[2]));
        }
        if shares_source(operands) {
            return Ok(true);
        }
        *operands = operands.map(|value| state.settled(value, self.tables));
        let [a, b, carry] = *operands;
        if shares_source(operands) {
            return Ok(true);
        }
        if carry.source != Source::Known {
            return Err(Stop::Split(carry));
        }
        let (a_steers, b_steers) = (state.steers(a), state.steers(b));
        let (needs, chosen) = match (a_steers, b_steers) {
            (true, true) => {
                let mut size = |value| self.members(state, value).len();
                (Splitting::Always, if size(a) <= size(b) { a } else { b })
            }
            (true, false) if b.lead().is_some() => (Splitting::ForDraws, a),
            (false, true) if a.lead().is_some() => (Splitting::ForDraws, b),
            _ => return Ok(false),
        };
        if self.may_split(needs) { Err(Stop::Split(chosen)) } else { Ok(false) }
    }

    pub fn logic(
        &mut self,
        state: &mut State,
        function: Function,
        a: Value,
        b: Value,
    ) -> Result<Value, Stop> {
        let mut operands = [a, b, Value::ZERO];
        let is_blend = |value: Value| matches!(value.source, Source::Blend(_));
        let are_draws = a.lead().is_some() && b.lead().is_some();
        if function == Function::Xor && are_draws && (a.source != b.source || is_blend(a)) {
            let operands = operands.map(|value| self.whole(state, value));
            return Ok(self.blend(function, operands));
        }
        if self.align(state, &mut operands)? {
            return Ok(self.exactly(function, operands));
        }
        let [(a_least, a_most), (b_least, b_most)] =
            [a, b].map(|value| self.members(state, value).ends());
        let all_bits = (0xFF_u16 >> (a_most | b_most).leading_zeros()) as u8;
        let range = match function {
            Function::And => 0..=a_most.min(b_most),
            // An `ora` is how a wide number is tested for 0, so that case is kept apart.
            Function::Or if a_least.max(b_least) == 0 && !is_blend(a) => {
                return Err(Stop::Split(self.with_constant(Function::Equal, a, 0)));
            }
            Function::Or => a_least.max(b_least)..=all_bits,
            _ => 0..=all_bits,
        };
        let steers = state.steers(a) && state.steers(b);
        Ok(state.fresh(self.tables.set(range.into()), steers))
    }

    /// The sum, the carry and the overflow. Each may be left unknown unless it is `wanted`.
    pub fn add(
        &mut self,
        path: &mut Path,
        mut operands: [Value; 3],
        wanted: [bool; 3],
    ) -> Result<[Value; 3], Stop> {
        let state = &mut path.state;
        if self.align(state, &mut operands)? {
            let functions = [Function::Sum, Function::CarryOut, Function::Overflow];
            return Ok(std::array::from_fn(|at| match wanted[at] {
                true => self.exactly(functions[at], operands),
                false => Value::ANY,
            }));
        }
        let [a, b, carry] = operands;
        let carry = i32::from(carry.constant().unwrap_or(0));
        let [(a_least, a_most), (b_least, b_most)] = [a, b].map(|value| {
            let (least, most) = self.members(state, value).ends();
            (i32::from(least), i32::from(most))
        });
        let (least, most) = (a_least + b_least + carry, a_most + b_most + carry);
        let steers = state.steers(a) && state.steers(b);
        let carries = match (least > 0xFF, most > 0xFF) {
            (true, _) => true,
            (_, false) => false,
            _ if !wanted[1] => return Ok([state.fresh(Set::ALL, steers), Value::ANY, Value::ANY]),
            _ => path.guess.take().ok_or(Stop::Guess)?,
        };
        let floor = if carries { 0x100 } else { 0 };
        let byte = |number: i32| number.clamp(0, 0xFF) as u8;
        for (value, other_least, other_most) in [(a, b_least, b_most), (b, a_least, a_most)] {
            let (from, to) = (floor - carry - other_most, floor + 0xFF - carry - other_least);
            let narrows = value.lead().is_none() || self.may_remember();
            if narrows && !state.narrow(value, byte(from), byte(to), self.tables) {
                return Err(Stop::Impossible);
            }
        }
        let sums = self.tables.set((byte(least - floor)..=byte(most - floor)).into());
        Ok([state.fresh(sums, steers), Value::known(carries.into()), Value::ANY])
    }
}
