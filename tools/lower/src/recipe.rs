//! A program to be made from generic IR: its data, and routines that apply the IR's functions.

pub use crate::assembly::Field;
use crate::{Memory, Preserve};

/// What to make of a generic module. Names are without the prefix. Those of routines are unique, and a
/// private one that is taken gets a number.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Recipe {
    /// What is neither exported nor used is dropped.
    pub data: Vec<Data>,
    /// What is neither exported nor called is dropped.
    pub routines: Vec<Routine>,
}

/// A variable or a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Data {
    /// Its symbol.
    pub name: String,
    /// Where it lives.
    pub memory: Memory,
    /// What it holds.
    pub contents: Contents,
    /// Whether other files can name it.
    pub exported: bool,
    /// Says what it is to someone who reads the assembly. It may be empty.
    pub comment: String,
    /// Names for its parts.
    pub fields: Vec<Field>,
    /// Where a table goes, if not with the others.
    pub segment: Option<String>,
}

/// What a [`Data`] holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Contents {
    /// A variable of this many bytes.
    Variable(usize),
    /// Bytes in ROM. A read at a constant offset becomes a constant, so a table may hold parameters.
    /// After them comes each offset that holds a [`Constant`](Self::Constant) instead, with the
    /// index of that earlier datum.
    Table(Vec<u8>, Vec<(usize, usize)>),
    /// An array of this many bytes that the game defines. This and the rest take no prefix.
    Outside(usize),
    /// A number that the game defines.
    Constant,
    /// A routine that the game defines.
    Routine {
        /// The registers that it leaves alone.
        keeps: Preserve,
        /// Whether it may read or write the program's variables.
        is_nosy: bool,
    },
}

/// One routine of the output.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Routine {
    /// Its symbol.
    pub name: String,
    /// Whether other files can call it.
    pub exported: bool,
    /// Where each input arrives. No two share a register.
    pub inputs: Vec<Input>,
    /// The value of the body is cut, or extended with zeros, to this.
    pub output: Output,
    /// Whether it runs often enough to be worth some bytes. Its short loops are then written out.
    pub fast: bool,
    /// Whether it runs so seldom that bytes count for more than cycles.
    pub is_rare: bool,
    /// Where it goes, if not with the other code.
    pub segment: Option<String>,
    /// The name of its temporaries, which it then shares only with routines that name the same.
    pub temporaries: Option<String>,
    /// What it does.
    pub body: Expression,
}

/// Where an input arrives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// A byte in A.
    A,
    /// A byte in X.
    X,
    /// A byte in Y.
    Y,
    /// A word, with its low byte in A and its high byte in X.
    AX,
}

/// Where a result is left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Output {
    /// There is none.
    #[default]
    Nothing,
    /// A byte in A.
    A,
    /// A word, with its low byte in A and its high byte in X.
    AX,
}

/// Arguments are evaluated in order, then cut or extended with zeros to fit their parameters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expression {
    /// The routine's input of this index.
    Input(usize),
    /// A constant.
    Number(u32),
    /// A pointer to this offset in the [`Data`] of this index.
    Address(usize, usize),
    /// A pointer to one of the recipe's routines.
    Routine {
        /// Its name.
        name: String,
        /// Whether a call through the pointer is replaced by the routine's body.
        inline: bool,
    },
    /// Calls the generic function of this name. It and all that it calls are inlined.
    Apply(String, Vec<Expression>),
    /// Evaluates each in turn, and gives the last. An empty one does nothing.
    Sequence(Vec<Expression>),
}

impl Default for Expression {
    fn default() -> Self {
        Self::Sequence(Vec::new())
    }
}
