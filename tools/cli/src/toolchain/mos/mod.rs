//! Compiles and links with the llvm-mos SDK.

pub mod ir;
pub mod thunks;

use std::fs;
use std::process::Command;

use ::object::{Object as _, ObjectSection, ObjectSymbol, SectionKind, SymbolKind};
use anyhow::{Context, Result, ensure};
use nespick_link::{HEADER_BYTES, Layout, MOS_REGISTERS, ROM, Startup};
use nespick_lower::Usage;
use tempfile::TempDir;

use super::{Label, Linked, Object, Segment, process};

const CLANG: &str = "mos-nes-nrom-clang";
/// That of SDK 20.1.0, the oldest that has been run.
const OLDEST_LLVM: u32 = 20;
const WHERE_TO_GET: &str = "Unpack release 20.1.0 or a later one from \
    https://github.com/llvm-mos/llvm-mos-sdk/releases, and put its bin folder on PATH";

/// The SDK that is on the PATH.
pub struct Sdk {
    /// That of its compiler, such as `20.0.0git`.
    pub version: String,
}

/// What to link.
#[derive(Default)]
pub struct Program<'a> {
    /// The name and text of a file of IR or C.
    pub source: (&'a str, &'a str),
    /// Assembly, in the SDK's syntax, to go after the start-up code.
    pub thunks: String,
    /// What ca65 has assembled.
    pub objects: &'a [Object],
    /// Symbols that must stay even if nothing uses them.
    pub kept: Vec<&'a str>,
    /// The cartridge and its handlers.
    pub startup: Startup,
    /// The memory to use.
    pub layout: Layout,
}

/// A cartridge that the SDK has linked.
pub struct Built {
    /// It has no debug file of ld65's. The soft stacks are among its segments.
    pub linked: Linked,
    /// The memory that it takes.
    pub usage: Usage,
    /// The program with its symbols, for the SDK's tools.
    pub elf: Vec<u8>,
    /// Symbols for Mesen.
    pub mlb: Vec<u8>,
}

impl Sdk {
    /// Finds it, or says what to install.
    pub fn find() -> Result<Self> {
        let printed: String = process::run(Command::new(CLANG).arg("--version"))
            .with_context(|| format!("the llvm-mos SDK is missing. {WHERE_TO_GET}"))?
            .stdout;
        let version: &str =
            printed.split_whitespace().skip_while(|word| *word != "version").nth(1).unwrap_or("0");
        let major: u32 = version.split('.').next().and_then(|it| it.parse().ok()).unwrap_or(0);
        ensure!(
            major >= OLDEST_LLVM,
            "the llvm-mos SDK is too old: it has LLVM {version}, not {OLDEST_LLVM}. {WHERE_TO_GET}"
        );
        Ok(Self { version: version.into() })
    }

    /// Builds a cartridge, and refuses one whose soft stacks could reach its variables.
    pub fn link(&self, program: &Program) -> Result<Built> {
        let Program { source, thunks, objects, kept, startup, layout } = program;
        let scratch = TempDir::new()?;
        let mut clang = Command::new(CLANG);
        clang.current_dir(&scratch).args(["-Os", "-w", "-Wno-unknown-pragmas", "-o", "game.nes"]);
        // A short indexed loop is several times quicker than `memmove`.
        clang.args(["-mllvm", "-disable-loop-idiom-all", "-Wl,-mllvm,-disable-loop-idiom-all"]);
        let [in_c, in_assembly, script] = startup.for_llvm_mos(layout);
        let files = [source, &("mos.c", &in_c), &("mos.s", &(in_assembly + thunks))];
        for (name, text) in files {
            fs::write(scratch.path().join(name), text)?;
            clang.arg(name);
        }
        fs::write(scratch.path().join("mos.ld"), script)?;
        for (index, object) in objects.iter().enumerate() {
            fs::write(scratch.path().join(format!("game{index}.o")), &object.bytes)?;
            clang.arg(format!("game{index}.o"));
        }
        let in_zero_page: usize = Object::bytes_in(objects, &["ZEROPAGE", "ZPDATA"]);
        let free: usize = layout.zero_page.end - layout.zero_page.start.max(MOS_REGISTERS.end);
        clang.arg(format!("-mreserve-zp={}", 0x100 - MOS_REGISTERS.end - free + in_zero_page));
        clang.args(["-Tmos.ld", "-Wl,-mllvm,-pass-remarks-analysis=prologepilog"]);
        clang.args(kept.iter().map(|symbol| format!("-Wl,-u,{symbol}")));
        let remarks: String = process::run(&mut clang).map_err(blame_a_crash)?.stdout;

        let read = |name: &str| fs::read(scratch.path().join(name));
        let elf: Vec<u8> = read("game.nes.elf")?;
        let mut linked: Linked = describe(&elf, read("game.nes")?, objects)?;
        let stacks: usize = add_stacks(&mut linked, &elf, &remarks)?;
        let bytes = |is_counted: &dyn Fn(&Segment) -> bool| -> usize {
            linked.segments.iter().filter(|it| is_counted(it)).map(|it| it.addresses.len()).sum()
        };
        let first_values = [".data", ".zp.data", ".zpdata", ".cartridge_data"];
        let usage = Usage {
            code: bytes(&|it| it.name == ".text"),
            rodata: bytes(&|it| it.name == ".rodata" || first_values.contains(&&*it.name)),
            ram: stacks
                + bytes(&|it| it.name != "stack" && layout.ram.contains(&it.addresses.start)),
            zeropage: bytes(&|it| it.addresses.start < 0x100),
        };
        Ok(Built { linked, usage, mlb: read("game.mlb")?, elf })
    }
}

