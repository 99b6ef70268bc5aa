//! The instructions that can carry out each node.

use super::moves::{Mover, NOTHING, State, Then};
use super::plan::{Item, Node, Nodes, Task};
use crate::bytes::{Op, Operand, Test};
use crate::machine::Mnemonic::{
    self, Compare, Decrement, IncIfZero, Increment, Load, Move, SetCarry, Store,
};
use crate::machine::Register::{self, A, X, Y};
use crate::machine::{
    ALL_REGISTERS, BYTE_COST, Instruction, Mode, REGISTERS, Resources, SIGN, Usage,
};
use crate::symbol::{Byte, SymbolId};

fn immediate(mnemonic: Mnemonic, number: u8) -> Instruction {
    Instruction::new(mnemonic, Mode::Immediate(Byte::Number(number)))
}

impl<'a> Mover<'a> {
    /// `after` is what will be done once the node is.
    pub fn carry_out(&mut self, state: State, index: usize, after: Nodes, then: Then<'_, 'a>) {
        let node: &Node = &self.plan.nodes[index];
        match node.task {
            Task::Do(Op::Copy) => self.copy(state, node, after, then),
            Task::Do(Op::And) => self.combine(state, node, Mnemonic::And, after, then),
            Task::Do(Op::Or) => self.combine(state, node, Mnemonic::Ora, after, then),
            Task::Do(Op::Xor) => self.combine(state, node, Mnemonic::Eor, after, then),
            Task::Do(Op::Add) => {
                self.step(state, node, after, then);
                self.combine(state, node, Mnemonic::Adc, after, then);
            }
            Task::Do(Op::Sub) => self.combine(state, node, Mnemonic::Sbc, after, then),
            Task::Do(Op::ShiftLeft(count)) => {
                self.shift(state, node, Mnemonic::Asl, count, after, then)
            }
            Task::Do(Op::ShiftRight(count)) => {
                self.shift(state, node, Mnemonic::Lsr, count, after, then)
            }
            Task::Do(Op::RotateLeft) if node.carry == Some(false) => {
                self.shift(state, node, Mnemonic::Asl, 1, after, then)
            }
            Task::Do(Op::RotateRight) if node.carry == Some(false) => {
                self.shift(state, node, Mnemonic::Lsr, 1, after, then)
            }
            Task::Do(Op::RotateLeft) => self.shift(state, node, Mnemonic::Rol, 1, after, then),
            Task::Do(Op::RotateRight) => self.shift(state, node, Mnemonic::Ror, 1, after, then),
            Task::Do(Op::Compare) => {
                self.compare(state, node.operands[0], node.operands[1], then);
                self.compare_reversed(state, index, after, then);
            }
            Task::Do(Op::Load(access)) => self.load(state, index, access.volatile, after, then),
            Task::Do(Op::Store(access)) => self.store(state, index, access.volatile, then),
            Task::Do(Op::Call(callee)) => self.call(state, node, callee, after, then),
            Task::IncrementPair => {
                let state = self.in_place(state, node.operands[0], Mnemonic::Inc);
                let state = self.in_place(state, node.operands[1], IncIfZero);
                then(self, state);
            }
            Task::Do(Op::Barrier | Op::Rare) | Task::Branch(Test::Carry) => then(self, state),
            Task::Branch(_) => self.test(state, node, then),
            Task::Leave => self.arrange(state, in_registers(&node.operands), 0, then),
        }
    }

    /// Fetches `source`, and makes room for a result in the same register.
    fn take_over(
        &mut self,
        state: State,
        register: Register,
        source: Item,
        after: Nodes,
        then: Then<'_, 'a>,
    ) {
        self.fetch(state, register, source, 0, &mut |mover, state| {
            mover.vacate(state, register, 0, after, then)
        });
    }

    fn run(
        &mut self,
        state: State,
        code: &[Instruction],
        register: Register,
        result: Item,
    ) -> State {
        code.iter().fold(state, |state, &instruction| {
            self.produce(state, instruction, register, result, true)
        })
    }

    fn set_carry(&mut self, state: State, node: &Node) -> State {
        node.carry.map_or(state, |carry| self.emit(state, Instruction::implied(SetCarry(carry))))
    }

    fn shares_home(&self, node: &Node) -> bool {
        self.plan.operand(node.operands[0]) == self.plan.operand(node.results[0])
    }

    fn in_place(&mut self, state: State, item: Item, mnemonic: Mnemonic) -> State {
        let state = self.save(state, item);
        self.emit(state, Instruction::new(mnemonic, self.home(item)))
    }

