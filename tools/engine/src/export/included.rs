//! Writes the files for the assemblers that have no linker: the game includes each where it wants
//! that kind of memory.

use anyhow::{Result, bail, ensure};
use nespick_lower::Memory;
use nespick_lower::syntax::{Inclusion, fill};

use super::guards::{Guards, base, limit, short_name};
use super::{Export, File};
use crate::unit::Unit;

const SPELT_OUT: &str = "Some indexed instructions are written as bytes, because asm6 would shorten \
    an address under $100 and the index would then wrap.";

pub fn files(export: &Export, inclusion: &Inclusion) -> Result<Vec<File>> {
    check_limits(export, inclusion)?;
    let guards = Guards { export, inclusion };
    Ok(vec![
        File { name: "nespick.asm", text: code(guards) },
        File { name: "nespick_zp.asm", text: variables(guards, Memory::ZeroPage) },
        File { name: "nespick_ram.asm", text: variables(guards, Memory::Ram) },
    ])
}

fn code(guards: Guards) -> String {
    let Guards { export, inclusion } = guards;
    let place: &str = match inclusion.bank {
        usize::MAX => "ROM, among the game's other routines",
        _ => "a bank that has room for all of it",
    };
    let mut heading: Vec<String> = export.heading();
    heading.extend([
        String::new(),
        format!("For {}. Include this in {place}.", export.syntax.title),
        "Its variables are in nespick_zp.asm and nespick_ram.asm.".into(),
    ]);
    let mut text: String = export.constant_lines();
    text += &definitions(export, |_| inclusion.stop.is_none());
    text += &export.printer.rom(export.describer());
    if text.contains(".dw ") {
        heading.push(SPELT_OUT.into());
    }
    export.syntax.comments(&heading)
        + &guards.order()
        + &guards.scratch()
        + &guards.names("code", &text)
}

fn variables(guards: Guards, memory: Memory) -> String {
    let Guards { export, inclusion } = guards;
    let (usage, is_zero_page) = (export.assembly.usage(), memory == Memory::ZeroPage);
    let (bytes, kind) =
        if is_zero_page { (usage.zeropage, "zero page") } else { (usage.ram, "RAM") };
    let base: String = base(&export.spec.prefix, memory);
    let mut heading: Vec<String> = export.banner();
    let place: String = fill(inclusion.place, &[("base", &base)]);
    heading.push(format!("Takes {bytes} bytes of {kind}. Include it {place}."));
    let stops =
        format!("If {} is defined, it stops where it would pass that address.", limit(memory));
    heading.extend(inclusion.stop.map(|_| stops));
    let [before, after] = inclusion.around.map(|lines| fill(lines, &[("base", &base)]));
    let text: String = before
        + &export.printer.variables(memory, &base)
        + &after
        + &definitions(export, |unit| inclusion.stop.is_some() && unit.zeropage == is_zero_page);
    export.syntax.comments(&heading)
        + &guards.names(short_name(memory), &text)
        + &guards.place(memory, bytes)
}

/// The size and the public fields of each unit that `belongs`.
fn definitions(export: &Export, belongs: impl Fn(&Unit) -> bool) -> String {
    let units = export.units.iter().filter(|unit| belongs(unit));
    let lines: String =
        units.map(|unit| export.size_line(unit) + &export.field_lines(unit)).collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}

fn check_limits(export: &Export, &Inclusion { bank, .. }: &Inclusion) -> Result<()> {
    let (assembly, title, longest) =
        (export.assembly, export.syntax.title, export.syntax.longest_name);
    let routines = assembly.routines.iter().map(|routine| routine.name.clone());
    let data = assembly.data.iter().map(|datum| datum.name.clone());
    let sizes = export.units.iter().map(|unit| export.symbol(unit, "state_size"));
    let items = export.units.iter().flat_map(|unit| export.constants(unit)).map(|(name, _)| name);
    let theirs = assembly.outside.iter().flat_map(|it| it.symbols()).map(String::from);
    let names = routines.chain(data).chain(sizes).chain(items).chain(theirs);
    if let Some(name) = names.max_by_key(String::len).filter(|name| name.len() > longest) {
        bail!(
            "`{name}` is too long for {title}, which keeps {longest} characters of a symbol; \
             shorten a name or the prefix by {}",
            name.len() - longest
        );
    }
    let tables = assembly.data.iter().filter(|datum| datum.memory == Memory::Rom);
    let rom: usize =
        tables.fold(assembly.usage().code, |end, it| end.next_multiple_of(it.align) + it.bytes);
    ensure!(
        rom <= bank,
        "the export takes {rom} bytes of ROM, but a bank of {title} holds {bank}; set \
         inline = false, or split the spec in two and give one a prefix"
    );
    Ok(())
}
