//! Reads types, constants and operands.

use std::rc::Rc;

use super::Reader;
use super::tokens::{Token, unescape};
use crate::error::{Result, refuse};
use crate::llvm::{Binary, Form, Type, Value, all_ones, sign_extend};
use crate::symbol::{Byte, Place};

pub const NO_FLOATS: &str =
    "it uses floating point, which the 6502 lacks; use integers or fixed point";
/// Far more than any cartridge holds, counting each level of nesting.
const MOST_CONSTANT_BYTES: usize = 1 << 21;

/// One step of a `getelementptr`: an index, and the bytes that each unit of it is worth.
pub type Term = (Value, u16);

impl Reader<'_> {
    pub fn ty(&mut self) -> Result<Type> {
        self.nested(|reader| match reader.tokens.next() {
            Token::Word("void") => Ok(Type::Void),
            Token::Word("ptr") => Ok(Type::Pointer),
            Token::Word("half" | "float" | "double" | "fp128") => refuse!("{NO_FLOATS}"),
            Token::Word(word) => match word.strip_prefix('i').map(str::parse) {
                Some(Ok(bits @ 1..=128)) => Ok(Type::Int(bits)),
                _ => Err(reader.tokens.unknown("a type, with integers of at most 128 bits")),
            },
            Token::Mark('[') => {
                let count = reader.tokens.number()?;
                reader.tokens.expect(Token::Word("x"))?;
                let element = reader.ty()?;
                reader.tokens.mark(']')?;
                Type::array(count, element)
            }
            Token::Mark('{') => Type::structure(reader.list('}', Self::ty)?, false),
            Token::Mark('<') => {
                if !reader.tokens.take_mark('{') {
                    refuse!("vector types are not supported");
                }
                let fields = reader.list('}', Self::ty)?;
                reader.tokens.mark('>')?;
                Type::structure(fields, true)
            }
            Token::Local(name) => {
                if let Some(known) = reader.types.get(name) {
                    return Ok(known.clone());
                }
                let Some(&position) = reader.type_positions.get(name) else {
                    return Err(reader.tokens.unknown("a type"));
                };
                let resume = std::mem::replace(&mut reader.tokens.position, position);
                let found = reader.ty()?;
                reader.tokens.position = resume;
                reader.types.insert(name, found.clone());
                Ok(found)
            }
            _ => Err(reader.tokens.unknown("a type")),
        })
    }

    pub fn typed_value(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.hints()?;
        self.value(&ty)
    }

    pub fn value(&mut self, ty: &Type) -> Result<Value> {
        let form: Form = self.nested(|reader| match (reader.tokens.next(), ty) {
            (Token::Local(name), _) if reader.depth == 1 => {
                Ok(Form::Local(reader.body.local(name)))
            }
            (Token::Global(name), Type::Pointer) => {
                Ok(Form::Address(Place::of(reader.module.symbols.named(name))))
            }
            (Token::Word("undef" | "poison"), _) => reader.spend(ty).map(|()| Form::Undefined),
            (token, Type::Aggregate(_)) => reader.aggregate(token, ty),
            (Token::Word(word), Type::Int(_) | Type::Pointer) => reader.scalar(word, ty),
            _ => Err(reader.tokens.unknown("a value")),
        })?;
        Ok(Value { ty: ty.clone(), form })
    }

    fn spend(&mut self, ty: &Type) -> Result<()> {
        self.constant_bytes += ty.size();
        if self.constant_bytes > MOST_CONSTANT_BYTES {
            refuse!("the program's constants and statics are far too big for the console");
        }
        Ok(())
    }

    fn aggregate(&mut self, first: Token, ty: &Type) -> Result<Form> {
        self.spend(ty)?;
        let mut bytes = vec![Byte::Number(0); ty.size()];
        let members: Vec<Value> = match first {
            Token::Word("zeroinitializer") => Vec::new(),
            Token::Word("c") => {
                bytes = unescape(self.tokens.quoted()?)?.into_iter().map(Byte::Number).collect();
                Vec::new()
            }
            Token::Mark('[') => self.list(']', Self::typed_value)?,
            Token::Mark('{') => self.list('}', Self::typed_value)?,
            Token::Mark('<') => {
                self.tokens.mark('{')?;
                let members = self.list('}', Self::typed_value)?;
                self.tokens.mark('>')?;
                members
            }
            _ => return Err(self.tokens.unknown("an array or a struct")),
        };
        if bytes.len() != ty.size() {
            refuse!("a string is not as long as its type says");
        }
        for (index, member) in members.iter().enumerate() {
            let (offset, expected) = ty.member(index)?;
            match member.constant_bytes() {
                Some(part) if member.ty == expected => {
                    bytes[offset..][..part.len()].copy_from_slice(&part)
                }
                _ => refuse!(
                    "member {index} of a constant has the wrong type, or is not a plain constant"
                ),
            }
        }
        Ok(Form::Bytes(bytes.into()))
    }

    fn scalar(&mut self, word: &str, ty: &Type) -> Result<Form> {
        let number = |number: u128| Ok(Value::number(ty, number).form);
        match word {
            "true" => number(1),
            "false" | "null" | "zeroinitializer" => number(0),
            "getelementptr" if *ty == Type::Pointer => self.constant_offset(),
            "inttoptr" | "ptrtoint" | "ptrtoaddr" | "trunc" => self.constant_cast(ty),
            "add" => self.constant_expression(Binary::Add, ty),
            "sub" => self.constant_expression(Binary::Sub, ty),
            "xor" => self.constant_expression(Binary::Xor, ty),
            _ => match word.parse::<i128>() {
                Ok(parsed) => number(parsed as u128),
                Err(_) => Err(self.tokens.unknown("a constant")),
            },
        }
    }

    fn constant_cast(&mut self, ty: &Type) -> Result<Form> {
        self.tokens.mark('(')?;
        let value = self.typed_value()?;
        self.tokens.expect(Token::Word("to"))?;
        let bits: u32 = self.ty()?.bits().unwrap_or(0);
        self.tokens.mark(')')?;
        match (value.as_number(), value.constant_bytes()) {
            (Some(number), _) => Ok(Value::number(ty, number).form),
            _ if value.ty.bits() == ty.bits() => Ok(value.form),
            (_, Some(mut bytes)) if Some(bits) == ty.bits() && bits.is_multiple_of(8) => {
                bytes.resize(ty.size(), Byte::Number(0));
                Ok(Form::Bytes(bytes.into()))
            }
            _ if Some(bits) == ty.bits() && value.bits() > 0 => {
                let mask = Value::number(&value.ty, all_ones(bits));
                Ok(Form::Expression(Binary::And, Rc::new([value, mask])))
            }
            _ => refuse!("a constant cast has the wrong types"),
        }
    }

    fn constant_expression(&mut self, op: Binary, ty: &Type) -> Result<Form> {
        while self.tokens.take_any("nuw nsw").is_some() {}
        self.tokens.mark('(')?;
        match <[Value; 2]>::try_from(self.list(')', Self::typed_value)?) {
            Ok(operands) if operands.iter().all(|operand| operand.ty == *ty) => {
                Ok(Form::Expression(op, Rc::new(operands)))
            }
            _ => refuse!("a constant expression has the wrong operands"),
        }
    }

    fn constant_offset(&mut self) -> Result<Form> {
        self.offset_flags();
        self.tokens.mark('(')?;
        let (base, terms) = self.offset_terms()?;
        self.tokens.mark(')')?;
        let mut sum = Value::number(&Type::WORD, 0);
        for (index, scale) in terms {
            sum.form = match (constant_term(&index, scale), sum.as_number()) {
                (Some(bytes), Some(so_far)) => {
                    Value::number(&Type::WORD, so_far + u128::from(bytes)).form
                }
                _ if scale == 1 && index.bits() == 16 && sum.as_number() == Some(0) => index.form,
                _ => refuse!("a constant `getelementptr` has an index that is not supported"),
            };
        }
        match (base.as_place(), sum.as_number()) {
            (Some(place), Some(bytes)) => Ok(Value::address(place.plus(bytes as u16)).form),
            _ if base.ty == Type::Pointer => {
                Ok(Form::Expression(Binary::Add, Rc::new([base, sum])))
            }
            _ => refuse!("a constant `getelementptr` does not start from a pointer"),
        }
    }

    /// Whether the result stays inside its object.
    pub fn offset_flags(&mut self) -> bool {
        let in_bounds = self.tokens.take_word("inbounds");
        while self.tokens.take_any("nuw nusw").is_some() {}
        in_bounds
    }

    pub fn offset_terms(&mut self) -> Result<(Value, Vec<Term>)> {
        let mut ty = self.ty()?;
        self.tokens.mark(',')?;
        let base = self.typed_value()?;
        let mut terms: Vec<Term> = Vec::new();
        while self.more_operands() {
            let index = self.typed_value()?;
            if index.bits() == 0 {
                refuse!("an index is not an integer");
            }
            if terms.is_empty() {
                terms.push((index, ty.stride() as u16));
            } else if let Some(element) = ty.element() {
                ty = element.clone();
                terms.push((index, ty.stride() as u16));
            } else {
                let offset: usize;
                (offset, ty) =
                    ty.member(index.as_number().map_or(usize::MAX, |field| field as usize))?;
                terms.push((Value::number(&Type::WORD, offset as u128), 1));
            }
        }
        Ok((base, terms))
    }

    /// Takes a comma, unless it only leads to the line's trailer.
    pub fn more_operands(&mut self) -> bool {
        !matches!(self.tokens.ahead(1), Token::Metadata(_) | Token::Word("align"))
            && self.tokens.take_mark(',')
    }
}

pub fn constant_term(index: &Value, scale: u16) -> Option<u16> {
    Some((sign_extend(index.as_number()?, index.bits()) as u16).wrapping_mul(scale))
}
