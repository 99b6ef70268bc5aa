//! Who calls whom. Static frames need the whole call graph, and need it free of cycles.

use std::collections::BTreeSet;

use crate::Target;
use crate::error::{Error, Result, refuse, source_name};
use crate::graph::postorder;
use crate::llvm::{Function, Instruction, Module, Op, Type, Value};
use crate::symbol::{Kind, Place, SymbolId};

pub struct Calls {
    /// The functions that each function may call.
    pub callees: Vec<Vec<usize>>,
    /// The functions that the program needs, each after its callees.
    pub order: Vec<usize>,
    /// Functions that can be entered from outside or through a pointer.
    pub open: BTreeSet<usize>,
}

/// What the outside can name. A mangled name is only public to serve other Rust crates.
fn is_entry(module: &Module, id: SymbolId) -> bool {
    let symbol = &module.symbols[id];
    symbol.public && rustc_demangle::try_demangle(&symbol.name).is_err()
}

/// LLVM merges functions that differ only in having a pointer where the other has a `usize`, and
/// their callers keep the types they had.
fn fits(callee: &Function, result: &Type, arguments: &[Value]) -> bool {
    let plain = |ty: &Type| if *ty == Type::Pointer { Type::WORD } else { ty.clone() };
    let parameters = callee.parameters.iter().map(|&parameter| plain(&callee.locals[parameter]));
    plain(callee.returns.as_ref().unwrap_or(&Type::Void)) == plain(result)
        && parameters.eq(arguments.iter().map(|value| plain(&value.ty)))
}

/// The symbols that `symbol` calls, and those whose address it takes.
fn mentions(module: &Module, symbol: SymbolId) -> (Vec<SymbolId>, Vec<SymbolId>) {
    let (mut called, mut taken) = (Vec::new(), Vec::new());
    match &module.symbols[symbol].kind {
        Kind::Data { contents, .. } => {
            taken.extend(contents.iter().filter_map(|byte| byte.symbol()))
        }
        Kind::Function(index) => {
            for block in &module.functions[*index].blocks {
                for Instruction { op, operands, .. } in &block.instructions {
                    for (position, operand) in operands.iter().enumerate() {
                        let is_callee = position == 0 && matches!(op, Op::Call);
                        operand.collect_symbols(if is_callee { &mut called } else { &mut taken });
                    }
                }
                block.exit.operand().inspect(|operand| operand.collect_symbols(&mut taken));
            }
        }
        _ => {}
    }
    (called, taken)
}

impl Calls {
    /// Finds what is needed, and refuses recursion and calls to nothing.
    pub fn new(module: &mut Module, target: Target) -> Result<Self> {
        let ids = 0..module.symbols.all.len();
        for id in ids.clone() {
            module.symbols.all[id].public = is_entry(module, id);
        }
        let main = module.symbols.find("main").and_then(|main| module.symbols[main].function());
        if target == Target::Cartridge && main.is_none() {
            refuse!("the program has no `#[no_mangle] extern \"C\" fn main() -> !`");
        }
        let (called, taken): (Vec<_>, Vec<_>) = ids.clone().map(|id| mentions(module, id)).unzip();
        let edges: Vec<Vec<SymbolId>> =
            ids.clone().map(|id| [called[id].as_slice(), &taken[id]].concat()).collect();
        let needed = postorder(&edges, ids.filter(|&id| module.symbols[id].is_root()));
        for &user in &needed {
            if let Some(&missing) =
                edges[user].iter().find(|&&id| module.symbols[id].kind == Kind::Missing)
            {
                let reason = format!(
                    "it uses `{}`, which the program does not define",
                    source_name(&module.symbols[missing].name)
                );
                return Err(Error(reason).within(&module.symbols[user].name));
            }
        }
        let pointed_to: BTreeSet<usize> = needed
            .iter()
            .flat_map(|&id| &taken[id])
            .filter_map(|&id| module.symbols[id].function())
            .collect();
        let functions: Vec<usize> =
            needed.iter().filter_map(|&id| module.symbols[id].function()).collect();

        let mut callees = vec![Vec::new(); module.functions.len()];
        for &index in &functions {
            let symbol = module.functions[index].symbol;
            callees[index] = callees_of(module, index, &pointed_to)
                .map_err(|error| error.within(&module.symbols[symbol].name))?;
        }
        let mut open = pointed_to;
        open.extend(
            functions
                .iter()
                .filter(|&&index| module.symbols[module.functions[index].symbol].public),
        );
        let calls = Self { order: postorder(&callees, functions), callees, open };
        calls.refuse_recursion(module)?;
        Ok(calls)
    }

    fn refuse_recursion(&self, module: &Module) -> Result<()> {
        let mut finished = vec![false; self.callees.len()];
        for &caller in &self.order {
            if let Some(&callee) = self.callees[caller].iter().find(|&&callee| !finished[callee]) {
                let name = |index: usize| &module.symbols[module.functions[index].symbol].name;
                let route = if callee == caller {
                    String::new()
                } else {
                    format!(" through `{}`", source_name(name(caller)))
                };
                let reason = format!(
                    "it can call itself{route}, and recursion is not supported because frames are static \
                     (a call through a pointer may reach any function of that signature whose address is taken)"
                );
                return Err(Error(reason).within(name(callee)));
            }
            finished[caller] = true;
        }
        Ok(())
    }
}

fn callees_of(module: &Module, index: usize, pointed_to: &BTreeSet<usize>) -> Result<Vec<usize>> {
    let mut callees: BTreeSet<usize> = BTreeSet::new();
    for call in module.functions[index].instructions().filter(|call| call.op == Op::Call) {
        let result: &Type = &module.functions[index].locals[call.result];
        let suits = |&callee: &usize| fits(&module.functions[callee], result, &call.operands[1..]);
        match call.operands[0].as_place() {
            Some(Place { symbol: None, offset }) => {
                refuse!("it calls the address ${offset:04X}, whose frame is unknown")
            }
            Some(Place { symbol: Some(symbol), offset }) => {
                match module.symbols[symbol].function().filter(suits) {
                    Some(callee) if offset == 0 => drop(callees.insert(callee)),
                    _ => refuse!(
                        "it calls `{}` with the wrong signature",
                        source_name(&module.symbols[symbol].name)
                    ),
                }
            }
            None => callees.extend(pointed_to.iter().copied().filter(suits)),
        }
    }
    Ok(callees.into_iter().collect())
}
