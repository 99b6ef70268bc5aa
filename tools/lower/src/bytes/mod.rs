//! The middle form: SSA in which every value is a byte or a carry, and every instruction is
//! something that the 6502 can do.
//!
//! A carry has one user, in the same block, and nothing between the two changes the flag. The
//! instructions that carries link are a *chain*.

mod carries;
mod dead;
mod endings;
mod flow;
mod homes;
mod late_steps;
mod live;
mod passes;
mod reload;
mod shifted_out;
mod simplify;
mod sink;
#[cfg(test)]
mod tests;
mod twins;
mod verify;

pub use live::Liveness;
pub use passes::run_passes;

use crate::Memory;
use crate::graph::Graph;
use crate::symbol::{Byte, Place, SymbolId, Symbols};

pub type Var = usize;

#[derive(Debug, Clone, Default)]
pub struct Function {
    /// The parameters of block 0 arrive in A, X and Y.
    pub blocks: Vec<Block>,
    pub var_count: usize,
    /// Variables that must be neighbours in the zero page, low byte first.
    pub pointers: Vec<(Var, Var)>,
    /// Whether it runs so seldom that bytes count for more than cycles.
    pub is_rare: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Block {
    pub parameters: Vec<Var>,
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    Var(Var),
    Constant(Byte),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Instruction {
    pub op: Op,
    pub operands: Vec<Operand>,
    pub results: Vec<Var>,
    pub carry_in: Option<Operand>,
    pub carry_out: Option<Var>,
    /// For a sum or a shift that is known always or never to carry.
    pub leaves_carry: Option<bool>,
    /// Lets the verifier follow it through a pass.
    pub mark: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Op {
    Copy,
    And,
    Or,
    Xor,
    Add,
    Sub,
    /// Only a carry, which is set if the first operand is at least the second.
    Compare,
    ShiftLeft(u8),
    ShiftRight(u8),
    RotateLeft,
    RotateRight,
    /// The operands are those of the access.
    Load(Access),
    /// The operands are those of the access, then the value.
    Store(Access),
    /// Operands in A, X and Y; results in A and X.
    Call(SymbolId),
    /// No access to memory moves past it.
    Barrier,
    /// Its block seldom runs.
    Rare,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Access {
    pub address: Address,
    pub volatile: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Address {
    Fixed(Place),
    /// One operand: the index, which is at most the number given.
    Indexed(Place, u8),
    /// Three operands: the index, then the pointer's low and high bytes.
    Pointer,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Exit {
    /// With a value for each parameter of the target.
    Jump(usize, Vec<Operand>),
    /// Neither target has parameters.
    Branch { test: Test, operands: Vec<Operand>, yes: usize, no: usize },
    /// In A and X.
    Return(Vec<Operand>),
    #[default]
    Unreachable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Test {
    Carry,
    Equal,
    Negative,
}

impl Operand {
    pub const ZERO: Self = Self::number(0);
    pub const ONE: Self = Self::number(1);
    pub const UNDEFINED: Self = Self::Constant(Byte::Undefined);

    pub const fn number(number: u8) -> Self {
        Self::Constant(Byte::Number(number))
    }

    pub fn as_number(self) -> Option<u8> {
        if let Self::Constant(Byte::Number(number)) = self { Some(number) } else { None }
    }

    pub fn as_var(self) -> Option<Var> {
        if let Self::Var(var) = self { Some(var) } else { None }
    }
}

impl Instruction {
    pub fn new(op: Op, operands: Vec<Operand>, results: Vec<Var>) -> Self {
        Self {
            op,
            operands,
            results,
            carry_in: None,
            carry_out: None,
            leaves_carry: None,
            mark: None,
        }
    }

    /// The variables that it reads, the carry included.
    pub fn reads(&self) -> impl Iterator<Item = Var> + '_ {
        self.operands.iter().chain(&self.carry_in).filter_map(|operand| operand.as_var())
    }

    pub fn writes(&self) -> impl Iterator<Item = Var> + '_ {
        self.results.iter().copied().chain(self.carry_out)
    }

    pub fn takes_carry(&self) -> bool {
        matches!(self.carry_in, Some(Operand::Var(_)))
    }

    pub fn in_chain(&self) -> bool {
        self.takes_carry() || self.carry_out.is_some()
    }
}

impl Op {
    pub fn access(self) -> Option<Access> {
        if let Self::Load(access) | Self::Store(access) = self { Some(access) } else { None }
    }

    /// Whether it must keep its place among all accesses to memory.
    pub fn is_fence(self) -> bool {
        matches!(self, Self::Call(_) | Self::Barrier)
            || self.access().is_some_and(|access| access.volatile)
    }

    pub fn has_effect(self) -> bool {
        self.is_fence() || matches!(self, Self::Store(_) | Self::Rare)
    }

    /// Whether its results depend on its operands alone.
    pub fn is_pure(self) -> bool {
        !self.has_effect() && self.access().is_none()
    }

    pub fn changes_carry(self) -> bool {
        !matches!(
            self,
            Self::Copy
                | Self::And
                | Self::Or
                | Self::Xor
                | Self::Load(_)
                | Self::Store(_)
                | Self::Barrier
                | Self::Rare
        )
    }

    /// Whether the two reach different bytes if they have the same index, as a record's fields do.
    pub fn is_beside(self, other: Self) -> bool {
        let place = |op: Self| match op.access()? {
            Access { address: Address::Indexed(place, _), volatile: false } => Some(place),
            _ => None,
        };
        // An index into the zero page wraps, so only the low bytes of the offsets can differ.
        place(self).zip(place(other)).is_some_and(|(one, another)| {
            one.symbol.is_some()
                && one.symbol == another.symbol
                && one.offset as u8 != another.offset as u8
        })
    }

    /// Whether it may change what is at `address`.
    pub fn may_write(self, address: Address, symbols: &Symbols) -> bool {
        match self {
            _ if address.place().and_then(|place| symbols.memory(place)) == Some(Memory::Rom) => {
                false
            }
            Self::Call(callee) => {
                address.place().is_none_or(|place| symbols.call_may_reach(callee, place))
            }
            _ if self.is_fence() => true,
            Self::Store(access) => access.address.may_overlap(address),
            _ => false,
        }
    }
}

impl Address {
    pub fn place(self) -> Option<Place> {
        self.span().map(|(place, _)| place)
    }

    /// The first byte that it may name, and how far beyond that the last is.
    fn span(self) -> Option<(Place, u8)> {
        match self {
            Self::Fixed(place) => Some((place, 0)),
            Self::Indexed(place, reach) => Some((place, reach)),
            Self::Pointer => None,
        }
    }

    pub fn may_overlap(self, other: Self) -> bool {
        let Some((first, second)) = self.span().zip(other.span()) else { return true };
        let holds = |(start, reach): (Place, u8), place: Place| {
            place.offset.wrapping_sub(start.offset) <= reach.into()
        };
        match first.0.symbol.zip(second.0.symbol) {
            Some((one, another)) => {
                one == another && (holds(first, second.0) || holds(second, first.0))
            }
            None => true,
        }
    }
}

impl Exit {
    pub fn operands(&self) -> &[Operand] {
        match self {
            Self::Jump(_, operands) | Self::Branch { operands, .. } | Self::Return(operands) => {
                operands
            }
            Self::Unreachable => &[],
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Operand] {
        match self {
            Self::Jump(_, operands) | Self::Branch { operands, .. } | Self::Return(operands) => {
                operands
            }
            Self::Unreachable => &mut [],
        }
    }

    pub fn reads(&self) -> impl Iterator<Item = Var> + '_ {
        self.operands().iter().filter_map(|operand| operand.as_var())
    }

    pub fn targets(&self) -> Vec<usize> {
        match *self {
            Self::Jump(target, _) => vec![target],
            Self::Branch { yes, no, .. } => vec![yes, no],
            Self::Return(_) | Self::Unreachable => Vec::new(),
        }
    }

    pub fn retarget(&mut self, mut change: impl FnMut(usize) -> usize) {
        match self {
            Self::Jump(target, _) => *target = change(*target),
            Self::Branch { yes, no, .. } => (*yes, *no) = (change(*yes), change(*no)),
            Self::Return(_) | Self::Unreachable => {}
        }
    }
}

impl Block {
    pub fn reads(&self) -> impl Iterator<Item = Var> + '_ {
        self.instructions.iter().flat_map(Instruction::reads).chain(self.exit.reads())
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        let inner = self
            .instructions
            .iter_mut()
            .flat_map(|each| each.operands.iter_mut().chain(&mut each.carry_in));
        inner.chain(self.exit.operands_mut())
    }
}

impl Function {
    pub fn new_var(&mut self) -> Var {
        self.var_count += 1;
        self.var_count - 1
    }

    pub fn new_block(&mut self) -> usize {
        self.blocks.push(Block::default());
        self.blocks.len() - 1
    }

    pub fn graph(&self) -> Graph {
        Graph::new(self.blocks.iter().map(|block| block.exit.targets()).collect())
    }

    /// What it may read or write, unless it has a fence, or an address that could be anything.
    pub fn reaches(&self, symbols: &Symbols) -> Option<Vec<SymbolId>> {
        const MOST_REACHED: usize = 16;
        let mut reached: Vec<SymbolId> = Vec::new();
        for instruction in self.blocks.iter().flat_map(|block| &block.instructions) {
            match instruction.op {
                Op::Call(callee) => reached.extend(symbols[callee].notes.reaches.as_ref()?),
                op if op.is_fence() => return None,
                Op::Load(access) | Op::Store(access) => {
                    reached.push(access.address.place()?.symbol?)
                }
                _ => {}
            }
        }
        reached.sort_unstable();
        reached.dedup();
        (reached.len() <= MOST_REACHED).then_some(reached)
    }

    pub fn use_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.var_count];
        self.blocks.iter().flat_map(Block::reads).for_each(|var| counts[var] += 1);
        counts
    }
}

impl std::fmt::Display for Function {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for (index, block) in self.blocks.iter().enumerate() {
            writeln!(out, "block {index} {:?}", block.parameters)?;
            for Instruction { op, operands, results, carry_in, carry_out, .. } in
                &block.instructions
            {
                write!(out, "    {results:?} = {op:?} {operands:?}")?;
                carry_in.iter().try_for_each(|carry| write!(out, " with carry {carry:?}"))?;
                carry_out.iter().try_for_each(|carry| write!(out, " giving carry {carry}"))?;
                writeln!(out)?;
            }
            writeln!(out, "    {:?}", block.exit)?;
        }
        Ok(())
    }
}
