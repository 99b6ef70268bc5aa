//! A routine's instructions, where its paths meet, and which values can still affect its time.
//!
//! Forgetting a value is always safe, since it then stands for any byte. So the guesses here can
//! cost precision, but not truth.

use rustc_hash::FxHashMap;

use super::code::{reachable, successors};
use super::layout::{Layout, Role};
use super::state::{REGISTERS, Register};
use crate::opcode::{Instruction, Mode, Op};
use crate::{Called, Error, Generator, Image, Routine};

/// A bit for each register, then one for each byte of RAM that an instruction names.
pub type Places = u128;

pub const fn bit(register: Register) -> Places {
    1 << register as u8
}

/// The last bit stands for all the bytes of RAM that have none of their own.
pub const UNNAMED: Places = 1 << (Places::BITS - 1);
const A: Places = bit(Register::A);
const X: Places = bit(Register::X);
const Y: Places = bit(Register::Y);
const C: Places = bit(Register::C);
const V: Places = bit(Register::V);
const ZN: Places = bit(Register::Z) | bit(Register::N);

#[derive(Debug, Clone, Copy)]
pub struct Site {
    pub instruction: Instruction,
    /// What can affect the time, before this instruction and after it.
    pub live: Places,
    pub live_after: Places,
    /// The places that it overwrites.
    pub writes: Places,
    /// Whether anything that it does matters, apart from its own cycles.
    pub matters: bool,
    /// Whether paths that get here should be compared.
    pub is_junction: bool,
    pub starts_loop: bool,
    /// Whether it starts a loop with no draw or call in it.
    pub starts_plain_loop: bool,
    /// Whether the generator's bytes are live.
    pub draws_again: bool,
    /// Whether a list may have been changed before it.
    pub follows_change: bool,
}

pub struct Flow {
    sites: FxHashMap<u16, Site>,
    /// The addresses that have bits, in the order of those.
    pub named: Vec<u16>,
}

/// What an instruction needs, if any of what it writes is live, and what it needs regardless.
#[derive(Default)]
struct Effect {
    reads: Places,
    writes: Places,
    /// What it may write, without being sure to.
    may_write: Places,
    always: Option<Places>,
}

impl Flow {
    pub fn new(
        image: &Image,
        generator: Option<Generator>,
        routine: &Routine,
        layout: &Layout,
    ) -> Result<Self, Error> {
        let code = reachable(image, generator.and_then(Generator::called), routine.entry)?;
        let mut flow = Self { sites: FxHashMap::default(), named: Vec::new() };
        for (_, instruction) in &code {
            flow.name_operand(instruction, layout);
        }
        let successors = successors(&code);
        let effects: Vec<Effect> = code.iter().map(|entry| flow.effect(&entry.1, layout)).collect();
        let mut sites: Vec<Site> = (code.iter().zip(&effects))
            .map(|(&(_, instruction), effect)| Site {
                instruction,
                live: 0,
                live_after: 0,
                writes: effect.writes,
                matters: false,
                is_junction: false,
                starts_loop: false,
                starts_plain_loop: false,
                draws_again: false,
                follows_change: false,
            })
            .collect();
        find_live(&mut sites, &successors, &effects);

        let generator = generator
            .map(Generator::cells)
            .map_or(0, |[one, other]| flow.cell(one) | flow.cell(other));
        find_junctions(&mut sites, &successors, generator);
        find_changes(&mut sites, &successors, layout);
        flow.sites = code.iter().map(|entry| entry.0).zip(sites).collect();
        Ok(flow)
    }

    pub fn site(&self, address: u16) -> Option<&Site> {
        self.sites.get(&address)
    }

    /// The bit for a byte of RAM, or 0 if it has none and so is never forgotten.
    pub fn cell(&self, address: u16) -> Places {
        self.named.iter().position(|&named| named == address).map_or(0, |at| 1 << (REGISTERS + at))
    }

