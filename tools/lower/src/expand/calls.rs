//! The calling convention: arguments in A, X and Y, results in A and X, and any more bytes of
//! either in one shared area of the zero page.

use super::memory::Location;
use super::{Bytes, Expander, constants};
use crate::bytes::{Exit, Instruction, Op, Operand, Var};
use crate::llvm::{self, Value};
use crate::symbol::{Place, SymbolId};

const ARGUMENT_REGISTERS: usize = 3;
const RESULT_REGISTERS: usize = 2;

impl Expander<'_> {
    /// Stores the bytes that the registers cannot take, and gives back the others.
    fn send(&mut self, mut bytes: Bytes, registers: usize) -> Bytes {
        let rest = bytes.split_off(registers.min(bytes.len()));
        self.write(&Location::fixed(Place::of(self.arguments)), &rest, false);
        bytes
    }

    fn receive(&mut self, mut bytes: Bytes, size: usize) -> Bytes {
        for distance in 0..size - bytes.len() {
            bytes.push(self.read(&Location::fixed(Place::of(self.arguments)), distance, false));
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
        let direct: Option<SymbolId> = call.operands[0].as_place().and_then(|place| place.symbol);
        let results: Bytes = match (&call.op, direct) {
            (llvm::Op::Dispatch(candidates), _) => {
                self.dispatch(&call.operands[0], candidates, arguments, size)
            }
            (_, Some(callee)) => {
                let in_registers = self.send(arguments, ARGUMENT_REGISTERS);
                self.enter(callee, in_registers, size)
            }
            _ => unreachable!("`Calls::new` leaves only direct calls and dispatches"),
        };
        self.receive(results, size)
    }

    fn enter(&mut self, callee: SymbolId, arguments: Bytes, size: usize) -> Bytes {
        let results: Vec<Var> =
            (0..size.min(RESULT_REGISTERS)).map(|_| self.out.new_var()).collect();
        self.push(Instruction::new(Op::Call(callee), arguments, results.clone()));
        results.into_iter().map(Operand::Var).collect()
    }

    /// Compares the pointer with each candidate, so that the NMI can be sent to its own copy.
    fn dispatch(
        &mut self,
        pointer: &Value,
        candidates: &[SymbolId],
        arguments: Bytes,
        size: usize,
    ) -> Bytes {
        let (pointer, join) = (self.bytes(pointer), self.out.new_block());
        let in_registers = self.send(arguments, ARGUMENT_REGISTERS);
        for &candidate in candidates {
            let (found, next) = (self.out.new_block(), self.out.new_block());
            self.branch_if_equal(&pointer, &constants(Place::of(candidate).bytes()), found, next);
            self.block = found;
            let results = self.enter(candidate, in_registers.clone(), size);
            self.finish(Exit::Jump(join, results), next);
        }
        // A pointer to anything else stops the program here.
        self.finish(Exit::Jump(self.block, Vec::new()), join);
        self.add_parameters(join, size.min(RESULT_REGISTERS))
    }
}
