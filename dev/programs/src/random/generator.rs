//! The generator's dice, and what it knows about the program so far.

use fastrand::Rng;

use super::tree::{Int, Role, Tree};

/// A variable, field or referent that holds an integer.
#[derive(Clone)]
pub(super) struct Scalar {
    pub place: String,
    pub int: Int,
    pub is_static: bool,
}

/// An array or slice of integers.
#[derive(Clone)]
pub(super) struct Array {
    pub name: String,
    /// What follows the index, if the elements are structs or rows.
    pub field: String,
    pub int: Int,
    /// For a slice, the least that it can be.
    pub len: usize,
    pub is_static: bool,
    pub is_mutable: bool,
}

/// What an expression can name.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub scalars: Vec<Scalar>,
    pub arrays: Vec<Array>,
    /// Local variables of the program's struct.
    pub records: Vec<String>,
    /// Local variables of the program's enum.
    pub shapes: Vec<String>,
    /// Parameters that are pointers to functions from this type to itself.
    pub callbacks: Vec<(String, Int)>,
    pub may_call: bool,
    pub in_loop: bool,
    /// The type that `return` takes, where it is allowed.
    pub returns: Option<Int>,
}

impl Scope {
    /// Removes every way to reach `array`, for as long as something borrows it.
    pub fn lend(&mut self, array: &Array) {
        self.arrays.retain(|other| other.name != array.name);
        if array.is_static {
            self.may_call = false;
            self.scalars.retain(|scalar| !scalar.place.starts_with("(*pointer"));
            // A pointer to an actor may point at any of them.
            self.arrays
                .retain(|other| other.name != "ACTORS" && !other.name.starts_with("(*pointer"));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parameter {
    Value(Int),
    Reference(Int),
    /// It points into a static, which the callee may also name.
    Pointer(Int),
    Slice(Int),
    Record,
    Shape,
    /// It points at one of the static actors.
    Actor,
    Callback(Int),
}

/// A function, or a table of functions with one signature.
#[derive(Clone)]
pub(super) struct Function {
    pub name: String,
    /// For a table, what follows the index.
    pub table_field: Option<&'static str>,
    pub parameters: Vec<Parameter>,
    pub result: Int,
    /// Roughly how many statements a call runs.
    pub work: u32,
}

/// The static `ACTORS`.
#[derive(Clone, Copy, Default)]
pub(super) struct Actors {
    pub count: usize,
    /// The length of each actor's `list` of bytes.
    pub list_len: usize,
}

pub(super) const FIELDS: [&str; 3] = ["a", "b", "c"];

pub(super) fn definition(name: &str, text: String, children: impl Into<Vec<Tree>>) -> Tree {
    Tree::new(Role::Definition(name.into()), text + "\n", children)
}

/// The least length of any array, so of any slice.
pub(super) const SHORTEST: usize = 3;
/// No statement may do more work than this, which keeps every program quick.
pub(super) const MAX_WORK: u32 = 600;

pub(super) struct Generator {
    pub rng: Rng,
    /// The types in use, each as often as it should come.
    types: Vec<Int>,
    names: u32,
    /// The types of the struct's fields, and of the enum's.
    pub fields: [Int; 3],
    pub functions: Vec<Function>,
    pub actors: Actors,
    /// Statics that point into others.
    pub pointers: Vec<(String, Int)>,
    /// Statics that each hold one of two functions.
    pub hooks: Vec<(String, [String; 2])>,
    pub scope: Scope,
    /// How often the current statement runs for each call of its function.
    pub repeats: u32,
    /// The work of the current function so far.
    pub work: u32,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        // Weights of 8, 16, 32 and 64 bits. Games mostly use the first two.
        let widths: [usize; 4] = match rng.u8(..10) {
            0..=2 => [12, 1, 0, 0],
            3..=6 => [3, 2, 0, 0],
            7..=8 => [3, 2, 2, 0],
            _ => [4, 2, 1, 1],
        };
        let signs: &[bool] =
            if rng.bool() { &[false, true] } else { &[false, false, false, false, true] };
        let mut types: Vec<Int> = Vec::new();
        for (bits, weight) in [8, 16, 32, 64].into_iter().zip(widths) {
            types.extend(signs.repeat(weight).into_iter().map(|signed| Int { signed, bits }));
        }
        let fields: [Int; 3] = std::array::from_fn(|_| types[rng.usize(..types.len())]);
        Self {
            rng,
            types,
            names: 0,
            fields,
            functions: Vec::new(),
            actors: Actors::default(),
            pointers: Vec::new(),
            hooks: Vec::new(),
            scope: Scope::default(),
            repeats: 1,
            work: 0,
        }
    }

    pub fn int(&mut self) -> Int {
        self.types[self.rng.usize(..self.types.len())]
    }

    pub fn one_in(&mut self, odds: u8) -> bool {
        self.rng.u8(..odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    /// A name that occurs nowhere else in the program.
    pub fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    pub fn scalar(&mut self, wanted: impl Fn(&Scalar) -> bool) -> Option<Scalar> {
        let matching: Vec<&Scalar> = self.scope.scalars.iter().filter(|one| wanted(one)).collect();
        self.rng.choice(matching).cloned()
    }

    pub fn array(&mut self, wanted: impl Fn(&Array) -> bool) -> Option<Array> {
        let matching: Vec<&Array> = self.scope.arrays.iter().filter(|one| wanted(one)).collect();
        self.rng.choice(matching).cloned()
    }

    /// A plain local variable, which no borrow can be holding.
    pub fn local(&mut self) -> Scalar {
        self.scalar(|one| one.place.starts_with('v')).expect("every function has a local")
    }

    /// Generates something in a scope that `change` has altered.
    pub fn within<T>(
        &mut self,
        change: impl FnOnce(&mut Scope),
        generate: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer: Scope = self.scope.clone();
        change(&mut self.scope);
        let generated: T = generate(self);
        self.scope = outer;
        generated
    }

    /// A constant, most often one at which carries or signs turn.
    pub fn number(&mut self, int: Int) -> i128 {
        let bit: u64 = 1 << self.rng.u32(..int.bits);
        let bits: u64 = match self.rng.u8(..8) {
            0..=2 => self.rng.u64(..10),
            3 => bit,
            4 => bit - 1,
            5 => self.pick(&[!0, !1, 0x7F, 0x80, 0xFF, 0x100, 0xFF00, bit.wrapping_neg()]),
            _ => self.rng.u64(..),
        };
        let raised: u64 = bits << (64 - int.bits);
        if int.signed {
            (raised as i64 >> (64 - int.bits)).into()
        } else {
            (raised >> (64 - int.bits)).into()
        }
    }

    pub fn literal(&mut self, int: Int) -> Tree {
        let number: i128 = self.number(int);
        let text: String =
            if number < 0 { format!("({number}{int})") } else { format!("{number}{int}") };
        Tree::new(Role::Value(int), text, [])
    }
}
