//! Writes `nespick.s` and `nespick.inc`, for the assemblers that have a linker.

use nespick_lower::assembly::Role;
use nespick_lower::syntax::Form;

use super::Export;
use super::c::{C_ARRAYS, cc65_name};
use crate::unit::Unit;

/// The code and data.
pub fn source(export: &Export) -> String {
    let Export { spec, assembly, syntax, .. } = export;
    let mut heading: Vec<String> = export.heading();
    let mut text = String::new();
    if export.is_ca65() {
        if assembly.data.iter().any(|datum| datum.align > 1) {
            let segment: &str = &spec.segments.rodata;
            heading.push(format!("The linker's configuration must give {segment} align = $100."));
        }
        text += &format!(
            "\n.pushseg\n{}{}\n.popseg\n",
            imports(export),
            export.printer.object(export.describer())
        );
        text.extend(assembly.scratch().map(|(name, bytes)| {
            format!("\n.assert {name} + {bytes} <= $100, lderror, \"{name} must have {bytes} bytes of zero page\"\n")
        }));
    } else {
        let bytes: usize = assembly.usage().zeropage;
        heading.push(format!(
            "Link with -mreserve-zp={bytes}, or the compiler may use up the zero page."
        ));
        text += &format!(
            "\n.pushsection .text\n{}\n.popsection\n",
            export.printer.object(export.describer())
        );
    }
    text.push('\n');
    for unit in &export.units {
        text += &size_definition(export, unit);
        text += &export.exported(&export.symbol(unit, "state_size"), ": absolute");
        text += &export.field_lines(unit);
        for (symbol, ..) in export.public_fields(unit) {
            text += &export.exported(&symbol, if unit.zeropage { ": zeropage" } else { "" });
        }
    }
    text += &constants(export);
    for (symbol, _) in export.units.iter().flat_map(|unit| export.constants(unit)) {
        text += &export.exported(&symbol, ": zeropage");
    }
    syntax.comments(&heading)
        + &text
        + &export.headed("The names that nespick.h uses. They take no bytes.", &c_names(export))
}

/// The declarations for assembly that calls the routines.
pub fn include(export: &Export) -> String {
    let mut heading: Vec<String> =
        [export.banner(), export.calling_rules(), export.needs()].concat();
    heading.push("nespick.s gives each routine's inputs, result and cycles.".into());
    let mut text: String = export.syntax.comments(&heading);
    for unit in &export.units {
        text += &format!("\n{}", export.syntax.comment(&unit.title));
        let routines = unit.routines.iter().map(|it| (export.symbol(unit, it.verb.name()), false));
        for (symbol, is_short) in routines.chain(variables(export, unit)) {
            let word: &str = match is_short {
                false => "global",
                true if export.is_ca65() => "globalzp",
                true => "zeropage",
            };
            text += &format!(".{word} {symbol}\n");
        }
        text += &size_definition(export, unit);
    }
    text + &constants(export)
}

impl Export<'_> {
    pub(super) fn is_ca65(&self) -> bool {
        self.syntax.form == Form::Segments
    }

    /// The line that lets other files use `symbol`. `size` is for ca65.
    fn exported(&self, symbol: &str, size: &str) -> String {
        if self.is_ca65() {
            format!(".export {symbol}{size}\n")
        } else {
            format!(".global {symbol}\n")
        }
    }
}

fn c_names(export: &Export) -> String {
    let mut text = String::new();
    for unit in &export.units {
        for (symbol, is_short) in variables(export, unit).into_iter().filter(|_| export.is_ca65()) {
            text += &format!(".export{} _{symbol} := {symbol}\n", if is_short { "zp" } else { "" });
        }
        for routine in &unit.routines {
            let symbol: String = export.symbol(unit, routine.verb.name());
            if export.is_ca65() {
                text += &format!(".export {} := {symbol}\n", cc65_name(export, unit, routine));
            }
            if unit.instances_for(routine.verb).is_some() {
                text += &format!(
                    "{symbol}_ = {symbol}\n{}",
                    export.exported(&format!("{symbol}_"), "")
                );
            }
        }
    }
    text
}

/// ld65 cannot look for a symbol under two names, so the game has to say which its arrays have.
fn imports(export: &Export) -> String {
    let outside = &export.assembly.outside;
    if outside.is_empty() {
        return String::new();
    }
    let mut advice = String::from(
        "The game exports what it defines. For an array in the zero page, write `.export NAME: \
         absolute`, or ld65 will give a harmless warning.",
    );
    if outside.iter().any(|it| it.name.contains("::")) {
        advice += " A name in a scope cannot be exported, so include this file after that scope.";
    }
    let arrays =
        outside.iter().filter(|it| it.role == Role::Memory).filter_map(|it| it.symbols().next());
    let mut plain =
        Vec::from_iter(arrays.filter(|name| !name.starts_with('_') && !name.contains([':', '.'])));
    plain.sort_unstable();
    plain.dedup();
    let Some(first) = plain.first() else { return format!("\n{}", export.syntax.comment(&advice)) };
    advice += &format!(
        "\ncc65 puts _ before a name from C. For such an array write array = \"_{first}\" in the spec, \
         or, if all are in C, assemble this file with -D {C_ARRAYS}."
    );
    let lines: String =
        plain.iter().map(|name| format!(".import _{name}\n{name} := _{name}\n")).collect();
    export.headed(&advice, &format!(".ifdef {C_ARRAYS}\n{lines}.endif\n"))
}

/// Both files define it, and a one-file game may include both.
fn size_definition(export: &Export, unit: &Unit) -> String {
    format!(".ifndef {}\n{}.endif\n", export.symbol(unit, "state_size"), export.size_line(unit))
}

/// One guard covers them all, so that a game's own symbol of the same name is still an error.
fn constants(export: &Export) -> String {
    let (lines, guard) = (export.constant_lines(), format!("NESPICK_{}ITEMS", export.spec.prefix));
    if lines.is_empty() { lines } else { format!("\n.ifndef {guard}\n{guard} = 1{lines}.endif\n") }
}

/// A unit's variables, and whether each is in the zero page.
fn variables(export: &Export, unit: &Unit) -> Vec<(String, bool)> {
    let fields = export.public_fields(unit).into_iter().map(|(symbol, ..)| symbol);
    let state = [export.symbol(unit, "state")].into_iter().chain(fields);
    let board = (unit.board_bytes() != 0).then(|| (export.symbol(unit, "board"), false));
    state.map(|symbol| (symbol, unit.zeropage)).chain(board).collect()
}
