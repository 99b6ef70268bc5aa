//! Decides what the registers hold on entry to each block: first whatever its busiest predecessor
//! leaves, then any change that lowers the total cost, while the budget lasts.

use std::cmp::Reverse;
use std::rc::Rc;

use super::memo::{Outcome, Searched};
use super::plan::LATER;
use super::{Holding, Selector};
use crate::bytes::Var;

/// The budget, in nodes searched or entries tried.
const WORK_PER_NODE: usize = 40;
const WORK_FOR_ANY_FUNCTION: usize = 3000;
const LARGEST_REGION: usize = 16;
const MOST_CANDIDATES: usize = 6;

#[derive(Clone, Copy)]
enum Change {
    Put { var: Var, register: usize, unsaved: bool },
    Clear(usize),
    SwapIndexes,
    Adopt(Holding),
}

/// The entries that the search begins with.
#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// What the predecessors leave, with each kept register as it was found.
    Pinned,
    /// Those chosen for a function that differs only a little.
    From(&'a [Holding]),
}

impl Selector<'_> {
    pub(super) fn choose_entries(&mut self, start: Start, size: usize) {
        for (register, &parameter) in self.function.blocks[0].parameters.iter().enumerate() {
            self.entries[0].set(register, Some(parameter), true);
        }
        let is_new = |block: &Rc<Searched>| block.outcomes.borrow().is_empty();
        // The blocks that are worth another look.
        let mut open: Vec<bool> = match start {
            Start::From(_) => self.blocks.iter().map(is_new).collect(),
            Start::Pinned => vec![true; self.blocks.len()],
        };
        let mut order: Vec<usize> = self.graph.order[1..].to_vec();
        for &block in &order {
            self.entries[block] = self.first_entry(block, start);
        }
        let mut costs: Vec<u64> =
            (0..self.blocks.len()).map(|block| self.best_ending(block).cost).collect();
        order.sort_by_key(|&block| Reverse(self.weights.blocks[block]));
        let budget: usize = size * WORK_PER_NODE + WORK_FOR_ANY_FUNCTION;
        while order.iter().any(|&block| open[block]) && self.work <= budget {
            for &block in &order {
                if self.work <= budget
                    && std::mem::take(&mut open[block])
                    && self.improve_around(block, &mut costs)
                {
                    self.regions(block, None)[0].iter().for_each(|&near| open[near] = true);
                }
            }
        }
    }

    fn first_entry(&mut self, block: usize, start: Start) -> Holding {
        let entry: Holding = match start {
            Start::From(entries) if block < entries.len() => entries[block],
            Start::Pinned => self.pins().fold(self.inherited(block), changed),
            _ => self.inherited(block),
        };
        entry.retain(|var| self.is_live_into(block, var))
    }

    /// The changes that leave each kept register alone.
    fn pins(&self) -> impl Iterator<Item = Change> + use<> {
        let kept = self.setting.kept.into_iter().enumerate();
        kept.filter_map(|(register, var)| Some(Change::Put { var: var?, register, unsaved: true }))
    }

    fn inherited(&mut self, block: usize) -> Holding {
        let earlier = self.graph.predecessors[block]
            .iter()
            .copied()
            .filter(|&from| !self.graph.goes_back(from, block));
        let Some(busiest) = earlier.max_by_key(|&from| self.weights.blocks[from]) else {
            return Holding::default();
        };
        let left: Holding = self.outcomes(busiest)[0].holding;
        let body: Option<&Vec<usize>> = self.graph.loops.iter().find(|body| body[0] == block);
        let is_wanted = |var: Var| {
            body.is_none_or(|body| {
                body.iter()
                    .take(LARGEST_REGION)
                    .any(|&each| self.reads(each).any(|read| read == var))
            })
        };
        left.retain(|var| self.is_live_into(block, var) && is_wanted(var))
    }

    /// The inputs that the block itself uses, soonest first.
    fn reads(&self, block: usize) -> impl Iterator<Item = Var> {
        let plan = &self.blocks[block].plan;
        let mut used: Vec<(u32, Var)> = (plan.inputs.iter().zip(&plan.values))
            .filter(|(_, value)| value.users & !LATER != 0)
            .map(|(&var, value)| (value.users.trailing_zeros(), var))
            .collect();
        used.sort_unstable();
        used.into_iter().map(|(_, var)| var)
    }

    fn improve_around(&mut self, block: usize, costs: &mut [u64]) -> bool {
        let mut improved = false;
        let mut candidates: Vec<Var> = self.reads(block).take(MOST_CANDIDATES - 2).collect();
        for from in self.graph.predecessors[block].clone().into_iter().take(3) {
            for &Outcome { holding, .. } in self.outcomes(from).iter().take(3) {
                improved |= self.attempt(&[block], Change::Adopt(holding), costs);
                candidates.extend(holding.vars.into_iter().flatten());
            }
        }
        candidates.extend(
            self.graph.successors[block].iter().flat_map(|&next| self.entries[next].vars).flatten(),
        );
        let mut tried: Vec<Var> = Vec::new();
        for var in candidates {
            let is_only_kept =
                self.setting.kept.contains(&Some(var)) && self.reads(block).all(|read| read != var);
            if tried.contains(&var)
                || is_only_kept
                || tried.len() == MOST_CANDIDATES
                || !self.is_live_into(block, var)
            {
                continue;
            }
            tried.push(var);
            for region in self.regions(block, Some(var)) {
                for (register, unsaved) in
                    (0..3).flat_map(|register| [(register, true), (register, false)])
                {
                    improved |=
                        self.attempt(&region, Change::Put { var, register, unsaved }, costs);
                }
            }
        }
        for region in self.regions(block, None) {
            let general =
                [Change::SwapIndexes, Change::Clear(0), Change::Clear(1), Change::Clear(2)];
            for change in general.into_iter().chain(self.pins()) {
                improved |= self.attempt(&region, change, costs);
            }
        }
        improved
    }

    /// Sets of blocks that are best changed together: `block`, its loop, and all near it through
    /// which `var` is live.
    fn regions(&self, block: usize, var: Option<Var>) -> Vec<Vec<usize>> {
        let admits =
            |other: usize| other > 0 && var.is_none_or(|var| self.is_live_into(other, var));
        let mut near: Vec<usize> = vec![block];
        let mut next = 0;
        while let Some(&member) = near.get(next) {
            let predecessors = self.graph.predecessors[member].iter().take(LARGEST_REGION);
            let siblings =
                predecessors.flat_map(|from| self.graph.successors[*from].iter().chain([from]));
            for &other in self.graph.successors[member].iter().chain(siblings) {
                if admits(other) && !near.contains(&other) && near.len() < LARGEST_REGION {
                    near.push(other);
                }
            }
            next += 1;
        }
        let in_loop: Vec<usize> = near
            .iter()
            .copied()
            .filter(|&other| self.graph.depth[other] >= self.graph.depth[block])
            .collect();
        let mut regions = vec![near, in_loop, vec![block]];
        regions.dedup();
        regions
    }

    /// Keeps the change if it helps.
    fn attempt(&mut self, region: &[usize], change: Change, costs: &mut [u64]) -> bool {
        let mut before: Vec<(usize, Holding)> = Vec::new();
        for &block in region {
            let entry =
                changed(self.entries[block], change).retain(|var| self.is_live_into(block, var));
            if entry != self.entries[block] {
                before.push((block, std::mem::replace(&mut self.entries[block], entry)));
            }
        }
        let touched = before
            .iter()
            .flat_map(|(block, _)| self.graph.predecessors[*block].iter().chain([block]));
        let mut affected: Vec<usize> = touched.copied().collect();
        affected.sort_unstable();
        affected.dedup();
        self.work += affected.len() / 4;
        let new_costs: Vec<u64> =
            affected.iter().map(|&block| self.best_ending(block).cost).collect();
        let helps =
            new_costs.iter().sum::<u64>() < affected.iter().map(|&block| costs[block]).sum();
        if helps {
            affected.into_iter().zip(new_costs).for_each(|(block, cost)| costs[block] = cost);
        } else {
            before.into_iter().for_each(|(block, entry)| self.entries[block] = entry);
        }
        helps
    }
}

fn changed(mut entry: Holding, change: Change) -> Holding {
    match change {
        Change::Put { var, register, unsaved } => {
            entry = entry.retain(|other| other != var);
            entry.set(register, Some(var), unsaved);
        }
        Change::Clear(register) => entry.set(register, None, false),
        Change::SwapIndexes => {
            let old = entry;
            entry.set(1, old.vars[2], old.unsaved & 4 != 0);
            entry.set(2, old.vars[1], old.unsaved & 2 != 0);
        }
        Change::Adopt(holding) => entry = holding,
    }
    entry
}
