//! Orders the blocks so that the likely way falls through.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Function;

/// The search takes the cube of this, so a larger function keeps its natural order.
const MOST_BLOCKS: usize = 40;

/// A block waits for all that lead to it. Of those ready, the newest goes first, and of those the busiest.
pub fn natural_order(function: &Function) -> Vec<usize> {
    let graph = function.graph();
    let count_forward = |block: usize| {
        graph.predecessors[block].iter().filter(|&&from| !graph.goes_back(from, block)).count()
    };
    let mut waiting: Vec<usize> = (0..function.blocks.len()).map(count_forward).collect();
    let mut ready = BinaryHeap::from([((true, 0, 0, 0), Reverse(0))]);
    let mut order: Vec<usize> = Vec::new();
    while let Some((_, Reverse(block))) = ready.pop() {
        order.push(block);
        for &next in graph.successors[block].iter().filter(|&&next| !graph.goes_back(block, next)) {
            waiting[next] -= 1;
            if waiting[next] == 0 {
                let weight = function.blocks[next].weight;
                ready.push(((weight > 0, graph.depth[next], order.len(), weight), Reverse(next)));
            }
        }
    }
    order
}

/// Exchanges neighbouring runs of blocks while that helps, and says whether it did. `cost` is that
/// of leaving a block that is followed by another, or by none. The first block stays first.
pub fn improve_order(order: &mut [usize], cost: impl Fn(usize, Option<usize>) -> u64) -> bool {
    let count: usize = order.len();
    if !(3..=MOST_BLOCKS).contains(&count) {
        return false;
    }
    // By first position, where `count` stands for the end.
    let row = |&block: &usize| (0..=count).map(|at| cost(block, order.get(at).copied())).collect();
    let costs: Vec<Vec<u64>> = order.iter().map(row).collect();
    let mut places: Vec<usize> = (0..=count).collect();
    while let Some([start, middle, end]) = best_exchange(&places, &costs) {
        places[start..end].rotate_left(middle - start);
    }
    let first: Vec<usize> = order.to_vec();
    order.iter_mut().zip(places).for_each(|(block, place)| *block = first[place]);
    order != first
}

/// The bounds of the two runs whose exchange saves the most.
fn best_exchange(places: &[usize], costs: &[Vec<u64>]) -> Option<[usize; 3]> {
    let join = |end: usize, start: usize| costs[places[end - 1]][places[start]];
    let (mut best, mut saving): (Option<[usize; 3]>, u64) = (None, 0);
    for start in 1..places.len() {
        for middle in start + 1..places.len() {
            for end in middle + 1..places.len() {
                let old: u64 = join(start, start) + join(middle, middle) + join(end, end);
                let new: u64 = join(start, middle) + join(end, start) + join(middle, end);
                if old > new + saving {
                    (best, saving) = (Some([start, middle, end]), old - new);
                }
            }
        }
    }
    best
}
