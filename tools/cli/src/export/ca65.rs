//! Writes `nespick.s` and `nespick.inc`.

use std::collections::HashMap;

use nespick_lower::Assembly;

use super::interface::{Function, Unit, Width};
use super::{CALLING_RULES, banner};
use crate::measure::{Cost, Costs};
use crate::output;
use crate::spec::Spec;

/// The code and data.
pub fn source(spec: &Spec, units: &[Unit], assembly: &Assembly, costs: &Costs) -> String {
    let prefix: &str = &spec.prefix;
    let mut heading: Vec<String> = banner();
    heading.extend(units.iter().map(|unit| format!("{prefix}{}: {}", unit.name, unit.title)));
    heading.extend(["".into(), format!("Takes {}.", output::describe(assembly.usage()))]);
    heading.extend(CALLING_RULES.lines().map(String::from));
    heading.push(
        "Cycles include jsr and rts. The worst case holds wherever the linker puts things.".into(),
    );
    if assembly.data.iter().any(|datum| datum.align > 1) {
        heading.push(format!(
            "The linker's configuration must give {} align = $100.",
            spec.segments.rodata
        ));
    }

    let functions: HashMap<String, &Function> = units
        .iter()
        .flat_map(|unit| {
            unit.functions.iter().map(|function| (unit.symbol(prefix, function.verb), function))
        })
        .collect();
    let body: String = assembly.to_ca65(|routine| {
        let mut lines: Vec<String> =
            functions.get(&routine.name).map_or(Vec::new(), |function| contract(function));
        let registers: String = routine.clobbers.iter().map(|name| format!("{name}, ")).collect();
        lines.push(format!("Clobbers: {registers}flags"));
        lines.push(format!("Bytes:    {}", routine.bytes));
        if let Some(Cost { mean, bound, assumes, .. }) = costs.get(&routine.name) {
            lines.push(format!("Cycles:   {bound} at worst, about {mean:.0} on average"));
            lines.extend(assumes.iter().map(|sentence| format!("          {sentence}")));
        }
        lines
    });
    format!(
        "{}\n.pushseg\n{body}\n.popseg\n{}{}",
        comment(&heading),
        sizes(prefix, units),
        c_names(prefix, units)
    )
}

fn contract(function: &Function) -> Vec<String> {
    let Function { summary, input, output, .. } = function;
    let [input, output] = [input, output].map(|value| match value {
        None => "nothing".into(),
        Some(value) if value.width == Width::Byte => format!("A = {}", value.text),
        Some(value) => format!("A (low), X (high) = {}", value.text),
    });
    vec![summary.clone(), format!("In:       {input}"), format!("Out:      {output}")]
}

fn sizes(prefix: &str, units: &[Unit]) -> String {
    let mut text = String::from("\n");
    for unit in &units[1..] {
        text += &size_definition(prefix, unit);
        text += &format!(".export {}: absolute\n", unit.symbol(prefix, "state_size"));
    }
    text
}

/// Both files define it, and a one-file game may include both.
fn size_definition(prefix: &str, unit: &Unit) -> String {
    let size: String = unit.symbol(prefix, "state_size");
    format!(".ifndef {size}\n{size} = {}\n.endif\n", unit.state_bytes)
}

fn c_names(prefix: &str, units: &[Unit]) -> String {
    let mut text = String::from("\n; The names that cc65's C compiler uses. They take no bytes.\n");
    for unit in units {
        for (symbol, suffix) in symbols(prefix, unit) {
            text += &format!(".export{suffix} _{symbol} := {symbol}\n");
        }
    }
    text
}

/// A unit's addresses, each with the ending that its `.export` or `.global` needs.
fn symbols(prefix: &str, unit: &Unit) -> Vec<(String, &'static str)> {
    let routines = unit.functions.iter().map(|function| (function.verb, ""));
    let state: (&str, &str) = ("state", if unit.zeropage { "zp" } else { "" });
    let board: Option<(&str, &str)> = (unit.board_bytes != 0).then_some(("board", ""));
    routines
        .chain([state])
        .chain(board)
        .map(|(ending, suffix)| (unit.symbol(prefix, ending), suffix))
        .collect()
}

/// The declarations for assembly that calls the routines.
pub fn include(prefix: &str, units: &[Unit]) -> String {
    let mut heading: Vec<String> = banner();
    heading.extend(CALLING_RULES.lines().map(String::from));
    heading.push("nespick.s gives each routine's inputs, result and cycles.".into());
    let mut text: String = comment(&heading);
    for (index, unit) in units.iter().enumerate() {
        text += &format!("\n; {}\n", unit.title);
        for (symbol, suffix) in symbols(prefix, unit) {
            text += &format!(".global{suffix} {symbol}\n");
        }
        if index != 0 {
            text += &size_definition(prefix, unit);
        }
    }
    text
}

fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| format!("; {line}").trim_end().to_owned() + "\n").collect()
}
