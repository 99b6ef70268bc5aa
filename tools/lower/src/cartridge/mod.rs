//! What only a whole game needs: assembly files, special sections, and thrift with RAM. It runs on
//! the IR as it was read, which still says when each local is in use.

mod accesses;
mod copies;
mod lifetimes;
mod outside;
mod pointers;
mod sections;
mod targets;
mod uncalled;

use std::collections::BTreeSet;

use accesses::Accesses;
use pointers::Pointers;
use rustc_hash::FxHashMap;

use crate::Cartridge;
use crate::assembly::{Crossing, FixedStore};
use crate::error::Result;
use crate::llvm::Module;
use crate::symbol::SymbolId;

/// What later stages need to know. All of it is empty for a library.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    /// The functions that can start while others are half-way: `nmi`, `irq`, and those that
    /// assembly calls.
    pub handlers: Vec<SymbolId>,
    /// All that a call through a pointer can reach, where that is known. The key is the caller and
    /// the call's result.
    pub callees: FxHashMap<(SymbolId, usize), Vec<SymbolId>>,
    /// Functions that may be handed the address of one of their own locals.
    pub given_own_locals: BTreeSet<SymbolId>,
    pub fixed_stores: Vec<FixedStore>,
    pub crossings: Vec<Crossing>,
}

pub fn prepare(module: &mut Module, cartridge: &Cartridge) -> Result<Facts> {
    outside::bind(module, cartridge);
    let pointers = Pointers::new(module, cartridge);
    let crossings: Vec<Crossing> = outside::crossings(module, cartridge, &pointers)?;
    let in_rust = crossings.iter().filter(|crossing| crossing.is_rust);
    let handlers: Vec<SymbolId> = in_rust.filter_map(|it| module.symbols.find(&it.name)).collect();
    let mut facts = Facts {
        crossings,
        callees: pointers.known_callees(module),
        given_own_locals: pointers.given_own_locals(module),
        ..Facts::default()
    };
    uncalled::empty(module, &handlers);
    sections::check(module)?;
    facts.fixed_stores = accesses::fixed_stores(module, &pointers);
    let accesses = Accesses::new(module, &pointers, &handlers);
    for index in 0..module.functions.len() {
        let hosts = copies::build_in_place(module, index, &accesses);
        lifetimes::find_sharing(module, index, &hosts, &pointers);
    }
    Ok(Facts { handlers, ..facts })
}
