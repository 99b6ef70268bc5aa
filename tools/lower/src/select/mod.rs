//! Chooses instructions and registers together. `search` finds good code for one block given what
//! the registers hold on entry, `entries` looks for the entries that make the whole cheapest, and
//! `alternatives` offers other ways to write the function, which are kept if they come out cheaper.

mod alternatives;
mod entries;
mod holding;
mod keeping;
mod memo;
mod moves;
mod patterns;
mod plan;
mod search;
mod selector;
mod weights;

use entries::Start;
use holding::Holding;
use keeping::Kept;
use memo::Memo;
pub use moves::Callees;
use search::Effort;
use selector::{Selector, Setting};

use crate::Preserve;
use crate::bytes;
use crate::machine::{self, Flagging, Register, Resources};
use crate::symbol::Symbols;

/// Effort depends on size alone, so the time for a program grows in step with it.
const SMALL_FUNCTION: usize = 100;
const THOROUGH: Effort = Effort { beam: 14, window: 6 };
const QUICK: Effort = Effort { beam: 6, window: 4 };
/// Each alternative is priced as a whole, so a larger function gets none.
const LARGEST_REWRITTEN: usize = 150;
const MOST_ALTERNATIVES: usize = 32;

/// One way to write the function.
struct Attempt {
    function: bytes::Function,
    entries: Vec<Holding>,
    code: machine::Function,
    /// What the code is like once polished.
    price: machine::Price,
}

fn size(function: &bytes::Function) -> usize {
    function.blocks.iter().map(|block| block.instructions.len() + 1).sum()
}

/// Whether there is time to try it in other forms.
pub fn is_small(function: &bytes::Function) -> bool {
    size(function) <= LARGEST_REWRITTEN
}

/// Gives the cheapest code for any of `forms`, which all do the same, and the form that it came from.
pub fn select(
    forms: &[bytes::Function],
    symbols: &Symbols,
    callees: &Callees,
    preserve: Preserve,
    flagging: Flagging,
) -> (bytes::Function, machine::Function) {
    let best = |kept: Resources| -> Attempt {
        let attempts =
            forms.iter().map(|form| best_attempt(form, symbols, callees, kept, flagging));
        attempts.min_by_key(|each| each.price.cost).expect("there is a form")
    };
    let preserved: Resources = preserve.registers();
    let Attempt { function, code, price, .. } = best(preserved);
    // Code that spills nothing, not even what it preserves, could gain nothing from another register.
    if !is_small(&forms[0]) || (preserved != 0 && price.temporaries.is_empty()) {
        return (function, code);
    }
    let free: machine::Function = if preserved == 0 { code.clone() } else { best(0).code };
    // The search can end dearer than saving each register round the whole, as a person would.
    let swapped: Option<machine::Function> = machine::with_indexes_swapped(&free, symbols);
    let plain = [(preserved != 0).then_some(free), swapped].into_iter().flatten();
    let mut versions: Vec<machine::Function> = vec![code];
    versions.extend(plain.map(|version| machine::with_saves(&version, preserved)));
    if versions.len() > 1 {
        // On a tie, X is the one to leave to the caller, since more instructions can index by it.
        versions.sort_by_cached_key(|version| {
            (machine::price(version, symbols).cost, version.clobbers() & Register::X.bit())
        });
    }
    (function, versions.swap_remove(0))
}

fn best_attempt(
    function: &bytes::Function,
    symbols: &Symbols,
    callees: &Callees,
    preserved: Resources,
    flagging: Flagging,
) -> Attempt {
    let (function, kept): (bytes::Function, Kept) = keeping::keep(function, preserved);
    let size: usize = size(&function);
    let effort = if size <= SMALL_FUNCTION { THOROUGH } else { QUICK };
    let (setting, mut memo) =
        (Setting { symbols, callees, kept, flagging, effort }, Memo::default());
    let mut attempt = |function: bytes::Function, start: Start| {
        let mut selector = Selector::new(&function, setting, &mut memo);
        selector.choose_entries(start, size);
        let (code, entries) = (selector.write(), selector.entries);
        Attempt { price: machine::price(&code, symbols), code, entries, function }
    };

    let mut best: Attempt = attempt(function, Start::Pinned);
    let mut tried: Vec<alternatives::Alternative> = Vec::new();
    while size <= LARGEST_REWRITTEN && tried.len() < MOST_ALTERNATIVES {
        let offers = alternatives::offers(&best.function, symbols, &best.price.temporaries);
        let Some(offer) = offers.into_iter().find(|offer| !tried.contains(offer)) else { break };
        if let Some(function) = offer.apply(&best.function, symbols) {
            let other: Attempt = attempt(function, Start::From(&best.entries));
            best = if other.price.cost < best.price.cost { other } else { best };
        }
        tried.push(offer);
    }
    best
}
