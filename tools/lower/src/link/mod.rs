//! Puts the lowered functions together: names, frames, statics and final instructions.

mod aliases;
mod code;
mod contexts;
mod fit;
mod frames;
mod labels;
mod names;
mod program;
mod returns;
mod statics;
mod symbols;
mod trampoline;

use contexts::Context;
use names::Names;
pub use names::is_reserved;
pub use program::Program;
pub use statics::promote_small_statics;
use symbols::Named;

use crate::assembly::{Line, Mnemonic, Operand, Outside, Role};
use crate::error::{Result, source_name};
use crate::symbol::SymbolId;
use crate::{Assembly, Datum, Options, Routine, Target};

pub fn link(program: &Program, options: &Options) -> Result<Assembly> {
    let symbols = &program.module.symbols;
    let mut statics = program.needed_statics();
    let mut names = Names::new(&options.prefix);
    let mut named: Named = symbols::name_fixed(symbols, options, &mut names)?;
    options.taken_names.iter().for_each(|name| _ = names.reserve(name));
    let has_nmi: bool = options.cartridge.exports.contains("nmi")
        || program.facts.handlers.iter().any(|&id| symbols[id].name == "nmi");
    let empty_nmi: Option<String> =
        (options.target == Target::Cartridge && !has_nmi).then(|| names.claim("nmi"));
    symbols::name_the_rest(program, &statics, &mut named, &mut names);

    statics.sort_by_key(|&(id, _)| symbols[id].notes.position);
    let (outside, own): (Vec<_>, Vec<_>) =
        statics.iter().map(|&(id, _)| id).partition(|&id| program.is_outside(id));
    let data =
        own.iter().filter_map(|&id| statics::datum(symbols, id, &named, options).transpose());
    let mut data: Vec<Datum> = data.collect::<Result<_>>()?;

    let contexts = contexts::contexts(program, options, &data, &named, &mut names);
    let mut routines: Vec<Routine> = Vec::new();
    for context in &contexts {
        routines.extend(routines_of(program, context, &named));
        let is_used = |area: &Datum| routines.iter().any(|each| each.uses.contains(&area.name));
        data.extend(context.areas(options).into_iter().filter(is_used));
    }
    routines.extend(empty_nmi.map(|name| Routine {
        exported: true,
        ..Routine::new(name, vec![Line::new(Mnemonic::Rts, Operand::Implied)])
    }));
    statics::arrange(&mut data);
    if options.target == Target::Cartridge {
        statics::reserve_null(&mut data, &named, &mut names);
    }

    let describe =
        |&id: &SymbolId| Outside { name: named[&id].clone(), role: symbols[id].notes.role };
    let mut outside: Vec<Outside> = outside.iter().map(describe).collect();
    let borrowed = data.extract_if(.., |datum| options.scratch.as_ref() == Some(&datum.name));
    outside.extend(borrowed.map(|it| Outside { name: it.name, role: Role::Scratch(it.bytes) }));
    if options.target == Target::Library {
        routines.sort_by_key(|routine| routine.segment.clone());
        returns::share(&mut routines);
    }
    let (fixed_stores, segments) = (program.facts.fixed_stores.clone(), options.segments.clone());
    let crossings = program.facts.crossings.clone();
    let mut assembly = Assembly { routines, data, outside, fixed_stores, crossings, segments };
    aliases::name_fields(&mut assembly);
    if options.target == Target::Cartridge {
        let depth: usize = contexts.iter().map(Context::depth).sum();
        fit::check(&assembly, &frame_sizes(program, &contexts), depth, options.cartridge.room)?;
    }
    Ok(assembly)
}

/// Callees come first.
fn routines_of(program: &Program, context: &Context, named: &Named) -> Vec<Routine> {
    let symbol = |index: usize| program.module.functions[index].symbol;
    let write = |&index: &usize| {
        let id = symbol(index);
        let exported = program.module.symbols[id].public && context.routines[&id] == named[&id];
        Routine { exported, ..code::Writer::new(program, context, named, index).routine() }
    };
    let mut routines: Vec<Routine> = context.functions.iter().map(write).collect();
    if let Some(caller) = routines.iter().position(|each| each.calls.contains(&context.trampoline))
    {
        let pointed_to =
            context.functions.iter().filter(|index| program.calls.open.contains(index));
        let copies: Vec<(&str, &str)> = pointed_to
            .map(|&index| {
                (named[&symbol(index)].as_str(), context.routines[&symbol(index)].as_str())
            })
            .filter(|(original, copy)| original != copy)
            .collect();
        routines.insert(caller, trampoline::trampoline(context, &copies));
    }
    routines
}

/// The name and RAM of each function's frame.
fn frame_sizes(program: &Program, contexts: &[Context]) -> Vec<(String, usize)> {
    let module = &program.module;
    let mut sizes: Vec<(String, usize)> = Vec::new();
    for context in contexts {
        for index in &context.functions {
            let name: String = source_name(&module.symbols[module.functions[*index].symbol].name);
            sizes.push((format!("the frame of `{name}`"), context.frames.of[index].own_ram));
        }
    }
    sizes
}
