//! The symbols that a spec gives and names, none of which may mean two things.

use std::collections::BTreeMap;

use nespick_lower::assembly::Outside;

use super::names::{LONGEST_SYMBOL, constant};
use super::table::{Checked, Entry, Table, excerpt, nearest};
use super::{Selector, Spec};
use crate::unit::{Array, Unit, Verb};

/// Several selectors may name one thing of the game's.
const THE_GAMES: &str = " of the game";

/// What each symbol so far stands for.
pub struct Symbols {
    prefix: String,
    meanings: BTreeMap<String, String>,
}

impl Symbols {
    /// Those of a spec that has no selectors yet.
    pub fn new(spec: &Spec, root: &Table) -> Checked<Self> {
        let mut symbols = Self { prefix: spec.prefix.clone(), meanings: BTreeMap::new() };
        spec.units().iter().try_for_each(|unit| symbols.add(unit, root))?;
        symbols.take(named_by_settings(spec), root).map(|()| symbols)
    }

    pub fn add(&mut self, unit: &Unit, table: &Table) -> Checked<()> {
        self.take(symbols_of(unit, &self.prefix), table)
    }

    fn take(&mut self, symbols: Vec<(String, String)>, table: &Table) -> Checked<()> {
        for (symbol, meaning) in symbols {
            if symbol.len() > LONGEST_SYMBOL {
                return Err(table.fault(format!(
                    "`{symbol}` is too long for cc65; shorten a name until it has at most \
                     {LONGEST_SYMBOL} characters"
                )));
            }
            match self.meanings.insert(symbol.clone(), meaning.clone()) {
                Some(earlier) if earlier != meaning || !meaning.ends_with(THE_GAMES) => {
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
        all.chain(named_by_settings(self)).map(|(symbol, _)| symbol).collect()
    }
}

/// The symbols in a sum, each with what it stands for.
fn of_game(sum: &str, what: &str) -> Vec<(String, String)> {
    let outside = Outside { name: sum.into(), role: Default::default() };
    outside.symbols().map(|name| (name.into(), format!("{what}{THE_GAMES}"))).collect()
}

fn named_by_settings(spec: &Spec) -> Vec<(String, String)> {
    let generator = spec.game_generator.iter().flat_map(|it| of_game(&it.call, "the generator"));
    generator.chain(spec.scratch.iter().flat_map(|it| of_game(it, "data"))).collect()
}

/// Each with what it stands for. Those that [`give_way`] are left out.
fn symbols_of(unit: &Unit, prefix: &str) -> Vec<(String, String)> {
    let own = |ending: &str, what: &str| {
        (unit.symbol(prefix, ending), format!("{what} of `{}`", unit.name))
    };
    let mut symbols = vec![own("state", "the state"), own("state_size", "the size of the state")];
    for verb in unit.routines.iter().map(|it| it.verb).filter(|&verb| verb != Verb::Left) {
        symbols.extend([
            own(verb.name(), "a routine"),
            own(&format!("{}_", verb.name()), "a routine"),
        ]);
    }
    let item = |(name, _): &(String, u8)| own(&constant(name), &format!("the item \"{name}\""));
    symbols.extend(unit.constants.iter().map(item));
    symbols.extend(unit.game_constants.iter().flat_map(|(name, _)| of_game(name, "data")));
    match &unit.array {
        Some(Array::Board { .. }) => symbols.push(own("board", "the board")),
        Some(Array::Outside { symbol, .. }) => symbols.extend(of_game(symbol, "data")),
        Some(Array::Answers { routine, .. }) => symbols.extend(of_game(routine, "a test")),
        None => {}
    }
    symbols
}

/// Leaves out a `NAME_left` or a `NAME_queue` where the spec has another use for that name, as one
/// with the items `left` and `right` does.
pub fn give_way(spec: &mut Spec) {
    let taken: Vec<String> = spec.symbols();
    for Selector { unit, .. } in &mut spec.selectors {
        let stem: String = unit.symbol("", "");
        let is_free = |ending: &str| !taken.contains(&format!("{}{stem}{ending}", spec.prefix));
        unit.routines.retain(|it| it.verb != Verb::Left || (is_free("left") && is_free("left_")));
        for field in &mut unit.fields {
            field.is_public &=
                is_free(field.name) && !spec.omit.contains(&(stem.clone() + field.name));
        }
    }
}

/// The routines that `omit` lists. One spec can serve two prefixes, so the prefix is optional.
pub fn omitted(entry: &Entry, spec: &Spec) -> Checked<Vec<String>> {
    let symbols = |unit: &Unit| {
        let fields = unit.fields.iter().filter(|field| field.is_public).map(|field| field.name);
        let endings = unit.routines.iter().map(|routine| routine.verb.name()).chain(fields);
        Vec::from_iter(endings.map(|ending| unit.symbol("", ending)))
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
