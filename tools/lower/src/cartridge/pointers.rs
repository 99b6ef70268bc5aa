//! Finds what each value of the whole program may point into, whatever the order of instructions
//! and whoever the caller. Integers are followed too, since LLVM copies pointers in them.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::targets::{Object, Targets};
use crate::llvm::{Binary, Exit, Form, Instruction, Module, Op, Type, Value};
use crate::symbol::{Byte, Kind, SymbolId, Symbols};
use crate::{Cartridge, Memory};

/// An empty slice points at its alignment, which is no more than this.
const LARGEST_DANGLING: u128 = 16;

#[derive(Default)]
pub struct Pointers {
    /// By function, then by local.
    locals: Vec<Vec<Targets>>,
    results: Vec<Targets>,
    /// By symbol: what is stored at each offset, or under `None` at an unknown one.
    cells: Vec<BTreeMap<Option<u16>, Targets>>,
    /// What assembly can reach, and so change or call.
    pub escaped: BTreeSet<SymbolId>,
    /// What [`Object::Unknown`] stands for.
    exposed: BTreeSet<SymbolId>,
    /// Whether a pointer is ever stored through an unknown one.
    has_wild_store: bool,
    changed: bool,
}

impl Pointers {
    pub fn new(module: &Module, cartridge: &Cartridge) -> Self {
        let functions = module.functions.iter();
        let mut found = Self {
            locals: functions.map(|each| vec![Targets::default(); each.locals.len()]).collect(),
            results: vec![Targets::default(); module.functions.len()],
            cells: vec![BTreeMap::new(); module.symbols.all.len()],
            changed: true,
            ..Self::default()
        };
        for (id, symbol) in module.symbols.all.iter().enumerate() {
            if symbol.notes.outside || symbol.public && cartridge.imports.contains(&symbol.name) {
                found.escaped.insert(id);
            }
            let Kind::Data { contents, .. } = &symbol.kind else { continue };
            for (offset, byte) in (0..=u16::MAX).zip(contents) {
                if let Byte::Low(place) = *byte {
                    found.cells[id].insert(Some(offset), Targets::at(place));
                }
            }
        }
        while std::mem::take(&mut found.changed) {
            (0..module.functions.len()).for_each(|index| found.visit(module, index));
            found.follow_escapes(module);
        }
        found
    }

    /// What `value`, in the function with that index, may point into.
    pub fn of(&self, function: usize, value: &Value) -> Targets {
        match value.form {
            Form::Local(local) => self.locals[function][local].clone(),
            Form::Address(place) => Targets::at(place),
            Form::Number(address) if value.ty == Type::Pointer && address > LARGEST_DANGLING => {
                Targets::within(Object::Fixed(address as u16))
            }
            _ => {
                let mut symbols: Vec<SymbolId> = Vec::new();
                value.collect_symbols(&mut symbols);
                symbols.into_iter().map(|id| Targets::within(Object::Symbol(id))).collect()
            }
        }
    }

    /// The same as symbols.
    pub fn objects(&self, function: usize, value: &Value) -> BTreeSet<SymbolId> {
        self.symbols(&self.of(function, value))
    }

    /// The symbols among `targets`, with all that an unknown one may be.
    fn symbols(&self, targets: &Targets) -> BTreeSet<SymbolId> {
        let unknown = targets.has_unknown().then_some(&self.exposed).into_iter().flatten();
        targets.symbols().chain(unknown.copied()).collect()
    }

    /// For [`Facts::callees`](super::Facts::callees).
    pub fn known_callees(&self, module: &Module) -> FxHashMap<(SymbolId, usize), Vec<SymbolId>> {
        let mut known = FxHashMap::default();
        for (index, function) in module.functions.iter().enumerate() {
            for call in function.instructions().filter(|each| each.op == Op::Call) {
                let targets: Targets = self.of(index, &call.operands[0]);
                if call.callee().is_none() && !targets.is_empty() && !targets.has_unknown() {
                    known.insert((function.symbol, call.result), targets.symbols().collect());
                }
            }
        }
        known
    }

