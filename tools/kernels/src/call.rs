//! A kernel with its arguments.

use crate::entries::compose;
use crate::host::Kernel;

/// What one routine does: a kernel, with a selector's numbers and tables.
#[derive(Debug, Clone)]
pub struct Call {
    pub(crate) kernel: &'static Kernel,
    pub(crate) arguments: Vec<Argument>,
}

/// The size of an input or a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Width {
    /// In A.
    Byte,
    /// In A (low) and X (high).
    Word,
}

#[derive(Debug, Clone)]
pub(crate) enum Argument {
    Number(u16),
    /// The routine's own.
    Input(Width),
    /// That of a call which runs first. It is 0 if the call has none.
    Result(Call),
    /// The same, where the call is the selector's own `next`, and so need not be written out again.
    /// The routine that has one takes no input.
    OwnNext(Call),
    /// The generator's whole state and its `next`, for its other routines.
    Own(Call),
    /// A field of the selector's state.
    State {
        offset: usize,
        bytes: usize,
    },
    /// The start of the game's array or board.
    Array {
        len: Box<Argument>,
    },
    Table(Table),
    /// The generator, which a routine that runs seldom calls so as to be small.
    Generator {
        inline: bool,
    },
}

pub(crate) const INPUT: Argument = Argument::Input(Width::Byte);
pub(crate) const INLINED: Argument = Argument::Generator { inline: true };
pub(crate) const CALLED: Argument = Argument::Generator { inline: false };

/// Bytes in ROM.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    /// The end of its symbol. It differs from every verb and field.
    pub name: &'static str,
    pub comment: &'static str,
    pub bytes: Vec<u8>,
    /// Whether it belongs to the generator. Every selector then reads the longest of that name.
    pub shared: bool,
}

pub(crate) fn state(offset: impl Into<usize>, bytes: impl Into<usize>) -> Argument {
    Argument::State { offset: offset.into(), bytes: bytes.into() }
}

pub(crate) fn array(len: impl Into<Argument>) -> Argument {
    Argument::Array { len: Box::new(len.into()) }
}

pub(crate) fn table(name: &'static str, comment: &'static str, bytes: &[u8]) -> Argument {
    Argument::Table(Table { name, comment, bytes: bytes.into(), shared: false })
}

/// The mask for each number below `len`, which is at most 256.
pub(crate) fn masks(len: impl Into<usize>) -> Argument {
    let bytes: Vec<u8> = nespick::rule::range::masks::<256>()[..len.into()].into();
    let comment = "For each number, the fewest low bits that can hold it.";
    Argument::Table(Table { name: "masks", comment, bytes, shared: true })
}

impl Call {
    pub(crate) fn new(kernel: &'static Kernel, arguments: Vec<Argument>) -> Self {
        Self { kernel, arguments }
    }

    /// The `init` of a selector with no state.
    pub fn nothing() -> Self {
        compose::nothing()
    }

    /// Adds `min` to the result, wrapping at `width`.
    pub fn plus(self, min: u16, width: Width) -> Self {
        match (min, width) {
            (0, _) if self.output() == Some(width) => self,
            (_, Width::Byte) => compose::add_bytes(self, min),
            (_, Width::Word) => compose::add_words(self, min),
        }
    }

    /// Gives the entry of `values` at the result.
    pub fn look_up(self, values: &[u8]) -> Self {
        compose::look_up(self, table("values", "The value of each outcome.", values))
    }

    /// Runs `next` afterwards, and drops both results.
    pub(crate) fn then(self, next: impl Into<Argument>) -> Self {
        compose::in_turn(self, next)
    }

    /// The size of its input, if it takes one.
    pub fn input(&self) -> Option<Width> {
        self.find(&|argument| match argument {
            Argument::Input(width) => Some(*width),
            _ => None,
        })
    }

    /// The size of its result, if it gives one.
    pub fn output(&self) -> Option<Width> {
        self.kernel.output
    }

    /// Whether it is handed the generator.
    pub fn draws(&self) -> bool {
        self.find(&|argument| matches!(argument, Argument::Generator { .. }).then_some(()))
            .is_some()
    }

    /// Whether it runs often enough to hold a copy of the generator.
    pub(crate) fn is_frequent(&self) -> bool {
        self.find(&|argument| {
            matches!(argument, Argument::Generator { inline: true }).then_some(())
        })
        .is_some()
    }

    fn find<T>(&self, wanted: &impl Fn(&Argument) -> Option<T>) -> Option<T> {
        self.arguments.iter().find_map(|argument| match argument {
            Argument::Result(call) => call.find(wanted),
            Argument::Array { len } => wanted(len),
            _ => wanted(argument),
        })
    }
}

impl From<Call> for Argument {
    fn from(call: Call) -> Self {
        Self::Result(call)
    }
}

impl From<u16> for Argument {
    fn from(number: u16) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Argument {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Number(flag.into())
    }
}
