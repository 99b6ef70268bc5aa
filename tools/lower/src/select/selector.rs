//! One attempt at a function: prices its blocks and edges for given entries, and writes its code.

use std::rc::Rc;

use super::holding::Holding;
use super::keeping::Kept;
use super::memo::{Memo, Outcome, Outcomes, Searched};
use super::moves::Callees;
use super::moves::{Mover, NOTHING, State};
use super::plan::{Item, LATER, Plan};
use super::search::Effort;
use super::weights::Weights;
use crate::bytes::{self, Liveness, Var};
use crate::graph::Graph;
use crate::machine::Flagging;
use crate::machine::{self, BYTE_COST, Exit, Instruction, REGISTERS, Resources, cycles_and_bytes};
use crate::symbol::Symbols;

/// One way out of a block: which of the search's results, and the registers stored before the branch.
#[derive(Clone, Copy)]
pub struct Ending {
    pub cost: u64,
    outcome: usize,
    stored: Resources,
}

/// What holds for every attempt at one function.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub symbols: &'a Symbols,
    pub callees: &'a Callees,
    pub kept: Kept,
    pub flagging: Flagging,
    pub effort: Effort,
}

pub struct Selector<'a> {
    pub function: &'a bytes::Function,
    pub setting: Setting<'a>,
    pub graph: Graph,
    pub weights: Weights,
    pub blocks: Vec<Rc<Searched>>,
    pub entries: Vec<Holding>,
    memo: &'a mut Memo,
    /// Nodes searched so far.
    pub work: usize,
}

fn cost(cycles: u32, bytes: u32, weight: u32) -> u64 {
    u64::from(cycles * weight + bytes * BYTE_COST)
}

impl<'a> Selector<'a> {
    pub fn new(function: &'a bytes::Function, setting: Setting<'a>, memo: &'a mut Memo) -> Self {
        let graph = function.graph();
        let liveness = Liveness::of(function, &graph);
        let weights = Weights::new(function, &graph, &liveness);
        let mut claims: Vec<usize> = vec![0; function.var_count];
        let results = function
            .blocks
            .iter()
            .flat_map(|block| &block.instructions)
            .flat_map(|each| &each.results);
        let halves = function.pointers.iter().flat_map(|(low, high)| [low, high]);
        results
            .chain(halves)
            .chain(&function.blocks[0].parameters)
            .for_each(|&var| claims[var] += 1);
        let version = |(index, block): (usize, &bytes::Block)| {
            let mut inputs: Vec<Var> =
                [liveness.at_start[index].as_slice(), &block.parameters].concat();
            inputs.sort_unstable();
            let (outputs, is_private) = (&liveness.at_end[index], |var: Var| claims[var] == 1);
            let mut plan = Plan::new(block, inputs, outputs, is_private, setting.symbols);
            plan.knows_carry = matches!(graph.predecessors[index][..], [from]
                if matches!(function.blocks[from].exit, bytes::Exit::Branch { test: bytes::Test::Carry, .. }));
            memo.version(index, plan, weights.blocks[index])
        };
        let blocks: Vec<Rc<Searched>> = function.blocks.iter().enumerate().map(version).collect();
        let entries = vec![Holding::default(); blocks.len()];
        Self { function, setting, graph, weights, blocks, entries, memo, work: 0 }
    }

    pub fn is_live_into(&self, block: usize, var: Var) -> bool {
        self.blocks[block].plan.inputs.binary_search(&var).is_ok()
    }

    fn search(&self, block: usize, with_code: bool) -> (Mover<'_>, Vec<State>) {
        let (Searched { plan, weight, .. }, entry) = (&*self.blocks[block], self.entries[block]);
        let Setting { symbols, callees, kept, effort, .. } = self.setting;
        let held: [Item; 3] = entry.items(plan);
        let pinned =
            std::array::from_fn(|at| if entry.vars[at] == kept[at] { held[at] } else { NOTHING });
        let trail = with_code.then(Vec::new);
        let mut mover = Mover { plan, symbols, callees, pinned, weight: *weight, trail };
        let states = mover.search(
            State { knows_carry: plan.knows_carry, ..State::new(held, entry.unsaved) },
            effort,
        );
        (mover, states)
    }

