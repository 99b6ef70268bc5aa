//! Drops or shortens the instructions and branches that would only say again what is known.

use super::Mnemonic::{Adc, Compare, Decrement, Increment, Load, Move, SetCarry, Store};
use super::knowledge::{Flags, Knowledge, Value};
use super::push_up::{Way, push_up};
use super::{
    Block, CARRY, Cell, Condition, Exit, Function, Instruction, Mode, REGISTERS, Register,
    Resources, SIGN,
};
use crate::graph::Graph;
use crate::symbol::{Byte, Symbols};

/// Past this, nothing is taken to be known at the start of a cycle.
const MOST_ROUNDS: usize = 8;

pub fn use_known_values(function: &mut Function, symbols: &Symbols) {
    let graph = function.graph();
    let live_at_end = function.live_resources(&graph);
    let mut arriving: Vec<Option<Knowledge>> = known_round_cycles(function, &graph, symbols);
    let mut ways: Vec<Vec<Way>> = vec![Vec::new(); function.blocks.len()];
    for &index in &graph.order {
        let Some(mut known) = arriving[index].take() else { continue };
        if let Some(moved) = push_up(function, index, &ways[index], live_at_end[index], symbols) {
            known.apply(moved, symbols);
            // The ways that skip it do not get its flags.
            known.flags = Flags::default();
        }
        let block: &mut Block = &mut function.blocks[index];
        known.rewrite(&mut block.instructions, live_at_end[index], symbols);
        if let Exit::Branch { test, yes, no } = block.exit
            && let Some(holds) = known.answer(test)
        {
            block.exit = Exit::Jump(if holds { yes } else { no }, None);
        }
        if let Exit::Jump(_, sure) = &mut block.exit {
            *sure = known.sure_condition();
        }
        for (arm, (target, known)) in ways_on(block.exit, known).enumerate() {
            let target: usize = skip_branches(function, &graph, (index, arm), target, &known);
            if !graph.starts_cycle(target) {
                let code: &[Instruction] = &function.blocks[target].instructions;
                let is_ready = std::array::from_fn(|place: usize| {
                    code.get(place).is_some_and(|&each| known.repeats(each, symbols))
                });
                ways[target].push(Way { source: index, arm, is_ready });
                arrive(&mut arriving[target], known);
            }
        }
    }
}

/// For the entry and the start of each cycle, what holds however often the cycle has run. The flags
/// are left out, because the instructions that set them may yet be dropped.
fn known_round_cycles(
    function: &Function,
    graph: &Graph,
    symbols: &Symbols,
) -> Vec<Option<Knowledge>> {
    let mut starts: Vec<Option<Knowledge>> = vec![None; function.blocks.len()];
    starts[0] = Some(Knowledge::default());
    let Some(last) = graph.order.iter().rposition(|&index| {
        graph.successors[index].iter().any(|&next| graph.goes_back(index, next))
    }) else {
        return starts;
    };
    for _ in 0..MOST_ROUNDS {
        let (mut arriving, mut changed) = (starts.clone(), false);
        for &index in &graph.order[..=last] {
            let mut known: Knowledge = arriving[index].take().unwrap_or_default();
            if graph.starts_cycle(index) {
                known.flags = Flags::default();
                known = known.shared_with(&known);
                starts[index] = Some(known.clone());
            }
            let block: &Block = &function.blocks[index];
            block.instructions.iter().for_each(|&each| known.apply(each, symbols));
            for (target, known) in ways_on(block.exit, known) {
                if graph.goes_back(index, target) {
                    let before: Option<Knowledge> = starts[target].clone();
                    arrive(&mut starts[target], known);
                    changed |= starts[target] != before;
                } else {
                    arrive(&mut arriving[target], known);
                }
            }
        }
        if !changed {
            return starts;
        }
    }
    starts.into_iter().map(|known| known.map(|_| Knowledge::default())).collect()
}

fn arrive(so_far: &mut Option<Knowledge>, known: Knowledge) {
    *so_far = Some(match so_far {
        Some(earlier) => earlier.shared_with(&known),
        None => known,
    });
}

/// Each target, with what is known on the way there.
fn ways_on(exit: Exit, known: Knowledge) -> impl Iterator<Item = (usize, Knowledge)> {
    let ways = match exit {
        Exit::Jump(target, _) => [Some((target, known)), None],
        Exit::Branch { test, yes, no } => [
            Some((yes, known.clone().given(Condition { test, holds: true }))),
            Some((no, known.given(Condition { test, holds: false }))),
        ],
        Exit::Return(_) | Exit::Unreachable => [None, None],
    };
    ways.into_iter().flatten()
}

