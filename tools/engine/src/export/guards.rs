//! Lines that stop an assembler which has no linker, where it would give wrong code in silence.

use nespick_lower::Memory;
use nespick_lower::syntax::{Inclusion, fill};

use super::Export;

#[derive(Clone, Copy)]
pub struct Guards<'a> {
    pub export: &'a Export<'a>,
    pub inclusion: &'a Inclusion,
}

/// As in the file's name.
pub fn short_name(memory: Memory) -> &'static str {
    if memory == Memory::ZeroPage { "zp" } else { "ram" }
}

/// The symbol by which a game says where that memory ends.
pub fn limit(memory: Memory) -> String {
    format!("nespick_{}_limit", short_name(memory))
}

/// The symbol by which it says where the variables start, if its assembler needs one.
pub fn base(prefix: &str, memory: Memory) -> String {
    format!("{prefix}nespick_{}", short_name(memory))
}

impl Guards<'_> {
    /// The label after the last variable.
    fn end(&self, memory: Memory) -> String {
        format!("{}np_{}_end", self.export.spec.prefix, short_name(memory))
    }

    fn stop(&self, test: String, message: String) -> String {
        let lines = |stop: &str| fill(stop, &[("test", &test), ("message", &message)]) + "\n";
        self.inclusion.stop.map(lines).unwrap_or_default()
    }

    /// Some assemblers choose an address's size by what they know of it so far.
    pub fn order(&self) -> String {
        let Some(stop) = self.inclusion.stop_unless_defined else { return String::new() };
        let check = |memory: Memory| {
            let message = format!("include nespick_{}.asm before nespick.asm", short_name(memory));
            fill(stop, &[("name", &self.end(memory)), ("message", &message)])
        };
        format!("\n{}\n{}\n", check(Memory::ZeroPage), check(Memory::Ram))
    }

    pub fn scratch(&self) -> String {
        let Some((name, bytes)) = self.export.assembly.scratch() else { return String::new() };
        let message = format!("{name} must have {bytes} bytes of zero page");
        format!("\n{}", self.stop(format!("{name}+{bytes} > $100"), message))
    }

    /// Goes after the last of `bytes` of variables.
    pub fn place(&self, memory: Memory, bytes: usize) -> String {
        if self.inclusion.stop.is_none() {
            return String::new();
        }
        let (end, limit, file) = (self.end(memory), limit(memory), short_name(memory));
        let stop =
            |test: String, message: &str| self.stop(test, format!("nespick_{file}.asm {message}"));
        let base: String = base(&self.export.spec.prefix, memory);
        let mut text = format!("\n{}", self.export.syntax.variable(&end, 0, &base, bytes));
        if bytes == 0 {
            return text;
        }
        let (lowest, in_cartridge) = (2 + bytes, 0x6000 + bytes);
        text += &match memory {
            Memory::ZeroPage => stop(format!("{end} > $100"), "must lie in the zero page"),
            // Above the console's 2 KB are its mirrors, and then registers.
            _ if self.inclusion.is_nes_only => stop(
                format!(
                    "({end} < {lowest}) | (({end} > $800) & ({end} < ${in_cartridge:X})) | ({end} > $8000)"
                ),
                "must lie within $0002 to $07FF, or $6000 to $7FFF",
            ),
            _ => stop(format!("{end} < {lowest}"), "must lie within $0002 to $FFFF"),
        };
        let within: String = stop(format!("{end} > {limit}"), &format!("goes past {limit}"));
        text + &fill(self.inclusion.if_defined, &[("name", &limit), ("lines", &within.trim_end())])
            + "\n"
    }

    /// `text`, with a check of each name that it defines, if the assembler lets a game's
    /// `name = value` replace one.
    pub fn names(&self, file: &str, text: &str) -> String {
        if !self.inclusion.hides_clashes {
            return text.into();
        }
        let check = format!("{}nespick_{file}_name", self.export.spec.prefix);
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
