//! Writes the files for asm6 and NESASM, which have no linker: the game includes each where it
//! wants that kind of memory.

use anyhow::{Result, bail, ensure};
use nespick_lower::Memory;

use super::comments::{banner, comment};
use super::guards::{self, Guards};
use super::{Export, File, Syntax};

/// NESASM stops at the end of a bank.
const NESASM_BANK: usize = 0x2000;

const SPELT_OUT: &str = "Some indexed instructions are written as bytes, because asm6 would shorten \
    an address under $100 and the index would then wrap.";

pub fn files(export: &Export, syntax: Syntax) -> Result<Vec<File>> {
    if syntax == Syntax::Nesasm {
        check_for_nesasm(export)?;
    }
    Ok(vec![
        File { name: "nespick.asm", text: code(export, syntax) },
        File { name: "nespick_zp.asm", text: variables(export, syntax, Memory::ZeroPage) },
        File { name: "nespick_ram.asm", text: variables(export, syntax, Memory::Ram) },
    ])
}

fn code(export: &Export, syntax: Syntax) -> String {
    let mut heading: Vec<String> = export.heading();
    heading.push(String::new());
    heading.push(match syntax {
        Syntax::Nesasm => "For NESASM. Include this in a bank that has room for all of it.".into(),
        _ => "For asm6. Include this in ROM, among the game's other routines.".into(),
    });
    heading.push("Its variables are in nespick_zp.asm and nespick_ram.asm.".into());
    heading.extend(export.assembly.outside.iter().map(|name| format!("The game defines {name}.")));
    let guards = Guards::new(export, syntax);
    let mut text = String::new();
    let constants: String = export.constant_lines();
    if !constants.is_empty() {
        text += &format!("\n; The items that have names.\n{constants}");
    }
    text += &export.assembly.print_rom(syntax, export.describer());
    if text.contains(".dw ") {
        heading.push(SPELT_OUT.into());
    }
    comment(&heading) + &guards.order() + &guards.names("code", &text)
}

fn variables(export: &Export, syntax: Syntax, memory: Memory) -> String {
    let (usage, is_zero_page) = (export.assembly.usage(), memory == Memory::ZeroPage);
    let (bytes, kind) =
        if is_zero_page { (usage.zeropage, "zero page") } else { (usage.ram, "RAM") };
    let place: &str = if syntax == Syntax::Nesasm { "after a .rsset" } else { "inside an .enum" };
    let mut heading: Vec<String> = banner();
    heading.push(format!("Takes {bytes} bytes of {kind}. Include it {place} for that memory."));
    heading.push(format!(
        "If {} is defined, it stops where it would pass that address.",
        guards::limit(memory)
    ));
    let mut text: String = export.assembly.print_variables(syntax, memory);
    let here = export.units.iter().filter(|unit| unit.zeropage == is_zero_page);
    let sizes: String = here
        .map(|unit| format!("{} = {}\n", export.symbol(unit, "state_size"), unit.all_state_bytes()))
        .collect();
    if !sizes.is_empty() {
        text += &format!("\n{sizes}");
    }
    let guards = Guards::new(export, syntax);
    comment(&heading)
        + &guards.names(guards::short_name(memory), &text)
        + &guards.place(memory, bytes)
}

fn check_for_nesasm(export: &Export) -> Result<()> {
    let (assembly, longest) = (export.assembly, Syntax::LONGEST_NESASM_NAME);
    let routines = assembly.routines.iter().map(|routine| routine.name.clone());
    let data = assembly.data.iter().map(|datum| datum.name.clone());
    let sizes = export.units.iter().map(|unit| export.symbol(unit, "state_size"));
    let items = export.units.iter().flat_map(|unit| export.constants(unit)).map(|(name, _)| name);
    let names = routines.chain(data).chain(sizes).chain(items).chain(assembly.outside.clone());
    if let Some(name) = names.max_by_key(String::len).filter(|name| name.len() > longest) {
        bail!(
            "`{name}` is too long for NESASM, which keeps {longest} characters of a symbol; \
             shorten a name or the prefix by {}",
            name.len() - longest
        );
    }
    let tables = assembly.data.iter().filter(|datum| datum.memory == Memory::Rom);
    let rom: usize =
        tables.fold(assembly.usage().code, |end, it| end.next_multiple_of(it.align) + it.bytes);
    ensure!(
        rom <= NESASM_BANK,
        "the export takes {rom} bytes of ROM, but a bank of NESASM holds {NESASM_BANK}; set \
         inline = false, or split the spec in two and give one a prefix"
    );
    Ok(())
}
