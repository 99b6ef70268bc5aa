//! Builds a large value where it is going, instead of in a local that is then copied there.
//! rustc makes every array of a struct apart, so a game's state would otherwise need twice its size.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::accesses::marker;
use super::accesses::{Accesses, Definitions, Used};
use super::pointers::intrinsic;
use crate::llvm::{Exit, Form, Function, Instruction, Module, Op, Type, Value};
use crate::symbol::{Kind, Place, SymbolId};

/// A smaller local is left alone: it costs little, and its own address is quicker than a pointer.
const SMALLEST: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Base {
    Symbol(SymbolId),
    /// What the parameter with this number among the locals points to.
    Parameter(usize),
}

/// Where each local that has been moved now lies: a base that has not moved, and an offset.
pub type Hosts = FxHashMap<SymbolId, (Base, usize)>;

#[derive(Clone)]
struct Span {
    base: Base,
    bytes: Range<usize>,
}

/// An instruction's block and position.
type Point = (usize, usize);

struct Mover<'a> {
    module: &'a Module,
    index: usize,
    function: &'a Function,
    accesses: &'a Accesses<'a>,
    definitions: Definitions<'a>,
    hosts: Hosts,
    /// The copies that now copy a place to itself.
    needless: FxHashSet<Point>,
}

pub fn build_in_place(module: &mut Module, index: usize, accesses: &Accesses) -> Hosts {
    let function = &module.functions[index];
    let mut mover = Mover {
        module,
        index,
        function,
        accesses,
        definitions: Definitions::new(function),
        hosts: Hosts::default(),
        needless: FxHashSet::default(),
    };
    // One move can allow another, by giving its place a stricter alignment.
    while points(function).filter_map(|point| mover.try_move(point)).count() > 0 {}
    let Mover { hosts, needless, .. } = mover;

    let function = &mut module.functions[index];
    function.variables.retain(|id| !hosts.contains_key(id));
    for (number, block) in function.blocks.iter_mut().enumerate() {
        let mut positions = 0..;
        block
            .instructions
            .retain(|_| !positions.next().is_some_and(|at| needless.contains(&(number, at))));
    }
    hosts
}

/// Points each moved local's `alloca` at its new place.
pub fn redirect(function: &mut Function, hosts: &Hosts) {
    for instruction in &mut function.blocks[0].instructions {
        let (Op::Same, [address]) = (&instruction.op, instruction.operands.as_slice()) else {
            continue;
        };
        match address.as_place().and_then(|place| hosts.get(&place.symbol?)) {
            Some(&(Base::Symbol(host), offset)) => {
                instruction.operands = vec![Value::address(Place::of(host).plus(offset as u16))];
            }
            Some(&(Base::Parameter(local), offset)) => {
                instruction.op = Op::Offset { in_bounds: true };
                instruction.operands = vec![
                    Value { ty: Type::Pointer, form: Form::Local(local) },
                    Value::number(&Type::WORD, offset as u128),
                ];
            }
            None => {}
        }
    }
}

fn points(function: &Function) -> impl Iterator<Item = Point> {
    let blocks = function.blocks.iter().enumerate();
    blocks.flat_map(|(number, block)| (0..block.instructions.len()).map(move |at| (number, at)))
}

