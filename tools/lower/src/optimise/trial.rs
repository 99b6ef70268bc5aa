//! Runs blocks on what is known, to see how much of a copy of them would fold away.

use rustc_hash::FxHashMap;

use crate::llvm::{Block, Function, Instruction, Op, Value, evaluate};
use crate::symbol::Symbols;

pub struct Trial<'a> {
    function: &'a Function,
    symbols: &'a Symbols,
    pub known: FxHashMap<usize, Value>,
    /// The instructions and branches that would be left.
    pub cost: usize,
    pub has_effects: bool,
}

impl<'a> Trial<'a> {
    pub fn new(function: &'a Function, symbols: &'a Symbols) -> Self {
        Self { function, symbols, known: FxHashMap::default(), cost: 0, has_effects: false }
    }

    pub fn value(&self, value: &Value) -> Value {
        value.as_local().and_then(|local| self.known.get(&local)).unwrap_or(value).clone()
    }

    /// The constant that `phi` takes on coming from any of `sources`.
    pub fn agreed(&self, phi: &Instruction, sources: &[usize]) -> Option<Value> {
        let mut values =
            sources.iter().filter_map(|&from| phi.incoming(from)).map(|each| self.value(each));
        values.next().filter(|first| first.is_constant() && values.all(|other| other == *first))
    }

    /// Runs all of `block` but its phis, and gives the blocks that it may go on to.
    pub fn run(&mut self, block: &Block) -> Vec<usize> {
        for instruction in block.instructions.iter().filter(|each| !each.is_phi()) {
            let Instruction { result, op, operands } = instruction;
            let operands: Vec<Value> = operands.iter().map(|operand| self.value(operand)).collect();
            match evaluate(op, &operands, &self.function.locals[*result], self.symbols) {
                Some(constant) => drop(self.known.insert(*result, constant)),
                None if !self.known.contains_key(result) => {
                    self.cost += cost(op);
                    self.has_effects |= op.has_effect() && !op.is_hint();
                }
                None => {}
            }
        }
        let number = block.exit.operand().and_then(|operand| self.value(operand).as_number());
        let targets = number.and_then(|number| block.exit.target_for(number));
        let targets = targets.map_or_else(|| block.exit.targets(), |target| vec![target]);
        self.cost += targets.len().saturating_sub(1);
        targets
    }
}

/// Roughly, in 6502 instructions. A comparison is counted in its branch.
pub fn cost(op: &Op) -> usize {
    match op {
        Op::Assume | Op::Rare => 0,
        Op::Phi(_) | Op::Resize { .. } | Op::Offset { .. } | Op::Compare(_) => 0,
        Op::Select | Op::Call => 3,
        Op::CopyBytes(_) | Op::FillBytes(_) => 4,
        _ => 1,
    }
}
