//! Writes `nespick.s` and `nespick.inc`.

use super::c::{C_ARRAYS, linked_names};
use super::comments::{banner, comment};
use super::{Export, Syntax, game_array};
use crate::unit::Unit;

const ARRAYS: &str = "
; The game defines and exports these arrays, in any memory. For one in the zero page, write
; `.export NAME: absolute`, or ld65 will give a harmless warning.
";

/// The code and data.
pub fn source(export: &Export) -> String {
    let Export { spec, assembly, .. } = export;
    let mut heading: Vec<String> = export.heading();
    if assembly.data.iter().any(|datum| datum.align > 1) {
        let segment: &str = &spec.segments.rodata;
        heading.push(format!("The linker's configuration must give {segment} align = $100."));
    }
    let mut text: String = comment(&heading) + "\n.pushseg\n" + &arrays(&assembly.outside);
    text += &assembly.to_ca65(export.describer());
    text += "\n.popseg\n\n";
    for unit in &export.units {
        text += &size_definition(export, unit);
        text += &format!(".export {}: absolute\n", export.symbol(unit, "state_size"));
    }
    text += &constants(export);
    for (symbol, _) in export.units.iter().flat_map(|unit| export.constants(unit)) {
        text += &format!(".exportzp {symbol}\n");
    }
    text += "\n; The names that nespick.h uses. They take no bytes.\n";
    for unit in &export.units {
        for (symbol, suffix) in variables(export, unit) {
            text += &format!(".export{suffix} _{symbol} := {symbol}\n");
        }
        for routine in &unit.routines {
            let symbol: String = export.symbol(unit, routine.verb.name());
            text.extend(
                linked_names(unit, routine, &symbol)
                    .map(|it| format!(".export {it} := {symbol}\n")),
            );
        }
    }
    text
}

/// The declarations for assembly that calls the routines.
pub fn include(export: &Export) -> String {
    let mut heading: Vec<String> = [banner(), export.calling_rules()].concat();
    heading.push("nespick.s gives each routine's inputs, result and cycles.".into());
    let mut text: String = comment(&heading);
    for unit in &export.units {
        text += &format!("\n{}", Syntax::comment(&unit.title));
        if let Some(array) = game_array(unit) {
            text += &Syntax::comment(&format!("The game defines and exports {array}."));
        }
        let routines = unit.routines.iter().map(|it| (export.symbol(unit, it.verb.name()), ""));
        for (symbol, suffix) in routines.chain(variables(export, unit)) {
            text += &format!(".global{suffix} {symbol}\n");
        }
        text += &size_definition(export, unit);
    }
    text + &constants(export)
}

/// ld65 cannot look for a symbol under two names, so the game has to say which its arrays have.
fn arrays(names: &[String]) -> String {
    if names.is_empty() {
        return String::new();
    }
    let mut text = String::from(ARRAYS);
    let plain: Vec<&String> = names.iter().filter(|name| !name.starts_with('_')).collect();
    if let Some(first) = plain.first() {
        text += &Syntax::comment(&format!(
            "cc65 puts _ before a name from C. For such an array write array = \"_{first}\" in the \
             spec, or, if all are in C, assemble this file with -D {C_ARRAYS}."
        ));
        text += &format!(".ifdef {C_ARRAYS}\n");
        text.extend(plain.iter().map(|name| format!(".import _{name}\n{name} := _{name}\n")));
        text += ".endif\n";
    }
    text
}

/// Both files define it, and a one-file game may include both.
fn size_definition(export: &Export, unit: &Unit) -> String {
    let size: String = export.symbol(unit, "state_size");
    format!(".ifndef {size}\n{size} = {}\n.endif\n", unit.all_state_bytes())
}

/// One guard covers them all, so that a game's own symbol of the same name is still an error.
fn constants(export: &Export) -> String {
    let (lines, prefix) = (export.constant_lines(), &export.spec.prefix);
    if lines.is_empty() {
        return lines;
    }
    let guard = format!("NESPICK_{prefix}ITEMS");
    format!("\n; The items that have names.\n.ifndef {guard}\n{guard} = 1\n{lines}.endif\n")
}

/// A unit's variables, each with the ending that its `.export` or `.global` needs.
fn variables(export: &Export, unit: &Unit) -> Vec<(String, &'static str)> {
    let state: (&str, &str) = ("state", if unit.zeropage { "zp" } else { "" });
    let board: Option<(&str, &str)> = (unit.board_bytes() != 0).then_some(("board", ""));
    let endings = [state].into_iter().chain(board);
    endings.map(|(ending, suffix)| (export.symbol(unit, ending), suffix)).collect()
}
