//! Spells operands so that each assembler chooses the size that the layout counted on.

use super::{Printer, Syntax};
use crate::Memory;
use crate::assembly::{Address, Alias, Instruction, Mnemonic, Mode, Operand, Value};

fn with_offset(name: &str, offset: u16) -> String {
    if offset == 0 { name.into() } else { format!("{name}{:+}", offset as i16) }
}

impl Printer<'_> {
    pub(super) fn operand(&self, instruction: &Instruction, alias: Option<&Alias>) -> String {
        use Mnemonic::{Asl, Lsr, Rol, Ror};
        let (mode, address) = match &instruction.operand {
            Operand::Implied if matches!(instruction.mnemonic, Asl | Lsr | Rol | Ror) => {
                return "a".into();
            }
            Operand::Implied => return String::new(),
            Operand::Immediate(value) => return format!("#{}", self.value(value, alias)),
            Operand::Label(label) => return self.syntax.local(label),
            Operand::Memory(mode, address) => (*mode, address),
        };
        let text: String = self.address(address, alias);
        let [open, close] = if self.syntax == Syntax::Nesasm { ['[', ']'] } else { ['(', ')'] };
        match mode {
            Mode::ZeroPage => self.short(address, text),
            Mode::ZeroPageX => self.short(address, text) + ",x",
            Mode::ZeroPageY => self.short(address, text) + ",y",
            Mode::Absolute | Mode::Implied | Mode::Immediate | Mode::Relative => {
                self.long(address, text)
            }
            Mode::AbsoluteX => self.long(address, text) + ",x",
            Mode::AbsoluteY => self.long(address, text) + ",y",
            Mode::Indirect => format!("{open}{text}{close}"),
            Mode::IndirectX => format!("{open}{text},x{close}"),
            Mode::IndirectY => format!("{open}{text}{close},y"),
        }
    }

    pub(super) fn value(&self, value: &Value, alias: Option<&Alias>) -> String {
        let (operator, function, address) = match value {
            Value::Number(number) => return format!("${number:02X}"),
            Value::Low(address) => ('<', "LOW", address),
            Value::High(address) => ('>', "HIGH", address),
        };
        let text: String = self.address(address, alias);
        match self.syntax {
            Syntax::Nesasm => format!("{function}({text})"),
            _ if text.contains(['+', '-']) => format!("{operator}({text})"),
            _ => format!("{operator}{text}"),
        }
    }

    pub(super) fn address(&self, address: &Address, alias: Option<&Alias>) -> String {
        match (alias.and_then(|it| Some((self.alias(it)?, it.address.offset))), &address.symbol) {
            (Some((name, start)), _) => with_offset(&name, address.offset.wrapping_sub(start)),
            (None, Some(symbol)) => with_offset(symbol, address.offset),
            (None, None) => format!("${:04X}", address.offset),
        }
    }

    /// Whether the address lies in what its symbol names, and so cannot wrap.
    fn is_inside(&self, address: &Address) -> bool {
        let datum = address.symbol.as_deref().and_then(|symbol| self.data.get(symbol));
        usize::from(address.offset) < datum.map_or(1, |datum| datum.bytes.max(1))
    }

    fn short(&self, address: &Address, text: String) -> String {
        match (self.syntax, self.is_inside(address)) {
            (Syntax::Nesasm, true) => format!("<{text}"),
            (Syntax::Nesasm, false) => format!("<LOW({text})"),
            (_, true) => text,
            (_, false) => format!("<({text})"),
        }
    }

    /// asm6 takes one byte for any address under $100, and an index then wraps within the zero page.
    /// It cannot be told not to, so for such an instruction this gives the opcode and the address.
    pub(super) fn spelt_out(
        &self,
        instruction: &Instruction,
        alias: Option<&Alias>,
    ) -> Option<(u8, String)> {
        let address: &Address = match (instruction.mnemonic, &instruction.operand) {
            _ if self.syntax != Syntax::Asm6 => return None,
            (_, Operand::Memory(Mode::AbsoluteX, address)) => address,
            (Mnemonic::Ldx, Operand::Memory(Mode::AbsoluteY, address)) => address,
            _ => return None,
        };
        let datum = self.data.get(address.symbol.as_deref()?);
        let may_be_low: bool = datum.is_none_or(|datum| datum.memory != Memory::Rom);
        may_be_low.then_some((
            instruction.opcode()?.code,
            self.long(address, self.address(address, alias)),
        ))
    }

    fn long(&self, address: &Address, text: String) -> String {
        let is_ca65 = self.syntax == Syntax::Ca65;
        let (could_be_short, could_wrap): (bool, bool) = match &address.symbol {
            None => (address.offset < 0x100, false),
            Some(symbol) if self.assembly.outside.contains(symbol) => {
                (true, (address.offset as i16) < 0)
            }
            Some(_) if self.is_inside(address) => (false, false),
            Some(symbol) => match self.data.get(symbol.as_str()).map(|datum| datum.memory) {
                Some(Memory::ZeroPage) => (true, true),
                // With no linker, RAM may start as low as 2.
                Some(Memory::Ram) if !is_ca65 => (false, (address.offset as i16) < -2),
                _ => (false, (address.offset as i16).unsigned_abs() >= 0x100),
            },
        };
        let size: &str = if could_be_short && is_ca65 { "a:" } else { "" };
        match could_wrap {
            true if is_ca65 => format!("{size}.loword({text})"),
            true => format!("$FFFF&({text})"),
            false => format!("{size}{text}"),
        }
    }
}
