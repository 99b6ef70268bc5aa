//! Writes an [`Assembly`] as source. The syntaxes share a layout, and differ in their spelling.

mod included;
mod linked;
mod operands;
pub mod syntax;

use rustc_hash::FxHashMap;

use crate::assembly::{Alias, Line};
use crate::{Assembly, Datum, Routine};
use syntax::{Form, Syntax, fill};

const INDENT: &str = "        ";
const BYTES_IN_A_ROW: usize = 16;
/// Comments are wrapped here, which is short of what any of the assemblers can read.
const LONGEST_COMMENT: usize = 100;

impl Syntax {
    /// `text` as comment lines. Spaces that start a line of `text` are kept, and start the lines that
    /// it is wrapped into.
    pub fn comment(&self, text: &str) -> String {
        let (mut comment, mark) = (String::new(), self.comment);
        for line in text.split(['\n', '\r']).map(|line| line.replace(char::is_control, " ")) {
            let mut rest: &str = line.trim();
            let margin: &str = &line[..line.len() - line.trim_start().len()];
            let room: usize = LONGEST_COMMENT.saturating_sub(mark.len() + 1 + margin.len()).max(1);
            while let Some((limit, _)) = rest.char_indices().nth(room) {
                let (row, others) = rest.split_at(rest[..limit].rfind(' ').unwrap_or(limit));
                comment += &format!("{mark} {margin}{}\n", row.trim_end());
                rest = others.trim_start();
            }
            comment += format!("{mark} {margin}{rest}").trim_end();
            comment.push('\n');
        }
        comment
    }

    /// Each of `lines` as a comment.
    pub fn comments(&self, lines: &[String]) -> String {
        lines.iter().map(|line| self.comment(line)).collect()
    }

    /// A line that gives `name` a value.
    pub fn definition(&self, name: &str, value: impl std::fmt::Display) -> String {
        fill(self.define, &[("name", &name), ("value", &value)]) + "\n"
    }

    /// A line that makes `name` a variable, at `offset` from the symbol `base`.
    pub fn variable(&self, name: &str, bytes: usize, base: &str, offset: usize) -> String {
        let template: &str = if bytes == 0 { self.mark } else { self.reserve };
        fill(template, &[("name", &name), ("bytes", &bytes), ("base", &base), ("offset", &offset)])
            + "\n"
    }
}

/// Spells the parts of one program for one assembler.
pub struct Printer<'a> {
    assembly: &'a Assembly,
    syntax: &'a Syntax,
    data: FxHashMap<&'a str, &'a Datum>,
}

impl<'a> Printer<'a> {
    /// A printer of `assembly`.
    pub fn new(assembly: &'a Assembly, syntax: &'a Syntax) -> Self {
        let data = assembly.data.iter().map(|datum| (datum.name.as_str(), datum)).collect();
        Self { assembly, syntax, data }
    }

    /// What a routine calls an alias, if the assembler can have that name.
    fn alias(&self, alias: &Alias) -> Option<String> {
        let name: String = fill(self.syntax.alias?, &[("name", &alias.name)]);
        (name.len() <= self.syntax.longest_name).then_some(name)
    }

    /// A routine's name, aliases, labels and instructions.
    pub fn routine(&self, routine: &Routine) -> String {
        self.enclosed(routine, &routine.code)
    }

    fn enclosed(&self, routine: &Routine, code: &[Line]) -> String {
        let [mut text, ending] = self.syntax.routine.map(|it| fill(it, &[("name", &routine.name)]));
        let mut aliases: FxHashMap<usize, &Alias> = FxHashMap::default();
        for alias in &routine.aliases {
            if let Some(name) = self.alias(alias) {
                text += &self.syntax.definition(&name, self.address(&alias.address, None));
                aliases.extend(alias.users.iter().map(|&position| (position, alias)));
            }
        }
        let local =
            |name: &str| fill(self.syntax.local, &[("routine", &routine.name), ("name", &name)]);
        for (position, line) in code.iter().enumerate() {
            text += &match line {
                Line::Label(label) => fill(self.syntax.label, &[("name", &local(label))]),
                Line::Do(instruction) => {
                    let code =
                        self.instruction(instruction, aliases.get(&position).copied(), local);
                    let remark =
                        instruction.is_sure.then(|| format!(" {} always", self.syntax.comment));
                    format!("{INDENT}{}{}", code.trim_end(), remark.unwrap_or_default())
                }
            };
            text.push('\n');
        }
        text + &ending
    }

