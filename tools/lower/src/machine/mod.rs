//! 6502 instructions, with temporaries that have no address yet.

mod dead;
mod direct;
mod flags;
mod hoist;
mod knowledge;
mod known;
mod layout;
mod lodge;
mod order;
mod price;
mod push_up;
mod registers;
mod reverse;
mod shape;
mod share;
mod show;
mod slots;
#[cfg(test)]
mod tests;

pub use flags::Flagging;
pub use layout::{Line, lay_out};
pub use price::{Price, cycles_and_bytes, price};
pub use registers::{with_indexes_swapped, with_saves};
pub use slots::{Slots, assign_slots};

use nespick_6502::Opcode;

use crate::bytes::{Address, Liveness, Test, Var};
use crate::graph::Graph;
use crate::symbol::{Byte, Place, SymbolId, Symbols};
use crate::watch;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Register {
    A,
    X,
    Y,
}

pub const REGISTERS: [Register; 3] = [Register::A, Register::X, Register::Y];

/// What a byte of code costs, against a cycle in a block of weight 1.
pub const BYTE_COST: u32 = 32;

/// A set of registers and flags.
pub type Resources = u8;
pub const ALL_REGISTERS: Resources = 7;
pub const CARRY: Resources = 8;
/// The zero and negative flags, which always change together.
pub const SIGN: Resources = 16;

impl Register {
    pub fn bit(self) -> Resources {
        1 << self as u8
    }

    pub fn can_move_to(self, to: Self) -> bool {
        (self == Self::A) != (to == Self::A)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mnemonic {
    Load(Register),
    Store(Register),
    /// From the first to the second.
    Move(Register, Register),
    Compare(Register),
    Increment(Register),
    Decrement(Register),
    And,
    Ora,
    Eor,
    Adc,
    Sbc,
    Asl,
    Lsr,
    Rol,
    Ror,
    Inc,
    Dec,
    /// `bne` over an `inc`: the high half of a 16-bit increment.
    IncIfZero,
    SetCarry(bool),
    Jsr(SymbolId, Usage),
}

/// What a call does with the registers. It always changes the flags.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Usage {
    pub reads: Resources,
    pub writes: Resources,
    /// Whether the flags then describe A.
    pub flags_result: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    Temporary(Var),
    Static(Place),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    Implied,
    Immediate(Byte),
    Direct(Cell),
    /// The index is at most the number given.
    Indexed(Place, Register, u8),
    /// `(low),y`, or `(low,x)` with X zero.
    Indirect(Var, Var, Register),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub mnemonic: Mnemonic,
    pub mode: Mode,
    pub volatile: bool,
    /// For a sum that is known always or never to carry.
    pub leaves_carry: Option<bool>,
}

/// The state of a flag that a branch can test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Condition {
    pub test: Test,
    pub holds: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// With a condition that is sure to hold, if one is known: a branch is a byte shorter.
    Jump(usize, Option<Condition>),
    Branch {
        test: Test,
        yes: usize,
        no: usize,
    },
    /// With the registers that matter to the caller.
    Return(Resources),
    Unreachable,
}

#[derive(Debug, Clone)]
pub struct Block {
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
    /// A guess at how often it runs.
    pub weight: u32,
    /// How much of that takes the `yes` of its branch.
    pub yes_weight: u32,
}

#[derive(Debug, Clone, Default)]
pub struct Function {
    pub blocks: Vec<Block>,
    pub var_count: usize,
    pub pointers: Vec<(Var, Var)>,
    /// For each register that it leaves as found, the temporary that may hold it meanwhile.
    pub kept: [Option<Var>; 3],
    pub flagging: Flagging,
}