fn blame_a_crash(error: anyhow::Error) -> anyhow::Error {
    match error.to_string().split_once("PLEASE submit a bug report") {
        Some((cause, _)) => anyhow::anyhow!(
            "{cause}That is a fault of llvm-mos; try a later SDK, or --toolchain stock"
        ),
        None => error,
    }
}

fn describe(elf: &[u8], image: Vec<u8>, objects: &[Object]) -> Result<Linked> {
    let elf = object::File::parse(elf)?;
    let registers = Segment {
        name: "registers".into(),
        addresses: MOS_REGISTERS,
        is_writable: true,
        offset: None,
    };
    let mut linked =
        Linked { image, debug: String::new(), labels: Vec::new(), segments: vec![registers] };
    for section in elf.sections() {
        let (name, start) = (section.name()?, section.address() as usize);
        let is_loaded: bool = !matches!(
            section.kind(),
            SectionKind::Metadata | SectionKind::Other | SectionKind::OtherString
        );
        if is_loaded && start <= 0xFFFF && !name.starts_with(".reserved") {
            linked.segments.push(Segment {
                name: name.into(),
                addresses: start..start + section.size() as usize,
                is_writable: start < ROM.start,
                offset: start.checked_sub(ROM.start).map(|inside| HEADER_BYTES + inside),
            });
        }
    }
    for symbol in elf.symbols().filter(|it| it.kind() != SymbolKind::Section) {
        let (name, address): (&str, usize) = (symbol.name()?, symbol.address() as usize);
        // ca65's labels are in no section, like the constants of the start-up code.
        let is_label: bool = symbol.section_index().is_some()
            || objects.iter().any(|object| object.exports.iter().any(|it| it == name));
        let segment = linked.segments.iter().find(|it| is_label && it.addresses.contains(&address));
        linked.labels.extend(segment.map(|segment| Label {
            address: address as u16,
            name: nespick_lower::source_name(name),
            size: symbol.size().try_into().ok(),
            segment: segment.name.clone(),
        }));
    }
    linked.labels.sort();
    Ok(linked)
}

/// Without recursion, no stack holds more than one frame of each function. Gives their bytes.
fn add_stacks(linked: &mut Linked, elf: &[u8], remarks: &str) -> Result<usize> {
    let frame = |line: &str| {
        line.split_once(" stack bytes in function ")?.0.rsplit(' ').next()?.parse::<usize>().ok()
    };
    let frames: Vec<usize> = remarks.lines().filter_map(frame).collect();
    ensure!(!frames.is_empty(), "this llvm-mos does not report the size of its soft stack");
    let elf = object::File::parse(elf)?;
    let value = |name: &str| -> Result<usize> {
        Ok(elf.symbol_by_name(name).with_context(|| format!("the link left no {name}"))?.address()
            as usize)
    };
    let (needed, room): (usize, usize) = (frames.iter().sum(), value("startup_stack_size")?);
    ensure!(
        needed <= room,
        "RAM is short for llvm-mos: `main` and each handler may need {needed} bytes of soft stack, \
         but have {room} each. Use less RAM, or fewer locals in what a handler or a pointer calls"
    );
    let mut tops: Vec<usize> = ["__stack", "startup_nmi_stack", "startup_irq_stack"]
        .map(value)
        .into_iter()
        .collect::<Result<_>>()?;
    tops.dedup();
    linked.segments.extend(tops.iter().map(|&top| Segment {
        name: "stack".into(),
        addresses: top - needed..top,
        is_writable: true,
        offset: None,
    }));
    Ok(needed * tops.len())
}