    /// Every routine, each after its comment and what `before` gives. One with no code of its own
    /// names the last instruction of the one before it.
    fn routines(
        &self,
        describe: impl Fn(&Routine) -> Vec<String>,
        mut before: impl FnMut(&Routine) -> String,
    ) -> String {
        let mut text = String::new();
        for group in self.assembly.routines.chunk_by(|_, next| next.code.is_empty()) {
            let code: &[Line] = &group[0].code;
            let (own, shared) = code.split_at(code.len() - usize::from(group.len() > 1));
            for (index, routine) in group.iter().enumerate() {
                text +=
                    &format!("\n{}{}", self.syntax.comments(&describe(routine)), before(routine));
                let is_last: bool = index + 1 == group.len();
                let code: &[Line] = if index == 0 {
                    own
                } else if is_last {
                    shared
                } else {
                    &[]
                };
                text += &self.enclosed(routine, code);
                if index == 0 && !shared.is_empty() {
                    text += &self.syntax.comment("It runs on into the rts below.");
                }
            }
        }
        text
    }

    /// What a datum is and how it is laid out, as a comment.
    pub fn description(&self, datum: &Datum) -> String {
        let place = |field: &crate::recipe::Field| match field.bytes {
            1 => format!("+{} {}", field.offset, field.name),
            bytes => format!("+{} {} ({bytes} bytes)", field.offset, field.name),
        };
        let layout: String = Vec::from_iter(datum.fields.iter().map(place)).join(", ");
        let parts = [&datum.comment, &layout].into_iter().filter(|it| !it.is_empty());
        parts.map(|it| self.syntax.comment(it)).collect()
    }

    /// A datum's bytes, if it has any.
    pub fn rows(&self, datum: &Datum) -> String {
        let row = |row: &[crate::assembly::Value]| {
            let values: String =
                Vec::from_iter(row.iter().map(|it| self.value(it, None))).join(",");
            let line = fill(self.syntax.row, &[("count", &row.len()), ("values", &values)]);
            format!("{INDENT}{line}\n")
        };
        datum.contents.iter().flat_map(|all| all.chunks(BYTES_IN_A_ROW)).map(row).collect()
    }

    /// A datum's label, and its bytes or the room for them at `offset` from `base`.
    fn datum(&self, datum: &Datum, base: &str, offset: usize) -> String {
        let Datum { name, bytes, align, .. } = datum;
        let is_indented: bool = matches!(self.syntax.form, Form::Included(_));
        let mut text: String = match align {
            1 => String::new(),
            _ => {
                let line = fill(self.syntax.align, &[("bytes", align), ("mask", &(align - 1))]);
                format!("{}{line}\n", if is_indented { INDENT } else { "" })
            }
        };
        text += &match datum.contents {
            Some(_) => format!("{name}:\n{}", self.rows(datum)),
            None => self.syntax.variable(name, *bytes, base, offset),
        };
        text
    }
}

#[cfg(test)]
mod tests {
    use super::syntax::CA65;

    #[test]
    fn no_text_escapes_a_comment() {
        assert_eq!(CA65.comment("a\n.byte 1\r\0b\u{1a}"), "; a\n; .byte 1\n;  b\n");
        let long = CA65.comment(&format!("  {} {}", "word ".repeat(40), "é".repeat(300)));
        assert!(long.lines().all(|line| line.starts_with(";   ") && line.chars().count() <= 100));
        assert_eq!((long.matches("word").count(), long.matches('é').count()), (40, 300));
    }
}
