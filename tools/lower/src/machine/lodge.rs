//! Keeps a temporary in the static that it is copied from or to, if that static is idle meanwhile.
//! The copy then goes, as in `ror cell` for `lda cell`, `sta temporary`, `ror temporary`.

use super::Mnemonic::{Load, Move, Store};
use super::{Cell, Exit, Function, Instruction, Mode};
use crate::Memory;
use crate::bytes::{Liveness, Var};
use crate::graph::{Graph, postorder};
use crate::symbol::{Kind, Place, Symbols};

/// Each costs a pass over the function, so this keeps the time linear.
const MOST_TRIED: usize = 8;

pub fn lodge_temporaries(function: &mut Function, symbols: &Symbols) {
    let graph = function.graph();
    for (var, place, saved) in copies(function, &graph, symbols).into_iter().take(MOST_TRIED) {
        let temporary = Mode::Direct(Cell::Temporary(var));
        let blocks = graph.order.iter().map(|&index| &function.blocks[index]);
        let accesses = blocks.flat_map(|block| {
            block.instructions.iter().filter(|each| each.mode == temporary).map(|_| block.weight)
        });
        // Outside the zero page, each access costs a cycle and a byte more.
        let is_dearer = !symbols.in_zero_page(place) && accesses.sum::<u32>() >= saved;
        if is_dearer || meet(function, &graph, var, place, symbols) {
            continue;
        }
        for each in function.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
            if each.mode == temporary {
                each.mode = Mode::Direct(Cell::Static(place));
            }
        }
    }
}

/// Each temporary that is copied to or from a static, with about what the copy costs.
fn copies(function: &Function, graph: &Graph, symbols: &Symbols) -> Vec<(Var, Place, u32)> {
    // Power may fail while battery RAM holds a stranger, and locals overlap.
    let is_plain = |place: Place| {
        let kind = place.symbol.map(|symbol| &symbols[symbol].kind);
        matches!(kind, Some(Kind::Data { memory: Memory::ZeroPage | Memory::Ram, .. }))
    };
    let is_free = |var: Var| function.pointers.iter().all(|&(low, high)| low != var && high != var);
    let mut found: Vec<(Var, Place, u32)> = Vec::new();
    // Where each register was last loaded from or stored to, at the end of each block.
    let mut at_end: Vec<[Option<Cell>; 3]> = vec![[None; 3]; function.blocks.len()];
    for &index in &graph.order {
        let block = &function.blocks[index];
        let ways = graph.predecessors[index].iter().filter(|&&from| !graph.goes_back(from, index));
        let busiest: Option<&usize> = ways.max_by_key(|&&from| function.blocks[from].weight);
        let mut mirrors: [Option<Cell>; 3] = busiest.map_or([None; 3], |&from| at_end[from]);
        for each in &block.instructions {
            let (mirror, cell) = match (each.mnemonic, each.mode) {
                (Load(register) | Store(register), Mode::Direct(cell)) if !each.volatile => {
                    (mirrors[register as usize].replace(cell), cell)
                }
                (Move(from, to), _) => {
                    mirrors[to as usize] = mirrors[from as usize];
                    continue;
                }
                _ => {
                    let written = (0..3).filter(|register| each.writes() & 1 << register != 0);
                    written.for_each(|register| mirrors[register] = None);
                    continue;
                }
            };
            if let (Store(_), Some(Cell::Temporary(var)), Cell::Static(place))
            | (Store(_), Some(Cell::Static(place)), Cell::Temporary(var)) =
                (each.mnemonic, mirror, cell)
                && is_plain(place)
                && is_free(var)
                && !function.kept.contains(&Some(var))
            {
                found.push((var, place, 4 * block.weight));
            }
        }
        at_end[index] = mirrors;
    }
    found
}

/// Whether either is written while the other holds something that is still needed.
fn meet(function: &Function, graph: &Graph, var: Var, place: Place, symbols: &Symbols) -> bool {
    const TEMPORARY: Var = 0;
    const STATIC: Var = 1;
    let visit = |each: &Instruction, visit: &mut dyn FnMut(Var, bool)| {
        each.visit_temporaries(&mut |other, is_write| {
            if other == var {
                visit(TEMPORARY, is_write);
            }
        });
        let is_named = each.mode == Mode::Direct(Cell::Static(place));
        if each.may_reach(place, symbols)
            && !(is_named && matches!(each.mnemonic, Store(_)) && !each.volatile)
        {
            visit(STATIC, false);
        }
        if is_named && each.writes_memory() {
            visit(STATIC, true);
        }
    };
    // An interrupt may look at the static while the function waits for ever.
    let returns = |&index: &usize| matches!(function.blocks[index].exit, Exit::Return(_));
    let mut is_final: Vec<bool> = vec![true; function.blocks.len()];
    for index in postorder(&graph.predecessors, graph.order.iter().copied().filter(returns)) {
        is_final[index] = returns(&index);
    }
    let walk = |index: usize, report: &mut dyn FnMut(Var, bool)| {
        function.blocks[index].instructions.iter().for_each(|each| visit(each, report));
        if is_final[index] {
            report(STATIC, false);
        }
    };
    let liveness = Liveness::new(graph, 2, walk);
    graph.order.iter().any(|&index| {
        let mut accesses: Vec<(Var, bool)> = Vec::new();
        walk(index, &mut |which, is_write| accesses.push((which, is_write)));
        let mut live = [TEMPORARY, STATIC].map(|which| liveness.at_end[index].contains(&which));
        accesses.into_iter().rev().any(|(which, is_write)| {
            live[which] = !is_write;
            is_write && live[1 - which]
        })
    })
}
