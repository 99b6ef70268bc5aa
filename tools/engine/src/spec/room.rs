//! Refuses state that cannot fit the console, before any slow work is done for it.

use nespick_lower::Segments;

use super::table::{Checked, Table};
use super::{FAIR16, Spec};
use crate::unit::Unit;

/// The size of the zero page.
pub const ZEROPAGE_BYTES: usize = 256;
/// As much ROM as the CPU can see at once.
pub const ROM_BYTES: usize = 0x8000;
/// The console's RAM, less the zero page and the stack.
const CONSOLE_RAM_BYTES: usize = 1536;
/// The RAM that a cartridge can add, at $6000.
const CARTRIDGE_RAM_BYTES: usize = 0x2000;

impl Spec {
    /// The most RAM that the routines may take outside the zero page.
    pub fn ram_limit(&self) -> usize {
        ram_limit(&self.segments)
    }
}

/// A segment of the game's own naming may lie in the cartridge.
fn ram_limit(segments: &Segments) -> usize {
    if segments.bss == Segments::default().bss { CONSOLE_RAM_BYTES } else { CARTRIDGE_RAM_BYTES }
}

/// The memory that the selectors so far take.
pub struct Room {
    zeropage: usize,
    ram: usize,
    ram_limit: usize,
}

impl Room {
    pub fn new(segments: &Segments) -> Self {
        // The generator is not chosen yet, so this is the smaller.
        Self { zeropage: FAIR16.fields.len(), ram: 0, ram_limit: ram_limit(segments) }
    }

    pub fn take(&mut self, unit: &Unit, table: &Table) -> Checked<()> {
        self.zeropage += if unit.zeropage { unit.all_state_bytes() } else { 0 };
        self.ram += ram_of(unit);
        let Self { zeropage, ram, ram_limit } = *self;
        if let (true, Some(entry)) = (zeropage > ZEROPAGE_BYTES, table.get("zeropage")) {
            return Err(entry.fault(format!(
                "this brings the state in the zero page to {zeropage} bytes, but it holds \
                 {ZEROPAGE_BYTES}; set zeropage = false"
            )));
        }
        if ram <= ram_limit {
            return Ok(());
        }
        Err(table.fault(if ram <= CARTRIDGE_RAM_BYTES {
            format!(
                "this brings the state to {ram} bytes, but the console has {CONSOLE_RAM_BYTES} \
                 beside the zero page and stack; use fewer or smaller selectors, or name a segment \
                 of cartridge RAM as bss under [segments]"
            )
        } else {
            format!(
                "this brings the state to {ram} bytes, but even cartridge RAM holds only \
                 {CARTRIDGE_RAM_BYTES}; use fewer or smaller selectors"
            )
        }))
    }
}

fn ram_of(unit: &Unit) -> usize {
    unit.board_bytes() + if unit.zeropage { 0 } else { unit.all_state_bytes() }
}

pub fn notice(spec: &Spec) -> Option<String> {
    let ram: usize = spec.selectors.iter().map(|selector| ram_of(&selector.unit)).sum();
    (ram > CONSOLE_RAM_BYTES).then(|| {
        format!(
            "the state takes {ram} bytes, more than the console has, so {} must lie in cartridge RAM",
            spec.segments.bss
        )
    })
}
