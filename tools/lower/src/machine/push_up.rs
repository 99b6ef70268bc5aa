//! Moves one of the first instructions of a block onto the one way in that needs it.

use super::flags::commute;
use super::{
    BYTE_COST, Block, Exit, Function, Instruction, Resources, SIGN, cycles_and_bytes, live_before,
};
use crate::symbol::Symbols;

/// An edge into a block.
#[derive(Clone, Copy)]
pub struct Way {
    pub source: usize,
    pub arm: usize,
    /// Whether each of the block's first instructions would only repeat what is so on this edge.
    pub is_ready: [bool; LOOKED_AT],
}

pub const LOOKED_AT: usize = 3;

/// `ways` are all that lead to the block, or none. Gives the instruction if it was moved.
pub fn push_up(
    function: &mut Function,
    index: usize,
    ways: &[Way],
    live_at_end: Resources,
    symbols: &Symbols,
) -> Option<Instruction> {
    let code: &[Instruction] = &function.blocks[index].instructions;
    let (place, Way { source, arm, .. }) = (0..LOOKED_AT.min(code.len())).find_map(|place| {
        let mut needy = ways.iter().filter(|way| !way.is_ready[place]);
        let way: Way = *needy.next().filter(|_| ways.len() > 1 && needy.next().is_none())?;
        let live: Resources = live_before(&code[place + 1..], live_at_end);
        let can_go_first: bool = code[..place].iter().all(|&each| commute(each, code[place]));
        (can_go_first && live & code[place].writes() & SIGN == 0).then_some((place, way))
    })?;
    let first: Instruction = code[place];
    let (flow, all): (u32, u32) =
        (function.blocks[source].flow(arm), function.blocks[index].weight);
    if let Exit::Jump(_, sure) = &mut function.blocks[source].exit {
        *sure = None;
        function.blocks[source].instructions.push(first);
    } else if cycles_and_bytes(first, symbols).0 * all.saturating_sub(flow)
        > 3 * flow + 2 * BYTE_COST
    {
        let (edge, exit) = (function.blocks.len(), Exit::Jump(index, None));
        function.blocks.push(Block {
            instructions: vec![first],
            exit,
            weight: flow,
            yes_weight: 0,
        });
        function.blocks[source].exit.redirect(arm, edge);
    } else {
        return None;
    }
    Some(function.blocks[index].instructions.remove(place))
}
