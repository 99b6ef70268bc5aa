//! Lines that stop an assembler which has no linker, where it would give wrong code in silence.

use nespick_lower::Memory;

use super::{Export, Syntax};

pub struct Guards<'a> {
    prefix: &'a str,
    syntax: Syntax,
}

/// As in the file's name.
pub fn short_name(memory: Memory) -> &'static str {
    if memory == Memory::ZeroPage { "zp" } else { "ram" }
}

/// The symbol by which a game says where that memory ends.
pub fn limit(memory: Memory) -> String {
    format!("nespick_{}_limit", short_name(memory))
}

impl<'a> Guards<'a> {
    pub fn new(export: &'a Export, syntax: Syntax) -> Self {
        Self { prefix: &export.spec.prefix, syntax }
    }

    /// The label after the last variable.
    fn end(&self, memory: Memory) -> String {
        format!("{}np_{}_end", self.prefix, short_name(memory))
    }

    fn stop(&self, test: &str, message: &str) -> String {
        match self.syntax {
            // NESASM takes no message, but prints the line.
            Syntax::Nesasm => {
                format!("        {test}\n        .fail ; {message}\n        .endif\n")
            }
            _ => format!("{test}\n.error \"{message}\"\n.endif\n"),
        }
    }

    /// Both assemblers choose an address's size by what they know of it so far.
    pub fn order(&self) -> String {
        let check = |memory: Memory| {
            let message = format!("include nespick_{}.asm before nespick.asm", short_name(memory));
            self.stop(&format!(".ifndef {}", self.end(memory)), &message)
        };
        format!("\n{}{}", check(Memory::ZeroPage), check(Memory::Ram))
    }

    /// Goes after the last of `bytes` of variables.
    pub fn place(&self, memory: Memory, bytes: usize) -> String {
        let (end, limit, file) = (self.end(memory), limit(memory), short_name(memory));
        let stop = |test: String, message: &str| {
            self.stop(&format!(".if {test}"), &format!("nespick_{file}.asm {message}"))
        };
        let mut text: String = match self.syntax {
            Syntax::Nesasm => format!("\n{end} .rs 0\n"),
            _ => format!("\n{end} = $\n"),
        };
        if bytes == 0 {
            return text;
        }
        text += &match memory {
            Memory::ZeroPage => stop(format!("{end} > $100"), "must lie in the zero page"),
            // Above the console's 2 KB are its mirrors, and then registers.
            _ => stop(
                format!(
                    "({end} < {}) | (({end} > $800) & ({end} < ${:X})) | ({end} > $8000)",
                    2 + bytes,
                    0x6000 + bytes
                ),
                "must lie within $0002 to $07FF, or $6000 to $7FFF",
            ),
        };
        let within: String = stop(format!("{end} > {limit}"), &format!("goes past {limit}"));
        match self.syntax {
            Syntax::Nesasm => format!("{text}        .ifdef {limit}\n{within}        .endif\n"),
            // asm6 works out an `.if` even where it is skipped.
            _ => format!("{text}.ifndef {limit}\n{limit} = $8000\n.endif\n{within}"),
        }
    }

    /// `text`, with a check of each name that it defines. asm6 lets a game's `name = value` replace
    /// any of them, before or after. NESASM refuses that itself.
    pub fn names(&self, file: &str, text: &str) -> String {
        if self.syntax == Syntax::Nesasm {
            return text.into();
        }
        let check = format!("{}nespick_{file}_name", self.prefix);
        let guarded = |line: &str| -> String {
            let is_global: bool = line.starts_with(|first: char| first.is_ascii_alphabetic());
            match (line.split_once(" = "), line.split_once(':')) {
                (Some((name, value)), _) if is_global => {
                    format!("{check} {name}, {value}\n{line}\n")
                }
                (_, Some((name, ""))) if is_global => format!("{line} {check} {name}, $\n"),
                (_, Some((name, room))) if is_global => {
                    format!("{name}: {check} {name}, $\n       {room}\n")
                }
                _ => format!("{line}\n"),
            }
        };
        let lines: String = text.lines().map(guarded).collect();
        if lines.is_empty() {
            return lines;
        }
        format!(
            "\n; Stops if the game gives one of these names another value.\n.macro {check} nespick_name, nespick_value\n\
             .if nespick_name != nespick_value\n.error nespick_name clashes with nespick: rename it or set a prefix\n\
             .endif\n.endm\n{lines}"
        )
    }
}
