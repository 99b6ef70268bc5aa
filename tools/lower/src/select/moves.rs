//! The ways to get a value into a register, or to name it as an operand. Each method offers every
//! sensible way to a continuation, and the search keeps the best.

use rustc_hash::FxHashMap;

use super::plan::{Item, Nodes, Plan, Task};
use crate::bytes::{Address, Op, Operand};
use crate::machine::{
    BYTE_COST, CARRY, Cell, Instruction, Mnemonic, Mode, REGISTERS, Register, Resources, SIGN,
    cycles_and_bytes,
};
use crate::symbol::{Byte, SymbolId, Symbols};

pub const NOTHING: Item = Item::MAX;

/// The [clobbers](crate::machine::Function::clobbers) of each function lowered so far.
pub type Callees = FxHashMap<SymbolId, Resources>;

/// Where one way through a block has got to.
#[derive(Clone, Copy)]
pub struct State {
    pub done: Nodes,
    pub held: [Item; 3],
    /// The registers whose value is nowhere in memory.
    pub unsaved: Resources,
    /// The registers about to be overwritten, which no longer keep a value safe.
    pub doomed: Resources,
    /// Whether the flags describe the value that the exit tests.
    pub flags_ready: bool,
    /// Whether the exit's comparison was made the other way round, so that a tie needs a second branch.
    pub reversed: bool,
    /// Whether the carry is still what a branch into the block found it to be.
    pub knows_carry: bool,
    pub cost: u32,
    /// The part of `cost` that any order would have paid by now.
    pub unavoidable: u32,
    /// One more than the position in the trail of the last instruction.
    pub trail: u32,
}

impl State {
    pub fn new(held: [Item; 3], unsaved: Resources) -> Self {
        Self {
            done: 0,
            held,
            unsaved,
            doomed: 0,
            flags_ready: false,
            reversed: false,
            knows_carry: false,
            cost: 0,
            unavoidable: 0,
            trail: 0,
        }
    }

    pub fn holders(&self, item: Item) -> Resources {
        u8::from(self.held[0] == item)
            | u8::from(self.held[1] == item) << 1
            | u8::from(self.held[2] == item) << 2
    }
}

pub struct Mover<'a> {
    pub plan: &'a Plan,
    pub symbols: &'a Symbols,
    pub callees: &'a Callees,
    /// What each register should keep if it can, because it must be put back otherwise.
    pub pinned: [Item; 3],
    /// What a cycle costs.
    pub weight: u32,
    /// Every instruction tried, with the one before it. Absent when only the cost is wanted.
    pub trail: Option<Vec<(u32, Instruction)>>,
}

pub type Then<'t, 'a> = &'t mut dyn FnMut(&mut Mover<'a>, State);
pub type ThenWith<'t, 'a> = &'t mut dyn FnMut(&mut Mover<'a>, State, Mode);

impl<'a> Mover<'a> {
    pub fn emit(&mut self, mut state: State, instruction: Instruction) -> State {
        let (cycles, bytes) = cycles_and_bytes(instruction, self.symbols);
        state.cost += cycles * self.weight + bytes * BYTE_COST;
        let written: Resources = instruction.writes();
        state.flags_ready &= written & SIGN == 0;
        state.knows_carry &= written & CARRY == 0;
        if let Some(trail) = &mut self.trail {
            trail.push((state.trail, instruction));
            state.trail = trail.len() as u32;
        }
        state
    }

    pub fn code(&self, state: State) -> Vec<Instruction> {
        let trail: &[(u32, Instruction)] = self.trail.as_deref().unwrap_or_default();
        let entry = |position: u32| position.checked_sub(1).map(|index| trail[index as usize]);
        let mut code: Vec<Instruction> =
            std::iter::successors(entry(state.trail), |last| entry(last.0))
                .map(|each| each.1)
                .collect();
        code.reverse();
        code
    }

    pub fn is_live(&self, item: Item, done: Nodes) -> bool {
        item != NOTHING && self.plan.values[item as usize].users & !done != 0
    }

    /// Notes that `register` now holds `item`.
    pub fn set(&self, mut state: State, register: Register, item: Item, unsaved: bool) -> State {
        state.held[register as usize] = item;
        state.doomed &= !register.bit();
        state.unsaved = state.unsaved & !register.bit() | if unsaved { register.bit() } else { 0 };
        state
    }

    /// Emits an instruction that leaves `item` in `register` and sets the flags by it.
    pub fn produce(
        &mut self,
        state: State,
        instruction: Instruction,
        register: Register,
        item: Item,
        unsaved: bool,
    ) -> State {
        let state = self.emit(state, instruction);
        State {
            flags_ready: self.plan.tested == Some(item),
            ..self.set(state, register, item, unsaved)
        }
    }

    pub fn home(&self, item: Item) -> Mode {
        match self.plan.operand(item) {
            Operand::Var(var) => Mode::Direct(Cell::Temporary(var)),
            Operand::Constant(byte) => Mode::Immediate(byte),
        }
    }

    /// Stores `item` in its home, if only registers have it.
    pub fn save(&mut self, mut state: State, item: Item) -> State {
        let holders: Resources = state.holders(item) & state.unsaved;
        if holders != 0 {
            let register = REGISTERS[holders.trailing_zeros() as usize];
            state = self.emit(state, Instruction::new(Mnemonic::Store(register), self.home(item)));
            state.unsaved &= !holders;
        }
        state
    }

    fn is_precious(&self, state: &State, register: Register, done: Nodes) -> bool {
        let item: Item = state.held[register as usize];
        state.unsaved & register.bit() != 0
            && self.is_live(item, done)
            && state.holders(item) & !state.doomed & !register.bit() == 0
    }

