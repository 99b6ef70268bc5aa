//! Spells a routine for ca65.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::frames::Frame;
use super::{Context, Program};
use crate::bytes::{Test, Var};
use crate::machine::{
    Cell, Condition, Instruction, Line, Mnemonic, Mode, REGISTERS, Register, Resources, lay_out,
};
use crate::symbol::{Byte, Kind, Place, SymbolId};
use crate::{Memory, Routine};

pub struct Writer<'a> {
    program: &'a Program,
    context: &'a Context,
    /// The name of each static, and the one address of each function.
    names: &'a FxHashMap<SymbolId, String>,
    function: usize,
    frame: Frame,
    calls: BTreeSet<String>,
    uses: BTreeSet<String>,
}

fn letter(register: Register) -> char {
    ['a', 'x', 'y'][register as usize]
}

fn with_offset(name: &str, offset: isize) -> String {
    if offset == 0 { name.into() } else { format!("{name}{offset:+}") }
}

/// `address` spells the place that a byte is half of.
pub fn byte_text(byte: Byte, mut address: impl FnMut(Place) -> String) -> String {
    let (operator, place) = match byte {
        Byte::Number(number) => return format!("${number:02X}"),
        Byte::Undefined => return "$00".into(),
        Byte::Low(place) => ('<', place),
        Byte::High(place) => ('>', place),
    };
    let text = address(place);
    if text.contains(['+', '-']) {
        format!("{operator}({text})")
    } else {
        format!("{operator}{text}")
    }
}

pub fn static_address(names: &FxHashMap<SymbolId, String>, place: Place) -> String {
    match place.symbol {
        Some(symbol) => with_offset(&names[&symbol], (place.offset as i16).into()),
        None => format!("${:04X}", place.offset),
    }
}

fn branch(Condition { test, holds }: Condition) -> &'static str {
    let pair = match test {
        Test::Carry => ["bcc", "bcs"],
        Test::Equal => ["bne", "beq"],
        Test::Negative => ["bpl", "bmi"],
    };
    pair[usize::from(holds)]
}

impl<'a> Writer<'a> {
    pub fn new(
        program: &'a Program,
        context: &'a Context,
        names: &'a FxHashMap<SymbolId, String>,
        function: usize,
    ) -> Self {
        let frame = context.frames.of[&function];
        Self {
            program,
            context,
            names,
            function,
            frame,
            calls: BTreeSet::new(),
            uses: BTreeSet::new(),
        }
    }

    /// Its `clobbers` leave out those of its callees.
    pub fn routine(mut self, exported: bool) -> Routine {
        let size_of =
            |instruction: Instruction| instruction.price(self.in_zero_page(instruction)).1 as usize;
        let lines: Vec<Line> = lay_out(&self.program.code[self.function], &size_of);
        let bytes: usize = lines.iter().map(|line| line.size(&size_of)).sum();
        let labels = label_names(&lines);
        let (mut body, mut changed): (String, Resources) = (String::new(), 0);
        for line in lines {
            let text: String = match line {
                Line::Label(label) => {
                    body += &format!("{}:\n", labels[&label]);
                    continue;
                }
                Line::Do(instruction) => {
                    changed |= if matches!(instruction.mnemonic, Mnemonic::Jsr(..)) {
                        0
                    } else {
                        instruction.writes()
                    };
                    self.instruction(instruction)
                }
                Line::Branch(condition, target) | Line::Hop(condition, target) => {
                    let remark: &str = if matches!(line, Line::Hop(..)) { " ; always" } else { "" };
                    format!("{} {}{remark}", branch(condition), labels[&target])
                }
                Line::FarBranch(condition, target) => {
                    format!(
                        "{} *+5\njmp {}",
                        branch(Condition { holds: !condition.holds, ..condition }),
                        labels[&target]
                    )
                }
                Line::Jump(target) => format!("jmp {}", labels[&target]),
                Line::TailCall(callee) => format!("jmp {}", self.callee(callee)),
                Line::Return => "rts".into(),
            };
            body += &indented(&text);
        }
        let changed = REGISTERS.into_iter().filter(|register| changed & register.bit() != 0);
        Routine {
            name: self.context.routines[&self.program.module.functions[self.function].symbol]
                .clone(),
            exported,
            bytes,
            clobbers: changed.map(|register| letter(register).to_ascii_uppercase()).collect(),
            calls: self.calls.into_iter().collect(),
            uses: self.uses.into_iter().collect(),
            body,
        }
    }

    fn in_zero_page(&self, instruction: Instruction) -> bool {
        match instruction.mode {
            Mode::Direct(Cell::Temporary(var)) => self.locate(var).0,
            _ => instruction
                .place()
                .is_some_and(|place| self.program.module.symbols.in_zero_page(place)),
        }
    }

    fn locate(&self, var: Var) -> (bool, usize) {
        self.frame.locate(self.program.slots[self.function].of[&var])
    }

    fn callee(&mut self, callee: SymbolId) -> String {
        let name: &String = self.context.routines.get(&callee).unwrap_or(&self.context.trampoline);
        self.calls.insert(name.clone());
        name.clone()
    }

    fn within(&mut self, name: &str, offset: isize) -> String {
        self.uses.insert(name.into());
        with_offset(name, offset)
    }