    fn name_operand(&mut self, instruction: &Instruction, layout: &Layout) {
        let bytes = match instruction.opcode.mode {
            _ if matches!(instruction.opcode.op, Op::Jmp | Op::Jsr) => 0,
            _ if instruction.opcode.op == Called::DRAW => 1,
            Mode::ZeroPage | Mode::Absolute => 1,
            Mode::IndirectY => 2,
            _ => 0,
        };
        for address in (0..bytes).map(|offset| instruction.operand + offset) {
            let is_kept = matches!(layout.role(address), Role::Other | Role::Scalar(..));
            let has_room = REGISTERS + self.named.len() < UNNAMED.ilog2() as usize;
            if is_kept && has_room && !self.named.contains(&address) {
                self.named.push(address);
            }
        }
    }

    fn effect(&self, instruction: &Instruction, layout: &Layout) -> Effect {
        let Instruction { opcode, operand, .. } = *instruction;
        let in_list = |offset| matches!(layout.role(operand.wrapping_add(offset)), Role::List(_));
        let is_direct = matches!(opcode.mode, Mode::ZeroPage | Mode::Absolute);
        let stays_in_list = match opcode.mode {
            Mode::IndirectX | Mode::IndirectY => false,
            _ if is_direct => in_list(0),
            _ => !layout.has_instances && (in_list(0) || in_list(1)),
        };
        let address = match opcode.mode {
            Mode::ZeroPageX | Mode::AbsoluteX => X,
            Mode::ZeroPageY | Mode::AbsoluteY => Y,
            Mode::IndirectX => Places::MAX << REGISTERS | X,
            Mode::IndirectY => self.cell(operand) | self.cell(operand + 1) | Y,
            _ => 0,
        };
        let target = match opcode.mode {
            Mode::Implied => A,
            _ if is_direct => self.cell(operand),
            _ => 0,
        };
        let scalars = layout.scalars.iter().fold(UNNAMED, |all, &scalar| all | self.cell(scalar));
        let source = match opcode.mode {
            Mode::Immediate => 0,
            // With its pointer forgotten, this reads any byte.
            Mode::IndirectY if layout.indexes_only_lists && !layout.has_known_list => 0,
            _ if target != 0 || stays_in_list || operand >= Image::ROM_START => target | address,
            _ => address | scalars,
        };
        let plain = |reads, writes| Effect { reads, writes, ..Effect::default() };
        let always = |needs| Effect { always: Some(needs), ..Effect::default() };
        let store = |value: Places, flags: Places| match target {
            0 if layout.indexes_only_lists && !is_direct => plain(value, flags),
            0 => {
                let may_write = if stays_in_list { 0 } else { scalars };
                Effect { reads: value, writes: flags, may_write, always: Some(address) }
            }
            _ => plain(value, target | flags),
        };
        match opcode.op {
            Called::DRAW => plain(self.cell(operand), self.cell(operand) | A | C | V | ZN),
            Op::Lda => plain(source, A | ZN),
            Op::Ldx => plain(source, X | ZN),
            Op::Ldy => plain(source, Y | ZN),
            Op::Sta => store(A, 0),
            Op::Stx => store(X, 0),
            Op::Sty => store(Y, 0),
            Op::Tax => plain(A, X | ZN),
            Op::Tay => plain(A, Y | ZN),
            Op::Txa => plain(X, A | ZN),
            Op::Tya => plain(Y, A | ZN),
            Op::Tsx => plain(0, X | ZN),
            Op::Inx | Op::Dex => plain(X, X | ZN),
            Op::Iny | Op::Dey => plain(Y, Y | ZN),
            Op::And | Op::Ora | Op::Eor => plain(A | source, A | ZN),
            Op::Adc | Op::Sbc => plain(A | C | source, A | C | V | ZN),
            Op::Cmp => plain(A | source, C | ZN),
            Op::Cpx => plain(X | source, C | ZN),
            Op::Cpy => plain(Y | source, C | ZN),
            Op::Bit => plain(A | source, V | ZN),
            Op::Inc | Op::Dec => store(source, ZN),
            Op::Asl | Op::Lsr => store(source, C | ZN),
            Op::Rol | Op::Ror => store(source | C, C | ZN),
            Op::Clc | Op::Sec => plain(0, C),
            Op::Clv => plain(0, V),
            Op::Pha => always(A),
            Op::Txs => always(X),
            Op::Pla => Effect { writes: A | ZN, ..always(0) },
            Op::Plp => Effect { writes: C | V | ZN, ..always(0) },
            Op::Bcc | Op::Bcs => always(C),
            Op::Bvc | Op::Bvs => always(V),
            Op::Bne | Op::Beq => always(bit(Register::Z)),
            Op::Bpl | Op::Bmi => always(bit(Register::N)),
            Op::Php | Op::Jmp | Op::Jsr | Op::Rts | Op::Rti => always(0),
            Op::Nop | Op::Cli | Op::Sei | Op::Cld | Op::Sed => Effect::default(),
        }
    }
}