type Pass = (&'static str, fn(&mut Function, &Symbols));

const TIDY: Pass = ("tidy", |function, _| shape::tidy(function));
const REPEAT: Pass = ("repeat_tests", |function, _| shape::repeat_tests(function));
const DEAD: Pass = ("remove_dead", |function, _| dead::remove_dead(function));
const KNOWN: Pass = ("use_known_values", known::use_known_values);
const HOIST: Pass = ("hoist_constants", |function, _| hoist::hoist_constants(function));
const SHARE: Pass = ("share_instructions", |function, _| share::share_instructions(function));
const DIRECT: Pass = ("load_directly", direct::load_directly);
const REVERSE: Pass = ("reverse_comparisons", |function, _| reverse::reverse_comparisons(function));
const LODGE: Pass = ("lodge_temporaries", lodge::lodge_temporaries);
const TEST: Pass = ("test_results", |function, _| flags::test_results(function));
const SHORTEN: Pass = ("shorten_tests", |function, _| flags::shorten_tests(function));

/// `KNOWN` goes after the last change to the flow, because it leaves jumps that rely on the flags.
const PASSES: [Pass; 18] = [
    TIDY, DEAD, KNOWN, TIDY, DEAD, DIRECT, REVERSE, LODGE, TEST, KNOWN, DEAD, HOIST, TIDY, SHARE,
    TIDY, REPEAT, KNOWN, SHORTEN,
];

/// Cleans up what selection could not see from inside one block.
pub fn polish(function: &mut Function, symbols: &Symbols, name: &str) {
    watch::dump(name, "select", function);
    for (pass, run) in PASSES {
        run(function, symbols);
        watch::dump(name, pass, function);
    }
}

impl Mode {
    pub fn index(self) -> Resources {
        match self {
            Self::Indexed(_, register, _) | Self::Indirect(.., register) => register.bit(),
            _ => 0,
        }
    }
}

impl Instruction {
    pub fn new(mnemonic: Mnemonic, mode: Mode) -> Self {
        Self { mnemonic, mode, volatile: false, leaves_carry: None }
    }

    pub fn implied(mnemonic: Mnemonic) -> Self {
        Self::new(mnemonic, Mode::Implied)
    }

    fn modifies_memory(self) -> bool {
        use Mnemonic::{Asl, Dec, Inc, IncIfZero, Lsr, Rol, Ror};
        matches!(self.mnemonic, Asl | Lsr | Rol | Ror | Inc | Dec | IncIfZero)
            && self.mode != Mode::Implied
    }

    fn writes_memory(self) -> bool {
        matches!(self.mnemonic, Mnemonic::Store(_)) || self.modifies_memory()
    }

    /// Its shortest encoding, given whether what it names is in the zero page.
    #[inline]
    pub fn opcode(self, in_zero_page: bool) -> Option<Opcode> {
        use nespick_6502::{Mnemonic::*, Mode::*};
        let name = match self.mnemonic {
            Mnemonic::Jsr(..) => return Jsr.in_mode(Absolute),
            Mnemonic::Load(register) => [Lda, Ldx, Ldy][register as usize],
            Mnemonic::Store(register) => [Sta, Stx, Sty][register as usize],
            Mnemonic::Compare(register) => [Cmp, Cpx, Cpy][register as usize],
            Mnemonic::Move(Register::X, _) => Txa,
            Mnemonic::Move(Register::Y, _) => Tya,
            Mnemonic::Move(_, Register::X) => Tax,
            Mnemonic::Move(..) => Tay,
            Mnemonic::Increment(Register::X) => Inx,
            Mnemonic::Increment(_) => Iny,
            Mnemonic::Decrement(Register::X) => Dex,
            Mnemonic::Decrement(_) => Dey,
            Mnemonic::SetCarry(true) => Sec,
            Mnemonic::SetCarry(false) => Clc,
            Mnemonic::And => And,
            Mnemonic::Ora => Ora,
            Mnemonic::Eor => Eor,
            Mnemonic::Adc => Adc,
            Mnemonic::Sbc => Sbc,
            Mnemonic::Asl => Asl,
            Mnemonic::Lsr => Lsr,
            Mnemonic::Rol => Rol,
            Mnemonic::Ror => Ror,
            Mnemonic::Inc | Mnemonic::IncIfZero => Inc,
            Mnemonic::Dec => Dec,
        };
        let (short, long) = match self.mode {
            Mode::Implied => (Implied, Implied),
            Mode::Immediate(_) => (Immediate, Immediate),
            Mode::Direct(_) => (ZeroPage, Absolute),
            Mode::Indexed(_, Register::X, _) => (ZeroPageX, AbsoluteX),
            Mode::Indexed(..) => (ZeroPageY, AbsoluteY),
            Mode::Indirect(.., Register::X) => (IndirectX, IndirectX),
            Mode::Indirect(..) => (IndirectY, IndirectY),
        };
        name.in_mode(short).filter(|_| in_zero_page).or(name.in_mode(long))
    }

    /// Whether the processor has this mnemonic in this mode.
    pub fn exists(self, symbols: &Symbols) -> bool {
        self.opcode(self.place().is_none_or(|place| symbols.in_zero_page(place))).is_some()
    }

    /// Cycles, without page crossings, and bytes.
    #[inline]
    pub fn price(self, in_zero_page: bool) -> (u32, u32) {
        let (cycles, bytes) = self.opcode(in_zero_page).map_or((0, 0), |it| (it.cycles, it.bytes));
        match self.mnemonic {
            // Its branch is nearly always taken.
            Mnemonic::IncIfZero => (3, 2 + u32::from(bytes)),
            _ => (cycles.into(), bytes.into()),
        }
    }

    pub fn place(self) -> Option<Place> {
        match self.mode {
            Mode::Direct(Cell::Static(place)) | Mode::Indexed(place, _, _) => Some(place),
            _ => None,
        }
    }

    /// Whether it may read or write the static byte at `place`.
    fn may_reach(self, place: Place, symbols: &Symbols) -> bool {
        let address: Address = match (self.mnemonic, self.mode) {
            _ if self.volatile => return true,
            (Mnemonic::Jsr(callee, _), _) => return symbols.call_may_reach(callee, place),
            (_, Mode::Direct(Cell::Static(own))) => Address::Fixed(own),
            (_, Mode::Indexed(own, _, reach)) => Address::Indexed(own, reach),
            (_, Mode::Indirect(..)) => Address::Pointer,
            _ => return false,
        };
        let overlaid = address.place().and_then(|own| own.symbol).zip(place.symbol);
        address.may_overlap(Address::Fixed(place))
            || overlaid.is_some_and(|(own, other)| symbols[own].notes.never_meets.contains(&other))
    }

    /// What is live before it, if `live` is after it.
    fn live_before(self, live: Resources) -> Resources {
        live & !self.writes() | self.reads()
    }

    pub fn reads(self) -> Resources {
        use Mnemonic::*;
        let shifted: Resources = if self.mode == Mode::Implied { Register::A.bit() } else { 0 };
        self.mode.index()
            | match self.mnemonic {
                Load(_) | Inc | Dec | SetCarry(_) => 0,
                Store(register)
                | Move(register, _)
                | Compare(register)
                | Increment(register)
                | Decrement(register) => register.bit(),
                And | Ora | Eor => Register::A.bit(),
                Adc | Sbc => Register::A.bit() | CARRY,
                Asl | Lsr => shifted,
                Rol | Ror => shifted | CARRY,
                IncIfZero => SIGN,
                Jsr(_, usage) => usage.reads,
            }
    }

    pub fn writes(self) -> Resources {
        use Mnemonic::*;
        match self.mnemonic {
            Store(_) => 0,
            Load(register) | Move(_, register) | Increment(register) | Decrement(register) => {
                register.bit() | SIGN
            }
            And | Ora | Eor => Register::A.bit() | SIGN,
            Asl | Lsr | Rol | Ror if self.modifies_memory() => CARRY | SIGN,
            Adc | Sbc | Asl | Lsr | Rol | Ror => Register::A.bit() | CARRY | SIGN,
            Compare(_) => CARRY | SIGN,
            Inc | Dec | IncIfZero => SIGN,
            SetCarry(_) => CARRY,
            Jsr(_, usage) => usage.writes | CARRY | SIGN,
        }
    }

    /// Reports each access to a temporary, in order, and whether it is a write.
    fn visit_temporaries(self, visit: &mut dyn FnMut(Var, bool)) {
        match self.mode {
            Mode::Direct(Cell::Temporary(var)) => {
                if !matches!(self.mnemonic, Mnemonic::Store(_)) {
                    visit(var, false);
                }
                if self.writes_memory() {
                    visit(var, true);
                }
            }
            Mode::Indirect(low, high, _) => {
                [low, high].into_iter().for_each(|var| visit(var, false))
            }
            _ => {}
        }
    }
}

fn live_before(code: &[Instruction], live_after: Resources) -> Resources {
    code.iter().rfold(live_after, |live, each| each.live_before(live))
}

impl Block {
    /// How often it goes to its first target, or to its second.
    fn flow(&self, arm: usize) -> u32 {
        match (self.exit, arm) {
            (Exit::Branch { .. }, 0) => self.yes_weight.min(self.weight),
            (Exit::Branch { .. }, _) => self.weight.saturating_sub(self.yes_weight),
            _ => self.weight,
        }
    }
}

impl Exit {
    /// Changes its first target, or its second.
    fn redirect(&mut self, arm: usize, target: usize) {
        match (self, arm) {
            (Self::Jump(old, _) | Self::Branch { yes: old, .. }, 0) => *old = target,
            (Self::Branch { no, .. }, _) => *no = target,
            _ => {}
        }
    }

    fn targets(self) -> Vec<usize> {
        match self {
            Self::Jump(target, _) => vec![target],
            Self::Branch { yes, no, .. } => vec![yes, no],
            Self::Return(_) | Self::Unreachable => Vec::new(),
        }
    }

    fn retarget(&mut self, change: impl Fn(usize) -> usize) {
        match self {
            Self::Jump(target, _) => *self = Self::Jump(change(*target), None),
            Self::Branch { yes, no, .. } if change(*yes) == change(*no) => {
                *self = Self::Jump(change(*yes), None)
            }
            Self::Branch { yes, no, .. } => (*yes, *no) = (change(*yes), change(*no)),
            Self::Return(_) | Self::Unreachable => {}
        }
    }

    fn reads(self) -> Resources {
        match self {
            Self::Branch { test: Test::Carry, .. } => CARRY,
            Self::Branch { .. } => SIGN,
            Self::Return(registers) => registers,
            Self::Jump(..) | Self::Unreachable => 0,
        }
    }
}

impl Function {
    /// The registers that a call to it may change, and [`SIGN`] if its flags describe A.
    pub fn clobbers(&self) -> Resources {
        let reached = self.graph().order.into_iter().flat_map(|at| &self.blocks[at].instructions);
        let written: Resources = reached.fold(0, |all, instruction| all | instruction.writes());
        let free = REGISTERS.into_iter().filter(|&register| self.kept[register as usize].is_none());
        let flags: Resources = if self.flagging == Flagging::Off { 0 } else { SIGN };
        free.fold(0, |all, register| all | register.bit()) & written | flags
    }

    fn graph(&self) -> Graph {
        Graph::new(self.blocks.iter().map(|block| block.exit.targets()).collect())
    }

    fn live_temporaries(&self, graph: &Graph) -> Liveness {
        Liveness::new(graph, self.var_count, |index, visit| {
            self.blocks[index]
                .instructions
                .iter()
                .for_each(|instruction| instruction.visit_temporaries(visit));
        })
    }

    /// The registers and flags that are live at the end of each block's instructions.
    fn live_resources(&self, graph: &Graph) -> Vec<Resources> {
        let mut at_start: Vec<Resources> = vec![0; self.blocks.len()];
        let mut at_end = at_start.clone();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &index in graph.order.iter().rev() {
                let block = &self.blocks[index];
                at_end[index] = graph.successors[index]
                    .iter()
                    .fold(block.exit.reads(), |live, &next| live | at_start[next]);
                let live = live_before(&block.instructions, at_end[index]);
                changed |= std::mem::replace(&mut at_start[index], live) != live;
            }
        }
        at_end
    }
}
