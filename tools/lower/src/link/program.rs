//! All that the earlier stages have made.

use crate::cartridge::Facts;
use crate::llvm::Module;
use crate::machine::{self, Mode, Slots};
use crate::prepare::Calls;
use crate::symbol::{Place, SymbolId};

pub struct Program {
    pub module: Module,
    pub facts: Facts,
    pub calls: Calls,
    /// These two have an entry for each function of the module.
    pub code: Vec<machine::Function>,
    pub slots: Vec<Slots>,
}

impl Program {
    pub(super) fn is_outside(&self, id: SymbolId) -> bool {
        self.module.symbols[id].notes.outside
    }

    /// Every address that the function's code mentions.
    pub(super) fn places(&self, function: usize) -> impl Iterator<Item = Place> {
        self.code[function].blocks.iter().flat_map(|block| &block.instructions).filter_map(
            |instruction| match (instruction.mnemonic, instruction.mode) {
                (machine::Mnemonic::Jsr(callee, ..), _) if self.is_outside(callee) => {
                    Some(Place::of(callee))
                }
                (_, Mode::Immediate(byte)) => byte.symbol().map(Place::of),
                _ => instruction.place(),
            },
        )
    }
}
