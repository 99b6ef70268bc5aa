//! Gives every temporary and local a fixed address. A function's frame lies above those of all its
//! callees, so functions that are never active together share memory.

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
    ram_end: usize,
    /// How many return addresses it and its callees can push.
    pub depth: usize,
}

/// The frames of the main program, or of the NMI.
#[derive(Default)]
pub struct Frames {
    pub of: FxHashMap<usize, Frame>,
    pub locals: FxHashMap<SymbolId, usize>,
    pub zero_page: usize,
    pub ram: usize,
    pub align: usize,
}

impl Frame {
    /// Whether the slot is in the zero page, and its offset in that memory.
    pub fn locate(&self, slot: usize) -> (bool, usize) {
        match slot.checked_sub(self.slots_in_zero_page) {
            None => (true, self.zero_page + slot),
            Some(beyond) => (false, self.ram + beyond),
        }
    }

    pub fn own_ram(&self) -> usize {
        self.ram_end - self.ram
    }
}

impl Frames {
    /// `functions` lists callees first, so they, which run most, have first call on the `room`
    /// in the zero page. Pointers go there even if that takes more.
    pub fn new(program: &Program, functions: &[usize], room: usize) -> Self {
        let mut callers_pointers: FxHashMap<usize, usize> = FxHashMap::default();
        for &index in functions.iter().rev() {
            let needed: usize =
                callers_pointers.get(&index).unwrap_or(&0) + program.slots[index].for_pointers;
            for &callee in &program.calls.callees[index] {
                let reserved = callers_pointers.entry(callee).or_default();
                *reserved = needed.max(*reserved);
            }
        }
        let mut frames = Self { align: 1, ..Self::default() };
        for &index in functions {
            let mut frame = Frame::default();
            for callee in program.calls.callees[index].iter().map(|callee| frames.of[callee]) {
                frame.zero_page = frame.zero_page.max(callee.zero_page + callee.slots_in_zero_page);
                frame.ram = frame.ram.max(callee.ram_end);
                frame.depth = frame.depth.max(callee.depth);
            }
            let slots = &program.slots[index];
            let spare: usize =
                room.saturating_sub(frame.zero_page + callers_pointers.get(&index).unwrap_or(&0));
            frame.slots_in_zero_page = spare.clamp(slots.for_pointers, slots.count);
            frame.ram_end = frame.ram + slots.count - frame.slots_in_zero_page;
            frame.depth += 1;
            for &local in &program.module.functions[index].variables {
                let symbol = &program.module.symbols[local];
                let start: usize = frame.ram_end.next_multiple_of(symbol.align);
                frames.locals.insert(local, start);
                frames.align = frames.align.max(symbol.align);
                frame.ram_end = start + symbol.size;
            }
            frames.zero_page = frames.zero_page.max(frame.zero_page + frame.slots_in_zero_page);
            frames.ram = frames.ram.max(frame.ram_end);
            frames.of.insert(index, frame);
        }
        frames
    }
}
