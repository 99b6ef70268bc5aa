//! Writes an [`Assembly`] as source. The syntaxes share a layout, and differ in their spelling.

mod ca65;
mod flat;
mod operands;

use rustc_hash::FxHashMap;

use crate::assembly::{Alias, Line};
use crate::{Assembly, Datum, Routine};

const INDENT: &str = "        ";
const BYTES_IN_A_ROW: usize = 16;
/// Comments are wrapped here, which is short of what any of the assemblers can read.
const LONGEST_COMMENT: usize = 100;

/// An assembler's language.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Syntax {
    /// ca65, from the cc65 suite.
    #[default]
    Ca65,
    /// asm6 and asm6f.
    Asm6,
    /// NESASM 3.
    Nesasm,
}

impl Syntax {
    /// The most characters of a symbol that NESASM can tell apart.
    pub const LONGEST_NESASM_NAME: usize = 30;

    /// `text` as comment lines, which look the same in every syntax. Spaces that start a line of
    /// `text` are kept, and start the lines that it is wrapped into.
    pub fn comment(text: &str) -> String {
        let mut comment = String::new();
        for line in text.split(['\n', '\r']).map(|line| line.replace(char::is_control, " ")) {
            let mut rest: &str = line.trim();
            let margin: &str = &line[..line.len() - line.trim_start().len()];
            let room: usize = LONGEST_COMMENT.saturating_sub(2 + margin.len()).max(1);
            while let Some((limit, _)) = rest.char_indices().nth(room) {
                let (row, others) = rest.split_at(rest[..limit].rfind(' ').unwrap_or(limit));
                comment += &format!("; {margin}{}\n", row.trim_end());
                rest = others.trim_start();
            }
            comment += format!("; {margin}{rest}").trim_end();
            comment.push('\n');
        }
        comment
    }

    /// A label that holds only until the next routine.
    fn local(self, name: &str) -> String {
        format!("{}{name}", if self == Self::Nesasm { '.' } else { '@' })
    }
}

struct Printer<'a> {
    assembly: &'a Assembly,
    syntax: Syntax,
    data: FxHashMap<&'a str, &'a Datum>,
}

impl<'a> Printer<'a> {
    fn new(assembly: &'a Assembly, syntax: Syntax) -> Self {
        let data = assembly.data.iter().map(|datum| (datum.name.as_str(), datum)).collect();
        Self { assembly, syntax, data }
    }

    /// What a routine calls an alias, unless that is too long for the assembler.
    fn alias(&self, alias: &Alias) -> Option<String> {
        match self.syntax {
            Syntax::Ca65 => Some(alias.name.clone()),
            Syntax::Nesasm if alias.name.len() >= Syntax::LONGEST_NESASM_NAME => None,
            Syntax::Asm6 | Syntax::Nesasm => Some(self.syntax.local(&alias.name)),
        }
    }

    /// A routine's aliases, labels and instructions.
    fn body(&self, routine: &Routine) -> String {
        let mut text = String::new();
        let mut aliases: FxHashMap<usize, &Alias> = FxHashMap::default();
        for alias in &routine.aliases {
            if let Some(name) = self.alias(alias) {
                text += &format!("{name} = {}\n", self.address(&alias.address, None));
                aliases.extend(alias.users.iter().map(|&position| (position, alias)));
            }
        }
        for (position, line) in routine.code.iter().enumerate() {
            text += &match line {
                Line::Label(label) => format!("{}:\n", self.syntax.local(label)),
                Line::Do(instruction) => {
                    let operand: String =
                        self.operand(instruction, aliases.get(&position).copied());
                    let remark: String =
                        instruction.remark.iter().map(|it| format!(" ; {it}")).collect();
                    let code = format!("{} {operand}", instruction.mnemonic);
                    match self.spelt_out(instruction, aliases.get(&position).copied()) {
                        Some((opcode, address)) => {
                            format!("{INDENT}.db ${opcode:02X} ; {code}\n{INDENT}.dw {address}\n")
                        }
                        None => format!("{INDENT}{}{remark}\n", code.trim_end()),
                    }
                }
            };
        }
        text
    }

    /// A datum's label, and its bytes or the room for them.
    fn datum(&self, datum: &Datum) -> String {
        let (name, bytes) = (&datum.name, datum.bytes);
        let Some(contents) = &datum.contents else {
            return match self.syntax {
                Syntax::Ca65 => format!("{name}: .res {bytes}\n"),
                Syntax::Asm6 => format!("{name}: .dsb {bytes}\n"),
                Syntax::Nesasm => format!("{name} .rs {bytes}\n"),
            };
        };
        let directive = if self.syntax == Syntax::Ca65 { ".byte" } else { ".db" };
        let mut text = format!("{name}:\n");
        for row in contents.chunks(BYTES_IN_A_ROW) {
            let values: Vec<String> = row.iter().map(|value| self.value(value, None)).collect();
            text += &format!("{INDENT}{directive} {}\n", values.join(","));
        }
        text
    }
}

/// What a datum is and how it is laid out, as a comment.
fn description(datum: &Datum) -> String {
    let place = |field: &crate::recipe::Field| match field.bytes {
        1 => format!("+{} {}", field.offset, field.name),
        bytes => format!("+{} {} ({bytes} bytes)", field.offset, field.name),
    };
    let layout: String = datum.fields.iter().map(place).collect::<Vec<_>>().join(", ");
    [&datum.comment, &layout]
        .into_iter()
        .filter(|it| !it.is_empty())
        .map(|it| Syntax::comment(it))
        .collect()
}

/// A blank line, and the comment above a routine.
fn heading(lines: &[String]) -> String {
    lines.iter().fold("\n".into(), |text, line| text + &Syntax::comment(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_escapes_a_comment() {
        assert_eq!(Syntax::comment("a\n.byte 1\r\0b\u{1a}"), "; a\n; .byte 1\n;  b\n");
        let long = Syntax::comment(&format!("  {} {}", "word ".repeat(40), "é".repeat(300)));
        assert!(long.lines().all(|line| line.starts_with(";   ") && line.chars().count() <= 100));
        assert_eq!((long.matches("word").count(), long.matches('é').count()), (40, 300));
    }
}
