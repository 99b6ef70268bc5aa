//! Puts the lowered functions together: names, frames, statics and text.

mod fit;
mod frames;
mod names;
mod statics;
mod text;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use frames::Frames;
use names::{Names, is_anonymous, is_identifier, readable};
use rustc_hash::FxHashMap;
pub use statics::promote_small_statics;

use crate::error::{Error, Result, source_name};
use crate::graph::postorder;
use crate::llvm::Module;
use crate::machine::{self, Mode, Slots};
use crate::prepare::Calls;
use crate::symbol::{Kind, Place, SymbolId};
use crate::{Assembly, Datum, Memory, Options, Routine, Target};

/// The most of the zero page that the NMI's temporaries may take.
const NMI_ROOM: usize = 32;

/// Kept back in the zero page, for the vectors and for padding.
const SPARE: usize = 8;

pub struct Program {
    pub module: Module,
    pub calls: Calls,
    /// These two have an entry for each function of the module.
    pub code: Vec<machine::Function>,
    pub slots: Vec<Slots>,
}

/// The main program or the NMI. Either can be in the middle of a function when the other calls it,
/// so each has its own copy of every function it needs, and its own memory for them.
pub struct Context {
    functions: Vec<usize>,
    frames: Frames,
    argument_bytes: usize,
    routines: FxHashMap<SymbolId, String>,
    temporaries: String,
    frame: String,
    arguments: String,
    vector: String,
    trampoline: String,
}

impl Program {
    /// Every address that the function's code mentions.
    fn places(&self, function: usize) -> impl Iterator<Item = Place> {
        self.code[function].blocks.iter().flat_map(|block| &block.instructions).filter_map(
            |instruction| match instruction.mode {
                Mode::Immediate(byte) => byte.symbol().map(Place::of),
                _ => instruction.place(),
            },
        )
    }