    fn copy(&mut self, state: State, node: &Node, after: Nodes, then: Then<'_, 'a>) {
        let (source, result) = (node.operands[0], node.results[0]);
        if self.plan.operand(source) == Operand::UNDEFINED {
            return then(self, state);
        }
        for register in REGISTERS {
            self.fetch(state, register, source, 0, &mut |mover, state| {
                let stored =
                    mover.emit(state, Instruction::new(Store(register), mover.home(result)));
                then(mover, stored);
                mover.vacate(state, register, 0, after, &mut |mover, state| {
                    let state = mover.set(state, register, result, true);
                    then(mover, state);
                });
            });
        }
    }

    fn combine(
        &mut self,
        state: State,
        node: &Node,
        mnemonic: Mnemonic,
        after: Nodes,
        then: Then<'_, 'a>,
    ) {
        let (left, right) = (node.operands[0], node.operands[1]);
        for (first, second, reversed) in [(left, right, false), (right, left, true)] {
            if reversed && (left == right || self.plan.operand(right).as_var().is_none()) {
                break;
            }
            let state = self.save(state, second);
            self.fetch(state, A, first, 0, &mut |mover, state| {
                mover.operand(state, second, A.bit(), &mut |mover, state, mode| {
                    mover.vacate(state, A, mode.index(), after, &mut |mover, mut state| {
                        let mut mnemonic = mnemonic;
                        // To subtract A from something, add its complement.
                        if reversed && mnemonic == Mnemonic::Sbc {
                            state = mover.emit(state, immediate(Mnemonic::Eor, 0xFF));
                            mnemonic = Mnemonic::Adc;
                        }
                        // Polishing takes a known carry off the constant, and drops its setting.
                        let is_free = state.knows_carry && matches!(mode, Mode::Immediate(_));
                        let set: State = mover.set_carry(state, node);
                        let state = if is_free { State { cost: state.cost, ..set } } else { set };
                        let state = mover.run(
                            state,
                            &[Instruction {
                                leaves_carry: node.leaves_carry,
                                ..Instruction::new(mnemonic, mode)
                            }],
                            A,
                            node.results[0],
                        );
                        then(mover, state);
                    });
                });
            });
        }
    }

    /// Adds a small constant by counting.
    fn step(&mut self, state: State, node: &Node, after: Nodes, then: Then<'_, 'a>) {
        let number = self.plan.operand(node.operands[1]).as_number().map(|number| number as i8);
        let Some(amount @ (-3..=-1 | 1..=3)) =
            number.filter(|_| !node.in_chain && node.carry == Some(false))
        else {
            return;
        };
        for register in [X, Y] {
            let code = [Instruction::implied(if amount > 0 {
                Increment(register)
            } else {
                Decrement(register)
            }); 3];
            self.take_over(state, register, node.operands[0], after, &mut |mover, state| {
                let state = mover.run(
                    state,
                    &code[..amount.unsigned_abs().into()],
                    register,
                    node.results[0],
                );
                then(mover, state);
            });
        }
        if amount.abs() == 1 && self.shares_home(node) {
            let state = self.in_place(
                state,
                node.operands[0],
                if amount > 0 { Mnemonic::Inc } else { Mnemonic::Dec },
            );
            then(self, State { flags_ready: self.plan.tested == Some(node.results[0]), ..state });
        }
    }

    fn shift(
        &mut self,
        state: State,
        node: &Node,
        mnemonic: Mnemonic,
        count: u8,
        after: Nodes,
        then: Then<'_, 'a>,
    ) {
        let leftward = mnemonic == Mnemonic::Asl;
        let mut code = [Instruction::implied(mnemonic); 5];
        let mut length = usize::from(count);
        if count > 5 {
            // The other way round through the carry is shorter.
            length = 10 - length;
            code.fill(Instruction::implied(if leftward { Mnemonic::Ror } else { Mnemonic::Rol }));
            code[length - 1] =
                immediate(Mnemonic::And, if leftward { 0xFF << count } else { 0xFF >> count });
        }
        code[0].leaves_carry = node.leaves_carry.filter(|_| count == 1);
        let state = if node.carry == Some(true) { self.set_carry(state, node) } else { state };
        self.take_over(state, A, node.operands[0], after, &mut |mover, state| {
            let state = mover.run(state, &code[..length], A, node.results[0]);
            then(mover, state);
        });
        if count == 1 && self.shares_home(node) {
            let state = self.in_place(state, node.operands[0], mnemonic);
            then(self, State { flags_ready: self.plan.tested == Some(node.results[0]), ..state });
        }
    }

    fn compare(&mut self, state: State, left: Item, right: Item, then: Then<'_, 'a>) {
        let state = self.save(state, right);
        for register in REGISTERS {
            self.fetch(state, register, left, 0, &mut |mover, state| {
                mover.operand(state, right, register.bit(), &mut |mover, state, mode| {
                    let compare = Instruction::new(Compare(register), mode);
                    if compare.exists(mover.symbols) {
                        let state = mover.emit(state, compare);
                        then(mover, state);
                    }
                });
            });
        }
    }

