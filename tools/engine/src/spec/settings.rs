//! Reads the keys at the top of a spec.

use nespick_lower::Preserve;

use super::generator::{self, Chosen, GeneratorChoice};
use super::key::{Key, KeySet, keys};
use super::shapes::{Choice, Flag, Symbol, registers};
use super::symbols::Symbols;
use super::table::{Checked, Table, excerpt};
use super::{FAIR16, Profile, Spec, names, room, selectors, symbols};

keys! {
    /// Without this, the export takes fair16, or fair32 where 16 bits are too few.
    /// { call = "rand", changes = ["y"] } takes bytes from the game's own routine.
    generator: GeneratorChoice = GeneratorChoice, "Generator", "\"fair32\"";
    /// "small" makes fair16 slower than "fast", but with no table. The sequence is the same.
    profile: Choice = Choice(&["fast", "small"]), "Profile", "\"small\"";
    /// false makes routines call rng_next instead of holding a copy: slower and smaller.
    inline: Flag = Flag, "Inline the generator", "false";
    /// true is faster, and needs the tables to start on a page.
    align_tables: Flag = Flag, "Align the tables", "true";
    /// Temporaries lie from this symbol of the game's zero page on.
    scratch: Symbol = Symbol::Address, "The game's scratch", "\"temp\"";
}

/// These are read below, as they are not one plain value.
const OTHER_KEYS: [&str; 5] = ["preserve", "omit", "prefix", "segments", "selectors"];

const NO_SELECTORS: &str = "the spec has no selectors, so it gives only the generator; add one \
    under a heading such as [selectors.die]";

/// The settings of a whole spec that take one plain value.
pub fn top_keys() -> Vec<Key> {
    Keys::declared()
}

fn top_names() -> Vec<&'static str> {
    top_keys().iter().map(|key| key.name).chain(OTHER_KEYS).collect()
}

pub fn read(root: &Table, text: &str) -> Checked<Spec> {
    check_keys(root)?;
    let Keys { generator, profile, inline, align_tables, scratch } = Keys::read(root)?;
    let (name, game_generator) = match generator.value {
        Some(Chosen::Named(name)) => (Some(name), None),
        Some(Chosen::Game(game)) => (None, Some(game)),
        None => (None, None),
    };
    let prefix: String = root.get("prefix").map(names::prefix).transpose()?.unwrap_or_default();
    let mut spec = Spec {
        generator: &FAIR16,
        generator_reason: None,
        game_generator,
        scratch: scratch.value,
        profile: if profile.value == Some("small") { Profile::Small } else { Profile::Fast },
        align_tables: align_tables.value.unwrap_or(false),
        inline: inline.value.unwrap_or(true),
        preserve: root.get("preserve").map_or(Ok(Preserve { x: true, y: false }), registers)?,
        omit: Vec::new(),
        segments: root.get("segments").map(names::segments).transpose()?.unwrap_or_default(),
        selectors: Vec::new(),
        notices: Vec::new(),
        prefix,
    };
    let mut symbols = Symbols::new(&spec, root)?;
    if let Some(entry) = root.get("selectors") {
        selectors::read(entry, text, &top_names(), &mut symbols, &mut spec)?;
    }
    if let Some(entry) = root.get("omit") {
        spec.omit = symbols::omitted(entry, &spec)?;
    }
    generator::choose(&mut spec, name);
    spec.fit_selectors();
    spec.notices.extend(spec.selectors.is_empty().then(|| NO_SELECTORS.into()));
    spec.notices.extend(room::notice(&spec));
    Ok(spec)
}

fn check_keys(root: &Table) -> Checked<()> {
    let known: Vec<&str> = top_names();
    let Some(entry) = root.stranger(&known) else { return Ok(()) };
    if entry.table("").is_ok_and(|table| table.entries.iter().any(selectors::is_own_key)) {
        let name: String = excerpt(entry.key);
        return Err(entry.fault(format!("a selector's heading is [selectors.{name}]; type that")));
    }
    if selectors::is_own_key(entry) {
        return Err(
            entry.fault("this is a selector's key; put a [selectors.NAME] heading above it")
        );
    }
    root.allow_only(&known)
}
