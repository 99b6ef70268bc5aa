//! The result of lowering, and its text for ca65.

use crate::Segments;

/// A lowered program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assembly {
    /// The routines, in the order they are written out.
    pub routines: Vec<Routine>,
    /// Constants, variables and the temporaries of the routines.
    pub data: Vec<Datum>,
    pub(crate) segments: Segments,
}

/// One `.proc`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Routine {
    /// Its symbol.
    pub name: String,
    /// Whether other files can call it.
    pub exported: bool,
    /// The size of its own instructions.
    pub bytes: usize,
    /// Those of `A`, `X` and `Y` that it or its callees may change.
    pub clobbers: Vec<char>,
    /// The routines that it calls directly.
    pub calls: Vec<String>,
    /// The data that its own instructions name.
    pub uses: Vec<String>,
    pub(crate) body: String,
}

/// One labelled run of bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Datum {
    /// Its symbol.
    pub name: String,
    /// Whether other files can name it.
    pub exported: bool,
    /// Where it lives.
    pub memory: Memory,
    /// Its size.
    pub bytes: usize,
    /// Its address is a multiple of this.
    pub align: usize,
    /// Its bytes as ca65 expressions, or `None` for a variable that starts as zeros.
    pub(crate) contents: Option<Vec<String>>,
}

/// The console's kinds of memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Memory {
    /// The first 256 bytes of RAM. A static asks for it with `#[link_section = ".zp"]`.
    ZeroPage,
    /// The rest of RAM.
    Ram,
    /// Program ROM.
    Rom,
    /// Tile ROM. A static asks for it with `#[link_section = ".chr_rom"]`.
    Chr,
}

/// Bytes taken, without padding for alignment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    /// Instructions.
    pub code: usize,
    /// Constants, and the initial values of variables.
    pub rodata: usize,
    /// RAM outside the zero page.
    pub ram: usize,
    /// The zero page.
    pub zeropage: usize,
}

impl Assembly {
    /// Adds up the memory that the program takes.
    pub fn usage(&self) -> Usage {
        let total = |wanted: &dyn Fn(&Datum) -> bool| -> usize {
            self.data.iter().filter(|datum| wanted(datum)).map(|datum| datum.bytes).sum()
        };
        Usage {
            code: self.routines.iter().map(|routine| routine.bytes).sum(),
            rodata: total(&|datum| datum.memory != Memory::Chr && datum.contents.is_some()),
            ram: total(&|datum| datum.memory == Memory::Ram),
            zeropage: total(&|datum| datum.memory == Memory::ZeroPage),
        }
    }

    /// Writes source that assembles alone. `describe` gives the comment above each routine.
    pub fn to_ca65(&self, describe: impl Fn(&Routine) -> Vec<String>) -> String {
        let mut text = String::new();
        let mut segment = String::new();
        for datum in &self.data {
            let wanted: String = self.segment_of(datum);
            if wanted != segment {
                text += &format!("\n.segment {wanted}\n");
                segment = wanted;
            }
            text += &datum.to_ca65();
        }
        text += &format!("\n.segment \"{}\"\n", self.segments.code);
        for routine in &self.routines {
            text.push('\n');
            for line in describe(routine).iter().flat_map(|entry| entry.split(['\n', '\r'])) {
                text += format!("; {line}").trim_end();
                text.push('\n');
            }
            if routine.exported {
                text += &format!(".export {}\n", routine.name);
            }
            text += &format!(".proc {}\n{}.endproc\n", routine.name, routine.body);
        }
        text
    }

    fn segment_of(&self, datum: &Datum) -> String {
        match (datum.memory, datum.contents.is_some()) {
            (Memory::ZeroPage, false) => format!("\"{}\": zeropage", self.segments.zeropage),
            (Memory::ZeroPage, true) => "\"ZPDATA\": zeropage".into(),
            (Memory::Ram, false) => format!("\"{}\"", self.segments.bss),
            (Memory::Ram, true) => "\"DATA\"".into(),
            (Memory::Rom, _) => format!("\"{}\"", self.segments.rodata),
            (Memory::Chr, _) => "\"CHR\"".into(),
        }
    }
}

impl Routine {
    pub(crate) fn empty(name: String) -> Self {
        let body = "        rts\n".into();
        Self {
            name,
            exported: true,
            bytes: 1,
            clobbers: Vec::new(),
            calls: Vec::new(),
            uses: Vec::new(),
            body,
        }
    }
}

impl Datum {
    fn to_ca65(&self) -> String {
        let mut text = String::new();
        if self.exported {
            let suffix: &str = if self.memory == Memory::ZeroPage { "zp" } else { "" };
            text += &format!(".export{suffix} {}\n", self.name);
        }
        if self.align > 1 {
            text += &format!(".align {}\n", self.align);
        }
        match &self.contents {
            None => text += &format!("{}: .res {}\n", self.name, self.bytes),
            Some(contents) => {
                text += &format!("{}:\n", self.name);
                for row in contents.chunks(16) {
                    text += &format!("        .byte {}\n", row.join(","));
                }
            }
        }
        text
    }
}