    /// The functions whose own locals can be reached from their parameters or from a static.
    pub fn given_own_locals(&self, module: &Module) -> BTreeSet<SymbolId> {
        let ids = 0..module.symbols.all.len();
        let statics = ids.filter(|&id| matches!(module.symbols[id].kind, Kind::Data { .. }));
        let from_statics = self.reached_from(statics.chain(self.escaped.iter().copied()));
        let given = module.functions.iter().zip(&self.locals).filter(|(function, locals)| {
            let passed = function.parameters.iter().flat_map(|&each| self.symbols(&locals[each]));
            let reached = self.reached_from(passed);
            function.variables.iter().any(|id| reached.contains(id) || from_statics.contains(id))
        });
        given.map(|(function, _)| function.symbol).collect()
    }

    fn reached_from(&self, roots: impl IntoIterator<Item = SymbolId>) -> BTreeSet<SymbolId> {
        let (mut reached, mut pending) = (BTreeSet::new(), Vec::from_iter(roots));
        while let Some(id) = pending.pop() {
            if reached.insert(id) {
                pending.extend(self.cells[id].values().flat_map(|held| self.symbols(held)));
            }
        }
        reached
    }

    fn follow_escapes(&mut self, module: &Module) {
        let before = (self.escaped.len(), self.exposed.len());
        for index in self.escaped.clone().iter().filter_map(|&id| module.symbols[id].function()) {
            self.escaped.extend(self.symbols(&self.results[index]));
            for &parameter in &module.functions[index].parameters {
                if module.functions[index].locals[parameter] == Type::Pointer {
                    self.define(index, parameter, &Targets::within(Object::Unknown));
                }
            }
        }
        self.escaped = self.reached_from(self.escaped.iter().copied());
        self.exposed = self.reached_from(self.exposed.union(&self.escaped).copied());
        self.changed |= before != (self.escaped.len(), self.exposed.len());
    }

    fn define(&mut self, function: usize, local: usize, targets: &Targets) {
        self.changed |= self.locals[function][local].add(targets);
    }

    fn expose(&mut self, targets: &Targets) {
        targets.symbols().for_each(|id| self.changed |= self.exposed.insert(id));
    }

    fn escape(&mut self, targets: &Targets) {
        self.symbols(targets).into_iter().for_each(|id| self.changed |= self.escaped.insert(id));
    }

    fn visit(&mut self, module: &Module, index: usize) {
        let function = &module.functions[index];
        let constants = function.operands().filter(|value| value.as_local().is_none());
        for number in constants.filter(|value| value.ty != Type::Pointer) {
            self.expose(&self.of(index, number));
        }
        for block in &function.blocks {
            for instruction in &block.instructions {
                let targets: Targets = self.evaluate(module, index, instruction);
                self.define(index, instruction.result, &targets);
            }
            if let Exit::Return(Some(value)) = &block.exit {
                let targets: Targets = self.of(index, value);
                self.changed |= self.results[index].add(&targets);
            }
        }
    }

    fn evaluate(&mut self, module: &Module, index: usize, instruction: &Instruction) -> Targets {
        use Binary::{Mul, Sdiv, Srem, Sub, Udiv, Urem};
        let ty: &Type = &module.functions[index].locals[instruction.result];
        let all = |values: &[Value]| values.iter().map(|it| self.of(index, it)).collect();
        match (&instruction.op, instruction.operands.as_slice()) {
            (Op::Compare(_) | Op::Binary(Sub | Mul | Udiv | Urem | Sdiv | Srem), _) => all(&[]),
            (Op::Binary(_) | Op::DisjointOr, both) => Targets::moved(all(both), None),
            (Op::Select, [_, arms @ ..]) => all(arms),
            (Op::Offset { .. }, [base, bytes]) => {
                self.of(index, base).moved(bytes.as_number().map(|bytes| bytes as u16))
            }
            (Op::Resize { .. }, [value]) => {
                let mut targets: Targets = self.of(index, value);
                match (value.ty == Type::Pointer, *ty == Type::Pointer) {
                    (true, false) => self.expose(&targets),
                    (false, true) => drop(targets.add(&Targets::within(Object::Unknown))),
                    _ => {}
                }
                targets
            }
            (Op::Load { .. }, [address]) => {
                let held = self.held(&module.symbols, &self.of(index, address), Some(ty.size()));
                held.into_iter().map(|(_, targets)| targets).collect()
            }
            (Op::Store { .. }, [address, value]) => {
                let (to, stored) = (self.of(index, address), self.of(index, value));
                // In a wider value, a pointer may start at any byte but the last.
                for start in 0..value.ty.size().saturating_sub(1).max(1) as u16 {
                    self.store(&to.clone().moved(Some(start)), &stored);
                }
                Targets::default()
            }
            (Op::Call, _) => self.call(module, index, instruction),
            (_, operands) => all(operands),
        }
    }

