//! Reads functions and their blocks.

use rustc_hash::{FxHashMap, FxHashSet};

use super::odds::mark_rare;
use super::tokens::Token;
use super::{Alias, Reader};
use crate::error::{Result, refuse};
use crate::llvm::verify::verify;
use crate::llvm::{Block, Exit, Function, Instruction, Op, Type, Value};
use crate::symbol::Kind;

/// The function being read.
#[derive(Default)]
pub struct Body<'a> {
    pub function: Function,
    instructions: Vec<Instruction>,
    locals: FxHashMap<&'a str, usize>,
    defined: FxHashSet<usize>,
    /// Labels are numbered as first mentioned, and renumbered by position at the end.
    labels: FxHashMap<&'a str, usize>,
    positions: FxHashMap<usize, usize>,
    /// Blocks whose branch has a rare arm, and which arm.
    rare_arms: Vec<(usize, usize)>,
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

    pub fn push(&mut self, ty: &Type, op: Op, operands: Vec<Value>) -> Value {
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
        for (source, arm) in self.rare_arms {
            mark_rare(&mut self.function, source, arm);
        }
        verify(&mut self.function)?;
        Ok(self.function)
    }
}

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
        self.body.function.result_bytes = self.result_bytes();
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

    /// Looks at the hints of the next parameter. rustc gives `dead_on_unwind` only to a result's place.
    fn result_bytes(&self) -> Option<usize> {
        let tokens = (0..).map(|distance| self.tokens.ahead(distance));
        let hints: Vec<Token> = tokens
            .take_while(|it| !matches!(it, Token::Local(_) | Token::Mark('{') | Token::End))
            .collect();
        let size = hints.windows(3).find_map(|three| match three {
            [Token::Word("dereferenceable"), _, Token::Word(bytes)] => bytes.parse().ok(),
            _ => None,
        });
        size.filter(|_| hints.contains(&Token::Word("dead_on_unwind")))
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
            let rare_arm: Option<usize> = self.rare_arms.of_branch(&self.tokens);
            self.body.rare_arms.extend(rare_arm.map(|arm| (self.body.function.blocks.len(), arm)));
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

    pub fn label(&mut self) -> Result<usize> {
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

    pub fn comma_value(&mut self) -> Result<Value> {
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
}
