//! Reads the table `[segments]`.

use nespick_lower::Segments;

use super::key::{Control, KeySet, Shape, keys};
use super::shapes::Symbol;
use super::table::{Checked, Entry, Table};

/// ca65 declares these itself, with 16-bit addresses.
const ABSOLUTE: [&str; 5] = ["CODE", "RODATA", "BSS", "DATA", "NULL"];

keys! {
    /// For the routines. Without this, CODE.
    code: Symbol = Symbol::Segment, "Code segment", "\"BANK3\"";
    /// For the tables. Without this, RODATA.
    rodata: Symbol = Symbol::Segment, "Table segment", "\"TABLES\"";
    /// For state outside the zero page. Without this, BSS.
    bss: Symbol = Symbol::Segment, "RAM segment", "\"WRAM\"";
    /// For the generator and the temporaries. Without this, ZEROPAGE.
    zeropage: Symbol = Symbol::Segment, "Zero page segment", "\"ZP\"";
}

pub struct SegmentNames;

impl Shape for SegmentNames {
    type Value = Segments;

    fn control(&self) -> Control {
        Control::Table { keys: Keys::declared() }
    }

    fn wanted(&self) -> String {
        "a table, headed [segments]".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Segments> {
        let table: Table = entry.table(&self.wanted())?;
        let Keys { code, rodata, bss, zeropage } = Keys::read_only(&table)?;
        let usual = Segments::default();
        let segments = Segments {
            code: code.value.unwrap_or(usual.code),
            rodata: rodata.value.unwrap_or(usual.rodata),
            bss: bss.value.unwrap_or(usual.bss),
            zeropage: zeropage.value.unwrap_or(usual.zeropage),
        };
        let Segments { code, rodata, bss, zeropage } = &segments;
        for entry in &table.entries {
            let name: &str = entry.text()?;
            let in_rom: bool = name == code || name == rodata;
            let wanted: &str = match entry.key {
                "zeropage" if in_rom || name == bss || ABSOLUTE.contains(&name) => "the zero page",
                "bss" if in_rom || name == zeropage || name == "ZEROPAGE" => {
                    "RAM outside the zero page"
                }
                "code" | "rodata" if name == bss || name == zeropage || name == "ZEROPAGE" => "ROM",
                _ => continue,
            };
            return Err(entry.fault(format!(
                "\"{name}\" is also another kind of memory; name a segment in {wanted}"
            )));
        }
        Ok(segments)
    }
}
