//! Reads the keys at the top of a spec.

use nespick_lower::Preserve;

use super::generator::{self, Chosen, GeneratorChoice};
use super::key::{Control, Key, KeySet, keys};
use super::segments::SegmentNames;
use super::shapes::{Choice, Flag, Later, Registers, Symbol};
use super::symbols::Symbols;
use super::table::{Checked, Table, excerpt};
use super::{FAIR16, Profile, Spec, room, selectors, symbols};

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
    /// The registers that routines keep, as in ["x", "y"]. Without this, X; [] is a little faster.
    preserve: Registers = Registers, "Routines keep", "[\"x\", \"y\"]";
    /// Routines to leave out, as in ["rng_stir"].
    omit: Later = Later(Control::Values), "Leave out", "[\"rng_stir\"]";
    /// Put before every symbol, against a clash of names.
    prefix: Symbol = Symbol::Prefix, "Prefix", "\"pick_\"";
    /// Where ca65 and llvm-mos put things: a table with code, rodata, bss and zeropage.
    segments: SegmentNames = SegmentNames, "Segments", "{ code = \"BANK3\" }";
}

const NO_SELECTORS: &str = "the spec has no selectors, so it gives only the generator; add one \
    under a heading such as [selectors.die]";

/// The settings of a whole spec.
pub fn top_keys() -> Vec<Key> {
    Keys::declared()
}

fn top_names() -> Vec<&'static str> {
    top_keys().iter().map(|key| key.name).chain(["selectors"]).collect()
}

pub fn read(root: &Table, text: &str) -> Checked<Spec> {
    check_keys(root)?;
    let Keys {
        generator,
        profile,
        inline,
        align_tables,
        scratch,
        preserve,
        omit,
        prefix,
        segments,
    } = Keys::read(root)?;
    let (name, game_generator) = match generator.value {
        Some(Chosen::Named(name)) => (Some(name), None),
        Some(Chosen::Game(game)) => (None, Some(game)),
        None => (None, None),
    };
    let mut spec = Spec {
        generator: &FAIR16,
        generator_reason: None,
        game_generator,
        scratch: scratch.value,
        profile: if profile.value == Some("small") { Profile::Small } else { Profile::Fast },
        align_tables: align_tables.value.unwrap_or(false),
        inline: inline.value.unwrap_or(true),
        preserve: preserve.value.unwrap_or(Preserve { x: true, y: false }),
        omit: Vec::new(),
        segments: segments.value.unwrap_or_default(),
        selectors: Vec::new(),
        notices: Vec::new(),
        prefix: prefix.value.unwrap_or_default(),
    };
    let mut symbols = Symbols::new(&spec, root)?;
    if let Some(entry) = root.get("selectors") {
        selectors::read(entry, text, &top_names(), &mut symbols, &mut spec)?;
    }
    if let Some(entry) = omit.entry() {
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