impl Mover<'_> {
    fn at(&self, (block, position): Point) -> &Instruction {
        &self.function.blocks[block].instructions[position]
    }

    fn try_move(&mut self, copy: Point) -> Option<()> {
        let symbols = &self.module.symbols;
        let instruction: &Instruction = self.at(copy);
        let (Some("memcpy.p0"), [_, to, from, size, volatile]) =
            (intrinsic(symbols, instruction), instruction.operands.as_slice())
        else {
            return None;
        };
        let size = size.as_number().filter(|_| volatile.as_number() == Some(0))? as usize;
        let (to, from) = (self.exact(to, size)?, self.exact(from, size)?);
        let Base::Symbol(local) = from.base else { return None };
        let align: usize = match to.base {
            Base::Symbol(host) => symbols[host].align,
            Base::Parameter(_) => 2,
        };
        let is_shared = |base: Base| !self.objects(base).is_disjoint(&self.accesses.shared);
        let suits: bool = size >= SMALLEST
            && symbols[local].kind == Kind::Local
            && from.bytes == (0..symbols[local].size)
            && to.base != from.base
            && symbols[local].align <= align
            && to.bytes.start.is_multiple_of(symbols[local].align)
            // Nothing is known of a pointer that no caller in the program passes.
            && !self.objects(to.base).is_empty()
            && !is_shared(to.base)
            && !is_shared(from.base);
        if !suits || self.is_needed_before(copy, &to, &from) || self.is_used_after(copy, &from) {
            return None;
        }
        for (base, offset) in self.hosts.values_mut().filter(|(base, _)| *base == from.base) {
            (*base, *offset) = (to.base, *offset + to.bytes.start);
        }
        self.hosts.insert(local, (to.base, to.bytes.start));
        self.needless.insert(copy);
        Some(())
    }

    /// Whether anything may use `to` between a use of `from` and the copy.
    fn is_needed_before(&self, copy: Point, to: &Span, from: &Span) -> bool {
        let uses = points(self.function).filter(|&at| at != copy && self.touches(at, from));
        let outlives_call =
            !matches!(to.base, Base::Symbol(id) if self.function.variables.contains(&id));
        self.finds(uses.collect(), |at| at == copy, |at| self.touches(at, to), outlives_call)
    }

    /// Whether anything may use `from` after the copy, before its life ends or starts again.
    fn is_used_after(&self, copy: Point, from: &Span) -> bool {
        let is_over = |at: Point| {
            marker(&self.module.symbols, &self.definitions, self.at(at))
                .is_some_and(|(id, _)| Base::Symbol(id) == from.base)
        };
        self.finds(vec![(copy.0, copy.1 + 1)], is_over, |at| self.touches(at, from), false)
    }

    /// Whether some path from `pending` meets a `wanted` instruction, or a return if `or_return`,
    /// before one that `stops` it.
    fn finds(
        &self,
        mut pending: Vec<Point>,
        stops: impl Fn(Point) -> bool,
        wanted: impl Fn(Point) -> bool,
        or_return: bool,
    ) -> bool {
        let mut seen: FxHashSet<Point> = FxHashSet::default();
        while let Some(point @ (number, position)) = pending.pop() {
            let block = &self.function.blocks[number];
            if !seen.insert(point) {
                continue;
            } else if position == block.instructions.len() {
                if or_return && matches!(block.exit, Exit::Return(_)) {
                    return true;
                }
                pending.extend(block.exit.targets().into_iter().map(|to| (to, 0)));
            } else if stops(point) {
                continue;
            } else if wanted(point) {
                return true;
            } else {
                pending.push((number, position + 1));
            }
        }
        false
    }

    fn touches(&self, point: Point, span: &Span) -> bool {
        if self.needless.contains(&point) {
            return false;
        }
        let whole = |id: SymbolId| self.span(id, 0..self.module.symbols[id].size);
        let Used { addresses, objects } =
            self.accesses.used(self.module, self.index, self.at(point));
        let mut spans: Vec<Span> = objects.into_iter().map(whole).collect();
        for (address, size) in addresses {
            if let Some(exact) = size.and_then(|size| self.exact(address, size)) {
                spans.push(exact);
                continue;
            }
            for source in self.definitions.sources(address) {
                match self.base_of(source) {
                    Some(base @ Base::Parameter(_)) => {
                        spans.push(Span { base, bytes: 0..usize::MAX })
                    }
                    _ => spans.extend(
                        self.accesses.pointers.objects(self.index, source).into_iter().map(whole),
                    ),
                }
            }
        }
        spans.into_iter().any(|other| match other.base == span.base {
            true => other.bytes.start < span.bytes.end && span.bytes.start < other.bytes.end,
            false => !self.objects(other.base).is_disjoint(&self.objects(span.base)),
        })
    }

    /// The objects that `base` may be.
    fn objects(&self, base: Base) -> BTreeSet<SymbolId> {
        match base {
            Base::Symbol(id) => BTreeSet::from([id]),
            Base::Parameter(local) => {
                self.accesses.pointers.objects(self.index, &self.function.local(local))
            }
        }
    }

    fn base_of(&self, value: &Value) -> Option<Base> {
        match value.form {
            Form::Address(place) => place.symbol.map(Base::Symbol),
            Form::Local(local) if self.function.parameters.contains(&local) => {
                Some(Base::Parameter(local))
            }
            _ => None,
        }
    }

    /// The `size` bytes at `pointer`, if that is a constant offset from a symbol or a parameter.
    fn exact(&self, pointer: &Value, size: usize) -> Option<Span> {
        let (value, offset) = self.definitions.base(pointer);
        let offset = offset?.wrapping_add(value.as_place().map_or(0, |place| place.offset));
        let start = usize::try_from(offset as i16).ok()?;
        let bytes: Range<usize> = start..start.checked_add(size)?;
        Some(match self.base_of(value)? {
            Base::Symbol(id) => self.span(id, bytes),
            base => Span { base, bytes },
        })
    }

    /// Where those bytes of the symbol now are.
    fn span(&self, id: SymbolId, bytes: Range<usize>) -> Span {
        let (base, offset) = self.hosts.get(&id).copied().unwrap_or((Base::Symbol(id), 0));
        Span { base, bytes: bytes.start + offset..bytes.end.saturating_add(offset) }
    }
}
