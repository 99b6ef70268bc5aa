//! Turns a function of LLVM IR into bytes. It writes the obvious code, and leaves it to
//! `bytes::simplify` to find that much of it is constant or unused.

mod arithmetic;
mod calls;
mod conditions;
mod memory;
mod transfers;

pub use calls::Shared;

use crate::analysis::{Definitions, Origins, Ranges};
use crate::bytes::{self, Exit, Operand, Var};
use crate::graph::Graph;
use crate::llvm::{self, Form, Op, Value};
use crate::symbol::{Byte, Symbols};

type Bytes = Vec<Operand>;

struct Expander<'a> {
    source: &'a llvm::Function,
    graph: &'a Graph,
    symbols: &'a Symbols,
    shared: Shared,

    definitions: &'a Definitions<'a>,
    ranges: Ranges<'a>,
    origins: Origins<'a>,
    /// The bytes of each local; for a pointer with a known origin, of its offset.
    values: Vec<Bytes>,
    out: bytes::Function,
    /// The LLVM block being expanded. It starts in the block of `out` with the same number.
    source_block: usize,
    /// The block being written.
    block: usize,
}

pub fn expand(source: &llvm::Function, symbols: &Symbols, shared: Shared) -> bytes::Function {
    let graph = source.graph();
    let definitions = Definitions::new(source);
    let mut expander = Expander {
        source,
        graph: &graph,
        symbols,
        shared,
        definitions: &definitions,
        ranges: Ranges::new(source, &graph, &definitions, symbols),
        origins: Origins::new(source, &graph, symbols).within_a_page(),
        values: vec![Vec::new(); source.locals.len()],
        out: bytes::Function {
            blocks: vec![Default::default(); source.blocks.len()],
            ..Default::default()
        },
        source_block: 0,
        block: 0,
    };
    expander.receive_parameters();
    for &index in &graph.order {
        (expander.source_block, expander.block) = (index, index);
        for phi in phis(&source.blocks[index]) {
            let parameters = expander.add_parameters(index, source.locals[phi.result].size());
            expander.define(phi.result, parameters);
        }
        for instruction in
            source.blocks[index].instructions.iter().filter(|each| !matches!(each.op, Op::Phi(_)))
        {
            let result = expander.instruction(instruction);
            expander.define(instruction.result, result);
        }
        expander.exit(&source.blocks[index].exit);
    }
    expander.out
}

fn phis(block: &llvm::Block) -> impl Iterator<Item = &llvm::Instruction> {
    block.instructions.iter().filter(|instruction| matches!(instruction.op, Op::Phi(_)))
}

fn constants(bytes: impl IntoIterator<Item = Byte>) -> Bytes {
    bytes.into_iter().map(Operand::Constant).collect()
}

fn number_bytes(number: u128, size: usize) -> Bytes {
    number.to_le_bytes().into_iter().take(size).map(Operand::number).collect()
}

