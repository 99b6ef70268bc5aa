//! Gives the main program and each handler their own routines and working memory.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::frames::Frames;
use super::names::Names;
use super::{Program, statics};
use crate::graph::postorder;
use crate::symbol::{Kind, Place, SymbolId};
use crate::{Datum, Memory, Options, Target};

/// The most of the zero page that one handler's temporaries may take.
const HANDLER_ROOM: usize = 32;

/// Kept back in the zero page, for the vectors and for padding.
const SPARE: usize = 8;

/// The main program or a handler. One can be in the middle of a function when another calls it,
/// so each has its own copy of every function it needs, and its own memory for them.
pub struct Context {
    pub functions: Vec<usize>,
    pub frames: Frames,
    pub argument_bytes: usize,
    pub routines: FxHashMap<SymbolId, String>,
    /// The name of each function's temporaries.
    pub temporaries: FxHashMap<usize, String>,
    pub frame: String,
    pub arguments: String,
    pub vector: String,
    pub trampoline: String,
}

impl Context {
    /// The memory that its routines may work in.
    pub fn areas(&self, options: &Options) -> Vec<Datum> {
        let area = |name: &String, memory: Memory, bytes: usize, comment: &str| Datum {
            comment: comment.into(),
            ..Datum::variable(name.clone(), memory, bytes)
        };
        let mut sizes: BTreeMap<&String, usize> = BTreeMap::new();
        for (index, name) in &self.temporaries {
            let size: &mut usize = sizes.entry(name).or_default();
            *size = self.frames.of[index].end().max(*size);
        }
        let scratch = |(name, bytes)| {
            area(name, Memory::ZeroPage, bytes, "Scratch, used only during a call.")
        };
        let (vector, arguments) = (
            "The target of a call through a pointer.",
            "Arguments and results that do not fit the registers.",
        );
        let mut areas = vec![area(&self.vector, Memory::ZeroPage, 2, vector)];
        areas.extend(sizes.into_iter().map(scratch));
        areas.push(area(&self.arguments, Memory::ZeroPage, self.argument_bytes, arguments));
        areas.push(Datum {
            align: statics::alignment(self.frames.align, options),
            ..area(&self.frame, Memory::Ram, self.frames.ram, "The routines' local variables.")
        });
        areas
    }

    /// How many return addresses its routines can push.
    pub fn depth(&self) -> usize {
        self.frames.of.values().map(|frame| frame.reach.depth).max().unwrap_or(0)
    }
}

impl Program {
    fn context(
        &self,
        roots: impl IntoIterator<Item = usize>,
        room: usize,
        (stem, scratch): (&str, Option<&String>),
        names: &mut Names,
    ) -> Context {
        let functions = postorder(&self.calls.callees, roots);
        let is_argument = |place: &Place| {
            place.symbol.is_some_and(|id| self.module.symbols[id].kind == Kind::Arguments)
        };
        let passed = functions.iter().flat_map(|&index| self.places(index)).filter(is_argument);
        let argument_bytes: usize =
            passed.map(|place| usize::from(place.offset) + 1).max().unwrap_or(0);
        let [usual, frame, arguments, vector, trampoline] =
            ["temp", "frames", "args", "vector", "call_vector"]
                .map(|name| names.claim(&format!("{stem}{name}")));
        let mut claimed: BTreeMap<&String, String> = BTreeMap::new();
        let mut name_for = |index: usize| -> String {
            match &self.module.symbols[self.module.functions[index].symbol].notes.temporaries {
                Some(own) => claimed.entry(own).or_insert_with(|| names.claim(own)).clone(),
                None => scratch.unwrap_or(&usual).clone(),
            }
        };
        let temporaries = functions.iter().map(|&index| (index, name_for(index))).collect();
        let frames = Frames::new(self, &functions, room.saturating_sub(argument_bytes));
        Context {
            functions,
            frames,
            argument_bytes,
            routines: FxHashMap::default(),
            temporaries,
            frame,
            arguments,
            vector,
            trampoline,
        }
    }
}

/// The main program and then each handler, with every copy of a function named.
pub fn contexts(
    program: &Program,
    options: &Options,
    data: &[Datum],
    named: &FxHashMap<SymbolId, String>,
    names: &mut Names,
) -> Vec<Context> {
    let symbols = &program.module.symbols;
    let symbol = |index: usize| program.module.functions[index].symbol;
    let in_zero_page = data.iter().filter(|datum| datum.memory == Memory::ZeroPage);
    let mut room: usize = options.cartridge.room.zero_page.saturating_sub(
        in_zero_page.map(|datum| datum.bytes + datum.align - 1).sum::<usize>() + SPARE,
    );
    let handlers = program.facts.handlers.iter().filter_map(|&id| symbols[id].function());
    let handlers: Vec<usize> = handlers.filter(|it| program.calls.order.contains(it)).collect();
    let mut contexts: Vec<Context> = Vec::new();
    for (earlier, &handler) in handlers.iter().enumerate() {
        let stem = format!("{}_", named[&symbol(handler)]);
        let context = program.context([handler], HANDLER_ROOM.min(room / 4), (&stem, None), names);
        // `SPARE` has two vectors.
        let vector: usize = if earlier == 0 { 0 } else { 2 };
        room = room.saturating_sub(context.frames.zero_page + context.argument_bytes + vector);
        contexts.push(context);
    }

    let is_root = |index: &usize| {
        let is_in_handler: bool = contexts.iter().any(|it| it.frames.of.contains_key(index));
        !handlers.contains(index) && (symbols[symbol(*index)].public || !is_in_handler)
    };
    let mut roots: Vec<usize> = program.calls.order.iter().copied().filter(is_root).collect();
    roots.sort_by_key(|&index| &named[&symbol(index)]);
    // A game that includes a library's source probably has a `temp` of its own.
    let stem: &str = if options.target == Target::Library { "nespick_" } else { "" };
    contexts.insert(0, program.context(roots, room, (stem, options.scratch.as_ref()), names));

    // A function's own name goes to the copy that outsiders call, or else to the first.
    let mut owners: FxHashMap<usize, usize> = handlers.iter().copied().zip(1..).collect();
    for (number, context) in contexts.iter_mut().enumerate() {
        for &index in &context.functions {
            let name: &String = &named[&symbol(index)];
            let copy: String = match number.checked_sub(1) {
                _ if *owners.entry(index).or_insert(number) == number => name.clone(),
                None => names.claim(&format!("{name}_from_main")),
                Some(which) => names.claim(&format!("{}_{name}", named[&symbol(handlers[which])])),
            };
            context.routines.insert(symbol(index), copy);
        }
    }
    contexts
}
