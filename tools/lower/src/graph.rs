//! Order, dominators and loops of a control-flow graph whose entry is block 0.

const UNREACHED: usize = usize::MAX;

pub struct Graph {
    pub successors: Vec<Vec<usize>>,
    /// One entry for each edge from a reachable block.
    pub predecessors: Vec<Vec<usize>>,
    /// The reachable blocks in reverse postorder.
    pub order: Vec<usize>,
    /// The blocks of each natural loop, header first. Inner loops come before outer ones.
    pub loops: Vec<Vec<usize>>,
    /// How many loops hold each block.
    pub depth: Vec<usize>,
    rank: Vec<usize>,
    parent: Vec<usize>,
    /// Each block's first number and size in a preorder walk of the dominator tree.
    subtree: Vec<(usize, usize)>,
}

impl Graph {
    pub fn new(successors: Vec<Vec<usize>>) -> Self {
        let count = successors.len();
        let mut order = postorder(&successors, [0]);
        order.reverse();
        let mut rank = vec![UNREACHED; count];
        let mut predecessors = vec![Vec::new(); count];
        for (position, &block) in order.iter().enumerate() {
            rank[block] = position;
            for &next in &successors[block] {
                predecessors[next].push(block);
            }
        }
        let mut graph = Self {
            successors,
            predecessors,
            order,
            loops: Vec::new(),
            depth: vec![0; count],
            rank,
            parent: Vec::new(),
            subtree: vec![(UNREACHED, 1); count],
        };
        graph.number_dominator_tree();
        graph.find_loops();
        graph
    }

    pub fn reaches(&self, block: usize) -> bool {
        self.rank[block] != UNREACHED
    }

    /// Its position in `order`.
    pub fn rank(&self, block: usize) -> usize {
        self.rank[block]
    }

    pub fn dominates(&self, above: usize, below: usize) -> bool {
        let (first, size) = self.subtree[above];
        self.subtree[below].0.checked_sub(first).is_some_and(|distance| distance < size)
    }

    /// The last block that every way to `block` passes through.
    pub fn immediate_dominator(&self, block: usize) -> usize {
        self.parent[block]
    }

    /// Whether the edge goes against `order`. Every cycle has such an edge.
    pub fn goes_back(&self, from: usize, to: usize) -> bool {
        self.rank[to] <= self.rank[from]
    }

    pub fn starts_cycle(&self, block: usize) -> bool {
        self.predecessors[block].iter().any(|&from| self.goes_back(from, block))
    }

    fn immediate_dominators(&self) -> Vec<usize> {
        let mut parent = vec![UNREACHED; self.rank.len()];
        parent[0] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in &self.order[1..] {
                let common = |mut left: usize, mut right: usize| {
                    while left != right {
                        if self.rank[left] > self.rank[right] {
                            left = parent[left];
                        } else {
                            right = parent[right];
                        }
                    }
                    left
                };
                let known =
                    self.predecessors[block].iter().filter(|&&from| parent[from] != UNREACHED);
                let found: usize = known.copied().reduce(common).unwrap_or(0);
                changed |= std::mem::replace(&mut parent[block], found) != found;
            }
        }
        parent
    }

    fn number_dominator_tree(&mut self) {
        let parent = self.immediate_dominators();
        for &block in self.order[1..].iter().rev() {
            self.subtree[parent[block]].1 += self.subtree[block].1;
        }
        self.subtree[0].0 = 0;
        let mut taken = vec![1; parent.len()];
        for &block in &self.order[1..] {
            self.subtree[block].0 = self.subtree[parent[block]].0 + taken[parent[block]];
            taken[parent[block]] += self.subtree[block].1;
        }
        self.parent = parent;
    }

    fn find_loops(&mut self) {
        let mut seen_from = vec![UNREACHED; self.rank.len()];
        for &header in self.order.iter().rev() {
            let latches =
                self.predecessors[header].iter().filter(|&&from| self.dominates(header, from));
            let mut pending: Vec<usize> = latches.copied().collect();
            if pending.is_empty() {
                continue;
            }
            let mut body = vec![header];
            seen_from[header] = header;
            while let Some(block) = pending.pop() {
                if std::mem::replace(&mut seen_from[block], header) != header {
                    body.push(block);
                    pending.extend(&self.predecessors[block]);
                }
            }
            body.iter().for_each(|&block| self.depth[block] += 1);
            self.loops.push(body);
        }
    }
}

/// Everything reachable from `roots`, each node after those it leads to (cycles aside).
pub fn postorder(successors: &[Vec<usize>], roots: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut seen = vec![false; successors.len()];
    let mut order = Vec::new();
    for root in roots {
        if std::mem::replace(&mut seen[root], true) {
            continue;
        }
        let mut path = vec![(root, successors[root].iter().rev())];
        while let Some((node, rest)) = path.last_mut() {
            match rest.next() {
                Some(&next) if !std::mem::replace(&mut seen[next], true) => {
                    path.push((next, successors[next].iter().rev()));
                }
                Some(_) => {}
                None => {
                    order.push(*node);
                    path.pop();
                }
            }
        }
    }
    order
}
