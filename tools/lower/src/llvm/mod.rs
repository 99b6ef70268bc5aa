//! The part of LLVM IR that integer `no_std` code needs.

mod edit;
mod evaluate;
mod read;
mod show;
mod types;
mod verify;

use std::rc::Rc;

pub use evaluate::{constant_memory, evaluate};
pub use read::{read, read_into};
pub use types::{Type, all_ones, sign_extend};
pub use verify::verify;

use crate::graph::Graph;
use crate::symbol::{Byte, Place, SymbolId, Symbols};

#[derive(Debug, Default)]
pub struct Module {
    pub symbols: Symbols,
    pub functions: Vec<Function>,
}

#[derive(Debug, Clone, Default)]
pub struct Function {
    pub symbol: SymbolId,
    pub parameters: Vec<usize>,
    pub returns: Option<Type>,
    /// The size of the result, if the first parameter, as read, is where a large one goes.
    pub result_bytes: Option<usize>,
    /// The type of each local, parameters included.
    pub locals: Vec<Type>,
    /// What its `alloca`s became.
    pub variables: Vec<SymbolId>,
    pub blocks: Vec<Block>,
    /// Whether it may grow a little to be quicker.
    pub fast: bool,
    /// Whether an index that has been stepped is used as it is, and not as the old one displaced.
    pub steps_first: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Block {
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
}

#[derive(Debug, Clone)]
pub struct Instruction {
    /// Every instruction has one, if only of type `Void`.
    pub result: usize,
    pub op: Op,
    pub operands: Vec<Value>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Op {
    Binary(Binary),
    /// An `or` of numbers that share no bits, which is also their sum.
    DisjointOr,
    Compare(Predicate),
    /// To the width of the result.
    Resize {
        signed: bool,
    },
    /// The operand itself. Preparation removes these.
    Same,
    Select,
    /// A pointer plus a number of bytes.
    Offset {
        in_bounds: bool,
    },
    Load {
        volatile: bool,
    },
    /// Operands: the address, then the value.
    Store {
        volatile: bool,
    },
    /// The bytes of an aggregate from this offset.
    Extract(usize),
    Insert(usize),
    /// Operands: the callee, then the arguments.
    Call,

    /// The block that each operand comes from.
    Phi(Vec<usize>),
    /// The operand is true.
    Assume,
    /// Its block seldom runs.
    Rare,
    /// May read or write any memory, but takes no code.
    Barrier,
    /// The bits of the two operands, low then high, from this bit on.
    Funnel(u32),
    SwapBytes,
    /// Operands: destination and source. Up to 255 bytes go downwards, so may move up over themselves.
    /// For more, both are constants and do not overlap.
    CopyBytes(u16),
    /// Operands: destination and byte.
    FillBytes(u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    Udiv,
    Urem,
    Sdiv,
    Srem,
    Shl,
    Lshr,
    Ashr,
    And,
    Or,
    Xor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Predicate {
    pub relation: Relation,
    pub signed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Relation {
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// The same relation with its operands exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Equal | Self::Unequal => self,
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub enum Exit {
    Jump(usize),
    Branch(Value, usize, usize),
    Switch {
        value: Value,
        cases: Vec<(u128, usize)>,
        otherwise: usize,
    },
    Return(Option<Value>),
    #[default]
    Unreachable,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Value {
    pub ty: Type,
    pub form: Form,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Form {
    Local(usize),
    Number(u128),
    Address(Place),
    Bytes(Rc<[Byte]>),
    /// Arithmetic on addresses that the linker is not asked to do. The result is cut, or extended
    /// with zeros, to the size of the value.
    Expression(Binary, Rc<[Value; 2]>),
    Undefined,
}

impl Value {
    pub fn number(ty: &Type, number: u128) -> Self {
        Self { ty: ty.clone(), form: Form::Number(number & all_ones(ty.bits().unwrap_or(0))) }
    }

    pub fn address(place: Place) -> Self {
        match place.symbol {
            Some(_) => Self { ty: Type::Pointer, form: Form::Address(place) },
            None => Self::number(&Type::Pointer, place.offset.into()),
        }
    }

    /// Zero for an aggregate.
    pub fn bits(&self) -> u32 {
        self.ty.bits().unwrap_or(0)
    }

    pub fn as_local(&self) -> Option<usize> {
        if let Form::Local(local) = self.form { Some(local) } else { None }
    }

    pub fn as_number(&self) -> Option<u128> {
        if let Form::Number(number) = self.form { Some(number) } else { None }
    }

    pub fn as_place(&self) -> Option<Place> {
        match self.form {
            Form::Address(place) => Some(place),
            Form::Number(number) if self.bits() == 16 => Some(Place::number(number as u16)),
            _ => None,
        }
    }

    /// Its bytes, if the assembler can write them.
    pub fn constant_bytes(&self) -> Option<Vec<Byte>> {
        let size = self.ty.size();
        match &self.form {
            Form::Number(number) => {
                Some(number.to_le_bytes().into_iter().take(size).map(Byte::Number).collect())
            }
            Form::Address(place) => Some(place.bytes().to_vec()),
            Form::Bytes(bytes) => Some(bytes.to_vec()),
            // The spare bits of an odd width must stay zero.
            Form::Undefined if !self.bits().is_multiple_of(8) => Some(vec![Byte::Number(0); size]),
            Form::Undefined => Some(vec![Byte::Undefined; size]),
            Form::Local(_) | Form::Expression(..) => None,
        }
    }

    pub fn collect_symbols(&self, found: &mut Vec<SymbolId>) {
        match &self.form {
            Form::Address(place) => found.extend(place.symbol),
            Form::Bytes(bytes) => found.extend(bytes.iter().filter_map(|byte| byte.symbol())),
            Form::Expression(_, operands) => {
                operands.iter().for_each(|value| value.collect_symbols(found))
            }
            Form::Local(_) | Form::Number(_) | Form::Undefined => {}
        }
    }
}

impl Instruction {
    /// For a direct call.
    pub fn callee(&self) -> Option<SymbolId> {
        self.operands.first()?.as_place()?.symbol
    }
}

impl Exit {
    pub fn targets_mut(&mut self) -> Vec<&mut usize> {
        match self {
            Self::Jump(target) => vec![target],
            Self::Branch(_, yes, no) => vec![yes, no],
            Self::Switch { cases, otherwise, .. } => {
                cases.iter_mut().map(|(_, target)| target).chain([otherwise]).collect()
            }
            Self::Return(_) | Self::Unreachable => Vec::new(),
        }
    }

    pub fn operand(&self) -> Option<&Value> {
        match self {
            Self::Branch(value, ..) | Self::Switch { value, .. } | Self::Return(Some(value)) => {
                Some(value)
            }
            _ => None,
        }
    }

    pub fn operand_mut(&mut self) -> Option<&mut Value> {
        match self {
            Self::Branch(value, ..) | Self::Switch { value, .. } | Self::Return(Some(value)) => {
                Some(value)
            }
            _ => None,
        }
    }
}

impl Function {
    pub fn graph(&self) -> Graph {
        Graph::new(self.blocks.iter().map(|block| block.exit.targets()).collect())
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    pub fn operands(&self) -> impl Iterator<Item = &Value> {
        let exits = self.blocks.iter().filter_map(|block| block.exit.operand());
        self.instructions().flat_map(|instruction| &instruction.operands).chain(exits)
    }

    pub fn local(&self, local: usize) -> Value {
        Value { ty: self.locals[local].clone(), form: Form::Local(local) }
    }

    /// Appends an instruction with a new result to `list`.
    pub fn push(
        &mut self,
        list: &mut Vec<Instruction>,
        ty: &Type,
        op: Op,
        operands: Vec<Value>,
    ) -> Value {
        let result = self.locals.len();
        self.locals.push(ty.clone());
        list.push(Instruction { result, op, operands });
        self.local(result)
    }

    /// Replaces each local that `replacement` knows, and those that it is replaced by in turn.
    pub fn substitute(&mut self, replacement: &rustc_hash::FxHashMap<usize, Value>) {
        for block in &mut self.blocks {
            let operands =
                block.instructions.iter_mut().flat_map(|instruction| &mut instruction.operands);
            for operand in operands.chain(block.exit.operand_mut()) {
                while let Some(value) = operand.as_local().and_then(|local| replacement.get(&local))
                {
                    *operand = value.clone();
                }
            }
        }
    }
}
