//! Lowers LLVM IR text to 6502 instructions, and prints or encodes them.
//!
//! It takes one whole program, as rustc emits it for `msp430-none-elf` with fat LTO. Set the
//! environment variable `NESPICK_DUMP` to part of a function's name to see it after each pass.

mod analysis;
pub mod assembly;
mod bytes;
mod cartridge;
mod encode;
mod error;
mod expand;
mod graph;
mod link;
mod llvm;
mod machine;
mod optimise;
mod options;
mod prepare;
mod print;
pub mod recipe;
mod select;
mod specialise;
mod symbol;
#[cfg(test)]
mod testing;
mod watch;

pub use assembly::{Assembly, Datum, Memory, Routine, Usage};
pub use encode::{Image, Placement};
pub use error::{Error, source_name};
pub use link::is_reserved;
use machine::Flagging;
pub use options::{Cartridge, Options, Preserve, Room, Segments, Target};
pub use print::{Printer, syntax};
pub use recipe::Recipe;
pub use specialise::Generic;
use symbol::{SymbolId, Symbols};

/// Lowers a program, or says which part of it cannot be compiled and why.
pub fn lower(ir: &str, options: &Options) -> Result<Assembly, Error> {
    lower_module(llvm::read(ir)?, options)
}

fn lower_module(mut module: llvm::Module, options: &Options) -> Result<Assembly, Error> {
    let facts = match options.target {
        Target::Cartridge => cartridge::prepare(&mut module, &options.cartridge)?,
        Target::Library => cartridge::Facts::default(),
    };
    if options.target == Target::Cartridge {
        prepare::fill_sparse_statics(&mut module, &facts.handlers);
    }
    module.functions.iter_mut().for_each(|it| optimise::clean(it, &mut module.symbols));
    prepare::legalize(&mut module)?;
    let calls = prepare::Calls::new(&mut module, options.target, &facts)?;
    prepare::fix_arguments(&mut module, &calls);
    for &index in &calls.order {
        optimise::finish(&mut module.functions[index], &mut module.symbols);
    }
    module.functions.iter_mut().for_each(prepare::use_known_conditions);
    if options.target == Target::Cartridge {
        link::promote_small_statics(&mut module.symbols);
    }
    let shared = expand::Shared::new(&mut module.symbols);
    let mut code: Vec<machine::Function> =
        module.functions.iter().map(|_| Default::default()).collect();
    let mut slots: Vec<machine::Slots> =
        module.functions.iter().map(|_| Default::default()).collect();
    let outside = module.symbols.all.iter().enumerate().filter(|(_, it)| it.notes.outside);
    let mut callees: select::Callees = outside
        .map(|(id, it)| (id, machine::ALL_REGISTERS & !it.notes.keeps.registers()))
        .collect();
    for &index in &calls.order {
        let source = &module.functions[index];
        let reaches;
        (code[index], reaches) = lower_function(source, &module.symbols, shared, &callees, options);
        module.symbols.all[source.symbol].notes.reaches = reaches;
        callees.insert(source.symbol, code[index].clobbers());
        slots[index] = machine::assign_slots(&code[index]);
    }
    link::link(&link::Program { module, facts, calls, code, slots }, options)
}

/// Gives the code, and what a call to it [reaches](bytes::Function::reaches).
fn lower_function(
    source: &llvm::Function,
    symbols: &Symbols,
    shared: expand::Shared,
    callees: &select::Callees,
    options: &Options,
) -> (machine::Function, Option<Vec<SymbolId>>) {
    let name: &str = &symbols[source.symbol].name;
    let into_bytes = |source: &llvm::Function| {
        watch::llvm("prepare", source, symbols);
        let mut function = expand::expand(source, symbols, shared);
        function.is_rare = symbols[source.symbol].notes.is_rare;
        bytes::run_passes(&mut function, symbols, name);
        function
    };
    let mut forms: Vec<bytes::Function> = vec![into_bytes(source)];
    if select::is_small(&forms[0]) {
        forms.extend(prepare::with_steps_first(source).as_ref().map(into_bytes));
    }
    let is_public: bool = symbols[source.symbol].public;
    let preserve = if is_public { options.preserve } else { Preserve::default() };
    let flagging =
        match is_public && options.flags_results && source.returns == Some(llvm::Type::BYTE) {
            true if preserve.y => Flagging::KeepingY,
            true => Flagging::WithY,
            false => Flagging::Off,
        };
    let (chosen, mut code) = select::select(&forms, symbols, callees, preserve, flagging);
    machine::polish(&mut code, symbols, name);
    (code, chosen.reaches(symbols))
}
