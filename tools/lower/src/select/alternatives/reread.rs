//! Reads a value again from where it was loaded or stored, as in `and masks,x`, instead of keeping
//! it in a register or a temporary.

use crate::bytes::{Access, Address, Block, Function, Instruction, Op, Operand, Var};
use crate::symbol::Symbols;

/// That a variable equals a byte of memory.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fact {
    pub var: Var,
    address: Address,
    index: Option<Operand>,
}

impl Fact {
    /// What holds after a load or a store.
    fn after(instruction: &Instruction) -> Option<Self> {
        let Access { address, volatile: false } = instruction.op.access()? else { return None };
        // An address that is only a number may be hardware.
        address.place()?.symbol?;
        let index = matches!(address, Address::Indexed(..)).then(|| instruction.operands[0]);
        let var: Var = match instruction.op {
            Op::Load(_) => instruction.results[0],
            _ => instruction.operands.last()?.as_var()?,
        };
        (index != Some(Operand::Var(var))).then_some(Self { var, address, index })
    }

    fn holds_after(self, instruction: &Instruction, held: bool, symbols: &Symbols) -> bool {
        let matters = |var: Var| var == self.var || Some(Operand::Var(var)) == self.index;
        Self::after(instruction) == Some(self)
            || held
                && !instruction.writes().any(matters)
                && (!instruction.op.may_write(self.address, symbols) || self.is_beside(instruction))
    }

    /// Whether it is a store to another field of the same record.
    fn is_beside(self, store: &Instruction) -> bool {
        let load = Op::Load(Access { address: self.address, volatile: false });
        load.is_beside(store.op) && self.index == Some(store.operands[0])
    }

    /// For each block, whether the fact holds however it is reached.
    fn holds_on_entry(self, function: &Function, symbols: &Symbols) -> Vec<bool> {
        let mut holds: Vec<bool> = (0..function.blocks.len()).map(|block| block != 0).collect();
        let mut pending: Vec<usize> = (0..function.blocks.len()).collect();
        while let Some(index) = pending.pop() {
            let block: &Block = &function.blocks[index];
            let step = |held: bool, each: &Instruction| self.holds_after(each, held, symbols);
            if !block.instructions.iter().fold(holds[index], step) {
                let targets = block.exit.targets().into_iter();
                pending.extend(targets.filter(|&next| std::mem::take(&mut holds[next])));
            }
        }
        holds
    }

    /// The positions in a block of the reads that memory could serve. The exit comes last.
    fn readers(self, block: &Block, mut held: bool, symbols: &Symbols) -> Vec<usize> {
        let mut readers: Vec<usize> = Vec::new();
        let mut is_just_loaded = false;
        for (position, each) in block.instructions.iter().enumerate() {
            // The first reader after the load itself would gain nothing.
            if each.operands.contains(&Operand::Var(self.var))
                && !std::mem::take(&mut is_just_loaded)
                && held
            {
                readers.push(position);
            }
            is_just_loaded |= Self::after(each) == Some(self) && matches!(each.op, Op::Load(_));
            held = self.holds_after(each, held, symbols);
        }
        if held && !is_just_loaded && block.exit.reads().any(|var| var == self.var) {
            readers.push(block.instructions.len());
        }
        readers
    }
}

pub fn facts(function: &Function) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    for fact in function.blocks.iter().flat_map(|block| &block.instructions).filter_map(Fact::after)
    {
        // The halves of a pointer must stay where they are.
        let is_half = function.pointers.iter().any(|&(low, high)| [low, high].contains(&fact.var));
        if !is_half && !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts
}

pub fn blocks_that_could(function: &Function, symbols: &Symbols, fact: Fact) -> Vec<usize> {
    let holds: Vec<bool> = fact.holds_on_entry(function, symbols);
    let could =
        |&index: &usize| !fact.readers(&function.blocks[index], holds[index], symbols).is_empty();
    (0..function.blocks.len()).filter(could).collect()
}

/// In the block `only`, or in all.
pub fn reread(function: &mut Function, symbols: &Symbols, fact: Fact, only: Option<usize>) -> bool {
    /// A block's nodes must fit the search's sets.
    const LONGEST_BLOCK: usize = 100;

    let holds: Vec<bool> = fact.holds_on_entry(function, symbols);
    let mut changed = false;
    for index in (0..holds.len()).filter(|&index| only.is_none_or(|only| only == index)) {
        for position in
            fact.readers(&function.blocks[index], holds[index], symbols).into_iter().rev()
        {
            if function.blocks[index].instructions.len() >= LONGEST_BLOCK {
                break;
            }
            let fresh: Var = function.new_var();
            let Block { instructions, exit, .. } = &mut function.blocks[index];
            let operands: &mut [Operand] = match instructions.get_mut(position) {
                Some(reader) => &mut reader.operands,
                None => exit.operands_mut(),
            };
            let reads = operands.iter_mut().filter(|it| **it == Operand::Var(fact.var));
            reads.for_each(|it| *it = Operand::Var(fresh));
            let load = Op::Load(Access { address: fact.address, volatile: false });
            instructions.insert(
                position,
                Instruction::new(load, fact.index.into_iter().collect(), vec![fresh]),
            );
            changed = true;
        }
    }
    changed
}
