//! A cartridge as its package describes it: the room that it leaves for Rust, and its link.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use nespick_link::{
    CARTRIDGE_RAM, FIRST_SAMPLE, HEADER_BYTES, Layout, RAM, ROM, Startup, ZERO_PAGE,
};
use nespick_lower::assembly::FixedStore;
use nespick_lower::{Assembly, Memory, Options, Room, Target};

use super::settings::{Mirroring, Settings};
use crate::toolchain::{self, Linked, Object, Package};

/// The sound chip takes a sample's address in steps of this.
const SAMPLE_STEP: usize = 64;

#[derive(Default)]
pub struct Cartridge {
    pub settings: Settings,
    pub objects: Vec<Object>,
    /// The text of the game's own linker file.
    config: Option<String>,
    /// The game's files, which no output may replace.
    pub inputs: Vec<PathBuf>,
}

/// The name and text of each source file that the debug symbols refer to.
pub type Sources = [(String, String); 2];

impl Cartridge {
    pub fn new(package: &Package) -> Result<Self> {
        let settings = Settings::parse(&package.settings)?;
        let mut cartridge = Self::default();
        for path in settings.assembly.iter().map(|name| package.folder.join(name)) {
            ensure!(!cartridge.inputs.contains(&path), "`assembly` has {} twice", path.display());
            cartridge.objects.push(Object::assemble(&path, &package.folder)?);
            cartridge.inputs.push(path);
        }
        if let Some(path) = settings.linker_file.as_ref().map(|name| package.folder.join(name)) {
            let failure = || format!("cannot read the `linker_file`, {}", path.display());
            cartridge.config = Some(fs::read_to_string(&path).with_context(failure)?);
            cartridge.inputs.push(path);
        }
        for object in cartridge.objects.iter().filter(|_| cartridge.config.is_none()) {
            let mut segments = object.parts.iter().map(|part| part.segment.as_str());
            if let Some(unknown) = segments.find(|name| !Layout::SEGMENTS.contains(name)) {
                bail!(
                    "{} uses the segment {unknown}. Without a `linker_file` there are only {}",
                    object.path.display(),
                    Layout::SEGMENTS.join(", ")
                );
            }
        }
        Ok(Self { settings, ..cartridge })
    }

    pub fn options(&self) -> Result<Options> {
        let mut options = Options::new(Target::Cartridge);
        for object in &self.objects {
            options.cartridge.exports.extend(object.exports.iter().cloned());
            options.cartridge.imports.extend(object.imports.iter().cloned());
        }
        let Layout { zero_page, ram, cartridge_ram, .. } = self.layout()?;
        let left = |room: usize, segments: &[&str]| room.saturating_sub(self.taken(segments));
        let room = Room {
            zero_page: left(zero_page.len(), &["ZEROPAGE", "ZPDATA"]),
            ram: left(ram.len(), &["BSS", "DATA"]),
            cartridge_ram: left(
                cartridge_ram.len(),
                &["BATTERY", "CARTRIDGE_BSS", "CARTRIDGE_DATA"],
            ),
            rom: left(ROM.len(), &["CODE", "RODATA", "DPCM", "DATA", "ZPDATA", "CARTRIDGE_DATA"]),
            chr: left(Room::default().chr, &["CHR"]),
        };
        // Only ld65 knows the game's own map. The zero page is the same on every board.
        let any: usize = usize::MAX;
        options.cartridge.room = match self.config {
            Some(_) => Room { ram: any, cartridge_ram: any, rom: any, chr: any, ..room },
            None => room,
        };
        Ok(options)
    }

    fn taken(&self, segments: &[&str]) -> usize {
        Object::bytes_in(&self.objects, segments)
    }

    pub fn layout(&self) -> Result<Layout> {
        let samples: usize = self.taken(&["DPCM"]);
        ensure!(
            self.config.is_some() || samples <= ROM.end - FIRST_SAMPLE,
            "the segment DPCM has {samples} bytes, but samples have room for {}",
            ROM.end - FIRST_SAMPLE
        );
        Ok(Layout {
            zero_page: self.settings.free_part(ZERO_PAGE),
            ram: self.settings.free_part(RAM),
            cartridge_ram: self.settings.free_part(CARTRIDGE_RAM),
            samples: ROM.end.saturating_sub(samples) / SAMPLE_STEP * SAMPLE_STEP,
        })
    }

    pub fn imports(&self, name: &str) -> bool {
        self.objects.iter().flat_map(|object| &object.imports).any(|it| it == name)
    }

    /// `rom_name` is the file name, such as `game.nes`, that the debug symbols give the image.
    pub fn link(&self, rom_name: &str, assembly: &Assembly) -> Result<(Linked, Sources)> {
        let startup: Startup = self.startup(assembly)?;
        let sources: Sources = [
            (format!("{rom_name}.s"), listing(assembly)),
            (format!("{rom_name}.startup.s"), startup.source()),
        ];
        let layout: Layout = self.layout()?;
        let alignment = |segment: &str| -> usize {
            let parts = self.objects.iter().flat_map(|object| &object.parts);
            let theirs = parts.filter(|part| part.segment == segment).map(|part| part.align);
            theirs.fold(alignment(&sources[0].1, segment), usize::max)
        };
        let config: String = self.config.clone().unwrap_or_else(|| layout.config(alignment));
        let files = sources.each_ref().map(|(name, text)| (name.as_str(), text.as_str()));
        let mut linked: Linked = toolchain::link_with(rom_name, &files, &self.objects, &config)
            .map_err(|error| self.explain(error))?;
        linked.set_sizes(|name| Some(assembly.datum(name)?.bytes));
        check_image(&linked.image, &startup)?;
        Ok((linked, sources))
    }

