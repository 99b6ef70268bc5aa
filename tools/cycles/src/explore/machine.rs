//! Runs one instruction on a state that stands for many calls.

use rustc_hash::FxHashMap;

use super::address::{Address, Contents, Reach};
use super::blends::Blends;
use super::flow::{Flow, Site, bit};
use super::layout::{Layout, Role};
use super::state::Register::{self, A, C, N, V, X, Y, Z};
use super::state::{Origin, REGISTERS, Source, State, Value};
use super::tables::{Function, Set, Table, Tables};
use super::{Hit, Path, Precision, Splitting};
use crate::cpu::FIRST_STACK;
use crate::opcode::{Mode, Op};
use crate::{ByteSet, Called, Generator, Image};

/// Why an instruction cannot run as it stands. It has then changed nothing that matters.
pub enum Stop {
    /// Try it again for each byte that this value can be.
    Split(Value),
    /// Try it again for each case of this word.
    Cases(usize),
    /// Try it again with each guess at its carry.
    Guess,
    /// No call gets here.
    Impossible,
    Unsupported,
}

pub struct Machine<'a> {
    pub image: &'a Image,
    pub generator: Option<Generator<'a>>,
    pub layout: &'a Layout,
    pub flow: &'a Flow,
    pub tables: &'a mut Tables,
    pub blends: &'a mut Blends,
    pub precision: Precision,
    /// The least precision that would have done all that was done so far.
    pub used: Precision,
    /// About one for each instruction run.
    pub work: usize,
    /// The address of the generator's other byte, and what it is by the lead byte before.
    pub follower: Option<(u16, Table)>,
    pub surveyed: FxHashMap<Reach, Contents>,
    pub rom_tables: FxHashMap<u16, Table>,
}

