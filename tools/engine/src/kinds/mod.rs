//! The kinds of selector, one to a file.
//!
//! A file declares its keys, which fails to compile if one is not read, and implements [`Kind`],
//! which fails if a part is missing. Nothing outside this folder names a kind.
#![deny(dead_code, unused_variables)]

mod advice;
mod arrays;
mod character;
mod compose;
mod kind;
mod lists;
mod results;
mod shares;
mod weighted_array;

use std::sync::Arc;

pub use character::{Character, Outcome, Promises, Seen, Trap, Warning, counted, grouped};

use kind::Made;
pub use kind::{Hints, Kind, Machine};

use crate::spec::{Checked, Key, Table};

/// What all selectors of one kind share.
#[derive(Debug)]
pub struct Declaration {
    /// The value of the key `kind`.
    pub name: &'static str,
    /// What it picks, in a few words.
    pub picks: &'static str,
    /// The keys of a selector for each rule that it can follow, in TOML. The first is the usual
    /// one. Tests put every one through every check.
    pub examples: &'static [&'static str],
    keys: fn() -> Vec<Key>,
    read: fn(&Table) -> Checked<Reading>,
}

/// A kind, and its keys as `key = value`.
type Reading = (Arc<dyn Kind>, Vec<String>);

impl Declaration {
    /// Its own keys.
    pub fn keys(&self) -> Vec<Key> {
        (self.keys)()
    }

    pub(crate) fn read(&self, table: &Table) -> Checked<Reading> {
        (self.read)(table)
    }
}

/// Lists the kinds, as `module = "name"`. Each module has `PICKS`, `EXAMPLES`, `Keys` and `new`.
macro_rules! kinds {
    ($($module:ident = $name:literal,)*) => {
        /// Every kind.
        pub static KINDS: &[Declaration] = &[$(Declaration {
            name: $name,
            picks: $module::PICKS,
            examples: $module::EXAMPLES,
            keys: || <$module::Keys as $crate::spec::KeySet>::declared(),
            read: |table| {
                let keys: $module::Keys = $crate::spec::KeySet::read(table)?;
                let shown: Vec<String> = $crate::spec::KeySet::show(&keys);
                Ok(($module::new(keys)?.into(), shown))
            },
        }),*];
    };
}

mod bag;
mod balancer;
mod below;
mod chance;
mod choose;
mod free_cells;
mod history;
mod lru;
mod no_repeat;
mod pity;
mod range;
mod ring_lru;
mod shuffle;
mod sweep;
mod weighted;

kinds! {
    range = "range",
    chance = "chance",
    below = "below",
    choose = "choose",
    shuffle = "shuffle",
    lru = "lru",
    ring_lru = "ring-lru",
    no_repeat = "no-repeat",
    balancer = "balancer",
    free_cells = "free-cells",
    bag = "bag",
    history = "history",
    weighted = "weighted",
    pity = "pity",
    sweep = "sweep",
}