    fn transfer(&mut self, state: State, from: Register, to: Register) -> State {
        let unsaved = state.unsaved & from.bit() != 0;
        self.produce(
            state,
            Instruction::implied(Mnemonic::Move(from, to)),
            to,
            state.held[from as usize],
            unsaved,
        )
    }

    /// Makes it safe to overwrite `register` once `done` is done, without changing `keep`.
    pub fn vacate(
        &mut self,
        mut state: State,
        register: Register,
        keep: Resources,
        done: Nodes,
        then: Then<'_, 'a>,
    ) {
        let is_precious = self.is_precious(&state, register, done);
        state.doomed |= register.bit();
        let item: Item = state.held[register as usize];
        let saved = if is_precious { self.save(state, item) } else { state };
        then(self, saved);
        // A copy is quicker than a second load, which a store to the same place would force.
        let is_worth_a_copy = || {
            state.holders(item) == register.bit()
                && self.is_live(item, done)
                && self.plan.values[item as usize]
                    .load
                    .is_some_and(|load| self.plan.disturbed & 1 << load != 0)
        };
        if !is_precious && !is_worth_a_copy() {
            return;
        }
        for refuge in REGISTERS {
            if register.can_move_to(refuge)
                && (keep | state.doomed) & refuge.bit() == 0
                && !self.is_precious(&state, refuge, done)
            {
                let moved = self.transfer(state, register, refuge);
                then(self, moved);
            }
        }
    }

    /// Gets `item` into `register`, without changing `keep`.
    pub fn fetch(
        &mut self,
        state: State,
        register: Register,
        item: Item,
        keep: Resources,
        then: Then<'_, 'a>,
    ) {
        if state.held[register as usize] == item {
            return then(self, state);
        }
        self.vacate(
            state,
            register,
            keep | state.holders(item),
            state.done,
            &mut |mover, state| {
                if let Some(from) = REGISTERS
                    .into_iter()
                    .find(|from| state.held[*from as usize] == item && from.can_move_to(register))
                {
                    let state = mover.transfer(state, from, register);
                    return then(mover, state);
                }
                mover.operand(state, item, keep | register.bit(), &mut |mover, state, mode| {
                    let load = Instruction::new(Mnemonic::Load(register), mode);
                    if load.exists(mover.symbols) {
                        let state = mover.produce(state, load, register, item, false);
                        then(mover, state);
                    }
                });
            },
        );
    }

    /// Names `item` as a constant or in memory, without changing `keep`.
    pub fn operand(&mut self, state: State, item: Item, keep: Resources, then: ThenWith<'_, 'a>) {
        match self.plan.values[item as usize].load {
            Some(load) if state.done & 1 << load == 0 => self.address(state, load, keep, then),
            _ => {
                let state = self.save(state, item);
                then(self, state, self.home(item));
            }
        }
    }

    /// Sets up the address of a load or store, without changing `keep`.
    pub fn address(
        &mut self,
        mut state: State,
        node: usize,
        keep: Resources,
        then: ThenWith<'_, 'a>,
    ) {
        let node = &self.plan.nodes[node];
        let Task::Do(op @ (Op::Load(access) | Op::Store(access))) = node.task else { return };
        let modes: [Option<Mode>; 2] = match access.address {
            Address::Fixed(place) => return then(self, state, Mode::Direct(Cell::Static(place))),
            Address::Indexed(place, reach) => {
                [Register::X, Register::Y].map(|index| Some(Mode::Indexed(place, index, reach)))
            }
            Address::Pointer => {
                state = self.save(state, node.operands[1]);
                state = self.save(state, node.operands[2]);
                // `sta (zp),y` reads its target first, which upsets hardware registers.
                let is_bare = self.plan.operand(node.operands[0]) == Operand::ZERO;
                let index = if access.volatile && op == Op::Store(access) && is_bare {
                    Register::X
                } else {
                    Register::Y
                };
                let [low, high] =
                    [1, 2].map(|half| self.plan.operand(node.operands[half]).as_var());
                [low.zip(high).map(|(low, high)| Mode::Indirect(low, high, index)), None]
            }
        };
        for mode in modes.into_iter().flatten() {
            let index = REGISTERS[mode.index().trailing_zeros() as usize];
            if keep & index.bit() == 0 || state.held[index as usize] == node.operands[0] {
                self.fetch(state, index, node.operands[0], keep, &mut |mover, state| {
                    then(mover, state, mode)
                });
            }
        }
    }

    /// Gets each of `wanted` into its register, trying every order.
    pub fn arrange(
        &mut self,
        state: State,
        wanted: [Item; 3],
        keep: Resources,
        then: Then<'_, 'a>,
    ) {
        let matters = |item: Item| {
            item != NOTHING && self.plan.operand(item) != Operand::Constant(Byte::Undefined)
        };
        let open = REGISTERS
            .map(|register| matters(wanted[register as usize]) && keep & register.bit() == 0);
        if open == [false; 3] {
            return then(self, state);
        }
        let settled = REGISTERS.into_iter().find(|&each| {
            open[each as usize] && state.held[each as usize] == wanted[each as usize]
        });
        for register in REGISTERS
            .into_iter()
            .filter(|&each| open[each as usize] && settled.is_none_or(|first| first == each))
        {
            self.fetch(state, register, wanted[register as usize], keep, &mut |mover, state| {
                mover.arrange(state, wanted, keep | register.bit(), then);
            });
        }
    }
}
