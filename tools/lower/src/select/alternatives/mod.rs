//! Rewrites that help only sometimes, depending on what the registers are busy with. They work on
//! a function that has its homes, so a variable may be written more than once.

mod recover;
mod reread;

use rustc_hash::FxHashSet;

use crate::bytes::{Function, Liveness, Op, Var};
use crate::symbol::Symbols;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Alternative {
    /// Undo each xor that is stored, instead of holding its operand.
    Recover,
    /// Read a variable from the memory that also has it: in one block, or wherever possible.
    Reread(reread::Fact, Option<usize>),
}

/// Those worth trying, given the variables that the best code so far has to store.
pub fn offers(function: &Function, symbols: &Symbols, stored: &FxHashSet<Var>) -> Vec<Alternative> {
    let (mut offers, mut singly) = (vec![Alternative::Recover], Vec::new());
    for fact in reread::facts(function) {
        let blocks: Vec<usize> = reread::blocks_that_could(function, symbols, fact);
        if !blocks.is_empty() && (function.blocks.len() > 1 || !stored.is_empty()) {
            offers.push(Alternative::Reread(fact, None));
        }
        if blocks.len() > 1 && stored.contains(&fact.var) {
            singly.extend(blocks.into_iter().map(|block| Alternative::Reread(fact, Some(block))));
        }
    }
    [offers, singly].concat()
}

impl Alternative {
    /// Gives nothing if it would change nothing.
    pub fn apply(self, function: &Function, symbols: &Symbols) -> Option<Function> {
        let mut function: Function = function.clone();
        let changed: bool = match self {
            Self::Recover => recover::recover(&mut function, symbols),
            Self::Reread(fact, block) => reread::reread(&mut function, symbols, fact, block),
        };
        changed.then(|| without_unused(function))
    }
}

/// Drops the loads and copies that a rewrite has left with no reader.
fn without_unused(mut function: Function) -> Function {
    let liveness = Liveness::of(&function, &function.graph());
    for (block, at_end) in function.blocks.iter_mut().zip(liveness.at_end) {
        let mut live: FxHashSet<Var> = at_end.into_iter().chain(block.exit.reads()).collect();
        block.instructions.reverse();
        block.instructions.retain(|each| {
            let is_optional = matches!(each.op, Op::Load(_) | Op::Copy) && !each.op.has_effect();
            let is_needed = !is_optional || live.contains(&each.results[0]);
            if is_needed {
                each.writes().for_each(|var| _ = live.remove(&var));
                live.extend(each.reads());
            }
            is_needed
        });
        block.instructions.reverse();
    }
    function
}
