//! Finds the locals that are never in use together, so that they can share memory.

use std::collections::BTreeSet;

use super::accesses::{Definitions, marker};
use super::copies::{Base, Hosts, redirect};
use super::pointers::Pointers;
use super::pointers::intrinsic;
use crate::llvm::{Function, Instruction, Module, Op};
use crate::symbol::{SymbolId, Symbols};

/// Sharing with another local costs a barrier at each start, which a smaller one is not worth.
const SMALLEST: usize = 8;

type Locals = BTreeSet<SymbolId>;

/// Notes on each local of the function which other locals and which callees it never meets, and
/// then moves the locals that have `hosts`.
pub fn find_sharing(module: &mut Module, index: usize, hosts: &Hosts, pointers: &Pointers) {
    let (function, symbols) = (&module.functions[index], &module.symbols);
    // A host is in use whenever a local that was moved into it is.
    let host = |id: SymbolId| match hosts.get(&id) {
        Some(&(Base::Symbol(host), _)) => host,
        _ => id,
    };
    let definitions = Definitions::new(function);
    let mut met: BTreeSet<(SymbolId, SymbolId)> = BTreeSet::new();
    let mut callees: BTreeSet<SymbolId> = BTreeSet::new();
    let mut starts: Vec<(usize, SymbolId)> = Vec::new();
    walk(function, symbols, |instruction, live| {
        let mut others: Vec<SymbolId> = Vec::new();
        if let Some((id, true)) = marker(symbols, &definitions, instruction) {
            starts.push((instruction.result, host(id)));
            others.push(host(id));
        } else if instruction.op == Op::Call {
            let reached = pointers.objects(index, &instruction.operands[0]);
            others.extend(reached.into_iter().filter(|&id| symbols[id].function().is_some()));
            callees.extend(&others);
        }
        for other in others {
            met.extend(live.iter().flat_map(|&id| [(host(id), other), (other, host(id))]));
        }
    });

    // One with no markers is always in use, and so meets every local that has them.
    let unmarked = unmarked(function, symbols, hosts);
    let is_marked = |&id: &SymbolId| unmarked.iter().all(|&each| host(each) != id);
    let marked: Vec<SymbolId> = function.variables.iter().copied().filter(is_marked).collect();
    let is_large = |id: SymbolId| symbols[id].size >= SMALLEST;
    let mut sharing: Vec<(SymbolId, Vec<SymbolId>)> = Vec::new();
    for &id in &marked {
        let locals = marked.iter().filter(|&&other| other != id && is_large(id) && is_large(other));
        let strangers = locals.chain(&callees).filter(|&&other| !met.contains(&(id, other)));
        sharing.push((id, strangers.copied().collect()));
    }

    // The later stages take different locals not to overlap, so no access may cross the change.
    let overlaps_local = |id: SymbolId| {
        let mut lists = sharing.iter().filter(|(local, _)| *local == id);
        lists.any(|(_, list)| list.iter().any(|other| !callees.contains(other)))
    };
    let barriers: BTreeSet<usize> =
        starts.iter().filter(|(_, id)| overlaps_local(*id)).map(|&(result, _)| result).collect();
    let function = &mut module.functions[index];
    for instruction in function.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
        if barriers.contains(&instruction.result) {
            (instruction.op, instruction.operands) = (Op::Barrier, Vec::new());
        }
    }
    redirect(function, hosts);
    for (id, strangers) in sharing {
        module.symbols.all[id].notes.never_meets = strangers;
    }
}

/// The locals whose life no instruction starts.
fn unmarked(function: &Function, symbols: &Symbols, hosts: &Hosts) -> Locals {
    let definitions = Definitions::new(function);
    let starts = function.instructions();
    let starts = starts.filter(|each| intrinsic(symbols, each) == Some("lifetime.start"));
    // A marker on a pointer that could be any of several would hide which is in use.
    let started: Option<Locals> =
        starts.map(|each| Some(marker(symbols, &definitions, each)?.0)).collect();
    let locals = function.variables.iter().chain(hosts.keys()).copied();
    locals.filter(|id| !started.as_ref().is_some_and(|all| all.contains(id))).collect()
}

/// Calls `visit` with each instruction and the marked locals that may be in use before it, again
/// whenever those grow.
fn walk<'a>(
    function: &'a Function,
    symbols: &Symbols,
    mut visit: impl FnMut(&'a Instruction, &Locals),
) {
    let (definitions, graph) = (Definitions::new(function), function.graph());
    let mut arriving: Vec<Option<Locals>> = vec![None; function.blocks.len()];
    arriving[0] = Some(Locals::new());
    let mut pending: BTreeSet<usize> = BTreeSet::from([0]);
    while let Some(block) = pending.pop_first() {
        let mut live: Locals = arriving[block].clone().unwrap_or_default();
        for instruction in &function.blocks[block].instructions {
            visit(instruction, &live);
            match marker(symbols, &definitions, instruction) {
                Some((id, true)) => drop(live.insert(id)),
                Some((id, false)) => drop(live.remove(&id)),
                None => {}
            }
        }
        for &next in &graph.successors[block] {
            if arriving[next].as_ref().is_none_or(|known| !live.is_subset(known)) {
                arriving[next].get_or_insert_default().extend(&live);
                pending.insert(next);
            }
        }
    }
}