    /// From the block's present entry.
    pub fn outcomes(&mut self, block: usize) -> Outcomes {
        let (Searched { plan, outcomes, .. }, entry) = (&*self.blocks[block], self.entries[block]);
        if let Some(known) = outcomes.borrow().get(&entry) {
            return known.clone();
        }
        let var = |item: Item| (item != NOTHING).then(|| plan.operand(item).as_var()).flatten();
        let outcome = |&State { held, unsaved, cost, reversed, .. }: &State| Outcome {
            holding: Holding { vars: held.map(var), unsaved },
            cost,
            reversed,
        };
        let found: Outcomes = self.search(block, false).1.iter().map(outcome).collect();
        outcomes.borrow_mut().insert(entry, found.clone());
        self.work += plan.nodes.len();
        found
    }

    fn code(&self, block: usize, outcome: usize) -> Vec<Instruction> {
        let find = || {
            let (mover, states) = self.search(block, true);
            mover.code(states[outcome])
        };
        let mut known = self.blocks[block].code.borrow_mut();
        known.entry((self.entries[block], outcome)).or_insert_with(find).clone()
    }

    /// The code that turns one holding into another.
    fn shuffle(&self, from: Holding, to: Holding) -> Vec<Instruction> {
        let Setting { symbols, callees, .. } = self.setting;
        let mut vars: Vec<Var> = from.vars.into_iter().chain(to.vars).flatten().collect();
        vars.sort_unstable();
        vars.dedup();
        let mut plan = Plan::with_inputs(vars);
        plan.values.iter_mut().for_each(|value| value.users = LATER);
        let (pinned, trail) = ([NOTHING; 3], Some(Vec::new()));
        let mut mover = Mover { plan: &plan, symbols, callees, pinned, weight: BYTE_COST, trail };
        let mut best = State::new(from.items(&plan), from.unsaved);
        for register in
            REGISTERS.into_iter().filter(|register| from.to_save(to) & register.bit() != 0)
        {
            best = mover.save(best, best.held[register as usize]);
        }
        let start = std::mem::replace(&mut best.cost, u32::MAX);
        mover.arrange(State { cost: start, ..best }, to.items(&plan), 0, &mut |_, state| {
            if state.cost < best.cost {
                best = state;
            }
        });
        mover.code(best)
    }

    /// The cycles and bytes of that code.
    fn shuffle_price(&mut self, from: Holding, to: Holding) -> (u32, u32) {
        let shape: u32 = from.shape_to(to);
        if let Some(&known) = self.memo.shuffles.get(&shape) {
            return known;
        }
        let prices = self
            .shuffle(from, to)
            .into_iter()
            .map(|each| cycles_and_bytes(each, self.setting.symbols));
        let price = prices.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
        self.memo.shuffles.insert(shape, price);
        price
    }

    /// The part of `holding` that matters to `block`.
    fn entering(&self, holding: Holding, block: usize) -> Holding {
        holding.retain(|var| self.is_live_into(block, var))
    }

