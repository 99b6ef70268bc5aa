//! The files of an export, for a game in assembly or C.

mod c;
mod ca65;
mod calling;
mod comments;
mod flat;
mod guards;

use anyhow::Result;
pub use calling::{Language, calling_lines};
pub use nespick_lower::Syntax;
use nespick_lower::{Assembly, Usage};

use crate::measure::Costs;
use crate::spec::Spec;
use crate::unit::{Array, Unit};

/// One file to write.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    /// Its name, with no folder.
    pub name: &'static str,
    /// Its contents.
    pub text: String,
}

/// The three files for `syntax`, or the reason why that assembler could not take them.
/// `assembly` and `costs` are those of `spec`.
pub fn files(spec: &Spec, assembly: &Assembly, costs: &Costs, syntax: Syntax) -> Result<Vec<File>> {
    let export = Export { spec, units: exported_units(spec), assembly, costs };
    Ok(match syntax {
        Syntax::Ca65 => vec![
            File { name: "nespick.s", text: ca65::source(&export) },
            File { name: "nespick.inc", text: ca65::include(&export) },
            File { name: "nespick.h", text: c::header(&export) },
        ],
        Syntax::Asm6 | Syntax::Nesasm => flat::files(&export, syntax)?,
    })
}

/// Whether `text` is one of the files of an export with this `prefix`, from any release.
pub fn is_earlier_output(text: &str, prefix: &str) -> bool {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    // The file of variables outside the zero page may name no generator.
    let mut prefixes = words.filter_map(|word| word.strip_suffix("rng_state")).peekable();
    text.lines().next().is_some_and(|line| line.contains(comments::MARK))
        && (prefixes.peek().is_none() || prefixes.any(|found| found == prefix))
}

/// The memory that a program takes, in words.
pub fn describe(usage: Usage) -> String {
    let Usage { code, rodata, ram, zeropage } = usage;
    let rom: usize = code + rodata;
    format!(
        "{rom} bytes of ROM ({code} code, {rodata} data), {ram} of RAM, {zeropage} of zero page"
    )
}

/// What every file is written from.
struct Export<'a> {
    spec: &'a Spec,
    units: Vec<Unit>,
    assembly: &'a Assembly,
    costs: &'a Costs,
}

/// The generator and then each selector, without the routines that `omit` names.
fn exported_units(spec: &Spec) -> Vec<Unit> {
    let without_omitted = |unit: Unit| {
        let routines = unit.routines.iter().filter(|routine| spec.exports(&unit, routine.verb));
        Unit { routines: routines.cloned().collect(), ..unit }
    };
    spec.units().into_iter().map(without_omitted).collect()
}

impl Export<'_> {
    fn symbol(&self, unit: &Unit, ending: &str) -> String {
        unit.symbol(&self.spec.prefix, ending)
    }

    /// Each named item's symbol and value.
    fn constants(&self, unit: &Unit) -> Vec<(String, u8)> {
        unit.constants.iter().map(|(name, value)| (self.symbol(unit, name), *value)).collect()
    }

    /// The named items of every selector, as lines that all three assemblers read alike.
    fn constant_lines(&self) -> String {
        let constants = self.units.iter().flat_map(|unit| self.constants(unit));
        constants.map(|(symbol, value)| format!("{symbol} = {value}\n")).collect()
    }
}

/// The name of the game's own array, if the unit works on one.
fn game_array(unit: &Unit) -> Option<&str> {
    if let Some(Array::Outside { symbol, .. }) = &unit.array { Some(symbol) } else { None }
}