impl Machine<'_> {
    pub fn may_split(&mut self, needs: Splitting) -> bool {
        let is_allowed = self.precision.splitting >= needs;
        if is_allowed {
            self.used.splitting = self.used.splitting.max(needs);
        }
        is_allowed
    }

    pub fn may_remember(&mut self) -> bool {
        self.used.remembers = self.precision.remembers;
        self.precision.remembers
    }

    pub fn members(&mut self, state: &mut State, value: Value) -> ByteSet {
        let set = state.range(value, self.tables);
        *self.tables.members(set)
    }

    /// The generator's values stay tables, or its next step would not be recognised.
    pub fn simplified(&mut self, state: &mut State, value: Value) -> Value {
        match value.source {
            Source::Variable(_) => state.settled(value, self.tables),
            _ => value,
        }
    }

    pub fn register(&mut self, state: &mut State, register: Register) -> Value {
        let held = state.registers[register as usize];
        let value = match (held.source, register) {
            (Source::Any | Source::Blend(_), C | V) => {
                state.fresh(self.tables.set((0..=1).into()), false)
            }
            (Source::Any, _) | (Source::Blend(_), Z | N) => state.fresh(Set::ALL, false),
            _ => self.simplified(state, held),
        };
        state.set(register, value);
        value
    }

    pub fn step(&mut self, path: &mut Path, site: &Site) -> Result<(), Stop> {
        let (opcode, operand) = (site.instruction.opcode, site.instruction.operand);
        let mut next = Some(site.instruction.next);
        let state = &mut path.state;
        match opcode.op {
            _ if !site.matters => self.spoil(state, site),
            _ if opcode.mode == Mode::Relative => {
                if opcode.op == Op::Jmp || self.is_taken(state, opcode.op)? {
                    next = Some(operand);
                    path.cycles += 1;
                    path.crossings += 1;
                }
            }
            Op::Jmp => next = Some(operand),
            Op::Jsr => {
                for byte in site.instruction.next.wrapping_sub(1).to_be_bytes() {
                    self.push(state, Value::known(byte));
                }
                next = Some(operand);
            }
            Op::Rts if state.stack == FIRST_STACK => next = None,
            Op::Rts => {
                let [low, high] = [pull(state), pull(state)].map(Value::constant);
                let bytes = low.zip(high).ok_or(Stop::Unsupported)?;
                next = Some(u16::from_le_bytes(bytes.into()).wrapping_add(1));
            }
            _ => self.execute(path, site)?,
        }
        // A pointer may lead anywhere, so no read through one counts as aligned.
        let may_cross = opcode.mode == Mode::IndirectY || self.image.may_cross(operand);
        path.crossings += u32::from(opcode.pays_for_crossing && may_cross);
        path.cycles += u32::from(opcode.cycles);
        path.state.pc = next;
        Ok(())
    }

    /// Skips an instruction whose results are not needed, by making them unknown.
    fn spoil(&mut self, state: &mut State, site: &Site) {
        for register in (0..REGISTERS).filter(|register| site.writes >> register & 1 == 1) {
            state.registers[register] = Value::ANY;
        }
        if site.writes >> REGISTERS != 0 {
            self.store_at(state, site.instruction.operand, Value::ANY);
        }
    }

    fn is_taken(&mut self, state: &mut State, op: Op) -> Result<bool, Stop> {
        let (flag, function, constant) = match op {
            Op::Bcc | Op::Bcs => (C, Function::Bit, 0),
            Op::Bvc | Op::Bvs => (V, Function::Bit, 0),
            Op::Bpl | Op::Bmi => (N, Function::Bit, 7),
            _ => (Z, Function::Equal, 0),
        };
        let flag = self.register(state, flag);
        let is_set = self.with_constant(function, flag, constant);
        let is_set = state.settled(is_set, self.tables).constant().ok_or(Stop::Split(is_set))?;
        Ok((is_set == 1) == matches!(op, Op::Bcs | Op::Bvs | Op::Bmi | Op::Beq))
    }

    fn execute(&mut self, path: &mut Path, site: &Site) -> Result<(), Stop> {
        let (op, state) = (site.instruction.opcode.op, &mut path.state);
        let register = match op {
            Op::Ldx | Op::Stx | Op::Cpx | Op::Inx | Op::Dex | Op::Tax | Op::Tsx | Op::Txs => X,
            Op::Ldy | Op::Sty | Op::Cpy | Op::Iny | Op::Dey | Op::Tay => Y,
            _ => A,
        };
        let result = match op {
            Op::Lda | Op::Ldx | Op::Ldy => self.operand(state, site)?,
            Op::Tax | Op::Tay => self.register(state, A),
            Op::Txa => self.register(state, X),
            Op::Tya => self.register(state, Y),
            Op::Tsx => Value::known(state.stack),
            Op::Pla => pull(state),
            Called::DRAW => draw(state),
            Op::Inx | Op::Iny | Op::Dex | Op::Dey => {
                let value = self.register(state, register);
                let step = if matches!(op, Op::Inx | Op::Iny) { 1 } else { 0xFF };
                self.with_constant(Function::Sum, value, step)
            }
            Op::And | Op::Ora | Op::Eor => {
                let function = match op {
                    Op::And => Function::And,
                    Op::Ora => Function::Or,
                    _ => Function::Xor,
                };
                let (a, b) = (self.register(state, A), self.operand(state, site)?);
                self.logic(state, function, a, b)?
            }
            Op::Adc | Op::Sbc | Op::Cmp | Op::Cpx | Op::Cpy => {
                return self.sum(path, site, register);
            }
            _ if op.modifies() => return self.modify(state, site),
            _ => return self.execute_other(state, site, register),
        };
        [register, Z, N].into_iter().for_each(|register| state.set(register, result));
        Ok(())
    }

    fn execute_other(
        &mut self,
        state: &mut State,
        site: &Site,
        held: Register,
    ) -> Result<(), Stop> {
        let value = state.registers[held as usize];
        match site.instruction.opcode.op {
            Op::Sta | Op::Stx | Op::Sty => {
                let address = self.address(state, &site.instruction)?;
                self.store(state, address, value)?;
            }
            Op::Bit => {
                let (a, b) = (self.register(state, A), self.operand(state, site)?);
                let both = self.logic(state, Function::And, a, b)?;
                state.set(Z, both);
                state.set(N, b);
                state.set(V, self.with_constant(Function::Bit, b, 6));
            }
            Op::Clc => state.set(C, Value::ZERO),
            Op::Sec => state.set(C, Value::known(1)),
            Op::Clv => state.set(V, Value::ZERO),
            Op::Txs => state.stack = value.constant().ok_or(Stop::Unsupported)?,
            Op::Pha => self.push(state, value),
            Op::Php => self.push(state, Value::ANY),
            Op::Plp => {
                pull(state);
                self.spoil(state, site);
            }
            _ => return Err(Stop::Unsupported),
        }
        Ok(())
    }

    fn operand(&mut self, state: &mut State, site: &Site) -> Result<Value, Stop> {
        match site.instruction.opcode.mode {
            Mode::Immediate => return Ok(Value::known(site.instruction.operand as u8)),
            Mode::Implied => return Ok(state.fresh(Set::ALL, false)),
            _ => {}
        }
        let address = self.address(state, &site.instruction)?;
        let value = self.load(state, address)?;
        if let (Address::At(address), Some(origin)) = (address, state.origin(value))
            && matches!(self.layout.role(address), Role::List(_))
            && !site.follows_change
        {
            *origin = Origin::Entry(address);
        }
        Ok(value)
    }

    fn sum(&mut self, path: &mut Path, site: &Site, register: Register) -> Result<(), Stop> {
        let (op, state) = (site.instruction.opcode.op, &mut path.state);
        let only_compares = !matches!(op, Op::Adc | Op::Sbc);
        let (a, mut b) = (self.register(state, register), self.operand(state, site)?);
        let hit = [(a, b), (b, a)].into_iter().find_map(|(draw, other)| {
            let &mut Origin::Entry(entry) = state.origin(other)? else { return None };
            let is_search = draw.source == Source::Lead(0) && other.table == Table::IDENTITY;
            is_search.then_some(Hit { entry, draw: draw.table })
        });
        if op != Op::Adc {
            b = self.with_constant(Function::Xor, b, 0xFF);
        }
        let carry = if only_compares { Value::known(1) } else { self.register(state, C) };
        let wanted = [bit(A) | bit(Z) | bit(N), bit(C), bit(V)]
            .map(|results| results & site.writes & site.live_after != 0);
        // Counters step by constants. Any other sum only multiplies the paths.
        let is_needed = only_compares
            || site.instruction.opcode.mode == Mode::Immediate
            || [a, b, carry].iter().all(|value| value.source == Source::Known)
            || self.may_remember();
        let [sum, carry, overflow] =
            if is_needed { self.add(path, [a, b, carry], wanted)? } else { [Value::ANY; 3] };
        if let Some(hit) = hit.filter(|_| only_compares) {
            path.conclude_comparison(self.tables);
            path.compared = Some((hit, sum));
        }
        let results = [(C, carry), (Z, sum), (N, sum), (A, sum), (V, overflow)];
        for &(register, value) in &results[..if only_compares { 3 } else { 5 }] {
            path.state.set(register, value);
        }
        Ok(())
    }

    /// A shift, `inc` or `dec`.
    fn modify(&mut self, state: &mut State, site: &Site) -> Result<(), Stop> {
        let op = site.instruction.opcode.op;
        let address: Option<Address> = match site.instruction.opcode.mode {
            Mode::Implied => None,
            _ => Some(self.address(state, &site.instruction)?),
        };
        let value = match address {
            Some(address) => self.load(state, address)?,
            None => self.register(state, A),
        };
        let (function, constant, bit_out) = match op {
            Op::Inc => (Function::Sum, 1, None),
            Op::Dec => (Function::Sum, 0xFF, None),
            Op::Asl | Op::Rol => (Function::RotateLeft, 0, Some(7)),
            _ => (Function::RotateRight, 0, Some(0)),
        };
        let rotates = matches!(op, Op::Rol | Op::Ror);
        let carry = if rotates { self.register(state, C) } else { Value::ZERO };
        let mut operands = [value, Value::known(constant), carry];
        self.align(state, &mut operands)?;
        let result = self.exactly(function, operands);
        match address {
            Some(address) => self.store(state, address, result)?,
            None => state.set(A, result),
        }
        match bit_out {
            Some(_) if site.live_after & bit(C) == 0 => state.set(C, Value::ANY),
            Some(number) => state.set(C, self.with_constant(Function::Bit, value, number)),
            None => {}
        }
        [Z, N].into_iter().for_each(|flag| state.set(flag, result));
        Ok(())
    }

    fn push(&mut self, state: &mut State, value: Value) {
        self.store_at(state, 0x100 | u16::from(state.stack), value);
        state.stack = state.stack.wrapping_sub(1);
    }
}

/// Gives a called generator's next byte, which is a lead byte related to no other.
fn draw(state: &mut State) -> Value {
    let byte = state.cell(Called::COMING).unwrap_or(Value::ANY);
    if let Source::Lead(offset) = byte.source {
        state.set_cell(Called::COMING, Value { source: Source::Lead(offset + 1), ..byte });
    }
    [C, V].into_iter().for_each(|flag| state.set(flag, Value::ANY));
    byte
}

fn pull(state: &mut State) -> Value {
    state.stack = state.stack.wrapping_add(1);
    let address = 0x100 | u16::from(state.stack);
    let value = state.cell(address).unwrap_or(Value::ANY);
    state.forget_cell(address);
    value
}
