//! Gives every temporary and local a fixed address. A function's frame lies above those of its
//! callees, so functions that are never active together share memory, as do such locals.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Program;
use crate::symbol::SymbolId;

#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// Where its slots start in the zero page, and how many of them are there.
    zero_page: usize,
    slots_in_zero_page: usize,
    /// Where the other slots start in RAM.
    ram: usize,
    /// The RAM that its slots and locals cover.
    pub own_ram: usize,
    /// What it takes with all that it can call.
    pub reach: Reach,
}

#[derive(Clone, Copy, Default)]
pub struct Reach {
    zero_page: usize,
    ram: usize,
    /// Return addresses.
    pub depth: usize,
}

/// The frames of the main program, or of a handler.
#[derive(Default)]
pub struct Frames {
    pub of: FxHashMap<usize, Frame>,
    pub locals: FxHashMap<SymbolId, usize>,
    pub zero_page: usize,
    pub ram: usize,
    pub align: usize,
}

impl Frame {
    /// Where its slots end in the zero page.
    pub fn end(&self) -> usize {
        self.zero_page + self.slots_in_zero_page
    }

    /// Whether the slot is in the zero page, and its offset in that memory.
    pub fn locate(&self, slot: usize) -> (bool, usize) {
        match slot.checked_sub(self.slots_in_zero_page) {
            None => (true, self.zero_page + slot),
            Some(beyond) => (false, self.ram + beyond),
        }
    }
}

impl Reach {
    fn and(self, other: Self) -> Self {
        Self {
            zero_page: self.zero_page.max(other.zero_page),
            ram: self.ram.max(other.ram),
            depth: self.depth.max(other.depth),
        }
    }
}

impl Frames {
    /// Callees are placed first, so they, which run most, have first call on the `room` in the
    /// zero page. Pointers go there even if that takes more.
    pub fn new(program: &Program, functions: &[usize], room: usize) -> Self {
        let groups = program.calls.groups.iter().filter(|group| functions.contains(&group[0]));
        let groups: Vec<&Vec<usize>> = groups.collect();
        let callees = |group: &[usize]| {
            group.iter().flat_map(|&it| &program.calls.callees[it]).copied().collect::<Vec<_>>()
        };
        let mut callers_pointers: FxHashMap<usize, usize> = FxHashMap::default();
        for group in groups.iter().rev() {
            let inherited = group.iter().filter_map(|member| callers_pointers.get(member)).max();
            let own: usize = group.iter().map(|&member| program.slots[member].for_pointers).sum();
            let needed: usize = inherited.unwrap_or(&0) + own;
            for callee in callees(group) {
                let reserved = callers_pointers.entry(callee).or_default();
                *reserved = needed.max(*reserved);
            }
        }

        let mut frames = Self { align: 1, ..Self::default() };
        for group in groups {
            let placed = callees(group).into_iter().filter_map(|callee| frames.of.get(&callee));
            let mut reach: Reach = placed.fold(Reach::default(), |all, it| all.and(it.reach));
            // Those that can call each other lie end to end, and count as one from outside.
            for &index in group {
                let reserved: usize = callers_pointers.get(&index).copied().unwrap_or(0);
                let spare: usize = room.saturating_sub(reach.zero_page + reserved);
                reach = frames.place(program, index, reach, spare, group.len() == 1);
            }
            for member in group {
                frames.of.entry(*member).or_default().reach = reach;
            }
            frames.zero_page = frames.zero_page.max(reach.zero_page);
            frames.ram = frames.ram.max(reach.ram);
        }
        frames
    }

    /// Places one frame above `below`, with up to `spare` slots in the zero page. If `may_sink`,
    /// a local can lie lower, over the frames of callees that it never meets.
    fn place(
        &mut self,
        program: &Program,
        index: usize,
        below: Reach,
        spare: usize,
        may_sink: bool,
    ) -> Reach {
        let (module, slots) = (&program.module, &program.slots[index]);
        let slots_in_zero_page: usize = spare.clamp(slots.for_pointers, slots.count);
        let spilled: Range<usize> = below.ram..below.ram + slots.count - slots_in_zero_page;
        let mut taken: Vec<(Option<SymbolId>, Range<usize>)> = vec![(None, spilled)];

        let mut locals: Vec<SymbolId> = module.functions[index].variables.clone();
        // A small one fits into gaps, which a large one would not.
        if locals.iter().any(|&id| !module.symbols[id].notes.never_meets.is_empty()) {
            locals.sort_by_key(|&id| Reverse(module.symbols[id].size));
        }
        for id in locals {
            let local = &module.symbols[id];
            let meets = |other: SymbolId| !local.notes.never_meets.contains(&other);
            let callees = program.calls.callees[index].iter();
            let met = callees.filter(|&&callee| meets(module.functions[callee].symbol));
            let floor: usize = match may_sink {
                true => {
                    met.filter_map(|it| self.of.get(it)).map(|it| it.reach.ram).max().unwrap_or(0)
                }
                false => below.ram,
            };
            let mut start: usize = floor.next_multiple_of(local.align);
            while let Some((_, clash)) = taken.iter().find(|(other, bytes)| {
                other.is_none_or(meets)
                    && bytes.start.max(start) < bytes.end.min(start + local.size)
            }) {
                start = clash.end.next_multiple_of(local.align);
            }
            taken.push((Some(id), start..start + local.size));
            self.locals.insert(id, start);
            self.align = self.align.max(local.align);
        }

        taken.sort_by_key(|(_, bytes)| bytes.start);
        let (own_ram, end) = taken.iter().fold((0, 0), |(covered, end), (_, bytes)| {
            (covered + bytes.end.saturating_sub(bytes.start.max(end)), bytes.end.max(end))
        });
        let zero_page: usize = below.zero_page;
        let reach =
            Reach { zero_page: zero_page + slots_in_zero_page, ram: end, depth: below.depth + 1 };
        self.of
            .insert(index, Frame { zero_page, slots_in_zero_page, ram: below.ram, own_ram, reach });
        reach
    }
}
