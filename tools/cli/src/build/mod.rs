//! `nespick build`: a Rust package to a ROM and its debug symbols.

mod cartridge;
mod name_lists;
mod settings;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cartridge::{Cartridge, listing};
use nespick_engine::export::describe;
use nespick_lower::{Assembly, Memory, Usage};

use crate::output;
use crate::toolchain::{Choice, Linked, Package, Toolchain};

/// A function with one of these in its name was probably meant to be called by the console.
const HANDLER_WORDS: [&str; 5] = ["nmi", "irq", "reset", "vblank", "interrupt"];

/// The arguments of `nespick build`.
#[derive(Debug, Default, clap::Args)]
#[command(after_help = include_str!("help.txt"))]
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
    /// Let --keep replace a .s file that it did not write
    #[arg(long)]
    pub force: bool,
    /// What to build of the package.
    #[command(flatten)]
    pub choice: Choice,
}

/// Builds the ROM and prints the memory that it takes.
pub fn run(args: &Args) -> Result<()> {
    output::remark(format!("Building {}", args.package.display()));
    let assembly: Assembly = write_rom(args)?;
    let on_cartridge = assembly.data.iter();
    let on_cartridge =
        on_cartridge.filter(|it| matches!(it.memory, Memory::CartridgeRam | Memory::Battery));
    let more: String = match on_cartridge.map(|datum| datum.bytes).sum() {
        0usize => String::new(),
        bytes => format!(", {bytes} of cartridge RAM"),
    };
    let usage: String = describe(assembly.usage());
    output::print(&format!("Wrote {}: {usage}{more}", args.out.display()))
}

/// Builds the package in `package`, and writes the ROM `out` with its debug symbols.
pub fn build(package: &Path, out: &Path) -> Result<Usage> {
    Ok(write_rom(&Args { package: package.into(), out: out.into(), ..Args::default() })?.usage())
}

/// Links a program lowered for a cartridge into plain NROM. `rom_name` is the file name, such as
/// `game.nes`, that the debug symbols give it.
pub fn link_cartridge(rom_name: &str, assembly: &Assembly) -> Result<Linked> {
    Ok(Cartridge::default().link(rom_name, assembly)?.0)
}

fn write_rom(Args { package: folder, out, keep, force, choice }: &Args) -> Result<Assembly> {
    // The other files differ from the ROM only in extension, and must not land on it.
    let is_nes: bool = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("nes"));
    ensure!(is_nes, "the ROM's name must end in .nes, but it is {}", out.display());
    let name: &str =
        out.file_name().and_then(|name| name.to_str()).context("the ROM's name is not UTF-8")?;
    let package = Package::find(folder, choice)?;
    let cartridge = Cartridge::new(&package)?;
    let write = |files: &[(PathBuf, Vec<u8>)]| -> Result<()> {
        for path in files.iter().filter_map(|(path, _)| path.canonicalize().ok()) {
            ensure!(
                !cartridge
                    .inputs
                    .iter()
                    .any(|input| input.canonicalize().is_ok_and(|it| it == path)),
                "{} is one of the game's files; write the ROM to another folder",
                path.display()
            );
        }
        output::write_all(files)
    };
    let keep_step = |extension: &str, text: &str| -> Result<()> {
        if *keep { write(&[(out.with_extension(extension), text.into())]) } else { Ok(()) }
    };

    if *keep && !*force {
        let is_listing = |text: &str| text.contains(" bytes\n.export main\n.proc main\n");
        output::check_replaceable(&out.with_extension("s"), "an earlier listing", is_listing)?;
    }

    let failure = || format!("cannot build {}", folder.display());
    let ir: String = Toolchain::get()?.package_to_ir(&package)?;
    keep_step("ll", &ir)?;
    let assembly = nespick_lower::lower(&ir, &cartridge.options()).with_context(failure)?;
    keep_step("s", &listing(&assembly))?;
    let (linked, sources) = cartridge.link(name, &assembly).with_context(failure)?;
    cartridge.check_stores(&assembly.fixed_stores, &linked).with_context(failure)?;
    warn_of_idle_handlers(&assembly, &cartridge);

    let lists = name_lists::name_lists(&linked).into_iter();
    let texts = lists.map(|(bank, list)| (format!("{name}.{bank}.nl"), list)).chain(sources);
    let mut files: Vec<(PathBuf, Vec<u8>)> =
        texts.map(|(name, text)| (out.with_file_name(name), text.into())).collect();
    files.push((out.with_extension("dbg"), linked.debug_for_mesen().into()));
    files.push((out.into(), linked.image));
    write(&files)?;
    Ok(assembly)
}

fn warn_of_idle_handlers(assembly: &Assembly, cartridge: &Cartridge) {
    let exported = assembly.routines.iter().filter(|routine| routine.exported);
    for name in exported.map(|routine| &routine.name) {
        let is_called: bool = ["nmi", "irq"].contains(&name.as_str())
            || cartridge.imports(name)
            || assembly.routines.iter().any(|caller| caller.calls.contains(name));
        if !is_called && name.to_lowercase().split('_').any(|word| HANDLER_WORDS.contains(&word)) {
            output::remark(format!(
                "warning: `{name}` is exported, but the console calls only `main`, `nmi` and `irq`"
            ));
        }
    }
}