    fn context(
        &self,
        roots: impl IntoIterator<Item = usize>,
        room: usize,
        stem: &str,
        names: &mut Names,
    ) -> Context {
        let functions = postorder(&self.calls.callees, roots);
        let is_argument = |place: &Place| {
            place.symbol.is_some_and(|id| self.module.symbols[id].kind == Kind::Arguments)
        };
        let passed = functions.iter().flat_map(|&index| self.places(index)).filter(is_argument);
        let argument_bytes: usize =
            passed.map(|place| usize::from(place.offset) + 1).max().unwrap_or(0);
        let [temporaries, frame, arguments, vector, trampoline] =
            ["temp", "frames", "args", "vector", "call_vector"]
                .map(|name| names.claim(&format!("{stem}{name}")));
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

    /// The statics that are needed, each with the symbol that first uses it.
    fn needed_statics(&self) -> Vec<(SymbolId, SymbolId)> {
        let symbols = &self.module.symbols;
        let mut pending: Vec<(SymbolId, SymbolId)> =
            (0..symbols.all.len()).filter(|&id| symbols[id].is_root()).map(|id| (id, id)).collect();
        for &index in &self.calls.order {
            pending
                .extend(self.places(index).filter_map(|place| {
                    Some((place.symbol?, self.module.functions[index].symbol))
                }));
        }
        let (mut found, mut seen): (Vec<(SymbolId, SymbolId)>, BTreeSet<SymbolId>) =
            (Vec::new(), BTreeSet::new());
        let mut next = 0;
        while let Some(&(id, user)) = pending.get(next) {
            if let (Kind::Data { contents, .. }, true) = (&symbols[id].kind, seen.insert(id)) {
                found.push((id, user));
                pending.extend(contents.iter().filter_map(|byte| Some((byte.symbol()?, user))));
            }
            next += 1;
        }
        found
    }
}

pub fn link(program: &Program, options: &Options) -> Result<Assembly> {
    let (module, symbols) = (&program.module, &program.module.symbols);
    let mut names = Names::new(&options.prefix);
    let mut named: FxHashMap<SymbolId, String> = FxHashMap::default();
    let is_defined = |&id: &SymbolId| symbols[id].public && symbols[id].kind != Kind::Missing;
    for id in (0..symbols.all.len()).filter(is_defined) {
        let name = names.claim(&symbols[id].name);
        if !is_identifier(&name) || name != format!("{}{}", options.prefix, symbols[id].name) {
            return Err(Error("ca65 does not allow that name for a symbol".into())
                .within(&symbols[id].name));
        }
        named.insert(id, name);
    }
    let nmi: Option<usize> = symbols
        .find("nmi")
        .and_then(|id| symbols[id].function())
        .filter(|index| program.calls.order.contains(index));
    let nmi: Option<usize> = nmi.filter(|_| options.target == Target::Cartridge);
    let empty_nmi: Option<String> =
        (options.target == Target::Cartridge && nmi.is_none()).then(|| names.claim("nmi"));
    for id in program.calls.order.iter().map(|&index| module.functions[index].symbol) {
        named.entry(id).or_insert_with(|| names.claim(&readable(&symbols[id].name)));
    }
    let statics = program.needed_statics();
    for &(id, user) in &statics {
        let wanted: String = match is_anonymous(&symbols[id].name) {
            true => format!("{}_table", readable(&symbols[user].name)),
            false => readable(&symbols[id].name),
        };
        named.entry(id).or_insert_with(|| names.claim(&wanted));
    }
    let data = statics
        .iter()
        .filter_map(|&(id, _)| statics::datum(symbols, id, &named, options).transpose());
    let mut data: Vec<Datum> = data.collect::<Result<_>>()?;

    let contexts = contexts(program, nmi, options, &data, &named, &mut names);
    let mut routines: Vec<Routine> = Vec::new();
    let mut frame_sizes: Vec<(String, usize)> = Vec::new();
    for context in &contexts {
        for &index in &context.functions {
            let symbol = module.functions[index].symbol;
            let exported = symbols[symbol].public && context.routines[&symbol] == named[&symbol];
            routines.push(text::Writer::new(program, context, &named, index).routine(exported));
            frame_sizes.push((
                format!("the frame of `{}`", source_name(&symbols[symbol].name)),
                context.frames.of[&index].own_ram(),
            ));
        }
        if let Some(caller) =
            routines.iter().position(|routine| routine.calls.contains(&context.trampoline))
        {
            let pointed_to =
                context.functions.iter().filter(|index| program.calls.open.contains(index));
            let names = pointed_to
                .map(|&index| module.functions[index].symbol)
                .map(|id| (named[&id].as_str(), context.routines[&id].as_str()));
            let copies: Vec<(&str, &str)> =
                names.filter(|(original, copy)| original != copy).collect();
            routines.insert(caller, text::trampoline(context, &copies));
        }
        let areas = [
            (&context.vector, Memory::ZeroPage, 2, 1),
            (&context.temporaries, Memory::ZeroPage, context.frames.zero_page, 1),
            (&context.arguments, Memory::ZeroPage, context.argument_bytes, 1),
            (
                &context.frame,
                Memory::Ram,
                context.frames.ram,
                statics::alignment(context.frames.align, options),
            ),
        ];
        for (name, memory, bytes, align) in areas {
            if routines.iter().any(|routine| routine.uses.contains(name)) {
                data.push(Datum {
                    name: name.clone(),
                    exported: false,
                    memory,
                    bytes,
                    align,
                    contents: None,
                });
            }
        }
    }
    add_callees_clobbers(&mut routines);
    routines.extend(empty_nmi.map(Routine::empty));
    arrange(&mut data);
    // A reference to a static at address 0 would be null, and so `None`.
    let is_static = |datum: &Datum| named.values().any(|name| *name == datum.name);
    if options.target == Target::Cartridge
        && data.iter().any(|datum| datum.memory == Memory::ZeroPage && is_static(datum))
    {
        let name: String = names.claim("null");
        data.insert(
            0,
            Datum { name, exported: false, bytes: 1, align: 1, contents: None, ..data[0] },
        );
    }

    let assembly = Assembly { routines, data, segments: options.segments.clone() };
    if options.target == Target::Cartridge {
        let depth = |context: &Context| {
            context.frames.of.values().map(|frame| frame.depth).max().unwrap_or(0)
        };
        fit::check(&assembly, &frame_sizes, contexts.iter().map(depth).sum())?;
    }
    Ok(assembly)
}

/// The main program and then the NMI, with every copy of a function named.
fn contexts(
    program: &Program,
    nmi: Option<usize>,
    options: &Options,
    data: &[Datum],
    named: &FxHashMap<SymbolId, String>,
    names: &mut Names,
) -> [Context; 2] {
    let symbol = |index: usize| program.module.functions[index].symbol;
    let in_zero_page = data.iter().filter(|datum| datum.memory == Memory::ZeroPage);
    let room: usize = fit::ZERO_PAGE.saturating_sub(
        in_zero_page.map(|datum| datum.bytes + datum.align - 1).sum::<usize>() + SPARE,
    );
    let mut interrupt = program.context(nmi, NMI_ROOM.min(room / 4), "nmi_", names);
    let is_root = |index: &usize| {
        Some(*index) != nmi
            && (program.module.symbols[symbol(*index)].public
                || !interrupt.frames.of.contains_key(index))
    };
    let mut roots: Vec<usize> = program.calls.order.iter().copied().filter(is_root).collect();
    roots.sort_by_key(|&index| &named[&symbol(index)]);
    // A game that includes a library's source probably has a `temp` of its own.
    let stem: &str = if options.target == Target::Library { "lib_" } else { "" };
    let mut main = program.context(
        roots,
        room.saturating_sub(interrupt.frames.zero_page + interrupt.argument_bytes),
        stem,
        names,
    );
    for &index in &main.functions {
        let name: String = if Some(index) == nmi {
            names.claim("nmi_from_main")
        } else {
            named[&symbol(index)].clone()
        };
        main.routines.insert(symbol(index), name);
    }
    for &index in &interrupt.functions {
        let is_copy = Some(index) != nmi && main.frames.of.contains_key(&index);
        let name: &String = &named[&symbol(index)];
        interrupt.routines.insert(
            symbol(index),
            if is_copy { names.claim(&format!("nmi_{name}")) } else { name.clone() },
        );
    }
    [main, interrupt]
}

/// `routines` lists callees first.
fn add_callees_clobbers(routines: &mut [Routine]) {
    let mut known: FxHashMap<String, Vec<char>> = FxHashMap::default();
    for routine in routines {
        let inherited = routine.calls.iter().filter_map(|callee| known.get(callee)).flatten();
        let all: BTreeSet<char> = inherited.chain(&routine.clobbers).copied().collect();
        routine.clobbers = all.into_iter().collect();
        known.insert(routine.name.clone(), routine.clobbers.clone());
    }
}

/// Orders the data by segment, the most strictly aligned first so that little is lost to padding.
fn arrange(data: &mut [Datum]) {
    data.sort_by_key(|datum| {
        (
            datum.memory,
            datum.contents.is_some(),
            Reverse(if datum.memory == Memory::Chr { 1 } else { datum.align }),
        )
    });
}
