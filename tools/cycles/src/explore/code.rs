//! A routine's instructions, and which can follow which.

use std::collections::{BTreeMap, BTreeSet};

use crate::opcode::{Instruction, Mode, Op, Opcode};
use crate::{Called, Error, Image};

/// The instructions that can be reached from `entry`, in order of address.
pub fn reachable(
    image: &Image,
    called: Option<Called>,
    entry: u16,
) -> Result<Vec<(u16, Instruction)>, Error> {
    let mut found = BTreeMap::new();
    let mut waiting = vec![entry];
    while let Some(address) = waiting.pop() {
        // What follows a branch that is always taken need not be code, so only running it is wrong.
        let stand_in = called.and_then(|called| stand_in(called, address));
        let Some(mut instruction) = stand_in.or(Instruction::at(image, address).ok()) else {
            continue;
        };
        // A call that is not counted becomes a load of any byte. Its `rts` would join its callers.
        let Instruction { opcode, operand, .. } = &mut instruction;
        let is_draw: bool = called.is_some_and(|called| called.entry == *operand);
        if opcode.op == Op::Jsr && image.uncounted.contains(operand) && !is_draw {
            (opcode.op, opcode.mode) = (Op::Lda, Mode::Implied);
        }
        if image.sure_branches.contains(&address) {
            opcode.op = Op::Jmp;
        }
        if instruction.opcode.mode != Mode::Indirect && found.insert(address, instruction).is_none()
        {
            waiting.extend(targets(&instruction));
        }
    }
    Instruction::at(image, entry)?;
    Ok(found.into_iter().collect())
}

/// Takes the place of a generator's own code.
fn stand_in(Called { entry, cycles, .. }: Called, address: u16) -> Option<Instruction> {
    let (op, cycles) =
        *[(Called::DRAW, cycles), (Op::Rts, 0)].get(usize::from(address.checked_sub(entry)?))?;
    let opcode =
        Opcode { code: 0, op, mode: Mode::Implied, bytes: 1, cycles, pays_for_crossing: false };
    Some(Instruction { opcode, operand: Called::COMING, next: address + 1 })
}

fn targets(instruction: &Instruction) -> impl Iterator<Item = u16> + use<> {
    let Instruction { opcode, operand, next } = *instruction;
    let jumps = opcode.mode == Mode::Relative || matches!(opcode.op, Op::Jmp | Op::Jsr);
    let goes_on = !matches!(opcode.op, Op::Jmp | Op::Rts);
    jumps.then_some(operand).into_iter().chain(goes_on.then_some(next))
}

/// For each instruction, the places in `code` of those that can run next.
pub fn successors(code: &[(u16, Instruction)]) -> Vec<Vec<usize>> {
    let place = |address: u16| code.binary_search_by_key(&address, |entry| entry.0).ok();
    let mut all: Vec<Vec<usize>> =
        code.iter().map(|entry| targets(&entry.1).filter_map(place).collect()).collect();
    for (at, (_, call)) in code.iter().enumerate().filter(|it| it.1.1.opcode.op == Op::Jsr) {
        all[at] = place(call.operand).into_iter().collect();
        // Each `rts` of the callee leads back here. Its own calls are stepped over.
        let (mut waiting, mut seen) = (all[at].clone(), BTreeSet::new());
        while let Some(inner) = waiting.pop() {
            let instruction = &code[inner].1;
            match instruction.opcode.op {
                _ if !seen.insert(inner) => {}
                Op::Rts => all[inner].extend(place(call.next)),
                Op::Jsr => waiting.extend(place(instruction.next)),
                _ => waiting.extend(targets(instruction).filter_map(place)),
            }
        }
    }
    all
}
