//! Reads what follows the keyword of an instruction.

use super::Reader;
use super::tokens::Token;
use super::values::{NO_FLOATS, constant_term};
use crate::error::{Result, refuse};
use crate::llvm::{Binary, Op, Predicate, Relation, Type, Value};
use crate::symbol::{Kind, Place};

const ORDERINGS: &str = "unordered monotonic acquire release acq_rel seq_cst";
const FLOAT_INSTRUCTIONS: [&str; 13] = [
    "fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "fcmp", "fpext", "fptrunc", "fptoui", "fptosi",
    "uitofp", "sitofp",
];

/// The type of the result, the operation and its operands.
type Parsed = (Type, Op, Vec<Value>);

impl Reader<'_> {
    pub fn operation(&mut self, keyword: &str) -> Result<Parsed> {
        // These flags only promise things that are not relied on.
        while keyword != "getelementptr"
            && self.tokens.take_any("nuw nsw exact nneg samesign").is_some()
        {}
        let binary = match keyword {
            "add" => Binary::Add,
            "sub" => Binary::Sub,
            "mul" => Binary::Mul,
            "udiv" => Binary::Udiv,
            "urem" => Binary::Urem,
            "sdiv" => Binary::Sdiv,
            "srem" => Binary::Srem,
            "shl" => Binary::Shl,
            "lshr" => Binary::Lshr,
            "ashr" => Binary::Ashr,
            "and" => Binary::And,
            "or" => Binary::Or,
            "xor" => Binary::Xor,
            _ => return self.other_operation(keyword),
        };
        let disjoint = binary == Binary::Or && self.tokens.take_word("disjoint");
        let operands = self.operand_pair()?;
        Ok((
            operands[0].ty.clone(),
            if disjoint { Op::DisjointOr } else { Op::Binary(binary) },
            operands,
        ))
    }

    fn operand_pair(&mut self) -> Result<Vec<Value>> {
        let left = self.typed_value()?;
        self.tokens.mark(',')?;
        let right = self.value(&left.ty)?;
        Ok(vec![left, right])
    }

    fn other_operation(&mut self, keyword: &str) -> Result<Parsed> {
        Ok(match keyword {
            "icmp" => (Type::BOOL, Op::Compare(self.predicate()?), self.operand_pair()?),
            "zext" | "sext" | "trunc" | "ptrtoint" | "ptrtoaddr" | "inttoptr" | "bitcast" => {
                let value = self.typed_value()?;
                self.tokens.expect(Token::Word("to"))?;
                (self.ty()?, Op::Resize { signed: keyword == "sext" }, vec![value])
            }
            "freeze" => {
                let value = self.typed_value()?;
                (value.ty.clone(), Op::Same, vec![value])
            }
            "select" => {
                let operands = vec![self.typed_value()?, self.comma_value()?, self.comma_value()?];
                (operands[1].ty.clone(), Op::Select, operands)
            }
            "load" | "store" => self.access(keyword)?,
            "fence" => {
                self.ordering()?;
                (Type::Void, Op::Barrier, Vec::new())
            }
            "extractvalue" => {
                let whole = self.typed_value()?;
                let (offset, ty) = self.member_path(&whole.ty)?;
                (ty, Op::Extract(offset), vec![whole])
            }
            "insertvalue" => {
                let (whole, part) = (self.typed_value()?, self.comma_value()?);
                (whole.ty.clone(), Op::Insert(self.member_path(&whole.ty)?.0), vec![whole, part])
            }
            "getelementptr" => self.offset()?,
            "alloca" => self.variable()?,
            "phi" => self.phi()?,
            "call" => self.call()?,
            _ if FLOAT_INSTRUCTIONS.contains(&keyword) => refuse!("{NO_FLOATS}"),
            _ => refuse!("the LLVM instruction `{keyword:.60}` is not supported"),
        })
    }

    fn predicate(&mut self) -> Result<Predicate> {
        let Token::Word(word) = self.tokens.next() else {
            return Err(self.tokens.unknown("a comparison"));
        };
        let relation = match word {
            "eq" => Relation::Equal,
            "ne" => Relation::Unequal,
            "ult" | "slt" => Relation::Less,
            "ule" | "sle" => Relation::AtMost,
            "ugt" | "sgt" => Relation::Greater,
            "uge" | "sge" => Relation::AtLeast,
            _ => return Err(self.tokens.unknown("a comparison")),
        };
        Ok(Predicate { relation, signed: word.starts_with('s') })
    }

    fn ordering(&mut self) -> Result<()> {
        if self.tokens.take_word("syncscope") {
            self.tokens.skip_arguments()?;
        }
        self.tokens.take_any(ORDERINGS);
        Ok(())
    }

    fn access(&mut self, keyword: &str) -> Result<Parsed> {
        let atomic = self.tokens.take_word("atomic");
        let volatile = self.tokens.take_word("volatile") || atomic;
        let (ty, op, operands): Parsed = if keyword == "load" {
            (self.ty()?, Op::Load { volatile }, vec![self.comma_value()?])
        } else {
            let value = self.typed_value()?;
            (Type::Void, Op::Store { volatile }, vec![self.comma_value()?, value])
        };
        if atomic && operands.get(1).map_or(&ty, |stored| &stored.ty).size() > 1 {
            refuse!("the 6502 cannot load or store more than one byte atomically");
        }
        self.ordering()?;
        Ok((ty, op, operands))
    }

    fn member_path(&mut self, whole: &Type) -> Result<(usize, Type)> {
        let (mut offset, mut ty): (usize, Type) = (0, whole.clone());
        while self.more_operands() {
            let (step, member) = ty.member(self.tokens.number()?)?;
            (offset, ty) = (offset + step, member);
        }
        Ok((offset, ty))
    }

    /// Turns a `getelementptr` into one `Offset` for each index.
    fn offset(&mut self) -> Result<Parsed> {
        let in_bounds = self.offset_flags();
        let (mut pointer, terms) = self.offset_terms()?;
        for (index, scale) in terms {
            let bytes: Value = match constant_term(&index, scale) {
                Some(0) => continue,
                Some(bytes) => Value::number(&Type::WORD, bytes.into()),
                None => {
                    let index =
                        self.body.push(&Type::WORD, Op::Resize { signed: true }, vec![index]);
                    let scale = Value::number(&Type::WORD, scale.into());
                    self.body.push(&Type::WORD, Op::Binary(Binary::Mul), vec![index, scale])
                }
            };
            pointer =
                self.body.push(&Type::Pointer, Op::Offset { in_bounds }, vec![pointer, bytes]);
        }
        Ok((pointer.ty.clone(), Op::Same, vec![pointer]))
    }

    fn variable(&mut self) -> Result<Parsed> {
        let size = self.ty()?.stride();
        if self.more_operands() || !self.body.function.blocks.is_empty() {
            refuse!("it allocates on the stack at run time, but frames are static");
        }
        let (_, align) = self.placement()?;
        let symbol = self.module.symbols.add("local", Kind::Local, size, align);
        self.body.function.variables.push(symbol);
        Ok((Type::Pointer, Op::Same, vec![Value::address(Place::of(symbol))]))
    }

    fn phi(&mut self) -> Result<Parsed> {
        let ty = self.ty()?;
        let (mut sources, mut operands) = (Vec::new(), Vec::new());
        while sources.is_empty() || self.more_operands() {
            self.tokens.mark('[')?;
            operands.push(self.value(&ty)?);
            self.tokens.mark(',')?;
            sources.push(self.label()?);
            self.tokens.mark(']')?;
        }
        Ok((ty, Op::Phi(sources), operands))
    }

    fn call(&mut self) -> Result<Parsed> {
        self.hints()?;
        let ty = self.ty()?;
        let is_barrier = self.tokens.take_word("asm");
        let mut operands: Vec<Value> = Vec::new();
        if is_barrier {
            // `black_box` is an empty piece of assembly.
            while self.tokens.take_any("sideeffect alignstack").is_some() {}
            if !self.tokens.quoted()?.is_empty() || ty != Type::Void {
                refuse!("inline assembly is not supported");
            }
            self.tokens.mark(',')?;
            self.tokens.quoted()?;
        } else if self.tokens.take(Token::Global("llvm.assume")) {
            self.tokens.mark('(')?;
            let condition = self.typed_value()?;
            // Any further promises on the line only inform the optimiser.
            self.tokens.skip_line();
            return Ok((Type::Void, Op::Assume, vec![condition]));
        } else if self.tokens.take(Token::Global("llvm.experimental.noalias.scope.decl")) {
            self.tokens.skip_line();
            return Ok((Type::BOOL, Op::Same, vec![Value::number(&Type::BOOL, 0)]));
        } else {
            operands.push(self.value(&Type::Pointer)?);
        }
        self.tokens.mark('(')?;
        operands.extend(self.list(')', Self::typed_value)?);
        Ok((ty, if is_barrier { Op::Barrier } else { Op::Call }, operands))
    }
}
