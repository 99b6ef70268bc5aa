//! Writes the blocks in a row, and lengthens the branches that cannot reach.

use super::order::{improve_order, natural_order};
use super::{BYTE_COST, Block, Condition, Exit, Function, Instruction, Mnemonic};
use crate::symbol::SymbolId;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Line {
    Label(usize),
    Do(Instruction),
    Branch(Condition, usize),
    /// The opposite branch, over a `jmp`.
    FarBranch(Condition, usize),
    /// A branch that is always taken.
    Hop(Condition, usize),
    Jump(usize),
    TailCall(SymbolId),
    Return,
}

impl Line {
    pub fn size(self, size_of: SizeOf) -> usize {
        match self {
            Self::Label(_) => 0,
            Self::Do(instruction) => size_of(instruction),
            Self::Return => 1,
            Self::Branch(..) | Self::Hop(..) => 2,
            Self::Jump(_) | Self::TailCall(_) => 3,
            Self::FarBranch(..) => 5,
        }
    }

    pub fn target(self) -> Option<usize> {
        match self {
            Self::Branch(_, target)
            | Self::FarBranch(_, target)
            | Self::Hop(_, target)
            | Self::Jump(target) => Some(target),
            _ => None,
        }
    }
}

pub type SizeOf<'a> = &'a dyn Fn(Instruction) -> usize;

/// A function's lines.
pub struct Layout {
    pub lines: Vec<Line>,
    /// Of its bytes, branches and jumps. The cycles of other instructions do not depend on the order.
    pub cost: u64,
}

pub fn lay_out(function: &Function, size_of: SizeOf) -> Layout {
    let mut order: Vec<usize> = natural_order(function);
    // A block that nothing reaches may use a temporary that has no place, and so has no size.
    let mut sizes: Vec<usize> = vec![0; function.blocks.len()];
    for &index in &order {
        sizes[index] = body(&function.blocks[index]).map(|line| line.size(size_of)).sum();
    }
    let row = Row { function, size_of, sizes };
    let natural: Layout = row.write(&order);
    if !improve_order(&mut order, |block, next| row.leave(block, next).cost) {
        return natural;
    }
    // The search does not know how far a branch can reach.
    let improved: Layout = row.write(&order);
    if improved.cost < natural.cost { improved } else { natural }
}

struct Row<'a> {
    function: &'a Function,
    size_of: SizeOf<'a>,
    /// Of each block's [`body`].
    sizes: Vec<usize>,
}

/// How a block ends, given the one after it.
#[derive(Default)]
struct Departure {
    /// With how often it is taken.
    branch: Option<(Line, u32)>,
    jump: Option<(Line, u32)>,
    /// The last block of a path, which is written again instead of jumped to.
    repeated: Option<usize>,
    cost: u64,
}

