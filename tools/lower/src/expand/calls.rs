//! The calling convention: arguments in A, X and Y, results in A and X, and any more bytes of
//! either in one shared area of the zero page.

use super::memory::Location;
use super::{Bytes, Expander};
use crate::bytes::{Exit, Instruction, Op, Operand, Var};
use crate::llvm::{self, Value};
use crate::symbol::{Kind, Place, SymbolId, Symbols};

const ARGUMENT_REGISTERS: usize = 3;
const RESULT_REGISTERS: usize = 2;

/// The memory that every call may use.
#[derive(Clone, Copy)]
pub struct Shared {
    arguments: SymbolId,
    vector: SymbolId,
}

impl Shared {
    pub fn new(symbols: &mut Symbols) -> Self {
        let arguments = symbols.add("arguments", Kind::Arguments, 0x100, 1);
        Self { arguments, vector: symbols.add("vector", Kind::Vector, 2, 1) }
    }
}

impl Expander<'_> {
    /// Stores the bytes that the registers cannot take, and gives back the others.
    fn send(&mut self, mut bytes: Bytes, registers: usize) -> Bytes {
        let rest = bytes.split_off(registers.min(bytes.len()));
        self.write(&Location::fixed(Place::of(self.shared.arguments)), &rest, false);
        bytes
    }

    fn receive(&mut self, mut bytes: Bytes, size: usize) -> Bytes {
        for distance in 0..size - bytes.len() {
            bytes.push(self.read(
                &Location::fixed(Place::of(self.shared.arguments)),
                distance,
                false,
            ));
        }
        bytes
    }

    pub(super) fn receive_parameters(&mut self) {
        let source = self.source;
        let size: usize =
            source.parameters.iter().map(|&parameter| source.locals[parameter].size()).sum();
        let in_registers = self.add_parameters(0, size.min(ARGUMENT_REGISTERS));
        let mut bytes = self.receive(in_registers, size).into_iter();
        for &parameter in &source.parameters {
            self.values[parameter] = bytes.by_ref().take(source.locals[parameter].size()).collect();
        }
    }

    pub(super) fn give_result(&mut self, value: Option<&Value>) {
        let bytes = value.map(|value| self.bytes(value)).unwrap_or_default();
        let in_registers = self.send(bytes, RESULT_REGISTERS);
        self.finish(Exit::Return(in_registers), self.block);
    }

    pub(super) fn call(&mut self, call: &llvm::Instruction) -> Bytes {
        let size: usize = self.source.locals[call.result].size();
        let arguments: Bytes =
            call.operands[1..].iter().flat_map(|argument| self.bytes(argument)).collect();

        let callee: SymbolId = call.callee().unwrap_or_else(|| {
            let pointer = self.bytes(&call.operands[0]);
            self.write(&Location::fixed(Place::of(self.shared.vector)), &pointer, false);
            self.shared.vector
        });
        let in_registers = self.send(arguments, ARGUMENT_REGISTERS);
        let results: Vec<Var> =
            (0..size.min(RESULT_REGISTERS)).map(|_| self.out.new_var()).collect();
        self.push(Instruction::new(Op::Call(callee), in_registers, results.clone()));
        self.receive(results.into_iter().map(Operand::Var).collect(), size)
    }
}
