//! `nespick build`: a Rust package to a ROM and its debug symbols.

mod cartridge;
mod llvm_mos;
mod name_lists;
mod settings;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cartridge::{Cartridge, listing};
use nespick_engine::export::describe;
use nespick_lower::{Assembly, Memory, Usage};

use crate::output;
use crate::toolchain::mos::{Built, Sdk};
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
    /// The ROM to write. Symbols for Mesen and FCEUX go beside it
    #[arg(short, long, value_name = "FILE.nes")]
    pub out: PathBuf,
    /// What turns the Rust into 6502
    #[arg(long, value_enum, default_value_t)]
    pub toolchain: Route,
    /// Also write the LLVM IR (.ll), and the stock assembly (.s), beside the ROM, even if a later step fails
    #[arg(long)]
    pub keep: bool,
    /// Let --keep replace a .s file that it did not write
    #[arg(long)]
    pub force: bool,
    /// What to build of the package.
    #[command(flatten)]
    pub choice: Choice,
}

/// The values of `--toolchain`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Route {
    /// nespick's own compiler, and cc65
    #[default]
    Stock,
    /// The llvm-mos SDK
    Mos,
}

impl Route {
    /// What it adds to rustc's flags for the program's own crate.
    pub fn rustc_flags(self) -> &'static [&'static str] {
        match self {
            Self::Stock => &[],
            // LLVM merges a function that takes or gives a pointer with its twin for a `usize`, but
            // llvm-mos passes the two in different registers.
            Self::Mos => &["-Cllvm-args=-opt-disable=mergefunc"],
        }
    }
}

/// Builds the ROM and prints the memory that it takes.
pub fn run(args: &Args) -> Result<()> {
    output::remark(format!("Building {}", args.package.display()));
    let (assembly, usage) = write_rom(args)?;
    let on_cartridge = assembly.data.iter();
    let on_cartridge =
        on_cartridge.filter(|it| matches!(it.memory, Memory::CartridgeRam | Memory::Battery));
    let more: String = match on_cartridge.map(|datum| datum.bytes).sum() {
        0usize => String::new(),
        bytes => format!(", {bytes} of cartridge RAM"),
    };
    output::print(&format!("Wrote {}: {}{more}", args.out.display(), describe(usage)))
}

/// Builds the package in `package`, and writes the ROM `out` with its debug symbols.
pub fn build(package: &Path, out: &Path, toolchain: Route) -> Result<Usage> {
    Ok(write_rom(&Args { package: package.into(), out: out.into(), toolchain, ..Args::default() })?
        .1)
}

/// As [`link_cartridge`], through llvm-mos. `assembly` is what `ir` lowers to.
pub fn link_with_llvm_mos(ir: &str, assembly: &Assembly) -> Result<Linked> {
    Ok(llvm_mos::link(&Sdk::find()?, &Cartridge::default(), ir, assembly, |_| Ok(()))?.linked)
}

/// Links a program lowered for a cartridge into plain NROM. `rom_name` is the file name, such as
/// `game.nes`, that the debug symbols give it.
pub fn link_cartridge(rom_name: &str, assembly: &Assembly) -> Result<Linked> {
    Ok(Cartridge::default().link(rom_name, assembly)?.0)
}

fn write_rom(args: &Args) -> Result<(Assembly, Usage)> {
    let Args { package: folder, out, toolchain, keep, force, choice } = args;
    // The other files differ from the ROM only in extension, and must not land on it.
    let is_nes: bool = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("nes"));
    ensure!(is_nes, "the ROM's name must end in .nes, but it is {}", out.display());
    let name: &str =
        out.file_name().and_then(|name| name.to_str()).context("the ROM's name is not UTF-8")?;
    let sdk: Option<Sdk> = (*toolchain == Route::Mos).then(Sdk::find).transpose()?;
    let package = Package::find(folder, choice)?;
    let cartridge = Cartridge::new(&package)?;
    if sdk.is_some() {
        llvm_mos::check(&cartridge)?;
    }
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

    if *keep && !*force && sdk.is_none() {
        let is_listing = |text: &str| text.contains(" bytes\n.export main\n.proc main\n");
        output::check_replaceable(&out.with_extension("s"), "an earlier listing", is_listing)?;
    }

    let failure = || format!("cannot build {}", folder.display());
    let ir: String = Toolchain::get()?.package_to_ir(&package, args.toolchain.rustc_flags())?;
    keep_step("ll", &ir)?;
    let assembly = nespick_lower::lower(&ir, &cartridge.options()?).with_context(failure)?;
    let (linked, usage, mut files) = if let Some(sdk) = &sdk {
        let Built { linked, usage, elf, mlb } =
            llvm_mos::link(sdk, &cartridge, &ir, &assembly, |ir| keep_step("ll", ir))
                .with_context(failure)?;
        (
            linked,
            usage,
            vec![(out.with_added_extension("elf"), elf), (out.with_extension("mlb"), mlb)],
        )
    } else {
        keep_step("s", &listing(&assembly))?;
        let (linked, sources) = cartridge.link(name, &assembly).with_context(failure)?;
        let mut files =
            Vec::from(sources.map(|(name, text)| (out.with_file_name(name), text.into())));
        files.push((out.with_extension("dbg"), linked.debug_for_mesen().into()));
        (linked, assembly.usage(), files)
    };
    cartridge.check_stores(&assembly.fixed_stores, &linked).with_context(failure)?;
    warn_of_idle_handlers(&assembly, &cartridge);

    for (bank, list) in name_lists::name_lists(&linked) {
        files.push((out.with_added_extension(format!("{bank}.nl")), list.into()));
    }
    files.push((out.into(), linked.image));
    write(&files)?;
    Ok((assembly, usage))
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
