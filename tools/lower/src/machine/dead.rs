//! Removes instructions whose results nothing reads, and changes memory in place where a register
//! only carried a value there and back.

use rustc_hash::FxHashSet;

use super::Mnemonic::{
    Adc, Asl, Dec, Decrement, Inc, IncIfZero, Increment, Jsr, Load, Lsr, Rol, Ror, SetCarry, Store,
};
use super::{CARRY, Cell, Function, Instruction, Mnemonic, Mode, Register, Resources, SIGN};
use crate::bytes::Var;
use crate::symbol::Byte;

pub fn remove_dead(function: &mut Function) {
    let graph = function.graph();
    let (resources, temporaries) =
        (function.live_resources(&graph), function.live_temporaries(&graph));
    for &index in &graph.order {
        let mut rest = std::mem::take(&mut function.blocks[index].instructions);
        let mut live: Resources = resources[index];
        let mut live_temporaries: FxHashSet<Var> =
            temporaries.at_end[index].iter().copied().collect();
        let mut kept: Vec<Instruction> = Vec::new();
        loop {
            change_in_place(&mut rest, live);
            let Some(instruction) = rest.pop() else { break };
            let writes_live_memory = instruction.writes_memory()
                && !matches!(instruction.mode, Mode::Direct(Cell::Temporary(var)) if !live_temporaries.contains(&var));
            let has_effect = instruction.volatile
                || writes_live_memory
                || matches!(instruction.mnemonic, Jsr(..));
            if has_effect || instruction.writes() & live != 0 {
                live = instruction.live_before(live);
                instruction.visit_temporaries(&mut |var, is_write| {
                    if !is_write {
                        live_temporaries.insert(var);
                    } else if matches!(instruction.mnemonic, Store(_)) {
                        live_temporaries.remove(&var);
                    }
                });
                kept.push(instruction);
            }
        }
        kept.reverse();
        function.blocks[index].instructions = kept;
    }
}

/// If `code` ends by loading a byte, changing it and storing it back: how many instructions that
/// takes, the register, the byte, and the instructions between.
fn round_trip(code: &[Instruction]) -> Option<(usize, Register, Mode, &[Instruction])> {
    let (&Instruction { mnemonic: Store(register), mode, volatile: false, .. }, before) =
        code.split_last()?
    else {
        return None;
    };
    let length = before
        .iter()
        .rev()
        .take(3)
        .position(|each| *each == Instruction::new(Load(register), mode))?;
    let can_modify = matches!(mode, Mode::Direct(_) | Mode::Indexed(_, Register::X, _));
    can_modify.then_some((length + 2, register, mode, &before[before.len() - length..]))
}

fn change_in_place(code: &mut Vec<Instruction>, live: Resources) {
    let Some((length, register, mode, middle)) =
        round_trip(code).filter(|trip| live & trip.1.bit() == 0)
    else {
        return;
    };
    let start: usize = code.len() - length;
    let is_add = |each: Instruction, number: u8| {
        (each.mnemonic, each.mode) == (Adc, Mode::Immediate(Byte::Number(number)))
            && live & CARRY == 0
    };
    let adds = |middle: &[Instruction], number: u8| matches!(*middle, [clear, add] if clear.mnemonic == SetCarry(false) && is_add(add, number));
    let mnemonic: Mnemonic = match *middle {
        [only] if only.mnemonic == Increment(register) => Inc,
        [only] if only.mnemonic == Decrement(register) => Dec,
        _ if register != Register::A => return,
        [Instruction { mnemonic: shift @ (Asl | Lsr | Rol | Ror), mode: Mode::Implied, .. }] => {
            shift
        }
        _ if adds(middle, 1) => Inc,
        _ if adds(middle, 0xFF) => Dec,
        [only] if is_add(only, 0) && live & SIGN == 0 => {
            let low_half =
                round_trip(&code[..start]).filter(|low| low.1 == Register::A && adds(low.3, 1));
            if let Some((low_length, _, low, _)) = low_half {
                code.truncate(start - low_length);
                code.extend([Instruction::new(Inc, low), Instruction::new(IncIfZero, mode)]);
            }
            return;
        }
        _ => return,
    };
    code.truncate(start);
    code.push(Instruction::new(mnemonic, mode));
}
