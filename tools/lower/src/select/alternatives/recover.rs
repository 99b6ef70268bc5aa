//! After `a ^ b` is stored, gets `a` back by xoring `b` in again, which needs no second register.

use crate::bytes::{Access, Address, Function, Instruction, Op, Operand};
use crate::symbol::Symbols;

pub fn recover(function: &mut Function, symbols: &Symbols) -> bool {
    let uses: Vec<usize> = function.use_counts();
    let mut changed = false;
    for block in 0..function.blocks.len() {
        for store in (0..function.blocks[block].instructions.len()).rev() {
            let code: &[Instruction] = &function.blocks[block].instructions[..=store];
            let Some((load, Operand::Var(held))) = stored_xor(code, symbols) else { continue };
            if uses[held] < 2 {
                continue;
            }
            let (stored, again) = (code[store].operands[0], function.new_var());
            let undo = [
                Instruction::new(Op::Load(load), Vec::new(), vec![again]),
                Instruction::new(Op::Xor, vec![stored, Operand::Var(again)], vec![held]),
            ];
            function.blocks[block].instructions.splice(store + 1..store + 1, undo);
            changed = true;
        }
    }
    changed
}

/// If `code` ends with a load, an xor with that and a store of the result: the load, which would
/// give the same again, and the xor's other operand.
fn stored_xor(code: &[Instruction], symbols: &Symbols) -> Option<(Access, Operand)> {
    let [.., load, xor, store] = code else { return None };
    let (Op::Load(read), Op::Xor, Op::Store(written)) = (load.op, xor.op, store.op) else {
        return None;
    };
    let [loaded, result] = [load, xor].map(|each| Operand::Var(each.results[0]));
    let other: Operand = xor.operands[1 - xor.operands.iter().position(|&it| it == loaded)?];
    // An address that is only a number may be hardware.
    let is_plain = |it: Access| {
        !it.volatile && matches!(it.address, Address::Fixed(at) if at.symbol.is_some())
    };
    let is_intact: bool =
        other != loaded && other != result && !store.op.may_write(read.address, symbols);
    (is_plain(read) && is_plain(written) && is_intact && store.operands == [result])
        .then_some((read, other))
}