impl Row<'_> {
    fn write(&self, order: &[usize]) -> Layout {
        let (mut lines, mut cycles): (Vec<(Line, u32)>, u64) = (Vec::new(), 0);
        for (position, &index) in order.iter().enumerate() {
            let block: &Block = &self.function.blocks[index];
            let Departure { branch, jump, repeated, .. } =
                self.leave(index, order.get(position + 1).copied());
            let ending = repeated.into_iter().flat_map(|at| body(&self.function.blocks[at]));
            lines.extend([Line::Label(index)].into_iter().chain(body(block)).map(|it| (it, 0)));
            lines.extend(branch.into_iter().chain(jump).chain(ending.map(|it| (it, 0))));
            cycles += u64::from(branch.map_or(0, |(_, taken)| 2 * block.weight + taken));
            cycles += u64::from(jump.map_or(0, |(_, taken)| 3 * taken));
        }
        drop_unreached(&mut lines, self.sizes.len());
        while lengthen(&mut lines, self.sizes.len(), self.size_of) {}
        let cost = |&(line, taken): &(Line, u32)| {
            let detour: u32 = if matches!(line, Line::FarBranch(..)) { 2 * taken } else { 0 };
            u64::from(line.size(self.size_of) as u32 * BYTE_COST + detour)
        };
        let cost: u64 = cycles + lines.iter().map(cost).sum::<u64>();
        Layout { lines: lines.into_iter().map(|(line, _)| line).collect(), cost }
    }

    fn leave(&self, index: usize, next: Option<usize>) -> Departure {
        let block: &Block = &self.function.blocks[index];
        match block.exit {
            Exit::Jump(target, sure) => self.go(target, sure, block.weight, next),
            Exit::Branch { test, yes, no } => {
                let way = |holds: bool, taken: usize, weight: u32, otherwise: usize| {
                    let sure = Some(Condition { test, holds: !holds });
                    let rest: Departure = self.go(otherwise, sure, block.weight - weight, next);
                    let branch = Some((Line::Branch(Condition { test, holds }, taken), weight));
                    Departure { branch, cost: rest.cost + u64::from(weight), ..rest }
                };
                let ways = [way(true, yes, block.flow(0), no), way(false, no, block.flow(1), yes)];
                ways.into_iter().min_by_key(|way| way.cost).unwrap_or_default()
            }
            Exit::Return(_) | Exit::Unreachable => Departure::default(),
        }
    }

    fn go(
        &self,
        target: usize,
        sure: Option<Condition>,
        weight: u32,
        next: Option<usize>,
    ) -> Departure {
        if Some(target) == next {
            return Departure::default();
        }
        let jump: Line = sure.map_or(Line::Jump(target), |condition| Line::Hop(condition, target));
        let cost = u64::from(3 * weight + jump.size(self.size_of) as u32 * BYTE_COST);
        let again: u64 = self.sizes[target] as u64 * u64::from(BYTE_COST);
        match self.function.blocks[target].exit {
            Exit::Return(_) | Exit::Unreachable if again <= cost => {
                Departure { repeated: Some(target), cost: again, ..Departure::default() }
            }
            _ => Departure { jump: Some((jump, weight)), cost, ..Departure::default() },
        }
    }
}

/// The block's instructions, and its ending if it leaves the function.
fn body(block: &Block) -> impl Iterator<Item = Line> {
    let (code, ending) = match (block.exit, block.instructions.as_slice()) {
        (Exit::Jump(..) | Exit::Branch { .. }, code) => (code, None),
        (_, [code @ .., Instruction { mnemonic: Mnemonic::Jsr(callee, _), .. }]) => {
            (code, Some(Line::TailCall(*callee)))
        }
        (_, code) => (code, Some(Line::Return)),
    };
    code.iter().copied().map(Line::Do).chain(ending)
}

/// Removes unused labels, and the endings that were repeated at every use.
fn drop_unreached(lines: &mut Vec<(Line, u32)>, labels: usize) {
    let mut used = vec![false; labels];
    lines.iter().filter_map(|(line, _)| line.target()).for_each(|target| used[target] = true);
    let mut reached = true;
    lines.retain(|(line, _)| match *line {
        Line::Label(label) => {
            reached |= used[label];
            used[label]
        }
        Line::Hop(..) | Line::Jump(_) | Line::TailCall(_) | Line::Return => {
            std::mem::take(&mut reached)
        }
        _ => reached,
    });
}

fn lengthen(lines: &mut [(Line, u32)], labels: usize, size_of: SizeOf) -> bool {
    let mut addresses: Vec<isize> = vec![0; labels];
    let mut ends: Vec<isize> = Vec::new();
    for (line, _) in lines.iter() {
        ends.push(ends.last().unwrap_or(&0) + line.size(size_of) as isize);
        if let Line::Label(label) = *line {
            addresses[label] = ends[ends.len() - 1];
        }
    }
    let mut grew = false;
    for ((line, _), end) in lines.iter_mut().zip(ends) {
        let is_far = |target: usize| i8::try_from(addresses[target] - end).is_err();
        *line = match *line {
            Line::Branch(condition, target) if is_far(target) => Line::FarBranch(condition, target),
            Line::Hop(_, target) if is_far(target) => Line::Jump(target),
            _ => continue,
        };
        grew = true;
    }
    grew
}
