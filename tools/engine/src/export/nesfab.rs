//! Writes `nespick.fab`. NESFab links no objects, so each routine becomes an `asm fn`.

use anyhow::{Result, ensure};
use nespick_lower::assembly::{Address, Line, Mnemonic, Mode, Operand, Outside, Role};
use nespick_lower::{self as lower, Memory, Preserve};

use super::Export;
use super::comments::{INTERRUPTS, instances};
use crate::unit::{Routine, Unit, Width};

const FIGURES: &str = "Cycles leave out those that pass arguments and results. Each function \
    holds its own copy of what it calls.";

/// Two stores and an `rts`.
const MOST_STORING_BYTES: usize = 7;

pub fn source(export: &Export) -> Result<String> {
    check(export)?;
    let notes =
        vec![String::new(), format!("Name this file as an input. {FIGURES}"), INTERRUPTS.into()];
    let mut text: String = export
        .syntax
        .comments(&[export.banner(), export.contents(), notes, export.needs()].concat());
    text += &export.constant_lines();
    text.push('\n');
    text.extend(export.units.iter().map(|unit| export.size_line(unit)));
    for datum in export.assembly.data.iter().filter(|datum| datum.bytes != 0) {
        let (name, bytes) = (&datum.name, datum.bytes);
        text += &format!("\n{}", export.printer.description(datum));
        text += &match datum.memory {
            Memory::Rom => {
                let align: &str = if datum.align > 1 { "    : +align\n" } else { "" };
                format!("omni data\n    [] {name}\n{align}{}", export.printer.rows(datum))
            }
            Memory::ZeroPage => {
                format!("vars\n    U[{bytes}] {name}\n    : +zero_page\n    : +unused\n")
            }
            _ => format!("vars\n    U[{bytes}] {name}\n    : -zero_page\n    : +unused\n"),
        };
    }
    for (name, takes) in game_routines(export) {
        let (parameter, argument) = if takes { ("U in_index", "in_index") } else { ("", "") };
        let bridge: String = bridge(export, name);
        text +=
            &format!("\nfn {bridge}({parameter}) U\n: -inline\n    return U({name}({argument}))\n");
    }
    for unit in &export.units {
        text.extend(unit.routines.iter().map(|routine| function(export, unit, routine)));
    }
    Ok(text)
}

fn check(export: &Export) -> Result<()> {
    for name in export.units.iter().map(|unit| export.symbol(unit, "next")) {
        ensure!(
            !name.contains(char::is_uppercase),
            "NESFab allows no capitals in `{name}`; write the name and the prefix in small letters"
        );
    }
    ensure!(
        export.spec.game_generator.as_ref().is_none_or(|game| game.keeps == Preserve::default()),
        "a call in NESFab may change any register; remove `changes` from the generator"
    );
    Ok(())
}

/// Each with whether it takes an index.
fn game_routines<'a>(export: &'a Export) -> impl Iterator<Item = (&'a str, bool)> {
    let generator = export.spec.game_generator.as_ref().map(|game| &game.call);
    let routines = export.assembly.outside.iter().filter(|it| it.role == Role::Routine);
    routines.map(move |Outside { name, .. }| (&**name, Some(name) != generator))
}

/// A function of ours that calls the game's, which may be inlined or give a `Bool`.
fn bridge(export: &Export, name: &str) -> String {
    format!("{}nespick_{}", export.spec.prefix, name.replace(['.', ':'], "_"))
}

fn function(export: &Export, unit: &Unit, routine: &Routine) -> String {
    let symbol: String = export.symbol(unit, routine.verb.name());
    let (mut parameters, mut loads): (Vec<String>, String) = Default::default();
    if let Some(input) = &routine.input {
        let name = format!("in_{}", input.name);
        parameters.push(format!("{} {name}", type_name(input.width, false)));
        loads.extend(
            halves(input.width, &name)
                .map(|(register, it)| format!("        ld{register} &{it}\n")),
        );
    }
    let mut comment = vec![routine.summary.clone()];
    comment.extend(routine.output.iter().map(|output| format!("Returns {}.", output.meaning)));
    if let Some(numbers) = instances(unit.instances_for(routine.verb)) {
        parameters.push("U in_instance".into());
        loads += "        ldx &in_instance\n";
        comment.push(format!("The instance is {numbers}."));
    }
    comment.extend(export.cycles(&symbol));
    let result = routine.output.as_ref().map(|it| format!(" {}", type_name(it.width, it.signed)));
    format!(
        "\n{}asm fn {symbol}({}){}\n: employs\n    default\n{loads}{}",
        export.syntax.comments(&comment),
        parameters.join(", "),
        result.unwrap_or_default(),
        body(export, &symbol, routine.output.as_ref().map(|it| it.width))
    )
}