/// A value is live if a branch depends on it, however indirectly.
fn find_live(sites: &mut [Site], successors: &[Vec<usize>], effects: &[Effect]) {
    let read: Vec<Places> = read_before_return(sites, successors, effects);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (at, effect) in effects.iter().enumerate().rev() {
            let mut after = successors[at].iter().fold(0, |all, &next| all | sites[next].live);
            // A callee also seems to need whatever its other callers do after it.
            if let (Op::Jsr, &[callee]) = (sites[at].instruction.opcode.op, &successors[at][..]) {
                after &= read[callee] | sites.get(at + 1).map_or(0, |next| next.live);
            }
            let is_used = after & (effect.writes | effect.may_write) != 0;
            let needs = effect.always.unwrap_or(0) | if is_used { effect.reads } else { 0 };
            let site = &mut sites[at];
            changed |= site.live != after & !effect.writes | needs;
            site.live = after & !effect.writes | needs;
            site.live_after = after;
            site.matters = is_used || effect.always.is_some();
        }
    }
}

/// For each site, all that may be read from there to the end of its own routine.
fn read_before_return(
    sites: &[Site],
    successors: &[Vec<usize>],
    effects: &[Effect],
) -> Vec<Places> {
    let mut read = Vec::from_iter(effects.iter().map(|it| it.reads | it.always.unwrap_or(0)));
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (at, site) in sites.iter().enumerate().rev() {
            let op: Op = site.instruction.opcode.op;
            let resumed = Some(at + 1).filter(|&next| op == Op::Jsr && next < sites.len());
            let onward = successors[at].iter().filter(|_| op != Op::Rts).chain(&resumed);
            let all: Places = onward.fold(read[at], |all, &next| all | read[next]);
            changed |= std::mem::replace(&mut read[at], all) != all;
        }
    }
    read
}

/// `sites` are in order of address, and `generator` has the bits of its two bytes.
fn find_junctions(sites: &mut [Site], successors: &[Vec<usize>], generator: Places) {
    let draws = |site: &Site| site.writes & generator != 0;
    let calls = |site: &Site| matches!(site.instruction.opcode.op, Op::Jsr | Op::Rts);
    let mut is_reached = vec![false; sites.len()];
    for from in 0..sites.len() {
        sites[from].draws_again = sites[from].live & generator != 0;
        // The lead byte before a draw is done with here, and the next has not been tested yet.
        let ends_draw = draws(&sites[from]) && !sites[from + 1..].iter().take(2).any(draws);
        let is_call = calls(&sites[from]);
        for &to in &successors[from] {
            let starts_loop = !is_call && to <= from;
            let meets = !is_call && std::mem::replace(&mut is_reached[to], true);
            let leads_to_draw = |site: &Site| draws(site) || site.instruction.opcode.op == Op::Jsr;
            sites[to].starts_plain_loop |=
                starts_loop && !sites[to..from].iter().any(leads_to_draw);
            sites[to].starts_loop |= starts_loop;
            sites[to].is_junction |= starts_loop || meets || ends_draw;
        }
    }
}

fn find_changes(sites: &mut [Site], successors: &[Vec<usize>], layout: &Layout) {
    let may_change = |site: &Site| {
        let Instruction { opcode, operand, .. } = site.instruction;
        let is_elsewhere = match opcode.mode {
            Mode::ZeroPage | Mode::Absolute => !matches!(layout.role(operand), Role::List(_)),
            mode => mode == Mode::Implied,
        };
        (opcode.op.stores() || opcode.op.modifies()) && !is_elsewhere
    };
    let mut waiting: Vec<usize> = (0..sites.len()).filter(|&at| may_change(&sites[at])).collect();
    while let Some(from) = waiting.pop() {
        for &to in &successors[from] {
            if !std::mem::replace(&mut sites[to].follows_change, true) {
                waiting.push(to);
            }
        }
    }
}