    pub fn startup(&self, assembly: &Assembly) -> Result<Startup> {
        let defines = |name: &str| {
            assembly.routine(name).is_some_and(|routine| routine.exported)
                || self.objects.iter().flat_map(|object| &object.exports).any(|it| it == name)
        };
        let user = |memory: Memory, segments: &[&str]| -> Option<String> {
            let datum = assembly.data.iter().find(|datum| datum.memory == memory);
            let name = datum.map(|datum| format!("`{}`", datum.name));
            name.or((self.taken(segments) > 0).then(|| "an assembly file".into()))
        };
        if let Some(user) = user(Memory::Battery, &["BATTERY"]).filter(|_| !self.settings.battery) {
            bail!("{user} is in battery RAM; add `battery = true` to [package.metadata.nespick]");
        }
        let variables = user(Memory::CartridgeRam, &["CARTRIDGE_BSS", "CARTRIDGE_DATA"]);
        if let Some(user) = variables.as_ref().filter(|_| !self.settings.has_cartridge_ram()) {
            bail!(
                "{user} is in cartridge RAM; add `cartridge_ram = true` to [package.metadata.nespick]"
            );
        }
        ensure!(
            assembly.routine("mapper_init").is_none_or(|routine| !routine.exported),
            "`mapper_init` runs before memory is set up, so it must be in an assembly file"
        );
        Ok(Startup {
            mapper: self.settings.mapper.unwrap_or(0),
            banks: self.settings.banks()?,
            horizontal_mirroring: self.settings.mirroring == Mirroring::Horizontal,
            cartridge_ram: self.settings.has_cartridge_ram(),
            battery: self.settings.battery,
            cartridge_variables: variables.is_some(),
            zero_page_data: self.taken(&["ZPDATA"]) > 0,
            tiles: user(Memory::Chr, &["CHR"]).is_some(),
            calls_back: false,
            nmi: defines("nmi"),
            irq: defines("irq"),
            mapper_init: defines("mapper_init"),
        })
    }

    /// ld65 knows the game's linker file by another name, and knows nothing of Rust.
    fn explain(&self, error: Error) -> Error {
        let mut text: String = format!("{error:#}");
        if let Some(name) = self.settings.linker_file.as_deref().map(Path::to_string_lossy) {
            text = text.replace("link.cfg", &name);
        }
        if text.to_lowercase().contains("unresolved external") {
            text +=
                "\nAssembly can import only those functions and statics that have #[no_mangle].";
        }
        anyhow!(text)
    }

    /// Refuses a write to a numbered address that the linker has given to a variable.
    pub fn check_stores(&self, stores: &[FixedStore], linked: &Linked) -> Result<()> {
        // Segments of the game's own making are the game's to name by number.
        let is_ours = |name: &str| {
            self.config.is_none() || Layout::SEGMENTS.contains(&name) || name == "STARTUP_ZP"
        };
        let variables = linked.segments.iter().filter(|it| it.is_writable && is_ours(&it.name));
        let used: Vec<&Range<usize>> = variables.map(|segment| &segment.addresses).collect();
        for FixedStore { address, function } in stores {
            // The console's 2 KB appear four times over.
            let cell: u16 = if *address < 0x2000 { address % 0x800 } else { *address };
            if !used.iter().any(|range| range.contains(&cell.into())) {
                continue;
            }
            let remedy: String = match self.config {
                Some(_) => "Leave that RAM out of the linker file".into(),
                None => format!(
                    "Keep variables away with `reserved_ram = [{{ start = {cell:#06X}, size = N }}]` \
                     in [package.metadata.nespick]"
                ),
            };
            bail!(
                "`{function}` writes to ${address:04X}, where the program has variables. {remedy}"
            );
        }
        Ok(())
    }
}

/// Emulators go by the header, and would load a file of another length wrongly.
fn check_image(image: &[u8], startup: &Startup) -> Result<()> {
    let Some((prg, chr)) = startup.banks else { return Ok(()) };
    let expected: usize = HEADER_BYTES + 0x4000 * usize::from(prg) + 0x2000 * usize::from(chr);
    ensure!(image.starts_with(b"NES\x1A"), "the linker file must start the ROM with HEADER");
    ensure!(
        image.len() == expected,
        "the linker file gives a ROM of {} bytes, but `prg_rom_kb`, `chr_rom_kb` and the header \
         make {expected}; each memory area in the ROM needs `fill = yes`",
        image.len()
    );
    Ok(())
}

/// The largest `.align` in `segment`.
fn alignment(listing: &str, segment: &str) -> usize {
    let parts = listing.split(".segment \"").filter(|part| part.split('"').next() == Some(segment));
    let sizes =
        parts.flat_map(str::lines).filter_map(|line| line.strip_prefix(".align ")?.parse().ok());
    sizes.max().unwrap_or(1)
}

pub fn listing(assembly: &Assembly) -> String {
    assembly.to_ca65(|routine| vec![format!("{} bytes", routine.bytes)])
}