/// Sends one arm of a block past the bare branches that `known` decides, and gives where it now goes.
fn skip_branches(
    function: &mut Function,
    graph: &Graph,
    (source, arm): (usize, usize),
    mut target: usize,
    known: &Knowledge,
) -> usize {
    let flow: u32 = function.blocks[source].flow(arm);
    while !graph.starts_cycle(target)
        && let skipped = &mut function.blocks[target]
        && let (Exit::Branch { test, yes, no }, []) = (skipped.exit, &skipped.instructions[..])
        && let Some(holds) = known.answer(test)
    {
        skipped.weight = skipped.weight.saturating_sub(flow).max(1);
        skipped.yes_weight = skipped.yes_weight.saturating_sub(if holds { flow } else { 0 });
        target = if holds { yes } else { no };
    }
    function.blocks[source].exit.redirect(arm, target);
    target
}

impl Knowledge {
    fn rewrite(&mut self, code: &mut Vec<Instruction>, live_at_end: Resources, symbols: &Symbols) {
        let mut live_after: Vec<Resources> = vec![live_at_end; code.len()];
        for (position, next) in code.iter().enumerate().skip(1).rev() {
            live_after[position - 1] = next.live_before(live_after[position]);
        }
        let mut rest = std::mem::take(code).into_iter().zip(live_after).peekable();
        while let Some((instruction, live)) = rest.next() {
            if rest.peek_mut().is_some_and(|(next, _)| self.absorbs_carry(instruction, next)) {
                continue;
            }
            if let Some(improved) = self.improve(instruction, live, symbols) {
                self.apply(improved, symbols);
                code.push(improved);
            }
        }
    }

    /// Whether `instruction` would change nothing but the zero and negative flags.
    fn repeats(&self, instruction: Instruction, symbols: &Symbols) -> bool {
        !matches!(instruction.mnemonic, Compare(_))
            && self.improve(instruction, CARRY, symbols).is_none()
    }

    /// Adjusts the constant of `next` to suit the carry as it is, if `setter` would flip it.
    fn absorbs_carry(&self, setter: Instruction, next: &mut Instruction) -> bool {
        let (SetCarry(wanted), Adc, Mode::Immediate(Byte::Number(number))) =
            (setter.mnemonic, next.mnemonic, &mut next.mode)
        else {
            return false;
        };
        let adjusted = number
            .checked_add_signed(if wanted { 1 } else { -1 })
            .filter(|_| self.flags.carry == Some(!wanted));
        adjusted.inspect(|&adjusted| *number = adjusted).is_some()
    }

    /// What to do instead of `instruction`, given what is `live` after it.
    fn improve(
        &self,
        mut instruction: Instruction,
        live: Resources,
        symbols: &Symbols,
    ) -> Option<Instruction> {
        if instruction.volatile {
            return Some(instruction);
        }
        let held = |register: Register| Some(self.registers[register as usize]);
        let operand: Option<Value> = self.value_at(instruction.mode);
        let is_there = |register: Register, value: Option<Value>| {
            value.is_some()
                && held(register) == value
                && (live & SIGN == 0 || self.flags.sign == value)
        };
        let repeats_sign = |register: Register| {
            let is_with_zero = operand.and_then(Value::number) == Some(0);
            is_with_zero && live & CARRY == 0 && self.flags.sign == held(register)
        };
        match instruction.mnemonic {
            SetCarry(carry) if self.flags.carry == Some(carry) => return None,
            Store(register) if operand.is_some() && held(register) == operand => return None,
            Move(from, to) if is_there(to, held(from)) => return None,
            Load(register) if is_there(register, operand) => return None,
            Compare(register) if repeats_sign(register) => return None,
            Compare(_) if self.flags.compared == Some(instruction) => return None,
            Load(to) if operand.is_some() => {
                if let Some(from) = REGISTERS
                    .into_iter()
                    .find(|&from| from.can_move_to(to) && held(from) == operand)
                {
                    return Some(Instruction::implied(Move(from, to)));
                }
                let numbers = operand.and_then(Value::number).zip(held(to).and_then(Value::number));
                match numbers
                    .filter(|_| to != Register::A)
                    .map(|(wanted, present)| wanted.wrapping_sub(present))
                {
                    Some(1) => return Some(Instruction::implied(Increment(to))),
                    Some(0xFF) => return Some(Instruction::implied(Decrement(to))),
                    _ => {}
                }
            }
            _ => {}
        }
        // Reading the original instead of a copy may leave the copy unused.
        if let (Mode::Direct(Cell::Temporary(_)), Some(value), false) =
            (instruction.mode, operand, instruction.writes_memory())
        {
            let in_zero_page =
                |cell: Cell| matches!(cell, Cell::Static(place) if symbols.in_zero_page(place));
            match (value, self.cells.iter().find(|known| known.1 == value && in_zero_page(known.0)))
            {
                (Value::Constant(byte), _) => instruction.mode = Mode::Immediate(byte),
                (_, Some(&(cell, _))) => instruction.mode = Mode::Direct(cell),
                _ => {}
            }
        }
        Some(instruction)
    }
}
