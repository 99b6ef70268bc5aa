//! Changes which index registers a whole function disturbs.

use super::Register::{A, X, Y};
use super::{Cell, Exit, Function, Instruction, Mnemonic, Mode, Register, Resources, live_before};
use crate::symbol::Symbols;

const INDEXES: Resources = 6;

/// Stores each of `registers` first and loads it last, unless it is left alone or holds a result.
pub fn with_saves(original: &Function, registers: Resources) -> Function {
    let mut function: Function = original.clone();
    for register in [X, Y] {
        if registers & original.clobbers() & !results(original) & register.bit() == 0 {
            continue;
        }
        let home = Mode::Direct(Cell::Temporary(function.var_count));
        function.kept[register as usize] = Some(function.var_count);
        function.var_count += 1;
        function.blocks[0]
            .instructions
            .insert(0, Instruction::new(Mnemonic::Store(register), home));
        for block in &mut function.blocks {
            if let Exit::Return(live) = &mut block.exit {
                *live |= register.bit();
                block.instructions.push(Instruction::new(Mnemonic::Load(register), home));
            }
        }
    }
    function
}

/// The same with X for Y and Y for X, if it takes and gives nothing in them and can be written so.
pub fn with_indexes_swapped(original: &Function, symbols: &Symbols) -> Option<Function> {
    let at_end: Resources = original.live_resources(&original.graph())[0];
    let arguments: Resources = live_before(&original.blocks[0].instructions, at_end);
    if (arguments | results(original)) & INDEXES != 0 {
        return None;
    }
    let mut function: Function = original.clone();
    for each in function.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
        *each = swapped(*each).filter(|swapped| swapped.exists(symbols))?;
    }
    Some(function)
}

fn results(function: &Function) -> Resources {
    function.blocks.iter().fold(0, |all, block| match block.exit {
        Exit::Return(live) => all | live,
        _ => all,
    })
}

fn swapped(instruction: Instruction) -> Option<Instruction> {
    use Mnemonic::{Compare, Decrement, Increment, Jsr, Load, Move, Store};
    let other = |register: Register| match register {
        A => A,
        X => Y,
        Y => X,
    };
    let mnemonic: Mnemonic = match instruction.mnemonic {
        Load(register) => Load(other(register)),
        Store(register) => Store(other(register)),
        Move(from, to) => Move(other(from), other(to)),
        Compare(register) => Compare(other(register)),
        Increment(register) => Increment(other(register)),
        Decrement(register) => Decrement(other(register)),
        Jsr(_, usage)
            if usage.reads & INDEXES != 0 || !matches!(usage.writes & INDEXES, 0 | INDEXES) =>
        {
            return None;
        }
        same => same,
    };
    let mode: Mode = match instruction.mode {
        Mode::Indexed(place, register, reach) => Mode::Indexed(place, other(register), reach),
        Mode::Indirect(..) => return None,
        same => same,
    };
    Some(Instruction { mnemonic, mode, ..instruction })
}
