//! Makes the zero and negative flags describe the byte that a function returns.

use super::Mnemonic::{Compare, Jsr, Move, Store};
use super::Register::{A, Y};
use super::{Cell, Exit, Function, Instruction, Mode, SIGN};
use crate::symbol::Byte;

/// Whether a function's flags must describe its result, and if so what it may use for that.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Flagging {
    #[default]
    Off,
    KeepingY,
    WithY,
}

fn test() -> Instruction {
    Instruction::new(Compare(A), Mode::Immediate(Byte::Number(0)))
}

/// Ends each way out with a test, which later passes drop where the flags are right already.
pub fn test_results(function: &mut Function) {
    if function.flagging == Flagging::Off {
        return;
    }
    for index in 0..function.blocks.len() {
        // An ending this short is hardly longer than the jump to it, and each copy may need no test.
        if let Exit::Jump(target, _) = function.blocks[index].exit
            && !skips_to(function, index, target)
            && let ending = function.blocks[target].clone()
            && matches!((ending.exit, ending.instructions.len()), (Exit::Return(_), ..=2))
        {
            function.blocks[index].instructions.extend(ending.instructions);
            function.blocks[index].exit = ending.exit;
        }
    }
    for block in &mut function.blocks {
        if let Exit::Return(live) = &mut block.exit {
            *live |= SIGN;
            load_result_last(&mut block.instructions);
            block.instructions.push(test());
        }
    }
}

/// Whether a branch leads round `block` to `target`, so that `block` can run on into it with no jump.
fn skips_to(function: &Function, block: usize, target: usize) -> bool {
    function.blocks.iter().any(|other| {
        matches!(other.exit, Exit::Branch { yes, no, .. } if [yes, no] == [block, target] || [no, yes] == [block, target])
    })
}

/// Moves what would spoil the flags ahead of the last write to A.
fn load_result_last(code: &mut [Instruction]) {
    let Some(mut load) = code.iter().rposition(|each| each.writes() & A.bit() != 0) else { return };
    for position in load + 1..code.len() {
        let spoiler: Instruction = code[position];
        // A store of an index register may have to go ahead of its reload.
        let is_in_the_way: bool = spoiler.writes() & SIGN != 0 || spoiler.mnemonic != Store(A);
        if is_in_the_way && code[load..position].iter().all(|&each| commute(each, spoiler)) {
            code[load..=position].rotate_right(1);
            load += 1;
        }
    }
}

/// Whether their order matters only to the zero and negative flags.
pub(super) fn commute(one: Instruction, other: Instruction) -> bool {
    let is_apart = |writer: Instruction, user: Instruction| {
        let shares_memory: bool = match (writer.mode, user.mode) {
            (_, Mode::Implied | Mode::Immediate(_)) => false,
            (_, Mode::Indirect(..)) | (Mode::Indirect(..), _) => true,
            (Mode::Direct(_), Mode::Direct(_)) => writer.mode == user.mode,
            (Mode::Direct(Cell::Temporary(_)), _) | (_, Mode::Direct(Cell::Temporary(_))) => false,
            _ => true,
        };
        let is_fence: bool =
            writer.volatile || matches!(writer.mnemonic, Jsr(..)) || writer.reads() & SIGN != 0;
        !is_fence
            && writer.writes() & !SIGN & (user.reads() | user.writes()) == 0
            && !(writer.writes_memory() && shares_memory)
    };
    is_apart(one, other) && is_apart(other, one)
}

/// `tay` is a byte shorter than the tests that are left.
pub fn shorten_tests(function: &mut Function) {
    for block in function.blocks.iter_mut().filter(|_| function.flagging == Flagging::WithY) {
        if let (Exit::Return(_), Some(last)) = (block.exit, block.instructions.last_mut())
            && *last == test()
        {
            *last = Instruction::implied(Move(A, Y));
        }
    }
}