    /// Tests `a >= b` as `b < a`, or else `b == a`, so that `b` can stay in its register.
    fn compare_reversed(&mut self, state: State, index: usize, after: Nodes, then: Then<'_, 'a>) {
        let nodes: &[Node] = &self.plan.nodes;
        let (left, right) = (nodes[index].operands[0], nodes[index].operands[1]);
        let changes_carry = |node: &Node| matches!(node.task, Task::Do(op) if op.changes_carry());
        let is_for_exit = nodes[nodes.len() - 1].task == Task::Branch(Test::Carry)
            && !nodes[index + 1..].iter().any(changes_carry);
        // Anything after it could change the zero flag.
        let is_last = (after | self.plan.deferred).count_ones() as usize == nodes.len() - 1;
        if is_for_exit && is_last && self.plan.operand(right).as_var().is_some() {
            let cost: u32 = state.cost + self.weight + 2 * BYTE_COST;
            self.compare(State { reversed: true, cost, ..state }, right, left, then);
        }
    }

    fn test(&mut self, state: State, node: &Node, then: Then<'_, 'a>) {
        let Some(value) = self.plan.tested else {
            self.compare(state, node.operands[0], node.operands[1], then);
            return self.compare(state, node.operands[1], node.operands[0], then);
        };
        if state.flags_ready {
            return then(self, state);
        }
        for register in REGISTERS {
            self.fetch(state, register, value, 0, &mut |mover, state| {
                if state.flags_ready {
                    return then(mover, state);
                }
                let compared = mover.emit(state, immediate(Compare(register), 0));
                then(mover, compared);
                // A move sets the same flags in one byte.
                let spare =
                    |to: &Register| register.can_move_to(*to) && state.held[*to as usize] == value;
                if let Some(to) = REGISTERS.into_iter().find(spare) {
                    let moved = mover.emit(state, Instruction::implied(Move(register, to)));
                    then(mover, moved);
                }
            });
        }
    }

    fn load(
        &mut self,
        state: State,
        index: usize,
        volatile: bool,
        after: Nodes,
        then: Then<'_, 'a>,
    ) {
        let result: Item = self.plan.nodes[index].results[0];
        self.address(state, index, 0, &mut |mover, state, mode| {
            for register in REGISTERS {
                let load = Instruction { volatile, ..Instruction::new(Load(register), mode) };
                if load.exists(mover.symbols) {
                    mover.vacate(state, register, mode.index(), after, &mut |mover, state| {
                        let state = mover.run(state, &[load], register, result);
                        then(mover, state);
                    });
                }
            }
        });
    }

    fn store(&mut self, state: State, index: usize, volatile: bool, then: Then<'_, 'a>) {
        let operands: &[Item] = &self.plan.nodes[index].operands;
        for register in REGISTERS {
            self.fetch(state, register, operands[operands.len() - 1], 0, &mut |mover, state| {
                mover.address(state, index, register.bit(), &mut |mover, state, mode| {
                    let store = Instruction { volatile, ..Instruction::new(Store(register), mode) };
                    if store.exists(mover.symbols) {
                        let state = mover.emit(state, store);
                        then(mover, state);
                    }
                });
            });
        }
    }

    fn call(
        &mut self,
        state: State,
        node: &Node,
        callee: SymbolId,
        after: Nodes,
        then: Then<'_, 'a>,
    ) {
        let (reads, results) = ((1 << node.operands.len()) - 1, in_registers(&node.results));
        let clobbers: Resources = self.callees.get(&callee).copied().unwrap_or(ALL_REGISTERS);
        let writes: Resources = clobbers & ALL_REGISTERS | ((1 << node.results.len()) - 1);
        let usage = Usage { reads, writes, flags_result: clobbers & SIGN != 0 };
        self.arrange(state, in_registers(&node.operands), 0, &mut |mover, state| {
            mover.vacate_all(
                state,
                usage.writes,
                reads | usage.writes,
                after,
                &mut |mover, state| {
                    let mut state =
                        mover.emit(state, Instruction::implied(Mnemonic::Jsr(callee, usage)));
                    for register in REGISTERS.into_iter().filter(|it| usage.writes & it.bit() != 0)
                    {
                        let result: Item = results[register as usize];
                        state = mover.set(state, register, result, result != NOTHING);
                    }
                    then(mover, state);
                },
            );
        });
    }

    fn vacate_all(
        &mut self,
        state: State,
        registers: Resources,
        keep: Resources,
        after: Nodes,
        then: Then<'_, 'a>,
    ) {
        let Some(&first) = REGISTERS.get(registers.trailing_zeros() as usize) else {
            return then(self, state);
        };
        self.vacate(state, first, keep, after, &mut |mover, state| {
            mover.vacate_all(state, registers & !first.bit(), keep, after, then)
        });
    }
}

fn in_registers(items: &[Item]) -> [Item; 3] {
    std::array::from_fn(|position| items.get(position).copied().unwrap_or(NOTHING))
}
