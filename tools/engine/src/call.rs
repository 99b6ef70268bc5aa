//! A kernel with its arguments.

use std::mem;
use std::sync::Arc;

use nespick::Source;

/// What one routine does: a kernel, with a selector's numbers and tables.
#[derive(Debug, Clone)]
pub struct Call {
    pub(crate) kernel: &'static Kernel,
    pub(crate) arguments: Vec<Argument>,
    /// What it and its arguments draw from, if not the shared generator.
    pub(crate) stream: Option<Arc<Stream>>,
}

/// A generator at the end of a selector's state.
#[derive(Debug)]
pub(crate) struct Stream {
    pub offset: usize,
    /// These two take the generator's bytes as their whole state.
    pub next: Call,
    pub unstick: Call,
}

impl Source for Streaming<'_> {
    fn next_byte(&mut self) -> u8 {
        self.0.next.run(self.1, &mut [], 0, &mut || 0) as u8
    }

    fn unstick(&mut self) {
        self.0.unstick.run(self.1, &mut [], 0, &mut || 0);
    }
}

/// A stream and its bytes.
struct Streaming<'a>(&'a Stream, &'a mut [u8]);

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
    /// Whether the state is one of several. No result may depend on it.
    HasInstances,
    /// The routine's own.
    Input(Width),
    /// That of a call which runs first. It is 0 if the call has none.
    Result(Call),
    /// The same, where the call is the selector's own `next`, and so need not be written out again.
    /// The routine that has one takes no input.
    OwnNext(Call),
    /// The same, where the call is the generator's `stir` of 0.
    OwnStir(Call),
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
#[derive(Debug, Clone, Default)]
pub(crate) struct Table {
    /// The end of its symbol. It differs from every verb and field.
    pub name: &'static str,
    pub comment: &'static str,
    pub bytes: Vec<u8>,
    /// The game's constants, each after the offset of the byte that stands in for it.
    pub constants: Vec<(usize, String)>,
    /// Whether it belongs to the generator. Every selector then reads the longest of that name.
    pub shared: bool,
}

pub(crate) fn array(len: impl Into<Argument>) -> Argument {
    Argument::Array { len: Box::new(len.into()) }
}

pub(crate) fn table(name: &'static str, comment: &'static str, bytes: &[u8]) -> Argument {
    Argument::Table(Table { name, comment, bytes: bytes.into(), ..Table::default() })
}

/// The mask for each number below `len`, which is at most 256.
pub(crate) fn masks(len: impl Into<usize>) -> Argument {
    let bytes: Vec<u8> = nespick::rule::range::masks::<256>()[..len.into()].into();
    let comment = "For each number, the fewest low bits that can hold it.";
    Argument::Table(Table { name: "masks", comment, bytes, shared: true, ..Table::default() })
}

impl Call {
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

/// The most that any kernel takes.
const MOST_PARAMETERS: usize = 16;

#[derive(Debug)]
pub(crate) struct Kernel {
    /// Its symbol in the generic IR.
    pub name: &'static str,
    /// For each parameter, whether the IR has a length after the pointer.
    pub slices: &'static [bool],
    pub output: Option<Width>,
    pub run: fn(&mut Frame) -> u16,
}

/// What one run of a kernel has not yet handed to its parameters.
pub(crate) struct Frame<'a> {
    pub arguments: &'a [Argument],
    /// The value of each argument that is a number, and the length of the array.
    numbers: [u16; MOST_PARAMETERS],
    pub taken: usize,
    pub state: &'a mut [u8],
    /// The offset at which `state` now starts.
    state_taken: usize,
    array: &'a mut [u8],
    pub source: Option<&'a mut dyn Source>,
}

impl Call {
    /// Runs the kernel on one instance's `state` and the game's `array`, as the 6502 would. The
    /// result is 0 if there is none.
    ///
    /// # Panics
    /// Either is too short, or `state` holds bytes that the selector could not.
    pub fn run(
        &self,
        state: &mut [u8],
        array: &mut [u8],
        input: u16,
        source: &mut dyn Source,
    ) -> u16 {
        let Some(stream) = &self.stream else { return self.run_on(state, array, input, source) };
        let (state, own) = state.split_at_mut(stream.offset);
        self.run_on(state, array, input, &mut Streaming(stream, own))
    }

    fn run_on(
        &self,
        state: &mut [u8],
        array: &mut [u8],
        input: u16,
        source: &mut dyn Source,
    ) -> u16 {
        let mut numbers = [0; MOST_PARAMETERS];
        for (number, mut argument) in numbers.iter_mut().zip(&self.arguments) {
            if let Argument::Array { len } = argument {
                argument = len;
            }
            *number = match argument {
                Argument::Number(number) => *number,
                Argument::Input(Width::Byte) => input & 0xFF,
                Argument::Input(Width::Word) => input,
                Argument::Result(call) | Argument::OwnNext(call) | Argument::OwnStir(call) => {
                    call.run(state, array, input, source)
                }
                _ => 0,
            };
        }
        let (arguments, source) = (&self.arguments[..], Some(source as &mut dyn Source));
        let mut frame =
            Frame { arguments, numbers, taken: 0, state, state_taken: 0, array, source };
        (self.kernel.run)(&mut frame)
    }
}

impl<'a> Frame<'a> {
    pub fn number(&mut self) -> u16 {
        self.taken += 1;
        self.numbers[self.taken - 1]
    }

    /// A kernel's fields must come in the order of their offsets.
    pub fn memory(&mut self) -> &'a mut [u8] {
        let argument: &Argument = &self.arguments[self.taken];
        let number: u16 = self.number();
        match *argument {
            Argument::State { offset, bytes } => {
                let rest = &mut mem::take(&mut self.state)[offset - self.state_taken..];
                let (field, rest) = rest.split_at_mut(bytes);
                (self.state, self.state_taken) = (rest, offset + bytes);
                field
            }
            Argument::Array { .. } => &mut mem::take(&mut self.array)[..number.into()],
            _ => panic!("{argument:?} is not in RAM"),
        }
    }
}
