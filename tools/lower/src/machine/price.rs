//! Puts one figure on a function's speed and size, so that two versions can be compared.

use rustc_hash::FxHashSet;

use super::layout::lay_out;
use super::{Function, Instruction, PASSES};
use crate::bytes::Var;
use crate::symbol::Symbols;

pub struct Price {
    pub cost: u64,
    /// The variables that could not stay in registers.
    pub temporaries: FxHashSet<Var>,
}

/// Cycles and bytes, taking temporaries to be in the zero page.
#[inline]
pub fn cycles_and_bytes(instruction: Instruction, symbols: &Symbols) -> (u32, u32) {
    instruction.price(instruction.place().is_none_or(|place| symbols.in_zero_page(place)))
}

/// The price that `function` will have once it is polished and laid out.
pub fn price(function: &Function, symbols: &Symbols) -> Price {
    let mut function: Function = function.clone();
    PASSES.iter().for_each(|(_, run)| run(&mut function, symbols));
    let size_of = |instruction: Instruction| cycles_and_bytes(instruction, symbols).1 as usize;
    let cost: u64 = lay_out(&function, &size_of).cost;
    let mut price = Price { cost, temporaries: FxHashSet::default() };
    for block in function.graph().order.into_iter().map(|index| &function.blocks[index]) {
        for &instruction in &block.instructions {
            instruction.visit_temporaries(&mut |var, _| price.temporaries.extend([var]));
            price.cost += u64::from(block.weight * cycles_and_bytes(instruction, symbols).0);
        }
    }
    price
}
