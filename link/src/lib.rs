//! Start-up code and linker configuration for nespick's ROMs.

/// The iNES header, reset code and interrupt vectors, for ca65. It calls `main` and `nmi`.
pub const STARTUP: &str = include_str!("../startup.s");

/// The memory map of an NROM cartridge with 32 KB of program, for ld65.
///
/// Initialised variables start at a multiple of `ram_align`, or of `zeropage_align` in the zero
/// page. These are chosen for each program because padding wastes scarce memory, and are written
/// in because ld65 takes no symbol as an alignment.
pub fn nrom_config(ram_align: usize, zeropage_align: usize) -> String {
    include_str!("../nrom.cfg")
        .replace("run = RAM, align = 1", &format!("run = RAM, align = {ram_align}"))
        .replace("run = ZP, align = 1", &format!("run = ZP, align = {zeropage_align}"))
}