    /// The pointers that may lie in `size` bytes at `address`, each with its distance from there.
    fn held(
        &self,
        symbols: &Symbols,
        address: &Targets,
        size: Option<usize>,
    ) -> Vec<(Option<u16>, Targets)> {
        let mut held: Vec<(Option<u16>, Targets)> = Vec::new();
        for (object, start) in address.iter() {
            let is_unknown: bool = match object {
                Object::Symbol(id) => {
                    for (&offset, targets) in &self.cells[id] {
                        let distance = offset.zip(start).map(|(at, start)| at.wrapping_sub(start));
                        // A pointer that starts one byte earlier has its high half inside.
                        let is_inside =
                            |(distance, size)| usize::from(u16::wrapping_add(distance, 1)) <= size;
                        if distance.zip(size).is_none_or(is_inside) {
                            held.push((distance, targets.clone()));
                        }
                    }
                    !matches!(symbols[id].kind, Kind::Data { memory: Memory::Rom, .. })
                        && (self.escaped.contains(&id)
                            || self.has_wild_store && self.exposed.contains(&id))
                }
                // A single byte from a fixed address is a register's.
                Object::Fixed(_) => size != Some(1),
                Object::Unknown => true,
            };
            held.extend(is_unknown.then(|| (None, Targets::within(Object::Unknown))));
        }
        held
    }

    fn store(&mut self, address: &Targets, stored: &Targets) {
        for (object, offset) in address.iter().filter(|_| !stored.is_empty()) {
            match object {
                Object::Symbol(id) => {
                    self.changed |= self.cells[id].entry(offset).or_default().add(stored)
                }
                Object::Fixed(_) => self.escape(stored),
                Object::Unknown => {
                    self.expose(stored);
                    self.changed |= !std::mem::replace(&mut self.has_wild_store, true);
                }
            }
        }
    }

    fn call(&mut self, module: &Module, index: usize, call: &Instruction) -> Targets {
        let operands: Vec<Targets> = call.operands.iter().map(|it| self.of(index, it)).collect();
        match (intrinsic(&module.symbols, call), operands.as_slice()) {
            (Some("memcpy.p0" | "memmove.p0"), [_, to, from, ..]) => {
                let size = call.operands.get(3).and_then(Value::as_number).map(|it| it as usize);
                // Where both ends may be one object, exact offsets could creep on for ever.
                let is_apart: bool = to.symbols().all(|id| from.symbols().all(|it| it != id));
                for (distance, targets) in self.held(&module.symbols, from, size) {
                    let distance = distance.filter(|&distance| is_apart && distance < u16::MAX);
                    self.store(&to.clone().moved(distance.filter(|_| size.is_some())), &targets);
                }
                return Targets::default();
            }
            (Some(_), _) => return operands.into_iter().skip(1).collect::<Targets>().moved(None),
            (None, _) => {}
        }
        let mut result = Targets::default();
        for id in self.symbols(&operands[0]) {
            if let Some(callee) = module.symbols[id].function() {
                let parameters = module.functions[callee].parameters.iter();
                parameters.zip(&operands[1..]).for_each(|(&to, it)| self.define(callee, to, it));
                result.add(&self.results[callee]);
            } else if module.symbols[id].notes.outside {
                operands[1..].iter().for_each(|argument| self.escape(argument));
                if module.functions[index].locals[call.result] == Type::Pointer {
                    result.add(&Targets::within(Object::Unknown));
                }
            }
        }
        result
    }
}

/// For a call of one of LLVM's intrinsics, the first two words of its name, as in `memcpy.p0`.
pub fn intrinsic<'a>(symbols: &'a Symbols, call: &Instruction) -> Option<&'a str> {
    let callee = &symbols[call.callee().filter(|_| call.op == Op::Call)?];
    let name: &str = callee.name.strip_prefix("llvm.").filter(|_| callee.kind == Kind::Missing)?;
    Some(name.match_indices('.').nth(1).map_or(name, |(end, _)| &name[..end]))
}
