//! Replaces intrinsics, multiplies, divides and shifts by a variable with plainer code or helpers.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::runtime::Helper;
use crate::error::Result;
use crate::llvm::{Form, Instruction, Module, Op, Type, Value, read_into};
use crate::symbol::Kind;

pub fn legalize(module: &mut Module) -> Result<()> {
    let mut helpers: BTreeSet<Helper> = BTreeSet::new();
    // Helpers join the end of the list, and may need helpers themselves.
    let mut index = 0;
    while let Some(function) = module.functions.get_mut(index) {
        let symbol = function.symbol;
        let mut builder = Builder {
            function,
            symbols: &mut module.symbols,
            helpers: &mut helpers,
            written: Vec::new(),
        };
        builder.rewrite_function().map_err(|error| error.within(&module.symbols[symbol].name))?;
        for helper in std::mem::take(&mut helpers) {
            let id = module.symbols.named(&helper.symbol());
            if module.symbols[id].kind == Kind::Missing {
                read_into(module, &helper.source())?;
            }
        }
        index += 1;
    }
    Ok(())
}

impl Builder<'_> {
    fn rewrite_function(&mut self) -> Result<()> {
        let mut replacements: FxHashMap<usize, Value> = FxHashMap::default();
        let mut insertions: FxHashMap<usize, Instruction> = FxHashMap::default();
        for block in self.function.graph().order {
            for mut instruction in std::mem::take(&mut self.function.blocks[block].instructions) {
                for operand in &mut instruction.operands {
                    if let Some(value) =
                        operand.as_local().and_then(|local| replacements.get(&local))
                    {
                        *operand = value.clone();
                    }
                }
                let start = self.written.len();
                match self.rewrite(&instruction, &insertions)? {
                    Some(value) => drop(replacements.insert(instruction.result, value)),
                    None => self.written.push(instruction),
                }
                let inserts = self.written[start..]
                    .iter()
                    .filter(|written| matches!(written.op, Op::Insert(_)));
                insertions.extend(inserts.map(|insert| (insert.result, insert.clone())));
            }
            self.function.blocks[block].instructions = std::mem::take(&mut self.written);
        }
        self.function.substitute(&replacements);
        Ok(())
    }

    /// Gives the value that stands for `instruction`, or nothing if it stays.
    fn rewrite(
        &mut self,
        instruction: &Instruction,
        insertions: &FxHashMap<usize, Instruction>,
    ) -> Result<Option<Value>> {
        let ty: Type = self.function.locals[instruction.result].clone();
        Ok(match (&instruction.op, instruction.operands.as_slice()) {
            (Op::Same, [value]) if value.form == Form::Undefined && value.bits() > 0 => {
                Some(Value::number(&ty, 0))
            }
            (Op::Same | Op::Phi(_), [value]) => Some(value.clone()),
            (Op::Binary(op), [left, right]) => Some(self.binary(*op, left, right)),
            (Op::Resize { signed }, [value]) => Some(self.resize(value, &ty, *signed)),
            (Op::Select, [condition, yes, no]) => Some(self.select(condition, yes, no)),
            (Op::Offset { .. }, [base, offset]) => base
                .as_place()
                .zip(offset.as_number())
                .map(|(place, bytes)| Value::address(place.plus(bytes as u16))),
            (Op::Extract(offset), [whole]) => inserted_part(insertions, whole, *offset, &ty),
            (Op::Call, [callee, arguments @ ..]) => {
                match callee.as_place().and_then(|place| place.symbol) {
                    Some(symbol) if self.symbols[symbol].kind == Kind::Missing => {
                        let name = self.symbols[symbol].name.clone();
                        self.intrinsic(&name, &ty, arguments)?
                    }
                    _ => None,
                }
            }
            _ => None,
        })
    }
}

/// Looks through the building of a pair, so that a branch on an overflow flag sees the comparison.
fn inserted_part(
    insertions: &FxHashMap<usize, Instruction>,
    whole: &Value,
    offset: usize,
    ty: &Type,
) -> Option<Value> {
    let insert = insertions.get(&whole.as_local()?)?;
    let (Op::Insert(at), [rest, part]) = (&insert.op, insert.operands.as_slice()) else {
        return None;
    };
    if *at == offset && part.ty == *ty {
        return Some(part.clone());
    }
    // Only ever going to lower offsets bounds the depth.
    let lower = insertions.get(&rest.as_local()?)?;
    let descends = matches!(lower.op, Op::Insert(next) if next < *at) && offset + ty.size() <= *at;
    if descends { inserted_part(insertions, rest, offset, ty) } else { None }
}
