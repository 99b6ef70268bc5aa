//! Source for assemblers that have a linker, and so segments.

use super::Printer;
use super::syntax::{CA65, Form};
use crate::assembly::Role;
use crate::{Assembly, Datum, Memory, Routine, Segments};

impl Assembly {
    /// Source for ca65 that assembles alone. `describe` gives the comment above each routine.
    pub fn to_ca65(&self, describe: impl Fn(&Routine) -> Vec<String>) -> String {
        Printer::new(self, &CA65).object(describe)
    }
}

impl Printer<'_> {
    /// The same for either assembler.
    pub fn object(&self, describe: impl Fn(&Routine) -> Vec<String>) -> String {
        let is_ca65: bool = self.syntax.form == Form::Segments;
        let mut text: String = if is_ca65 { self.imports() } else { String::new() };
        let mut current = String::new();
        let mut switch = |wanted: String| match std::mem::replace(&mut current, wanted) == current {
            true => String::new(),
            false => format!("{current}\n"),
        };
        let export = |name: &str, is_exported: bool, is_short: bool| match is_exported {
            false => String::new(),
            true if !is_ca65 => format!(".global {name}\n"),
            true => format!(".export{} {name}\n", if is_short { "zp" } else { "" }),
        };
        for datum in &self.assembly.data {
            for lines in [switch(self.segment_of(datum)), self.description(datum)] {
                text.extend((!lines.is_empty()).then(|| format!("\n{lines}")));
            }
            text += &export(&datum.name, datum.exported, datum.memory == Memory::ZeroPage);
            text += &self.datum(datum, "", 0);
        }
        let before = |routine: &Routine| {
            let name: &str = routine.segment.as_ref().unwrap_or(&self.assembly.segments.code);
            switch(self.segment(name, "ax")) + &export(&routine.name, routine.exported, false)
        };
        text + &self.routines(describe, before)
    }

    fn imports(&self) -> String {
        let (mut text, mut seen) = (String::new(), Vec::new());
        for outside in &self.assembly.outside {
            let is_short: bool = matches!(outside.role, Role::Constant | Role::Scratch(_));
            // A name in a scope cannot be imported, so the game must include this file.
            for name in outside.symbols().filter(|name| !name.contains("::")) {
                if !seen.contains(&name) {
                    // A game that includes this file may have defined it already, in any segment.
                    let suffix: &str = if is_short { "zp" } else { "" };
                    text += &format!(".ifndef {name}\n.global{suffix} {name}\n.endif\n");
                    seen.push(name);
                }
            }
        }
        text
    }

    fn segment_of(&self, datum: &Datum) -> String {
        let Segments { rodata, bss, zeropage, .. } = &self.assembly.segments;
        let (name, flags): (&str, &str) = match (datum.memory, datum.contents.is_some()) {
            (Memory::ZeroPage, false) => (zeropage, "zaw"),
            (Memory::ZeroPage, true) => ("ZPDATA", "zaw"),
            (Memory::Ram, false) => (bss, "aw"),
            (Memory::Ram, true) => ("DATA", "aw"),
            (Memory::CartridgeRam, false) => ("CARTRIDGE_BSS", "aw"),
            (Memory::CartridgeRam, true) => ("CARTRIDGE_DATA", "aw"),
            (Memory::Battery, _) => ("BATTERY", "aw"),
            (Memory::Rom, _) => (datum.segment.as_ref().unwrap_or(rodata), "a"),
            (Memory::Chr, _) => ("CHR", "a"),
        };
        self.segment(name, flags)
    }

    /// The line that starts a segment. `flags` are those of a section.
    fn segment(&self, name: &str, flags: &str) -> String {
        if self.syntax.form == Form::Segments {
            let size: &str = if flags.contains('z') { ": zeropage" } else { "" };
            return format!(".segment \"{name}\"{size}");
        }
        let section: &str = match name {
            "CODE" => "text.nespick",
            "RODATA" => "rodata.nespick",
            "BSS" => "bss.nespick",
            "ZEROPAGE" => "zp.bss.nespick",
            own => own,
        };
        let contents: &str = if flags.contains('w') { "nobits" } else { "progbits" };
        format!(".section .{section},\"{flags}\",@{contents}")
    }
}
