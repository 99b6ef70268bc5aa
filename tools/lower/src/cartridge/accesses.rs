//! Which memory each instruction and each function may read or write.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::pointers::Pointers;
use super::pointers::intrinsic;
use super::targets::{Object, Targets};
use crate::assembly::FixedStore;
use crate::error::source_name;
use crate::llvm::{Binary, Function, Instruction, Module, Op, Type, Value};
use crate::symbol::{Kind, SymbolId, Symbols};

/// Below this, a number that is only passed about or added to is too often not an address.
const LOWEST_BASE: u16 = 0x200;

/// The addresses that an instruction uses, unless it is a load or calls a function of the program.
/// Each has its size if that is known, and what is written comes first.
fn addresses<'a>(symbols: &Symbols, of: &'a Instruction) -> Vec<(&'a Value, Option<usize>)> {
    let length = |value: &Value| value.as_number().map(|bytes| bytes as usize);
    match (&of.op, intrinsic(symbols, of), of.operands.as_slice()) {
        (Op::Store { .. }, _, [to, value]) => vec![(to, Some(value.ty.size()))],
        (_, Some("memset.p0"), [_, to, _, size, ..]) => vec![(to, length(size))],
        (_, Some("memcpy.p0" | "memmove.p0"), [_, to, from, size, ..]) => {
            vec![(to, length(size)), (from, length(size))]
        }
        // Only `memcmp` and its like are left undefined.
        (Op::Call, None, [_, arguments @ ..])
            if of.callee().is_some_and(|id| symbols[id].kind == Kind::Missing) =>
        {
            arguments.iter().map(|argument| (argument, None)).collect()
        }
        (Op::Barrier, _, operands) => operands.iter().map(|operand| (operand, None)).collect(),
        _ => Vec::new(),
    }
}

/// The instruction that gives each local of a function.
pub struct Definitions<'a>(FxHashMap<usize, &'a Instruction>);

impl<'a> Definitions<'a> {
    pub fn new(function: &'a Function) -> Self {
        Self(function.instructions().map(|each| (each.result, each)).collect())
    }

    fn of(&self, value: &Value) -> Option<(&'a Op, &'a [Value])> {
        self.0.get(&value.as_local()?).map(|each| (&each.op, each.operands.as_slice()))
    }

    /// What `pointer` is an offset from, and the offset if it is constant.
    pub fn base(&self, mut pointer: &'a Value) -> (&'a Value, Option<u16>) {
        let mut total: Option<u16> = Some(0);
        loop {
            match self.of(pointer) {
                Some((Op::Same, [same])) => pointer = same,
                Some((Op::Offset { .. }, [base, bytes])) => {
                    total = total.zip(bytes.as_number()).map(|(a, b)| a.wrapping_add(b as u16));
                    pointer = base;
                }
                _ => return (pointer, total),
            }
        }
    }

    /// The values that `pointer` is an offset from, or is chosen among.
    pub fn sources(&self, pointer: &'a Value) -> Vec<&'a Value> {
        let (mut sources, mut pending) = (Vec::new(), vec![pointer]);
        let mut seen: BTreeSet<usize> = BTreeSet::new();
        while let Some(value) = pending.pop() {
            match self.of(value) {
                _ if value.as_local().is_some_and(|local| !seen.insert(local)) => {}
                Some((Op::Same | Op::Offset { .. }, [base, ..])) => pending.push(base),
                Some((Op::Select, [_, choices @ ..]) | (Op::Phi(_), choices)) => {
                    pending.extend(choices)
                }
                _ => sources.push(value),
            }
        }
        sources
    }
}

/// What a function and its callees may use.
#[derive(Clone, Default, PartialEq)]
struct Summary {
    /// The positions of the parameters that it goes through. These are kept apart, so that one
    /// caller is not charged with what another passes.
    parameters: BTreeSet<usize>,
    others: BTreeSet<SymbolId>,
}

/// What an instruction may use.
pub struct Used<'a> {
    /// Each with its size, if that is known.
    pub addresses: Vec<(&'a Value, Option<usize>)>,
    pub objects: BTreeSet<SymbolId>,
}

pub struct Accesses<'a> {
    pub pointers: &'a Pointers,
    summaries: Vec<Summary>,
    /// What an interrupt or assembly may use at any moment.
    pub shared: BTreeSet<SymbolId>,
}

