//! Start-up code and linker configuration for nespick's ROMs.

/// The iNES header, reset code and interrupt vectors, for ca65. It calls `main` and `nmi`.
pub const STARTUP: &str = include_str!("../startup.s");

/// The memory map of an NROM cartridge with 32 KB of program, for ld65.
pub const NROM_CONFIG: &str = include_str!("../nrom.cfg");
