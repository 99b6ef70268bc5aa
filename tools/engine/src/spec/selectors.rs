//! Reads the `[selectors.NAME]` tables.

use super::key::{Key, KeySet, keys};
use super::names::{self, LONGEST_NAME};
use super::room::Room;
use super::shapes::{Choice, Cycles, Flag, Symbol, Whole};
use super::symbols::Symbols;
use super::table::{Checked, Entry, Table, nearest};
use super::{Selector, Spec, line_at};
use crate::kinds::{Declaration, KINDS};
use crate::unit::{Array, Layout, Stream, Unit};

/// Far more than a game needs, and few enough to compile in reasonable time.
const MOST_SELECTORS: usize = 256;
const SHAPE: &str = "a table for each selector, headed [selectors.NAME]";

keys! {
    /// true keeps its state in the zero page, which is a little faster.
    zeropage: Flag = Flag, "State in the zero page", "true";
    /// That many states and one copy of the code. Each routine takes the instance in X.
    instances: Whole<u8> = Whole(1, 255), "Instances", "2";
    /// Refuses to export if NAME_next can take more cycles than this.
    max_cycles: Cycles = Cycles(Whole(1, 1_000_000)), "Most cycles", "500";
    /// "own" gives each instance a generator and the selector its own temporaries, so that an NMI
    /// may call it. "mirrored" also starts all instances alike.
    stream: Choice = Choice(&["own", "mirrored"]), "Stream", "\"own\"";
    /// Where its code and tables go, in assemblers that have segments.
    segment: Symbol = Symbol::Segment, "Segment", "\"BANK3\"";
}

/// The keys that a selector of any kind takes, besides `kind`.
pub fn common_keys() -> Vec<Key> {
    Keys::declared()
}

/// The keys of a selector of this kind, or of any.
fn known_names(kind: Option<&Declaration>) -> Vec<&'static str> {
    let kinds = KINDS.iter().filter(|other| kind.is_none_or(|kind| kind.name == other.name));
    let keys = kinds.flat_map(|kind| kind.keys()).chain(common_keys());
    let mut known: Vec<&str> = keys.map(|key| key.name).chain(["kind"]).collect();
    known.sort_unstable();
    known.dedup();
    known
}

/// Whether some kind of selector takes this key.
pub fn is_own_key(entry: &Entry) -> bool {
    known_names(None).contains(&entry.key)
}

pub fn read(
    all: &Entry,
    text: &str,
    top_names: &[&str],
    symbols: &mut Symbols,
    spec: &mut Spec,
) -> Checked<()> {
    let mut room = Room::new(&spec.segments);
    for entry in &all.table(SHAPE)?.entries {
        let table: Table = entry.table(SHAPE)?;
        names::check_start(entry, entry.key, LONGEST_NAME - spec.prefix.len())?;
        if entry.key == "rng" {
            return Err(
                entry.fault("`rng_next` and `rng_state` are the generator's; choose another name")
            );
        }
        if spec.selectors.len() == MOST_SELECTORS {
            return Err(entry.fault(format!("a spec holds at most {MOST_SELECTORS} selectors")));
        }
        let line: usize = line_at(text, table.get("max_cycles").unwrap_or(entry).offset);
        let selector: Selector =
            selector(entry.key, declaration(&table, top_names)?, &table, line, spec)?;
        room.take(&selector.unit, &table)?;
        symbols.add(&selector.unit, &table)?;
        spec.notices.extend(selector.kind.notice().map(|it| format!("in `{}`, {it}", entry.key)));
        spec.selectors.push(selector);
    }
    Ok(())
}

fn selector(
    name: &str,
    declaration: &'static Declaration,
    table: &Table,
    line: usize,
    spec: &Spec,
) -> Checked<Selector> {
    let (kind, parameters) = declaration.read(table)?;
    let Keys { zeropage, instances, max_cycles, stream, segment } = Keys::read(table)?;
    let array: Option<Array> = kind.array();
    if instances.value.is_some() && matches!(array, Some(Array::Board { .. })) {
        return Err(instances.fault("a board has one pool; give each board a selector of its own"));
    }
    let is_mirrored: bool = stream.value == Some("mirrored");
    if is_mirrored && instances.value.is_none() {
        return Err(stream.fault("there is nothing to mirror; add instances = 2, or write \"own\""));
    }
    let variables: [&str; 3] = [&spec.segments.bss, &spec.segments.zeropage, "ZEROPAGE"];
    if segment.value.as_deref().is_some_and(|name| variables.contains(&name)) {
        return Err(segment.fault("that segment holds variables; name one in ROM"));
    }
    let parameters =
        Vec::from_iter(parameters.into_iter().chain(instances.show()).chain(stream.show()));
    let colon: &str = if parameters.is_empty() { "" } else { ": " };
    let fields = kind.fields();
    let unit = Unit {
        name: name.into(),
        title: format!("{}{colon}{}", declaration.name, parameters.join(", ")),
        zeropage: zeropage.value.unwrap_or(false),
        instances: instances.value,
        stream: stream.value.map(|_| if is_mirrored { Stream::Mirrored } else { Stream::Own }),
        segment: segment.value,
        routines: kind.routines(Layout(&fields)),
        fields,
        array,
        constants: kind.constants(),
        game_constants: kind.game_constants(),
    };
    Ok(Selector { unit, declaration, kind, max_cycles: max_cycles.value, line })
}

fn declaration(table: &Table, top_names: &[&str]) -> Checked<&'static Declaration> {
    let names: Vec<&str> = KINDS.iter().map(|kind| kind.name).collect();
    let name: Option<&str> = table.get("kind").map(|entry| entry.choice(&names)).transpose()?;
    let kind: Option<&Declaration> = KINDS.iter().find(|kind| Some(kind.name) == name);
    check_keys(table, kind, top_names)?;
    kind.ok_or_else(|| {
        table.fault(format!("`kind` is missing; it takes one of {}", names.join(", ")))
    })
}

/// With no kind, any kind's keys pass, so that a misspelt `kind` is what gets reported.
fn check_keys(table: &Table, kind: Option<&Declaration>, top_names: &[&str]) -> Checked<()> {
    let known: Vec<&str> = known_names(kind);
    let Some(entry) = table.stranger(&known) else { return Ok(()) };
    if top_names.contains(&entry.key) {
        return Err(
            entry.fault("this is a setting of the whole file; move it above the first [table]")
        );
    }
    let takes_it = |other: &&Declaration| other.keys().iter().any(|key| key.name == entry.key);
    let owners: Vec<&str> = KINDS.iter().filter(takes_it).map(|other| other.name).collect();
    match kind {
        Some(kind) if !owners.is_empty() && nearest(entry.key, &known).is_none() => Err(entry
            .fault(format!(
                "this is a key of {}; {} takes {}",
                owners.join(", "),
                kind.name,
                known.join(", ")
            ))),
        _ => table.allow_only(&known),
    }
}