impl<'a> Accesses<'a> {
    pub fn new(module: &Module, pointers: &'a Pointers, handlers: &[SymbolId]) -> Self {
        let summaries = vec![Summary::default(); module.functions.len()];
        let mut found = Self { pointers, summaries, shared: pointers.escaped.clone() };
        let definitions: Vec<Definitions> = module.functions.iter().map(Definitions::new).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, definitions) in definitions.iter().enumerate() {
                let summary: Summary = found.summarise(module, index, definitions);
                changed |= summary != found.summaries[index];
                found.summaries[index] = summary;
            }
        }
        for index in handlers.iter().filter_map(|&id| module.symbols[id].function()) {
            found.shared.extend(&found.summaries[index].others);
        }
        found
    }

    fn summarise<'m>(
        &self,
        module: &'m Module,
        index: usize,
        definitions: &Definitions<'m>,
    ) -> Summary {
        let (function, mut summary) = (&module.functions[index], Summary::default());
        for instruction in function.instructions() {
            let Used { addresses, objects } = self.used(module, index, instruction);
            summary.others.extend(objects);
            for source in addresses.into_iter().flat_map(|(it, _)| definitions.sources(it)) {
                match function.parameters.iter().position(|&it| source.as_local() == Some(it)) {
                    Some(position) => drop(summary.parameters.insert(position)),
                    None => summary.others.extend(self.pointers.objects(index, source)),
                }
            }
        }
        summary
    }

    /// What `instruction`, of the function with that index, uses by itself or through a callee.
    pub fn used<'m>(
        &self,
        module: &Module,
        index: usize,
        instruction: &'m Instruction,
    ) -> Used<'m> {
        let mut used =
            Used { addresses: addresses(&module.symbols, instruction), objects: BTreeSet::new() };
        match (&instruction.op, instruction.operands.as_slice()) {
            (Op::Load { .. }, [from]) => {
                let size: usize = module.functions[index].locals[instruction.result].size();
                used.addresses.push((from, Some(size)));
            }
            (Op::Call, [callee, arguments @ ..]) => {
                let callees = self.pointers.objects(index, callee).into_iter();
                for callee in callees.filter_map(|id| module.symbols[id].function()) {
                    let Summary { parameters, others } = &self.summaries[callee];
                    for &position in parameters {
                        let size = module.functions[callee].result_bytes.filter(|_| position == 0);
                        used.addresses.extend(arguments.get(position).map(|it| (it, size)));
                    }
                    used.objects.extend(others);
                }
            }
            _ => {}
        }
        used
    }
}

/// The addresses that the program writes at or counts from, having given them as numbers.
pub fn fixed_stores(module: &Module, pointers: &Pointers) -> Vec<FixedStore> {
    let mut found: BTreeSet<(u16, SymbolId)> = BTreeSet::new();
    for (index, function) in module.functions.iter().enumerate() {
        let definitions = Definitions::new(function);
        for instruction in function.instructions() {
            let writes = matches!(instruction.op, Op::Store { .. })
                || intrinsic(&module.symbols, instruction).is_some();
            let used = addresses(&module.symbols, instruction);
            let Some(&(address, _)) = used.first().filter(|_| writes) else { continue };
            let (base, offset) = definitions.base(address);
            let bases: Vec<u16> = match (base.as_number(), definitions.of(base)) {
                (Some(number), _) => vec![(number as u16).wrapping_add(offset.unwrap_or(0))],
                (None, Some((Op::Resize { .. }, [number]))) if base.ty == Type::Pointer => {
                    let is_plain: bool = pointers.of(index, number).symbols().next().is_none();
                    constant_part(&definitions, number).filter(|_| is_plain).into_iter().collect()
                }
                _ => fixed_bases(&pointers.of(index, address)),
            };
            found.extend(bases.into_iter().map(|base| (base, function.symbol)));
        }
    }
    let store = |(address, id): (u16, SymbolId)| FixedStore {
        address,
        function: source_name(&module.symbols[id].name),
    };
    found.into_iter().map(store).collect()
}

/// The $0200 of `0x200 + 4 * sprite`, or the start of a loop over addresses.
fn constant_part(definitions: &Definitions, address: &Value) -> Option<u16> {
    let (Op::Binary(Binary::Add | Binary::Or) | Op::DisjointOr | Op::Phi(_), parts) =
        definitions.of(address)?
    else {
        return None;
    };
    parts.iter().filter_map(|part| Some(part.as_number()? as u16)).find(|&it| it >= LOWEST_BASE)
}

fn fixed_bases(targets: &Targets) -> Vec<u16> {
    let bases = targets.iter().filter_map(|(object, _)| match object {
        Object::Fixed(base @ LOWEST_BASE..) => Some(base),
        _ => None,
    });
    bases.collect()
}

/// The local whose life `instruction` starts (true) or ends (false).
pub fn marker<'a>(
    symbols: &Symbols,
    definitions: &Definitions<'a>,
    instruction: &'a Instruction,
) -> Option<(SymbolId, bool)> {
    let starts: bool = intrinsic(symbols, instruction)?.strip_prefix("lifetime.")? == "start";
    Some((definitions.base(instruction.operands.last()?).0.as_place()?.symbol?, starts))
}
