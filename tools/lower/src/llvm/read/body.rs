//! Reads functions.

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::Token;
use super::values::{NO_FLOATS, constant_term};
use super::{Alias, Reader};
use crate::error::{Result, refuse};
use crate::llvm::verify::verify;
use crate::llvm::{
    Binary, Block, Exit, Function, Instruction, Op, Predicate, Relation, Type, Value,
};
use crate::symbol::{Kind, Place};

const ORDERINGS: &str = "unordered monotonic acquire release acq_rel seq_cst";
const FLOAT_INSTRUCTIONS: [&str; 13] = [
    "fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "fcmp", "fpext", "fptrunc", "fptoui", "fptosi",
    "uitofp", "sitofp",
];

/// The function being read.
#[derive(Default)]
pub struct Body<'a> {
    function: Function,
    instructions: Vec<Instruction>,
    locals: FxHashMap<&'a str, usize>,
    defined: FxHashSet<usize>,
    /// Labels are numbered as first mentioned, and renumbered by position at the end.
    labels: FxHashMap<&'a str, usize>,
    positions: FxHashMap<usize, usize>,
}

impl<'a> Body<'a> {
    pub fn local(&mut self, name: &'a str) -> usize {
        let types = &mut self.function.locals;
        *self.locals.entry(name).or_insert_with(|| {
            types.push(Type::Void);
            types.len() - 1
        })
    }

    fn define(&mut self, name: &'a str, ty: Type) -> Result<usize> {
        let local = self.local(name);
        if !self.defined.insert(local) {
            refuse!("`%{name}` is defined twice");
        }
        self.function.locals[local] = ty;
        Ok(local)
    }

    fn label(&mut self, name: &'a str) -> usize {
        let next = self.labels.len();
        *self.labels.entry(name).or_insert(next)
    }

    fn push(&mut self, ty: &Type, op: Op, operands: Vec<Value>) -> Value {
        self.function.push(&mut self.instructions, ty, op, operands)
    }

    fn finish(mut self) -> Result<Function> {
        // An entry block without a label goes by the number after those of the parameters.
        let mut unplaced =
            self.labels.iter().filter(|(_, label)| !self.positions.contains_key(label));
        let entry_is_named = self.positions.values().any(|&position| position == 0);
        match (unplaced.next(), unplaced.next()) {
            (None, _) => {}
            (Some((name, _)), None) if !entry_is_named && name.parse::<usize>().is_ok() => {}
            _ => refuse!("it mentions a block that it does not have"),
        }
        let renumber = |label: &mut usize| *label = self.positions.get(label).copied().unwrap_or(0);
        for block in &mut self.function.blocks {
            block.exit.targets_mut().into_iter().for_each(renumber);
            for instruction in &mut block.instructions {
                if let Op::Phi(sources) = &mut instruction.op {
                    sources.iter_mut().for_each(renumber);
                }
            }
        }
        verify(&mut self.function)?;
        Ok(self.function)
    }
}

/// The type of the result, the operation and its operands.
type Parsed = (Type, Op, Vec<Value>);

impl<'a> Reader<'a> {
    pub fn function(&mut self) -> Result<()> {
        let named =
            (0..).map(|distance| self.tokens.ahead(distance)).find_map(|token| match token {
                Token::Global(name) => Some(name),
                Token::End => Some("a function"),
                _ => None,
            });
        let name: &str = named.unwrap_or_default();
        self.function_positions.insert(name, self.tokens.position);
        let define = |reader: &mut Self| {
            let public = reader.linkage();
            reader.definition(name, name, public)
        };
        define(self).map_err(|error| error.within(name))
    }

    /// Reads the original again, so that the alias costs no jump and has its own figures.
    pub fn copy_function(&mut self, alias: &Alias) -> Result<()> {
        let Some(&position) = self.function_positions.get(alias.original) else {
            refuse!("it is an alias of something other than a function");
        };
        self.tokens.position = position;
        self.linkage();
        self.definition(alias.original, alias.name, alias.public)
    }