impl Expander<'_> {
    fn push(&mut self, instruction: bytes::Instruction) {
        self.out.blocks[self.block].instructions.push(instruction);
    }

    fn compute(&mut self, op: bytes::Op, operands: &[Operand]) -> Operand {
        let result = self.out.new_var();
        self.push(bytes::Instruction::new(op, operands.to_vec(), vec![result]));
        Operand::Var(result)
    }

    /// Ends the block being written, and goes on in `next`.
    fn finish(&mut self, exit: Exit, next: usize) {
        self.out.blocks[std::mem::replace(&mut self.block, next)].exit = exit;
    }

    fn add_parameters(&mut self, block: usize, count: usize) -> Bytes {
        let fresh: Vec<Var> = (0..count).map(|_| self.out.new_var()).collect();
        self.out.blocks[block].parameters.extend(&fresh);
        fresh.into_iter().map(Operand::Var).collect()
    }

    /// Whether it points into one object of under a page, so that its offset is one byte.
    fn is_in_short_object(&self, local: usize) -> bool {
        let object = self.origins.of(&self.source.local(local));
        object.is_some_and(|object| self.symbols[object].size < 0x100)
    }

    fn define(&mut self, local: usize, mut bytes: Bytes) {
        if self.is_in_short_object(local) {
            bytes[1] = Operand::ZERO;
        }
        self.values[local] = bytes;
    }

    fn bytes(&mut self, value: &Value) -> Bytes {
        match &value.form {
            Form::Local(_) if self.origins.of(value).is_some() => self.whole_pointer(value),
            Form::Local(local) => {
                let mut bytes = self.values[*local].clone();
                if value.bits() > 0 {
                    let highest: u128 = self.ranges.at(value, self.source_block).high;
                    bytes[(128 - highest.leading_zeros()).div_ceil(8) as usize..]
                        .fill(Operand::ZERO);
                }
                bytes
            }
            Form::Expression(op, operands) => {
                let mut bytes = self.binary(*op, &operands[0], &operands[1]);
                bytes.resize(value.ty.size(), Operand::ZERO);
                bytes
            }
            _ => constants(value.constant_bytes().unwrap_or_default()),
        }
    }

    /// `value` in the form that `local` is kept in.
    fn bytes_for(&mut self, local: usize, value: &Value) -> Bytes {
        match self.origins.of(&self.source.local(local)) {
            Some(_) => self.offset_in_object(value),
            None => self.bytes(value),
        }
    }

    fn instruction(&mut self, instruction: &llvm::Instruction) -> Bytes {
        let ty: &llvm::Type = &self.source.locals[instruction.result];
        let operands: &[Value] = &instruction.operands;
        match instruction.op {
            Op::Binary(op) => self.binary(op, &operands[0], &operands[1]),
            Op::DisjointOr => self.binary(llvm::Binary::Or, &operands[0], &operands[1]),
            Op::Compare(predicate) => vec![self.truth(predicate, &operands[0], &operands[1])],
            Op::Resize { signed } => self.resize(&operands[0], ty.bits().unwrap_or(0), signed),
            Op::Funnel(start) => {
                let both =
                    [self.bytes(&operands[0]), self.bytes(&operands[1]), vec![Operand::ZERO]]
                        .concat();
                self.window(&both, start as usize, ty.size())
            }
            Op::SwapBytes => self.bytes(&operands[0]).into_iter().rev().collect(),
            Op::Select => self.select(instruction.result, operands),
            Op::Offset { .. } => {
                let (base, offset) =
                    (self.bytes_for(instruction.result, &operands[0]), self.bytes(&operands[1]));
                // Going forward inside an object that is under a page long cannot carry.
                let is_inside: bool = self.is_in_short_object(instruction.result)
                    && self.ranges.at(&operands[1], self.source_block).high <= 0xFF
                    && self.is_soon_accessed(instruction.result);
                self.sum_knowing(bytes::Op::Add, &base, &offset, is_inside.then_some(false))
            }
            Op::Extract(offset) => {
                let part = self.bytes(&operands[0])[offset..][..ty.size()].to_vec();
                self.clear_spare_bits(part, ty.bits().unwrap_or(0))
            }
            Op::Insert(offset) => {
                let (mut whole, part) = (self.bytes(&operands[0]), self.bytes(&operands[1]));
                whole[offset..][..part.len()].copy_from_slice(&part);
                whole
            }
            Op::Load { volatile } => self.load(&operands[0], ty, volatile),
            Op::Call => self.call(instruction),
            Op::Assume => Vec::new(),
            Op::Rare => {
                self.push(bytes::Instruction::new(bytes::Op::Rare, Vec::new(), Vec::new()));
                Vec::new()
            }
            _ => {
                self.write_memory(instruction);
                Vec::new()
            }
        }
    }

    fn select(&mut self, result: usize, operands: &[Value]) -> Bytes {
        let [yes, no, join] = [(); 3].map(|()| self.out.new_block());
        match self.wrapped_decrement(operands) {
            Some(decremented) => self.finish(
                Exit::Branch { test: bytes::Test::Negative, operands: vec![decremented], yes, no },
                no,
            ),
            None => self.branch(&operands[0], yes, no, 0),
        }
        for (arm, value) in [(yes, &operands[1]), (no, &operands[2])] {
            self.block = arm;
            let chosen = self.bytes_for(result, value);
            self.finish(Exit::Jump(join, chosen), join);
        }
        self.add_parameters(join, operands[1].ty.size())
    }

    /// A new block that passes the values of `target`'s phis and jumps to it.
    fn edge(&mut self, target: usize) -> usize {
        let edge = self.out.new_block();
        let resume = std::mem::replace(&mut self.block, edge);
        let mut passed: Bytes = Vec::new();
        for phi in phis(&self.source.blocks[target]) {
            let Op::Phi(sources) = &phi.op else { continue };
            let incoming =
                sources.iter().zip(&phi.operands).find(|(source, _)| **source == self.source_block);
            passed.extend(
                incoming.map(|(_, value)| self.bytes_for(phi.result, value)).unwrap_or_default(),
            );
        }
        self.finish(Exit::Jump(target, passed), resume);
        edge
    }

    fn exit(&mut self, exit: &llvm::Exit) {
        match exit {
            llvm::Exit::Jump(target) => {
                let edge = self.edge(*target);
                self.finish(Exit::Jump(edge, Vec::new()), edge);
            }
            llvm::Exit::Branch(condition, yes, no) => {
                let (yes, no) = (self.edge(*yes), self.edge(*no));
                self.branch(condition, yes, no, 0);
            }
            llvm::Exit::Switch { value, cases, otherwise } => self.switch(value, cases, *otherwise),
            llvm::Exit::Return(value) => self.give_result(value.as_ref()),
            llvm::Exit::Unreachable => {}
        }
    }
}
