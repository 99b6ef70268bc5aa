//! The table `[package.metadata.nespick]` of a game's Cargo.toml.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use nespick_link::{CARTRIDGE_RAM, RAM, ZERO_PAGE};
use serde::Deserialize;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub struct Settings {
    pub mirroring: Mirroring,
    pub battery: bool,
    cartridge_ram: Option<bool>,
    reserved_ram: Vec<Reserved>,
    pub assembly: Vec<PathBuf>,
    pub linker_file: Option<PathBuf>,
    pub mapper: Option<u8>,
    prg_rom_kb: Option<u16>,
    chr_rom_kb: Option<u16>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mirroring {
    #[default]
    Vertical,
    Horizontal,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { start = 0x200, size = 256 }")]
struct Reserved {
    start: u16,
    size: u16,
}

impl Settings {
    pub fn parse(table: &serde_json::Value) -> Result<Self> {
        let parse = || -> Result<Self> {
            let settings: Option<Self> =
                serde_path_to_error::deserialize(table).map_err(|error| anyhow!("{error}"))?;
            let settings: Self = settings.unwrap_or_default();
            settings.check().map(|()| settings)
        };
        parse().context("[package.metadata.nespick] in Cargo.toml is wrong")
    }

    fn check(&self) -> Result<()> {
        ensure!(
            !self.battery || self.cartridge_ram != Some(false),
            "a `battery` keeps the cartridge's RAM, so `cartridge_ram` cannot be false"
        );
        let describes_board =
            self.mapper.is_some() || self.prg_rom_kb.is_some() || self.chr_rom_kb.is_some();
        ensure!(
            self.linker_file.is_some() || !describes_board,
            "`mapper`, `prg_rom_kb` and `chr_rom_kb` describe a `linker_file`, but none is named"
        );
        self.banks()?;
        ensure!(
            self.linker_file.is_none() || self.reserved_ram.is_empty(),
            "with a `linker_file`, leave RAM out of that file instead of giving `reserved_ram`"
        );
        let cartridge: Range<usize> = if self.has_cartridge_ram() { CARTRIDGE_RAM } else { 0..0 };
        for Range { start, end } in self.reserved() {
            ensure!(start < end, "`reserved_ram` at ${start:04X} has a size of 0");
            let holds = |area: &Range<usize>| area.start <= start && end <= area.end;
            ensure!(
                [ZERO_PAGE, RAM, cartridge.clone()].iter().any(holds),
                "`reserved_ram` cannot have ${start:04X} to ${:04X}; it must lie within $0000 to \
                 $00F7, within $0200 to $07FF or, with `cartridge_ram`, within $6000 to $7FFF",
                end - 1
            );
        }
        Ok(())
    }

    pub fn has_cartridge_ram(&self) -> bool {
        self.cartridge_ram.unwrap_or(self.battery)
    }

    /// The header's counts of program and tile banks, for a game with its own linker file.
    pub fn banks(&self) -> Result<Option<(u8, u8)>> {
        if self.linker_file.is_none() {
            return Ok(None);
        }
        let (prg, chr) = self.prg_rom_kb.zip(self.chr_rom_kb).context(
            "a `linker_file` needs `prg_rom_kb` and `chr_rom_kb`, which is 0 for CHR RAM",
        )?;
        let count =
            |kb: u16, bank: u16| u8::try_from(kb / bank).ok().filter(|_| kb.is_multiple_of(bank));
        let prg = count(prg, 16).filter(|&banks| banks > 0);
        Ok(Some((
            prg.context("`prg_rom_kb` must be a multiple of 16, from 16 to 4080")?,
            count(chr, 8).context("`chr_rom_kb` must be a multiple of 8, up to 2040")?,
        )))
    }

    pub fn reserved(&self) -> impl Iterator<Item = Range<usize>> {
        let range = |it: &Reserved| it.start.into()..usize::from(it.start) + usize::from(it.size);
        self.reserved_ram.iter().map(range)
    }

    /// The longest run of `area` that is not reserved. A segment cannot have holes.
    pub fn free_part(&self, area: Range<usize>) -> Range<usize> {
        let (mut longest, mut start) = (area.start..area.start, area.start);
        for end in area.start..=area.end {
            if end == area.end || self.reserved().any(|taken| taken.contains(&end)) {
                if end - start > longest.len() {
                    longest = start..end;
                }
                start = end + 1;
            }
        }
        longest
    }
}
