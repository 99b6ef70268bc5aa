//! Spells instructions so that each assembler chooses the size that the layout counted on.

use super::Printer;
use super::syntax::{Form, fill};
use crate::Memory;
use crate::assembly::{Address, Alias, Instruction, Mnemonic, Mode, Operand, Role, Value};

fn with_offset(name: &str, offset: u16) -> String {
    if offset == 0 { name.into() } else { format!("{name}{:+}", offset as i16) }
}

impl Printer<'_> {
    /// `local` spells a label.
    pub(super) fn instruction(
        &self,
        instruction: &Instruction,
        alias: Option<&Alias>,
        local: impl Fn(&str) -> String,
    ) -> String {
        let (op, operands) = (instruction.mnemonic, &self.syntax.operands);
        let (mode, address) = match &instruction.operand {
            Operand::Implied if op.modifies() => return format!("{op} {}", operands.accumulator),
            Operand::Implied => return op.to_string(),
            Operand::Immediate(value) => return format!("{op} #{}", self.value(value, alias)),
            Operand::Label(label) => return format!("{op} {}", local(label)),
            Operand::Memory(Mode::Absolute, Address { symbol: Some(callee), offset: 0 })
                if matches!(op, Mnemonic::Jsr | Mnemonic::Jmp) =>
            {
                return format!("{op} {callee}");
            }
            Operand::Memory(mode, address) => (*mode, address),
        };
        let text: String = self.address(address, alias);
        let pointer = |inside: &str| fill(operands.brackets[1], &[("address", &inside)]);
        let (template, text): (&str, String) = match mode {
            Mode::Indirect => return format!("{op} {}", pointer(&text)),
            Mode::IndirectX => return format!("{op} {}", pointer(&(text + ",x"))),
            Mode::IndirectY => return format!("{op} {},y", pointer(&text)),
            Mode::ZeroPage | Mode::ZeroPageX | Mode::ZeroPageY => match self.is_inside(address) {
                true => (operands.short, text),
                false => match operands.wrapped {
                    Some(template) => (template, text),
                    None => (operands.short, self.cut(operands.low, &text)),
                },
            },
            _ => {
                let (could_be_short, could_wrap) = self.hazards(instruction, mode, address);
                let template = if could_be_short { operands.forced_long } else { operands.long };
                (template, if could_wrap { self.cut(operands.word, &text) } else { text })
            }
        };
        let (register, index) = match mode {
            Mode::ZeroPageX | Mode::AbsoluteX => ("x", ",x"),
            Mode::ZeroPageY | Mode::AbsoluteY => ("y", ",y"),
            _ => ("", ""),
        };
        let opcode = format!("{:02X}", instruction.opcode().map_or(0, |opcode| opcode.code));
        let words: [(&str, &dyn std::fmt::Display); 5] = [
            ("op", &op),
            ("register", &register),
            ("index", &index),
            ("opcode", &opcode),
            ("address", &text),
        ];
        fill(template, &words)
    }

    pub(super) fn value(&self, value: &Value, alias: Option<&Alias>) -> String {
        let operands = &self.syntax.operands;
        match value {
            Value::Number(number) => format!("${number:02X}"),
            // Whole, so that the assembler refuses one that is no byte.
            Value::Low(address @ Address { symbol: Some(name), offset: 0 })
                if self.role(address) == Some(Role::Constant) =>
            {
                fill(operands.constant, &[("name", name)])
            }
            Value::Low(address) => self.cut(operands.low, &self.address(address, alias)),
            Value::High(address) => self.cut(operands.high, &self.address(address, alias)),
        }
    }

    fn cut(&self, template: &str, address: &str) -> String {
        let group = if address.contains(['+', '-']) {
            self.syntax.operands.brackets[0]
        } else {
            "{address}"
        };
        fill(template, &[("grouped", &group), ("address", &address)])
    }

    pub(super) fn address(&self, address: &Address, alias: Option<&Alias>) -> String {
        match (alias.and_then(|it| Some((self.alias(it)?, it.address.offset))), &address.symbol) {
            (Some((name, start)), _) => with_offset(&name, address.offset.wrapping_sub(start)),
            (None, Some(symbol)) => {
                with_offset(&fill(self.syntax.operands.data, &[("name", symbol)]), address.offset)
            }
            (None, None) => format!("${:04X}", address.offset),
        }
    }

    fn role(&self, address: &Address) -> Option<Role> {
        let mut outside = self.assembly.outside.iter();
        outside.find(|it| address.symbol.as_ref() == Some(&it.name)).map(|it| it.role)
    }

    fn memory(&self, address: &Address) -> Option<Memory> {
        Some(self.data.get(address.symbol.as_deref()?)?.memory)
    }

    /// Whether the address lies in what its symbol names, and so cannot wrap.
    fn is_inside(&self, address: &Address) -> bool {
        let datum = address.symbol.as_deref().and_then(|symbol| self.data.get(symbol));
        usize::from(address.offset)
            < match self.role(address) {
                Some(Role::Scratch(bytes)) => bytes,
                _ => datum.map_or(1, |datum| datum.bytes.max(1)),
            }
    }

    /// Whether the assembler might take one byte for a long address, and whether it might be negative.
    fn hazards(&self, instruction: &Instruction, mode: Mode, address: &Address) -> (bool, bool) {
        let (offset, memory) = (address.offset as i16, self.memory(address));
        let is_linked: bool = !matches!(self.syntax.form, Form::Included(_));
        let (could_be_short, could_wrap): (bool, bool) = match memory {
            _ if address.symbol.is_none() => (address.offset < 0x100, false),
            _ if self.role(address).is_some() => (true, offset < 0),
            _ if self.is_inside(address) => (false, false),
            Some(Memory::ZeroPage) => (true, true),
            // With no linker, RAM may start as low as 2.
            Some(Memory::Ram) if !is_linked => (false, offset < -2),
            _ => (false, offset.unsigned_abs() >= 0x100),
        };
        // There any variable may be low, which matters if an index would then wrap in the zero page.
        let has_short_form: bool = mode == Mode::AbsoluteX
            || (mode == Mode::AbsoluteY && instruction.mnemonic == Mnemonic::Ldx);
        (
            if is_linked { could_be_short } else { has_short_form && memory != Some(Memory::Rom) },
            could_wrap,
        )
    }
}
