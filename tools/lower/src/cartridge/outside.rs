//! Joins the program to the game's assembly files and to the interrupts.

use super::pointers::Pointers;
use crate::assembly::Crossing;
use crate::error::{Error, Result, source_name};
use crate::llvm::{Module, Op, Type};
use crate::prepare::mentions;
use crate::symbol::Kind;
use crate::{Cartridge, Memory};

/// Rust is often told that a label has one byte or none, and then reads on from it.
const ANY_SIZE: usize = 0xFFFF;

/// Makes each name that only assembly defines a piece of outside memory, which can also be called.
pub fn bind(module: &mut Module, cartridge: &Cartridge) {
    for symbol in &mut module.symbols.all {
        if symbol.kind == Kind::Missing && cartridge.exports.contains(&symbol.name) {
            symbol.kind = Kind::Data { memory: Memory::Ram, contents: Vec::new(), keep: false };
            (symbol.size, symbol.notes.outside) = (ANY_SIZE, true);
        }
    }
}

/// It also refuses any call to or from assembly that needs more than the registers.
pub fn crossings(
    module: &Module,
    cartridge: &Cartridge,
    pointers: &Pointers,
) -> Result<Vec<Crossing>> {
    let symbols = &module.symbols;
    let mut found: Vec<Crossing> = Vec::new();
    let mut add =
        |crossing: Crossing| found.extend((!found.contains(&crossing)).then_some(crossing));
    for (index, caller) in module.functions.iter().enumerate() {
        for call in caller.instructions().filter(|each| each.op == Op::Call) {
            let callees = pointers.of(index, &call.operands[0]);
            if let Some(id) = callees.symbols().find(|&id| symbols[id].notes.outside) {
                let arguments = call.operands[1..].iter().map(|value| &value.ty);
                let to_assembly =
                    crossing(&symbols[id].name, arguments, Some(&caller.locals[call.result]))
                        .map_err(|error| error.within(&symbols[caller.symbol].name))?;
                add(Crossing { is_by_pointer: call.callee().is_none(), ..to_assembly });
            }
        }
    }
    let has_assembly: bool = !cartridge.exports.is_empty() || !cartridge.imports.is_empty();
    let interrupts = ["nmi", "irq"].into_iter().filter_map(|name| symbols.find(name));
    let interrupts = interrupts.filter(|&id| symbols[id].public);
    for id in interrupts.chain(pointers.escaped.iter().copied().filter(|_| has_assembly)) {
        let function = symbols[id].function().filter(|_| symbols[id].name != "main");
        let Some(function) = function.map(|index| &module.functions[index]) else { continue };
        let parameters = function.parameters.iter().map(|&each| &function.locals[each]);
        let to_rust = crossing(&symbols[id].name, parameters, function.returns.as_ref())
            .map_err(|error| error.within(&symbols[id].name))?;
        let is_by_pointer = (0..symbols.all.len()).any(|it| mentions(module, it).1.contains(&id));
        add(Crossing { is_rust: true, is_by_pointer, ..to_rust });
    }
    Ok(found)
}

fn crossing<'a>(
    name: &str,
    arguments: impl Iterator<Item = &'a Type>,
    result: Option<&Type>,
) -> Result<Crossing> {
    let (mut bytes, mut pointer_at) = (0, None);
    for argument in arguments {
        pointer_at = pointer_at.or((*argument == Type::Pointer).then_some(bytes));
        bytes += argument.size();
    }
    let returned: usize = result.map_or(0, Type::size);
    if bytes > 3 || returned > 2 {
        return Err(Error(format!(
            "`{}` takes {bytes} bytes and gives {returned}, but a call between Rust and assembly has \
             only A, X and Y for arguments and A and X for the result; put the rest in a static",
            source_name(name)
        )));
    }
    let gives_pointer: bool = result == Some(&Type::Pointer);
    Ok(Crossing {
        name: name.into(),
        is_rust: false,
        is_by_pointer: false,
        bytes,
        pointer_at,
        gives_pointer,
    })
}