fn type_name(width: Width, is_signed: bool) -> String {
    (if is_signed { "S" } else { "U" }).repeat(if width == Width::Word { 2 } else { 1 })
}

/// Each register of a value, and the part of the variable `name` that goes with it.
fn halves(width: Width, name: &str) -> impl Iterator<Item = (char, String)> {
    match width {
        Width::Byte => vec![('a', name.into())].into_iter(),
        Width::Word => vec![('a', format!("{name}.a")), ('x', format!("{name}.b"))].into_iter(),
    }
}

/// The routine, and then all that it calls.
fn body(export: &Export, symbol: &str, result: Option<Width>) -> String {
    let (mut text, mut names) = (String::new(), vec![symbol.to_owned()]);
    // Storing the result at each way out could put a branch of a long routine out of reach.
    let called = export.assembly.routine(symbol).filter(|it| {
        let leaves = |line: &&Line| {
            line.instruction()
                .is_some_and(|it| matches!(it.mnemonic, Mnemonic::Rts | Mnemonic::Jmp))
        };
        let bytes: usize = it.bytes + MOST_STORING_BYTES * it.code.iter().filter(leaves).count();
        result.is_some() && bytes > i8::MAX as usize
    });
    if let Some(routine) = called {
        let code: Vec<Line> = adapted(&at(Mnemonic::Jmp, symbol), result, &mut names);
        let wrapper = lower::Routine { code, aliases: Vec::new(), ..routine.clone() };
        text.extend(export.printer.routine(&wrapper).split_inclusive('\n').skip(1));
    }
    for index in 0.. {
        let is_entry: bool = index == 0 && called.is_none();
        let Some(name) = names.get(index).cloned() else { break };
        let Some(routine) = export.assembly.routine(&name) else {
            let bridge: String = bridge(export, &name);
            let takes: bool = game_routines(export).any(|(other, takes)| other == name && takes);
            let argument: String =
                if takes { format!("        sta &{bridge}.in_index\n") } else { String::new() };
            text += &format!("    label {}\n{argument}        fn {bridge}\n", label(&name));
            text += &format!("        lda &{bridge}.return\n        rts\n");
            continue;
        };
        let mut code: Vec<Line> = Vec::new();
        let idle = [Line::new(Mnemonic::Rts, Operand::Implied)];
        for line in if routine.code.is_empty() { &idle[..] } else { &routine.code } {
            code.extend(adapted(line, result.filter(|_| is_entry), &mut names));
        }
        let printed: String =
            export.printer.routine(&lower::Routine { name: label(&name), code, ..routine.clone() });
        // The function itself starts at `default`.
        text.extend(printed.split_inclusive('\n').skip(usize::from(is_entry)));
    }
    text
}

fn label(routine: &str) -> String {
    format!("np_{}", routine.replace(['.', ':'], "_"))
}

fn at(mnemonic: Mnemonic, name: &str) -> Line {
    Line::new(mnemonic, Operand::Memory(Mode::Absolute, Address::new(name, 0)))
}

/// `line`, with a callee's label for its name, and with the `result` stored before it returns.
fn adapted(line: &Line, result: Option<Width>, callees: &mut Vec<String>) -> Vec<Line> {
    let stores = result.into_iter().flat_map(|width| halves(width, "return"));
    let stores = stores.map(|(register, part)| {
        at(if register == 'a' { Mnemonic::Sta } else { Mnemonic::Stx }, &part)
    });
    let ending = stores.chain([Line::new(Mnemonic::Rts, Operand::Implied)]);
    match line.instruction().map(|it| (it.mnemonic, &it.operand)) {
        Some((Mnemonic::Rts, _)) => ending.collect(),
        Some((
            op @ (Mnemonic::Jsr | Mnemonic::Jmp),
            Operand::Memory(_, Address { symbol: Some(callee), .. }),
        )) => {
            callees.extend((!callees.contains(callee)).then(|| callee.clone()));
            match (op, result) {
                (Mnemonic::Jmp, Some(_)) => {
                    [at(Mnemonic::Jsr, &label(callee))].into_iter().chain(ending).collect()
                }
                _ => vec![at(op, &label(callee))],
            }
        }
        _ => vec![line.clone()],
    }
}