    fn temporary(&mut self, var: Var) -> String {
        let (in_zero_page, offset) = self.locate(var);
        self.within(
            if in_zero_page { &self.context.temporaries } else { &self.context.frame },
            offset as isize,
        )
    }

    fn address(&mut self, place: Place) -> String {
        let (context, offset) = (self.context, isize::from(place.offset as i16));
        match place.symbol.map(|symbol| (symbol, &self.program.module.symbols[symbol].kind)) {
            Some((local, Kind::Local)) => {
                self.within(&context.frame, context.frames.locals[&local] as isize + offset)
            }
            Some((_, Kind::Vector)) => self.within(&context.vector, offset),
            Some((_, Kind::Arguments)) => self.within(&context.arguments, offset),
            Some((symbol, Kind::Data { .. })) => self.within(&self.names[&symbol], offset),
            _ => static_address(self.names, place),
        }
    }

    /// An address in the form that makes ca65 choose the size that the layout counted on.
    fn operand(&mut self, instruction: Instruction, place: Place) -> String {
        let (symbols, text) = (&self.program.module.symbols, self.address(place));
        let is_inside = place
            .symbol
            .is_some_and(|symbol| usize::from(place.offset) < symbols[symbol].size.max(1));
        match symbols.memory(place) {
            None if place.offset < 0x100 => format!("a:{text}"),
            None => text,
            Some(_) if is_inside => text,
            Some(Memory::ZeroPage) if instruction.is_short(true) => format!("<({text})"),
            Some(Memory::ZeroPage) => format!("a:.loword({text})"),
            Some(_) if (place.offset as i16).unsigned_abs() < 0x100 => text,
            Some(_) => format!(".loword({text})"),
        }
    }

    fn instruction(&mut self, instruction: Instruction) -> String {
        use Mnemonic::*;
        let name: String = match instruction.mnemonic {
            Jsr(callee, _) => return format!("jsr {}", self.callee(callee)),
            Load(register) => format!("ld{}", letter(register)),
            Store(register) => format!("st{}", letter(register)),
            Move(from, to) => format!("t{}{}", letter(from), letter(to)),
            Compare(Register::A) => "cmp".into(),
            Compare(register) => format!("cp{}", letter(register)),
            Increment(register) => format!("in{}", letter(register)),
            Decrement(register) => format!("de{}", letter(register)),
            SetCarry(set) => if set { "sec" } else { "clc" }.into(),
            IncIfZero => {
                return format!(
                    "bne :+\n{}\n:",
                    self.instruction(Instruction { mnemonic: Inc, ..instruction })
                );
            }
            plain => format!("{plain:?}").to_lowercase(),
        };
        let operand: String = match instruction.mode {
            Mode::Implied if matches!(instruction.mnemonic, Asl | Lsr | Rol | Ror) => "a".into(),
            Mode::Implied => return name,
            Mode::Immediate(byte) => format!("#{}", byte_text(byte, |place| self.address(place))),
            Mode::Direct(Cell::Temporary(var)) => self.temporary(var),
            Mode::Direct(Cell::Static(place)) => self.operand(instruction, place),
            Mode::Indexed(place, index) => {
                format!("{},{}", self.operand(instruction, place), letter(index))
            }
            Mode::Indirect(low, _, Register::X) => format!("({},x)", self.temporary(low)),
            Mode::Indirect(low, ..) => format!("({}),y", self.temporary(low)),
        };
        format!("{name} {operand}")
    }
}

/// The routine behind every call through a pointer. A pointer names the main program's copy of a
/// function, so the NMI's `copies` are looked for first.
pub fn trampoline(context: &Context, copies: &[(&str, &str)]) -> Routine {
    let vector: &str = &context.vector;
    let mut code: Vec<String> = Vec::new();
    for (original, copy) in copies {
        code.push(format!("pha\nlda {vector}\ncmp #<{original}\nbne :+\nlda {vector}+1\ncmp #>{original}\nbne :+\npla\njmp {copy}\n:\npla"));
    }
    code.push(format!("jmp ({vector})"));
    Routine {
        name: context.trampoline.clone(),
        exported: false,
        bytes: copies.len() * 18 + 3,
        clobbers: vec!['A', 'X', 'Y'],
        calls: Vec::new(),
        uses: vec![vector.into()],
        body: indented(&code.join("\n")),
    }
}

fn indented(code: &str) -> String {
    code.lines()
        .map(|line| if line == ":" { ":\n".into() } else { format!("        {line}\n") })
        .collect()
}

/// A label that is jumped back to is a loop; the others are skipped to.
fn label_names(lines: &[Line]) -> FxHashMap<usize, String> {
    let mut last_use: FxHashMap<usize, usize> = FxHashMap::default();
    last_use.extend(
        lines.iter().enumerate().filter_map(|(position, line)| Some((line.target()?, position))),
    );
    let mut counts: [usize; 2] = [0; 2];
    let mut names: FxHashMap<usize, String> = FxHashMap::default();
    for (position, line) in lines.iter().enumerate() {
        if let Line::Label(label) = *line {
            let kind = usize::from(last_use.get(&label).is_some_and(|&used| used > position));
            counts[kind] += 1;
            let number = if counts[kind] == 1 { String::new() } else { counts[kind].to_string() };
            names.insert(label, format!("@{}{number}", ["skip", "loop"][kind]));
        }
    }
    names
}