    /// The cheapest way through a block, given its entry and those of its successors.
    pub fn best_ending(&mut self, block: usize) -> Ending {
        let mut best = Ending { cost: u64::MAX, outcome: 0, stored: 0 };
        for (outcome, &Outcome { holding, cost: inside, .. }) in
            self.outcomes(block).iter().enumerate()
        {
            if u64::from(inside) >= best.cost {
                continue;
            }
            let targets: usize = self.graph.successors[block].len();
            let mut edges = [(Holding::default(), 0); 2];
            for (edge, &next) in edges.iter_mut().zip(&self.graph.successors[block]) {
                *edge = (self.entering(holding, next), next);
            }
            let choices: [Resources; 3] = if targets == 2 {
                let [yes, no] = edges.map(|(left, next)| left.to_save(self.entries[next]));
                [0, yes & no, yes | no]
            } else {
                [0; 3]
            };
            for &stored in choices.chunk_by(u8::eq).map(|same| &same[0]) {
                let stores = holding.stores(stored).count() as u32;
                let mut total: u64 =
                    u64::from(inside) + cost(3 * stores, 2 * stores, self.weights.blocks[block]);
                for (position, &(left, next)) in edges[..targets].iter().enumerate() {
                    if total >= best.cost {
                        break;
                    }
                    let weight: u32 = self.weights.edges[block][position];
                    let left = Holding { unsaved: left.unsaved & !stored, ..left };
                    let (cycles, bytes) = self.shuffle_price(left, self.entries[next]);
                    total += cost(cycles, bytes, weight);
                    // Code on an edge into a join usually needs a jump of its own.
                    if bytes > 0 && targets > 1 && self.graph.predecessors[next].len() > 1 {
                        total += cost(2, 2, weight);
                    }
                }
                if total < best.cost {
                    best = Ending { cost: total, outcome, stored };
                }
            }
        }
        best
    }

    pub fn write(&mut self) -> machine::Function {
        let function = self.function;
        let (mut blocks, mut edges): (Vec<machine::Block>, Vec<machine::Block>) =
            (Vec::new(), Vec::new());
        for (index, block) in function.blocks.iter().enumerate() {
            let Ending { outcome, stored, .. } = self.best_ending(index);
            let Outcome { holding, reversed, .. } = self.outcomes(index)[outcome];
            let mut instructions: Vec<Instruction> = self.code(index, outcome);
            instructions.extend(holding.stores(stored));
            let mut edge = |position: usize, next: usize| {
                let left = Holding { unsaved: holding.unsaved & !stored, ..holding };
                let instructions = self.shuffle(self.entering(left, next), self.entries[next]);
                let weight: u32 =
                    self.weights.edges[index][position].max(self.weights.blocks[next].min(1));
                edges.push(machine::Block {
                    instructions,
                    exit: Exit::Jump(next, None),
                    weight,
                    yes_weight: 0,
                });
                function.blocks.len() + edges.len() - 1
            };
            let mut exit = match block.exit {
                bytes::Exit::Jump(next, _) => Exit::Jump(edge(0, next), None),
                bytes::Exit::Branch { test, yes, no, .. } => {
                    Exit::Branch { test, yes: edge(0, yes), no: edge(1, no) }
                }
                bytes::Exit::Return(ref results) => {
                    let is_given = |&at: &usize| results[at] != bytes::Operand::UNDEFINED;
                    Exit::Return((0..results.len()).filter(is_given).map(|at| 1 << at).sum())
                }
                bytes::Exit::Unreachable => Exit::Unreachable,
            };
            let weight: u32 = self.weights.blocks[index];
            let mut yes_weight: u32 = self.weights.edges[index].first().copied().unwrap_or(0);
            if let (Exit::Branch { yes, no, .. }, true) = (exit, reversed) {
                let ties: u32 = yes_weight / 4;
                yes_weight = weight - yes_weight + ties;
                let tie = Exit::Branch { test: bytes::Test::Equal, yes, no };
                exit = Exit::Branch {
                    test: bytes::Test::Carry,
                    yes: function.blocks.len() + edges.len(),
                    no: yes,
                };
                edges.push(machine::Block {
                    instructions: Vec::new(),
                    exit: tie,
                    weight: yes_weight,
                    yes_weight: ties,
                });
            }
            blocks.push(machine::Block { instructions, exit, weight, yes_weight });
        }
        blocks.extend(edges);
        machine::Function {
            blocks,
            var_count: function.var_count,
            pointers: function.pointers.clone(),
            kept: self.setting.kept,
            flagging: self.setting.flagging,
        }
    }
}