    fn definition(&mut self, spelled: &str, name: &str, public: bool) -> Result<()> {
        self.body = Body::default();
        self.hints()?;
        self.body.function.returns = Some(self.ty()?).filter(|ty| *ty != Type::Void);
        self.tokens.expect(Token::Global(spelled))?;
        self.tokens.mark('(')?;
        self.body.function.parameters = self.list(')', |reader| {
            let ty = reader.ty()?;
            reader.hints()?;
            match reader.tokens.next() {
                Token::Local(name) => reader.body.define(name, ty),
                _ => Err(reader.tokens.unknown("the name of a parameter")),
            }
        })?;
        self.trailer()?;
        self.tokens.mark('{')?;
        while !self.tokens.take_mark('}') {
            self.block()?;
        }
        let mut function = std::mem::take(&mut self.body).finish()?;
        function.symbol = self.define(name, public, Kind::Function(self.module.functions.len()))?;
        self.module.functions.push(function);
        Ok(())
    }

    fn block(&mut self) -> Result<()> {
        if let (Token::Word(name) | Token::Quoted(name), Token::Mark(':')) =
            (self.tokens.peek(), self.tokens.ahead(1))
        {
            self.tokens.position += 2;
            let label = self.body.label(name);
            if self.body.positions.insert(label, self.body.function.blocks.len()).is_some() {
                refuse!("the block `{name}` is defined twice");
            }
        }
        let exit: Exit = loop {
            match self.exit()? {
                Some(exit) => break exit,
                None => self.instruction()?,
            }
        };
        self.trailer()?;
        let instructions = std::mem::take(&mut self.body.instructions);
        self.body.function.blocks.push(Block { instructions, exit });
        Ok(())
    }

    fn label(&mut self) -> Result<usize> {
        match self.tokens.next() {
            Token::Local(name) => Ok(self.body.label(name)),
            _ => Err(self.tokens.unknown("a label")),
        }
    }

    fn comma_label(&mut self) -> Result<usize> {
        self.tokens.mark(',')?;
        self.tokens.expect(Token::Word("label"))?;
        self.label()
    }

    fn comma_value(&mut self) -> Result<Value> {
        self.tokens.mark(',')?;
        self.typed_value()
    }

    fn exit(&mut self) -> Result<Option<Exit>> {
        let Some(keyword) = self.tokens.take_any("br switch ret unreachable") else {
            return Ok(None);
        };
        Ok(Some(match keyword {
            "br" if self.tokens.take_word("label") => Exit::Jump(self.label()?),
            "br" => Exit::Branch(self.typed_value()?, self.comma_label()?, self.comma_label()?),
            "switch" => {
                let (value, otherwise) = (self.typed_value()?, self.comma_label()?);
                self.tokens.mark('[')?;
                let mut cases = Vec::new();
                while !self.tokens.take_mark(']') {
                    let case = self.typed_value()?;
                    match case.as_number() {
                        Some(number) if case.ty == value.ty => {
                            cases.push((number, self.comma_label()?))
                        }
                        _ => refuse!("a case of a `switch` is not a number of its type"),
                    }
                }
                Exit::Switch { value, cases, otherwise }
            }
            "ret" if self.tokens.take_word("void") => Exit::Return(None),
            "ret" => Exit::Return(Some(self.typed_value()?)),
            _ => Exit::Unreachable,
        }))
    }

    fn instruction(&mut self) -> Result<()> {
        let mut name: Option<&str> = None;
        match self.tokens.peek() {
            Token::Group(record) if record.starts_with("dbg_") => {
                self.tokens.next();
                self.tokens.skip_line();
                return Ok(());
            }
            Token::Local(local) => {
                self.tokens.next();
                self.tokens.mark('=')?;
                name = Some(local);
            }
            _ => {}
        }
        self.tokens.take_any("tail notail musttail");
        let Token::Word(keyword) = self.tokens.next() else {
            return Err(self.tokens.unknown("an instruction"));
        };
        let (ty, op, operands) = self.operation(keyword)?;
        self.trailer()?;
        match name {
            Some(name) => {
                let result = self.body.define(name, ty)?;
                self.body.instructions.push(Instruction { result, op, operands });
            }
            None => drop(self.body.push(&ty, op, operands)),
        }
        Ok(())
    }

    fn operation(&mut self, keyword: &str) -> Result<Parsed> {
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
