//! Packs a function's temporaries, sharing a byte between those that are never live together.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Function, Mnemonic, Mode};
use crate::bytes::Var;

#[derive(Debug, Default)]
pub struct Slots {
    pub of: FxHashMap<Var, usize>,
    /// The first so many hold pointers, and so must be in the zero page.
    pub for_pointers: usize,
    pub count: usize,
}

pub fn assign_slots(function: &Function) -> Slots {
    let graph = function.graph();
    let liveness = function.live_temporaries(&graph);
    let mut overlaps: Vec<FxHashSet<Var>> = vec![FxHashSet::default(); function.var_count];
    let mut weights: Vec<u64> = vec![0; function.var_count];
    let mut dereferenced: FxHashSet<Var> = FxHashSet::default();
    for &index in &graph.order {
        let block = &function.blocks[index];
        let mut live: FxHashSet<Var> = liveness.at_end[index].iter().copied().collect();
        for instruction in block.instructions.iter().rev() {
            if let Mode::Indirect(low, ..) = instruction.mode {
                dereferenced.insert(low);
            }
            instruction.visit_temporaries(&mut |var, is_write| {
                weights[var] += u64::from(block.weight) + 1;
                if !is_write {
                    live.insert(var);
                    return;
                }
                for &other in live.iter().filter(|&&other| other != var) {
                    overlaps[var].insert(other);
                    overlaps[other].insert(var);
                }
                if matches!(instruction.mnemonic, Mnemonic::Store(_)) {
                    live.remove(&var);
                }
            });
        }
    }

    let mut slots = Slots::default();
    let place = |slots: &mut Slots, neighbours: &[Var]| {
        let mut taken: Vec<bool> = vec![false; slots.count + 1];
        for (distance, &var) in neighbours.iter().enumerate() {
            let starts =
                overlaps[var].iter().filter_map(|other| slots.of.get(other)?.checked_sub(distance));
            starts.for_each(|start| taken[start] = true);
        }
        let start: usize = taken.iter().take_while(|&&is_taken| is_taken).count();
        slots.of.extend(neighbours.iter().copied().zip(start..));
        slots.count = slots.count.max(start + neighbours.len());
    };
    for &(low, high) in function.pointers.iter().filter(|(low, _)| dereferenced.contains(low)) {
        place(&mut slots, &[low, high]);
    }
    slots.for_pointers = slots.count;
    // The busiest get the low slots, which are the last to leave the zero page.
    let mut rest: Vec<Var> = (0..function.var_count)
        .filter(|var| weights[*var] > 0 && !slots.of.contains_key(var))
        .collect();
    rest.sort_by_key(|&var| std::cmp::Reverse(weights[var]));
    rest.into_iter().for_each(|var| place(&mut slots, &[var]));
    slots
}
