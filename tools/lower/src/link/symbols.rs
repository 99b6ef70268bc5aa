//! Decides which symbols of the IR reach the output, and what each is called there.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Program;
use super::names::{Names, is_anonymous, is_identifier, readable};
use crate::assembly::{Address, Value};
use crate::error::{Error, Result, refuse};
use crate::symbol::{Byte, Kind, Place, SymbolId, Symbols};
use crate::{Options, Target};

/// The name of each static, and the one address of each function.
pub type Named = FxHashMap<SymbolId, String>;

impl Program {
    /// The statics that are needed, each with the symbol that first uses it.
    pub(super) fn needed_statics(&self) -> Vec<(SymbolId, SymbolId)> {
        let symbols = &self.module.symbols;
        let mut pending: Vec<(SymbolId, SymbolId)> =
            (0..symbols.all.len()).filter(|&id| symbols[id].is_root()).map(|id| (id, id)).collect();
        for &index in &self.calls.order {
            pending
                .extend(self.places(index).filter_map(|place| {
                    Some((place.symbol?, self.module.functions[index].symbol))
                }));
        }
        let (mut found, mut seen): (Vec<(SymbolId, SymbolId)>, BTreeSet<SymbolId>) =
            (Vec::new(), BTreeSet::new());
        let mut next = 0;
        while let Some(&(id, user)) = pending.get(next) {
            if let (Kind::Data { contents, .. }, true) = (&symbols[id].kind, seen.insert(id)) {
                found.push((id, user));
                pending.extend(contents.iter().filter_map(|byte| Some((byte.symbol()?, user))));
            }
            next += 1;
        }
        found
    }
}

/// The symbols that other files know, which must have exactly the name asked for.
pub fn name_fixed(symbols: &Symbols, options: &Options, names: &mut Names) -> Result<Named> {
    let mut named = Named::default();
    let (outside, own): (Vec<SymbolId>, Vec<SymbolId>) =
        (0..symbols.all.len()).partition(|&id| symbols[id].notes.outside);
    for id in own.into_iter().filter(|&id| symbols[id].public && symbols[id].kind != Kind::Missing)
    {
        let name = names.claim(&symbols[id].name);
        if !is_identifier(&name) || name != format!("{}{}", options.prefix, symbols[id].name) {
            return Err(Error("ca65 does not allow that name for a symbol".into())
                .within(&symbols[id].name));
        }
        named.insert(id, name);
    }
    for id in outside {
        let name: &String = &symbols[id].name;
        // A recipe answers for the spelling of its names, which may be sums.
        let is_spelt: bool = options.target == Target::Library || is_identifier(name);
        if !is_spelt || !names.reserve(name) {
            refuse!(
                "the game cannot define `{name}`: that name is in use here, or is not one that an assembler allows"
            );
        }
        named.insert(id, name.clone());
    }
    Ok(named)
}

/// `statics` are those of [`Program::needed_statics`].
pub fn name_the_rest(
    program: &Program,
    statics: &[(SymbolId, SymbolId)],
    named: &mut Named,
    names: &mut Names,
) {
    let (module, symbols) = (&program.module, &program.module.symbols);
    for id in program.calls.order.iter().map(|&index| module.functions[index].symbol) {
        named.entry(id).or_insert_with(|| names.claim(&readable(&symbols[id].name)));
    }
    for &(id, user) in statics {
        let wanted: String = match is_anonymous(&symbols[id].name) {
            true => format!("{}_table", readable(&symbols[user].name)),
            false => readable(&symbols[id].name),
        };
        named.entry(id).or_insert_with(|| names.claim(&wanted));
    }
}

/// `address` gives the place that a byte is half of.
pub fn value(byte: Byte, mut address: impl FnMut(Place) -> Address) -> Value {
    match byte {
        Byte::Number(number) => Value::Number(number),
        Byte::Undefined => Value::Number(0),
        Byte::Low(place) => Value::Low(address(place)),
        Byte::High(place) => Value::High(address(place)),
    }
}

pub fn static_address(names: &Named, place: Place) -> Address {
    Address { symbol: place.symbol.map(|symbol| names[&symbol].clone()), offset: place.offset }
}
