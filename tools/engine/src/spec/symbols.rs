//! The symbols that a spec gives and names, none of which may mean two things.

use std::collections::BTreeMap;

use super::Spec;
use super::names::LONGEST_SYMBOL;
use super::table::{Checked, Entry, Table, excerpt, nearest};
use crate::unit::{Array, Unit, Verb};

const GAME_ARRAY: &str = "an array of the game";

/// What each symbol so far stands for.
pub struct Symbols {
    prefix: String,
    meanings: BTreeMap<String, String>,
}

impl Symbols {
    pub fn new(spec: &Spec) -> Self {
        let meanings = spec.units().into_iter().flat_map(|unit| symbols_of(&unit, &spec.prefix));
        Self { prefix: spec.prefix.clone(), meanings: meanings.collect() }
    }

    pub fn add(&mut self, unit: &Unit, table: &Table) -> Checked<()> {
        for (symbol, meaning) in symbols_of(unit, &self.prefix) {
            if symbol.len() > LONGEST_SYMBOL {
                return Err(table.fault(format!(
                    "`{symbol}` is too long for cc65; shorten a name until it has at most \
                     {LONGEST_SYMBOL} characters"
                )));
            }
            match self.meanings.insert(symbol.clone(), meaning.clone()) {
                // Several selectors may work on one array.
                Some(earlier) if earlier != GAME_ARRAY || meaning != GAME_ARRAY => {
                    let clash = format!("`{symbol}` would be both {earlier} and {meaning}");
                    return Err(table.fault(format!("{clash}; rename one")));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Spec {
    /// All that the game may name. A table or a temporary of the export's own takes another name.
    pub(crate) fn symbols(&self) -> Vec<String> {
        let all = self.units().into_iter().flat_map(|unit| symbols_of(&unit, &self.prefix));
        all.map(|(symbol, _)| symbol).collect()
    }
}

/// Each with what it stands for.
fn symbols_of(unit: &Unit, prefix: &str) -> Vec<(String, String)> {
    let own = |ending: &str, what: &str| {
        (unit.symbol(prefix, ending), format!("{what} of `{}`", unit.name))
    };
    let mut symbols = vec![own("state", "the state"), own("state_size", "the size of the state")];
    symbols.extend(unit.routines.iter().map(|routine| own(routine.verb.name(), "a routine")));
    symbols
        .extend(unit.routines.iter().map(|it| own(&format!("{}_", it.verb.name()), "a routine")));
    symbols.extend(unit.constants.iter().map(|(name, _)| own(name, "an item")));
    symbols.extend(unit.array.as_ref().map(|array| match array {
        Array::Board { .. } => own("board", "the board"),
        Array::Outside { symbol, .. } => (symbol.clone(), GAME_ARRAY.into()),
    }));
    symbols
}

/// The routines that `omit` lists. One spec can serve two prefixes, so the prefix is optional.
pub fn omitted(entry: &Entry, spec: &Spec) -> Checked<Vec<String>> {
    let symbols = |unit: &Unit| {
        Vec::from_iter(unit.routines.iter().map(|routine| unit.symbol("", routine.verb.name())))
    };
    let all: Vec<String> = spec.units().iter().flat_map(symbols).collect();
    let all: Vec<&str> = all.iter().map(String::as_str).collect();
    let mut omitted: Vec<String> = Vec::new();
    for element in entry.list(0..=4096, "a list of routines, such as [\"rng_stir\"]")? {
        let written: &str = element.text()?;
        let bare: &str = written.strip_prefix(&spec.prefix).unwrap_or(written);
        let Some(name) = [written, bare].into_iter().find(|name| all.contains(name)) else {
            let advice: String = match nearest(bare, &all) {
                Some(name) => format!("did you mean `{name}`?"),
                None => "name one in full, such as \"rng_stir\"".into(),
            };
            let name: String = excerpt(written);
            return Err(element.fault(format!("this spec has no routine \"{name}\"; {advice}")));
        };
        let mut limited = spec.selectors.iter().filter(|selector| selector.max_cycles.is_some());
        if limited.any(|selector| selector.unit.symbol("", Verb::Next.name()) == name) {
            return Err(element.fault(format!(
                "`{name}` has a max_cycles, so it cannot be left out; remove one"
            )));
        }
        omitted.push(name.into());
    }
    Ok(omitted)
}
