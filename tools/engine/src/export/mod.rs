//! The files of an export, for a game in assembly, C or NESFab.

mod c;
mod calling;
mod comments;
mod guards;
mod included;
mod linked;
mod nesfab;

use anyhow::Result;
pub use calling::{calling_lines, calling_lines_in_c};
use nespick_lower::syntax::Form;
pub use nespick_lower::syntax::{self, SYNTAXES, Syntax};
use nespick_lower::{Assembly, Printer, Usage};

use crate::measure::Costs;
use crate::spec::{Spec, constant};
use crate::unit::Unit;

/// One file to write.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    /// Its name, with no folder.
    pub name: &'static str,
    /// Its contents.
    pub text: String,
}

/// The files for `syntax`, or the reason why that assembler could not take them. `assembly` and
/// `costs` are those of `spec`.
pub fn files(
    spec: &Spec,
    assembly: &Assembly,
    costs: &Costs,
    syntax: &Syntax,
) -> Result<Vec<File>> {
    let printer = Printer::new(assembly, syntax);
    let export = Export { spec, units: exported_units(spec), assembly, costs, syntax, printer };
    match &syntax.form {
        Form::Segments | Form::Sections => Ok(vec![
            File { name: "nespick.s", text: linked::source(&export) },
            File { name: "nespick.inc", text: linked::include(&export) },
            File { name: "nespick.h", text: c::header(&export) },
        ]),
        Form::Included(inclusion) => included::files(&export, inclusion),
        Form::Functions => Ok(vec![File { name: "nespick.fab", text: nesfab::source(&export)? }]),
    }
}

/// Whether `text` is one of the files of an export with this `prefix`, from any release.
pub fn is_earlier_output(text: &str, prefix: &str) -> bool {
    let Some(first) = text.lines().next().filter(|line| line.contains(comments::MARK)) else {
        return false;
    };
    let stated =
        first.split_once(comments::WITH_PREFIX).and_then(|(_, rest)| rest.split('"').next());
    // A file that states none may be of a release that never did. Its generator then shows it.
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    stated
        .or(words.filter_map(|word| word.strip_suffix("rng_state")).min_by_key(|it| it.len()))
        .unwrap_or(prefix)
        == prefix
}

/// The memory that a program takes, in words.
pub fn describe(Usage { code, rodata, ram, zeropage }: Usage) -> String {
    let rom: usize = code + rodata;
    format!(
        "{rom} bytes of ROM ({code} code, {rodata} data), {ram} of RAM, {zeropage} of zero page"
    )
}

/// The same for an export, with what it borrows from the game.
pub(crate) fn describe_all(assembly: &Assembly) -> String {
    let scratch = assembly
        .scratch()
        .map(|(symbol, bytes)| format!(", and {bytes} of scratch from {symbol} on"));
    describe(assembly.usage()) + &scratch.unwrap_or_default()
}

/// What every file is written from.
struct Export<'a> {
    spec: &'a Spec,
    units: Vec<Unit>,
    assembly: &'a Assembly,
    costs: &'a Costs,
    syntax: &'a Syntax,
    printer: Printer<'a>,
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
        let named = |(name, value): &(String, u8)| {
            let symbol: String = self.symbol(unit, &constant(name));
            // NESFab has no names in mixed case but those of types.
            (
                if self.syntax.form == Form::Functions { symbol.to_lowercase() } else { symbol },
                *value,
            )
        };
        unit.constants.iter().map(named).collect()
    }

    /// The named items of every selector, under a heading.
    fn constant_lines(&self) -> String {
        let constants = self.units.iter().flat_map(|unit| self.constants(unit));
        let lines: String =
            constants.map(|(name, value)| self.syntax.definition(&name, value)).collect();
        self.headed("The items that have names.", &lines)
    }

    /// The symbol, offset and size of each part of the state that the game may read.
    fn public_fields(&self, unit: &Unit) -> Vec<(String, usize, usize)> {
        let public = unit.layout().filter(|(_, field)| field.is_public);
        public.map(|(offset, field)| (self.symbol(unit, field.name), offset, field.bytes)).collect()
    }

    /// The lines that define those symbols.
    fn field_lines(&self, unit: &Unit) -> String {
        let state: String = self.symbol(unit, "state");
        let line = |(name, offset, _): (String, _, _)| {
            self.syntax.definition(&name, format!("{state}+{offset}"))
        };
        self.public_fields(unit).into_iter().map(line).collect()
    }

    fn size_line(&self, unit: &Unit) -> String {
        self.syntax.definition(&self.symbol(unit, "state_size"), unit.all_state_bytes())
    }

    /// `lines` after a comment, or nothing if there are none.
    fn headed(&self, comment: &str, lines: &str) -> String {
        if lines.is_empty() {
            String::new()
        } else {
            format!("\n{}{lines}", self.syntax.comment(comment))
        }
    }
}
