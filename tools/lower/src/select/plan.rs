//! A block as the search sees it: the values, who uses them, and what must come before what.

use rustc_hash::FxHashMap;

use crate::bytes::{Address, Block, Exit, Op, Operand, Test, Var};
use crate::symbol::Symbols;

/// One constant, or one value of a variable.
pub type Item = u32;
/// A set of nodes.
pub type Nodes = u128;
/// Stands for whatever comes after the block, and so is never done.
pub const LATER: Nodes = 1 << 127;

#[derive(PartialEq)]
pub struct Value {
    /// The constant, or the variable whose home it may be stored in.
    pub operand: Operand,
    pub users: Nodes,
    /// The deferred load that gives it.
    pub load: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Do(Op),
    /// The 16-bit increment of two variables.
    IncrementPair,
    Branch(Test),
    /// Puts its operands in A and X, if it has any.
    Leave,
}

#[derive(PartialEq)]
pub struct Node {
    pub task: Task,
    pub operands: Vec<Item>,
    pub results: Vec<Item>,
    /// What the carry must be set to first.
    pub carry: Option<bool>,
    pub leaves_carry: Option<bool>,
    pub in_chain: bool,
    /// Nodes that must be done first. None is a deferred load.
    pub after: Nodes,
    /// Deferred loads whose source it may change.
    pub disturbs: Nodes,
    /// The deferred loads that it reads through, outermost first.
    pub folded: Vec<usize>,
}

/// A *deferred* load takes no step of its own. Its users read the memory directly, and only if
/// something is about to change that memory is the value brought into a register.
#[derive(Default, PartialEq)]
pub struct Plan {
    /// The first are the variables live on entry, in the order of `inputs`.
    pub values: Vec<Value>,
    pub inputs: Vec<Var>,
    pub nodes: Vec<Node>,
    pub deferred: Nodes,
    /// The deferred loads whose source some node may change.
    pub disturbed: Nodes,
    /// The value whose zero and negative flags the exit can use.
    pub tested: Option<Item>,
    /// Whether the block is entered only by a branch on the carry.
    pub knows_carry: bool,
}

pub fn members(mut nodes: Nodes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (nodes != 0).then(|| nodes.trailing_zeros() as usize)?;
        nodes &= nodes - 1;
        Some(lowest)
    })
}

impl Plan {
    pub fn with_inputs(inputs: Vec<Var>) -> Self {
        let values = inputs
            .iter()
            .map(|&var| Value { operand: Operand::Var(var), users: 0, load: None })
            .collect();
        Self { values, inputs, ..Self::default() }
    }

    /// `inputs` is sorted. `is_private` says whether a variable is written once and is no part of a pointer.
    pub fn new(
        block: &Block,
        inputs: Vec<Var>,
        outputs: &[Var],
        is_private: impl Fn(Var) -> bool,
        symbols: &Symbols,
    ) -> Self {
        let mut plan = Self::with_inputs(inputs);
        let mut current: FxHashMap<Operand, Item> =
            plan.values.iter().map(|value| value.operand).zip(0..).collect();
        // For each node, the nodes that make its operands and those that must merely come first.
        let mut needs: Vec<(Nodes, Nodes)> = Vec::new();
        let mut makers: FxHashMap<Item, Nodes> = FxHashMap::default();
        for step in steps(block) {
            let this: Nodes = 1 << plan.nodes.len();
            let (mut data, mut order): (Nodes, Nodes) = (0, 0);
            let mut node = step.node;
            for operand in step.operands {
                let item: Item = *current.entry(operand).or_insert_with(|| plan.add(operand));
                plan.values[item as usize].users |= this;
                data |= makers.get(&item).unwrap_or(&0);
                node.operands.push(item);
            }
            for result in step.results.into_iter().map(Operand::Var) {
                let item = plan.add(result);
                if let Some(old) = current.insert(result, item) {
                    order |=
                        (plan.values[old as usize].users | makers.get(&old).unwrap_or(&0)) & !this;
                }
                makers.insert(item, this);
                node.results.push(item);
            }
            let conflicts = plan
                .nodes
                .iter()
                .enumerate()
                .filter(|(_, earlier)| must_follow(earlier, &node, symbols));
            needs.push((data, conflicts.fold(order, |order, (index, _)| order | 1 << index)));
            plan.nodes.push(node);
        }
        for item in outputs.iter().filter_map(|&var| current.get(&Operand::Var(var))) {
            plan.values[*item as usize].users |= LATER;
        }
        for (index, (data, order)) in needs.into_iter().enumerate() {
            plan.settle_node(index, data, order, &is_private);
        }
        let exit: &Node = &plan.nodes[plan.nodes.len() - 1];
        plan.tested = match (exit.task, exit.operands.as_slice()) {
            (Task::Branch(Test::Negative), &[value]) => Some(value),
            (Task::Branch(Test::Equal), &[value, other])
                if plan.operand(other) == Operand::ZERO =>
            {
                Some(value)
            }
            _ => None,
        };
        plan
    }

