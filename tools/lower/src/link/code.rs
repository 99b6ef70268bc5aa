//! Turns a function into final instructions, now that its temporaries and callees have places.

use std::collections::BTreeSet;

use nespick_6502::Opcode;

use super::aliases::SAVED_REGISTERS;
use super::frames::Frame;
use super::symbols::{Named, static_address, value};
use super::{Context, Program, labels};
use crate::Routine;
use crate::assembly::{self, Address, Alias, Mnemonic as Name, Operand};
use crate::bytes::{Test, Var};
use crate::machine::{
    Cell, Condition, Instruction, Line, Mnemonic, Mode, REGISTERS, Resources, lay_out,
};
use crate::symbol::{Kind, Place, SymbolId};

pub struct Writer<'a> {
    program: &'a Program,
    context: &'a Context,
    names: &'a Named,
    function: usize,
    frame: Frame,
    code: Vec<assembly::Line>,
    uses: BTreeSet<String>,
    aliases: Vec<Alias>,
}

fn branch(Condition { test, holds }: Condition) -> Name {
    let pair = match test {
        Test::Carry => [Name::Bcc, Name::Bcs],
        Test::Equal => [Name::Bne, Name::Beq],
        Test::Negative => [Name::Bpl, Name::Bmi],
    };
    pair[usize::from(holds)]
}

/// A stand-in, until `labels` names them all.
fn label(block: usize) -> Operand {
    Operand::Label(block.to_string())
}

impl<'a> Writer<'a> {
    pub fn new(
        program: &'a Program,
        context: &'a Context,
        names: &'a Named,
        function: usize,
    ) -> Self {
        let frame = context.frames.of[&function];
        Self {
            program,
            context,
            names,
            function,
            frame,
            code: Vec::new(),
            uses: BTreeSet::new(),
            aliases: Vec::new(),
        }
    }

    /// It is not exported.
    pub fn routine(mut self) -> Routine {
        let size_of =
            |instruction: Instruction| instruction.price(self.in_zero_page(instruction)).1 as usize;
        for line in lay_out(&self.program.code[self.function], &size_of).lines {
            self.line(line);
        }
        labels::name_labels(&mut self.code);
        let symbol: SymbolId = self.program.module.functions[self.function].symbol;
        let clobbers: Resources = self.program.code[self.function].clobbers();
        let changed = ['A', 'X', 'Y'].into_iter().zip(REGISTERS);
        Routine {
            clobbers: changed
                .filter(|(_, it)| clobbers & it.bit() != 0)
                .map(|(it, _)| it)
                .collect(),
            aliases: self.aliases,
            segment: self.program.module.symbols[symbol].notes.segment.clone(),
            uses: self.uses.into_iter().collect(),
            ..Routine::new(self.context.routines[&symbol].clone(), self.code)
        }
    }

    fn push(&mut self, mnemonic: Name, operand: Operand) {
        self.code.push(assembly::Line::new(mnemonic, operand));
    }

    /// One instruction, which `branch` skips.
    fn push_unless(&mut self, branch: Name, mnemonic: Name, operand: Operand) {
        let after = format!("after {}", self.code.len());
        self.push(branch, Operand::Label(after.clone()));
        self.push(mnemonic, operand);
        self.code.push(assembly::Line::Label(after));
    }

    fn line(&mut self, line: Line) {
        match line {
            Line::Label(block) => self.code.push(assembly::Line::Label(block.to_string())),
            Line::Do(instruction) => self.instruction(instruction),
            Line::Branch(condition, target) => self.push(branch(condition), label(target)),
            Line::Hop(condition, target) => {
                self.code.push(assembly::Line::Do(assembly::Instruction {
                    mnemonic: branch(condition),
                    operand: label(target),
                    is_sure: true,
                }))
            }
            Line::FarBranch(condition, target) => {
                let opposite = branch(Condition { holds: !condition.holds, ..condition });
                self.push_unless(opposite, Name::Jmp, label(target));
            }
            Line::Jump(target) => self.push(Name::Jmp, label(target)),
            Line::TailCall(callee) => self.push(Name::Jmp, self.callee(callee)),
            Line::Return => self.push(Name::Rts, Operand::Implied),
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

    fn callee(&self, callee: SymbolId) -> Operand {
        let name: &String = match self.context.routines.get(&callee) {
            Some(copy) => copy,
            None if self.program.is_outside(callee) => &self.names[&callee],
            None => &self.context.trampoline,
        };
        Operand::Memory(assembly::Mode::Absolute, Address::new(name, 0))
    }

    fn within(&mut self, name: &str, offset: u16) -> Address {
        self.uses.insert(name.into());
        Address::new(name, offset)
    }

    fn temporary(&mut self, var: Var) -> Address {
        let (in_zero_page, offset) = self.locate(var);
        let context: &Context = self.context;
        let area = if in_zero_page { &context.temporaries[&self.function] } else { &context.frame };
        let address: Address = self.within(area, offset as u16);
        let kept = self.program.code[self.function].kept;
        if let Some(register) = kept.iter().position(|&each| each == Some(var)) {
            self.alias(SAVED_REGISTERS[register], &address);
        }
        address
    }

    /// Has the instruction about to be written call `address` by `name`.
    fn alias(&mut self, name: &str, address: &Address) {
        let user: usize = self.code.len();
        match self.aliases.iter_mut().find(|alias| alias.name == name) {
            Some(alias) => alias.users.push(user),
            None => self.aliases.push(Alias {
                name: name.into(),
                address: address.clone(),
                users: vec![user],
            }),
        }
    }

    fn address(&mut self, place: Place) -> Address {
        let (context, offset) = (self.context, place.offset);
        match place.symbol.map(|symbol| (symbol, &self.program.module.symbols[symbol].kind)) {
            Some((local, Kind::Local)) => self
                .within(&context.frame, offset.wrapping_add(context.frames.locals[&local] as u16)),
            Some((_, Kind::Vector)) => self.within(&context.vector, offset),
            Some((_, Kind::Arguments)) => self.within(&context.arguments, offset),
            Some((symbol, Kind::Data { .. })) => self.within(&self.names[&symbol], offset),
            _ => static_address(self.names, place),
        }
    }

    fn instruction(&mut self, instruction: Instruction) {
        let opcode = instruction.opcode(self.in_zero_page(instruction));
        let Opcode { op, mode, .. } = opcode.expect("selection offers only what the 6502 has");
        let operand: Operand = match (instruction.mnemonic, instruction.mode) {
            (Mnemonic::Jsr(callee, ..), _) => self.callee(callee),
            (_, Mode::Implied) => Operand::Implied,
            (_, Mode::Immediate(byte)) => {
                Operand::Immediate(value(byte, |place| self.address(place)))
            }
            (_, Mode::Direct(Cell::Temporary(var)) | Mode::Indirect(var, ..)) => {
                Operand::Memory(mode, self.temporary(var))
            }
            (_, Mode::Direct(Cell::Static(place)) | Mode::Indexed(place, ..)) => {
                Operand::Memory(mode, self.address(place))
            }
        };
        match instruction.mnemonic {
            Mnemonic::IncIfZero => self.push_unless(Name::Bne, op, operand),
            _ => self.push(op, operand),
        }
    }
}
