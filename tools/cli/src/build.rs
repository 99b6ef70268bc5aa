//! `nespick build`: a Rust package to an NROM image and its debug symbols.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nespick_lower::{Assembly, Options, Target, Usage};

use crate::output;
use crate::toolchain::{self, Label, Linked, Toolchain};

/// FCEUX reads one list of names for RAM and one for each 16 KB bank.
const NAME_LISTS: [(&str, RangeInclusive<u16>); 3] =
    [("ram", 0x0000..=0x7FFF), ("0", 0x8000..=0xBFFF), ("1", 0xC000..=0xFFFF)];

/// The arguments of `nespick build`.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder that holds the package's Cargo.toml
    #[arg(value_name = "DIR")]
    pub package: PathBuf,
    /// The ROM to write. Symbols for Mesen (.dbg) and FCEUX (.nl) go beside it
    #[arg(short, long, value_name = "FILE.nes")]
    pub out: PathBuf,
    /// Also write the LLVM IR (.ll) and assembly (.s) beside the ROM, even if a later step fails
    #[arg(long)]
    pub keep: bool,
}

/// Builds the ROM and prints the memory that it takes.
pub fn run(args: &Args) -> Result<()> {
    eprintln!("Building {}", args.package.display());
    let usage: Usage = write_rom(&args.package, &args.out, args.keep)?;
    output::print(&format!("Wrote {}: {}", args.out.display(), output::describe(usage)))
}

/// Builds the package in `package`, and writes the ROM `out` with its debug symbols.
pub fn build(package: &Path, out: &Path) -> Result<Usage> {
    write_rom(package, out, false)
}

fn write_rom(package: &Path, out: &Path, keep: bool) -> Result<Usage> {
    // The other files differ from the ROM only in extension, and must not land on it.
    let is_nes: bool = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("nes"));
    ensure!(is_nes, "the ROM's name must end in .nes, but it is {}", out.display());
    let name: &str =
        out.file_name().and_then(|name| name.to_str()).context("the ROM's name is not UTF-8")?;
    let keep_step = |extension: &str, text: &str| -> Result<()> {
        if keep { output::write_all(&[(out.with_extension(extension), text)]) } else { Ok(()) }
    };

    let ir: String = Toolchain::get()?.package_to_ir(package)?;
    keep_step("ll", &ir)?;
    let assembly: Assembly = nespick_lower::lower(&ir, &Options::new(Target::Cartridge))
        .with_context(|| format!("cannot build {}", package.display()))?;
    keep_step("s", &listing(&assembly))?;
    let linked: Linked = link_cartridge(name, &assembly)?;

    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for (suffix, addresses) in &NAME_LISTS {
        let path: PathBuf = out.with_file_name(format!("{name}.{suffix}.nl"));
        files.push((path, name_list(&linked.labels, addresses).into()));
    }
    files.push((out.with_extension("dbg"), linked.debug.into()));
    files.push((out.into(), linked.image));
    output::write_all(&files)?;
    Ok(assembly.usage())
}

/// Links a program lowered for [`Target::Cartridge`] with the start-up code. `rom_name` is the
/// file name, such as `game.nes`, that the debug symbols give it.
pub fn link_cartridge(rom_name: &str, assembly: &Assembly) -> Result<Linked> {
    let source: PathBuf = Path::new(rom_name).with_extension("s");
    let listing: String = listing(assembly);
    let config: String =
        nespick_link::nrom_config(alignment(&listing, "DATA"), alignment(&listing, "ZPDATA"));
    // Named after the ROM, so that no ROM's own source can have the same name.
    let startup: PathBuf = source.with_extension("startup.s");
    let files: [(&str, &str); 2] = [
        (&source.to_string_lossy(), &listing),
        (&startup.to_string_lossy(), nespick_link::STARTUP),
    ];
    let mut linked: Linked = toolchain::link(rom_name, &files, &config)?;
    // ca65 knows the size of a variable only if it is on one line.
    let sizes: HashMap<&str, usize> =
        assembly.data.iter().map(|datum| (datum.name.as_str(), datum.bytes)).collect();
    for label in &mut linked.labels {
        label.size = sizes.get(label.name.as_str()).map(|&bytes| bytes as u16).or(label.size);
    }
    Ok(linked)
}

/// The largest `.align` in `segment`.
fn alignment(listing: &str, segment: &str) -> usize {
    let parts = listing.split(".segment \"").filter(|part| part.split('"').next() == Some(segment));
    let sizes =
        parts.flat_map(str::lines).filter_map(|line| line.strip_prefix(".align ")?.parse().ok());
    sizes.max().unwrap_or(1)
}

fn listing(assembly: &Assembly) -> String {
    assembly.to_ca65(|routine| vec![format!("{} bytes", routine.bytes)])
}

fn name_list(labels: &[Label], addresses: &RangeInclusive<u16>) -> String {
    // Tiles are in the PPU's address space, not the CPU's.
    let visible = |label: &&Label| addresses.contains(&label.address) && label.segment != "CHR";
    let line = |label: &Label| match label.size {
        Some(size @ 2..) if label.address < 0x8000 => {
            format!("${:04X}/{size:X}#{}#\n", label.address, label.name)
        }
        _ => format!("${:04X}#{}#\n", label.address, label.name),
    };
    labels.iter().filter(visible).map(line).collect()
}
