//! Small questions and changes that many passes share.

use super::{Block, Exit, Form, Function, Instruction, Op, Type, Value};

impl Value {
    pub fn undefined(ty: &Type) -> Self {
        Self { ty: ty.clone(), form: Form::Undefined }
    }

    pub fn truth(holds: bool) -> Self {
        Self::number(&Type::BOOL, holds.into())
    }

    /// Whether it is a number or an address.
    pub fn is_constant(&self) -> bool {
        matches!(self.form, Form::Number(_) | Form::Address(_))
    }
}

impl Op {
    /// Whether it only tells the lowering something.
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::Assume | Self::Rare)
    }

    /// Whether it must run even if its result is unused.
    pub fn has_effect(&self) -> bool {
        matches!(
            self,
            Self::Load { volatile: true }
                | Self::Store { .. }
                | Self::Call
                | Self::Assume
                | Self::Rare
                | Self::Barrier
                | Self::CopyBytes(_)
                | Self::FillBytes(_)
        )
    }
}

impl Instruction {
    pub fn is_phi(&self) -> bool {
        matches!(self.op, Op::Phi(_))
    }

    /// For a phi: its value on coming from `source`.
    pub fn incoming(&self, source: usize) -> Option<&Value> {
        let Op::Phi(sources) = &self.op else { return None };
        sources.iter().position(|&each| each == source).map(|position| &self.operands[position])
    }

    /// For a phi: sets its value on coming from `source`.
    pub fn set_incoming(&mut self, source: usize, value: Value) {
        let Op::Phi(sources) = &mut self.op else { return };
        match sources.iter().position(|&each| each == source) {
            Some(position) => self.operands[position] = value,
            None => {
                sources.push(source);
                self.operands.push(value);
            }
        }
    }
}

impl Exit {
    pub fn targets(&self) -> Vec<usize> {
        match self {
            Self::Jump(target) => vec![*target],
            Self::Branch(_, yes, no) => vec![*yes, *no],
            Self::Switch { cases, otherwise, .. } => {
                cases.iter().map(|&(_, target)| target).chain([*otherwise]).collect()
            }
            Self::Return(_) | Self::Unreachable => Vec::new(),
        }
    }

    pub fn retarget(&mut self, change: impl Fn(usize) -> usize) {
        self.targets_mut().into_iter().for_each(|target| *target = change(*target));
    }

    /// Where a branch or switch goes if its operand is `number`.
    pub fn target_for(&self, number: u128) -> Option<usize> {
        match self {
            Self::Branch(_, yes, no) => Some(if number == 0 { *no } else { *yes }),
            Self::Switch { cases, otherwise, .. } => {
                Some(cases.iter().find(|case| case.0 == number).map_or(*otherwise, |case| case.1))
            }
            _ => None,
        }
    }
}

impl Block {
    pub fn phis(&self) -> impl Iterator<Item = &Instruction> {
        self.instructions.iter().filter(|instruction| instruction.is_phi())
    }

    pub fn phis_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.instructions.iter_mut().filter(|instruction| instruction.is_phi())
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let inner = self.instructions.iter_mut().flat_map(|each| &mut each.operands);
        inner.chain(self.exit.operand_mut())
    }

    /// Renames the blocks that its phis mention.
    pub fn rename_sources(&mut self, change: impl Fn(usize) -> usize) {
        for instruction in &mut self.instructions {
            if let Op::Phi(sources) = &mut instruction.op {
                sources.iter_mut().for_each(|source| *source = change(*source));
            }
        }
    }
}

impl Function {
    pub fn new_local(&mut self, ty: &Type) -> usize {
        self.locals.push(ty.clone());
        self.locals.len() - 1
    }

    pub fn use_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.locals.len()];
        self.operands().filter_map(Value::as_local).for_each(|local| counts[local] += 1);
        counts
    }

    /// Tells the phis after `block` that what came from `old` now comes from it.
    pub fn take_over_edges(&mut self, block: usize, old: usize) {
        for target in self.blocks[block].exit.targets() {
            self.blocks[target].rename_sources(|source| if source == old { block } else { source });
        }
    }

    /// After edges have changed: drops the blocks that nothing reaches, numbers the rest in order,
    /// and gives each phi exactly one entry for each edge.
    pub fn prune(&mut self) {
        let graph = self.graph();
        let mut numbers = vec![0; self.blocks.len()];
        graph.order.iter().enumerate().for_each(|(number, &block)| numbers[block] = number);
        let mut old = std::mem::take(&mut self.blocks);
        for &index in &graph.order {
            let mut block = std::mem::take(&mut old[index]);
            let sources = &graph.predecessors[index];
            for phi in block.phis_mut() {
                let incoming = sources.iter().filter_map(|&source| phi.incoming(source).cloned());
                phi.operands = incoming.collect();
                phi.op = Op::Phi(sources.iter().map(|&source| numbers[source]).collect());
            }
            block.exit.retarget(|target| numbers[target]);
            self.blocks.push(block);
        }
    }
}