    pub fn operand(&self, item: Item) -> Operand {
        self.values[item as usize].operand
    }

    fn add(&mut self, operand: Operand) -> Item {
        self.values.push(Value { operand, users: 0, load: None });
        self.values.len() as Item - 1
    }

    fn settle_node(
        &mut self,
        index: usize,
        data: Nodes,
        order: Nodes,
        is_private: impl Fn(Var) -> bool,
    ) {
        let inherited = members((data | order) & self.deferred)
            .fold(0, |all, load| all | self.nodes[load].after);
        let folded: Vec<usize> = members(data & self.deferred)
            .flat_map(|load| [&[load][..], &self.nodes[load].folded].concat())
            .collect();
        let node = &mut self.nodes[index];
        node.after = (data | order) & !self.deferred | inherited;
        node.disturbs = order & self.deferred;
        node.folded = folded;
        self.disturbed |= node.disturbs;

        let Task::Do(Op::Load(access)) = node.task else { return };
        let item = node.results[0] as usize;
        let Value { operand, users, .. } = self.values[item];
        if access.volatile
            || users == 0
            || users & LATER != 0
            || !operand.as_var().is_some_and(is_private)
        {
            return;
        }
        // A load that needs an index register is only folded into one user that can spare it.
        let can_fold = |user: &Node| {
            !matches!(user.task, Task::Leave | Task::Do(Op::Load(_) | Op::Store(_) | Op::Call(_)))
        };
        if matches!(access.address, Address::Fixed(_))
            || (users.is_power_of_two() && members(users).all(|user| can_fold(&self.nodes[user])))
        {
            self.deferred |= 1 << index;
            self.values[item].load = Some(index);
        }
    }
}

struct Step {
    node: Node,
    operands: Vec<Operand>,
    results: Vec<Var>,
}

impl Step {
    fn new(task: Task, operands: &[Operand], results: &[Var]) -> Self {
        let node = Node {
            task,
            operands: Vec::new(),
            results: Vec::new(),
            carry: None,
            leaves_carry: None,
            in_chain: false,
            after: 0,
            disturbs: 0,
            folded: Vec::new(),
        };
        Self { node, operands: operands.to_vec(), results: results.to_vec() }
    }
}

fn steps(block: &Block) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut rest = block.instructions.as_slice();
    while let [first, others @ ..] = rest {
        rest = others;
        let adds_in_place = |each: &crate::bytes::Instruction, addend: Operand| {
            each.op == Op::Add && each.operands == [Operand::Var(each.results[0]), addend]
        };
        if let [high, others @ ..] = others
            && (adds_in_place(first, Operand::ONE) && first.carry_in == Some(Operand::ZERO))
            && (adds_in_place(high, Operand::ZERO)
                && high.takes_carry()
                && high.carry_out.is_none())
        {
            rest = others;
            steps.push(Step::new(
                Task::IncrementPair,
                &[first.operands[0], high.operands[0]],
                &[first.results[0], high.results[0]],
            ));
            continue;
        }
        let mut step = Step::new(Task::Do(first.op), &first.operands, &first.results);
        step.node.carry = first.carry_in.and_then(Operand::as_number).map(|carry| carry != 0);
        step.node.leaves_carry = first.leaves_carry;
        step.node.in_chain = first.in_chain();
        steps.push(step);
    }
    steps.push(match block.exit {
        Exit::Branch { test: Test::Carry, .. } => Step::new(Task::Branch(Test::Carry), &[], &[]),
        Exit::Branch { test, ref operands, .. } => Step::new(Task::Branch(test), operands, &[]),
        ref exit => Step::new(Task::Leave, exit.operands(), &[]),
    });
    steps
}

fn must_follow(earlier: &Node, later: &Node, symbols: &Symbols) -> bool {
    match (earlier.task, later.task) {
        (_, Task::Branch(_) | Task::Leave) => true,
        (Task::Do(first), Task::Do(second)) => {
            if first.is_beside(second) && earlier.operands[0] == later.operands[0] {
                return false;
            }
            let changes = |writer: Op, other: Op| {
                other.access().is_some_and(|access| writer.may_write(access.address, symbols))
            };
            let share_carry = first.changes_carry()
                && second.changes_carry()
                && (earlier.in_chain || later.in_chain);
            share_carry
                || changes(first, second)
                || changes(second, first)
                || (first.is_fence() && second.is_fence())
        }
        _ => false,
    }
}
