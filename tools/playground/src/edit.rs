//! Changes a spec's text as a control asks, keeping its comments and layout.

use nespick_engine::kinds::{Declaration, KINDS};
use nespick_engine::spec::tidy;
use serde::{Deserialize, Serialize};
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use crate::document::{self, Path, Step, at, at_mut, below, raw, set};
use crate::listing::{self, Entry};
use crate::rows::{self, Row};
use crate::typed::{self, Reading};
use crate::{Answer, Mistake, change};

#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Edit {
    /// An empty text removes the key.
    Set {
        path: Path,
        text: String,
        reading: Reading,
    },
    /// `values` is the list that has an entry for each row.
    Rows {
        path: Path,
        rows: Vec<Row>,
        values: Option<Path>,
    },
    Add {
        kind: String,
    },
    Change {
        name: String,
        kind: String,
    },
    Rename {
        name: String,
        to: String,
    },
    Remove {
        name: String,
    },
    AddTable {
        name: String,
    },
    RemoveTable {
        name: String,
        index: usize,
    },
}

#[derive(Serialize)]
pub struct Edited {
    spec: String,
    /// The keys that a new kind could not take.
    dropped: Vec<String>,
}

pub fn parse(spec: &str) -> Answer<DocumentMut> {
    tidy(spec).parse().map_err(|_| Mistake::new("mend the spec's text first: it is not TOML"))
}

pub fn selector_path(name: &str) -> Path {
    below(&below(&[], "selectors"), name)
}

pub fn apply(spec: &str, edit: Edit) -> Answer<Edited> {
    let spec: String = tidy(spec);
    let (heading, body) = spec.split_at(heading_length(&spec));
    let mut document: DocumentMut = parse(body)?;
    let (mut orphans, mut dropped): (String, Vec<String>) = Default::default();
    let root: &mut Item = document.as_item_mut();
    match edit {
        Edit::Set { path, text, reading } => {
            set(root, &path, typed::value(&text, reading), &mut orphans)
        }
        Edit::Rows { path, rows, values } => {
            let needs_names: bool = at(root, &path).is_some_and(Item::is_table);
            let is_items: bool = path.last() == Some(&Step::Key("items".into()));
            let entries = if is_items { rows::items } else { rows::weights }(&rows, needs_names)?;
            let gives = rows.iter().map(|row| (None, typed::word(&row.value))).collect();
            if is_items {
                follow_renaming(root, &path, &rows);
            }
            (values.map_or(Some(()), |values| list(root, &values, gives, &mut orphans)))
                .and_then(|()| list(root, &path, entries, &mut orphans))
        }
        Edit::Add { kind } => add(root, declaration(&kind)?),
        Edit::Change { name, kind } => {
            let kind: &Declaration = declaration(&kind)?;
            let table = at_mut(root, &selector_path(&name)).and_then(Item::as_table_like_mut);
            table.and_then(|it| change::change(it, kind, &mut orphans)).map(|keys| dropped = keys)
        }
        Edit::Rename { name, to } => {
            if to != name && at(root, &selector_path(&to)).is_some() {
                return Err(Mistake::new(format!("another selector is named {to}")));
            }
            rename_omitted(root, &name, Some(&to));
            selectors(root).map(|all| document::rename(all, &name, &to))
        }
        Edit::Remove { name } => {
            rename_omitted(root, &name, None);
            selectors(root).map(|all| remove(all, &name, &mut orphans))
        }
        Edit::AddTable { name } => add_table(root, &selector_path(&name), &mut orphans),
        Edit::RemoveTable { name, index } => {
            remove_table(root, &selector_path(&name), index, &mut orphans)
        }
    }
    .ok_or_else(|| Mistake::new("the spec no longer has what this control changes"))?;
    let gap: &str = if heading.is_empty() || heading.ends_with('\n') { "" } else { "\n" };
    Ok(Edited { spec: format!("{heading}{gap}{document}{orphans}"), dropped })
}

/// The comments that open the file, up to the last empty line among them if there is one.
fn heading_length(spec: &str) -> usize {
    let is_opening = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
    let length: usize = spec.split_inclusive('\n').take_while(is_opening).map(str::len).sum();
    spec[..length]
        .trim_start()
        .rfind("\n\n")
        .map_or(length, |end| length - spec[..length].trim_start().len() + end + 2)
}

fn declaration(name: &str) -> Answer<&'static Declaration> {
    let found = KINDS.iter().find(|kind| kind.name == name);
    found.ok_or_else(|| Mistake::new(format!("there is no kind {name}")))
}

fn selectors(root: &mut Item) -> Option<&mut dyn TableLike> {
    root.as_table_like_mut()?.get_mut("selectors")?.as_table_like_mut()
}

/// With no entries, a key is removed.
fn list(root: &mut Item, path: &[Step], entries: Vec<Entry>, orphans: &mut String) -> Option<()> {
    if entries.is_empty() && matches!(path.last(), Some(Step::Key(_))) {
        return set(root, path, None, orphans);
    }
    if at(root, path).and_then(listing::entries).is_none() {
        set(root, path, Some(Array::new().into()), orphans)?;
    }
    listing::rewrite(at_mut(root, path)?, entries, orphans)
}

/// Keeps `not_first` naming an item whose name is being changed.
fn follow_renaming(root: &mut Item, items: &[Step], rows: &[Row]) -> Option<()> {
    let old: Vec<Row> = rows::of_items(at(root, items)?).filter(|old| old.len() == rows.len())?;
    let changed = Vec::from_iter((0..rows.len()).filter(|&at| old[at].name != rows[at].name));
    let [index] = changed[..] else { return None };
    let (from, to) = (typed::name(&old[index].name), typed::name(&rows::names(rows)[index]));
    let banned = at_mut(root, &below(items.split_last()?.1, "not_first"))?.as_array_mut()?;
    for value in banned.iter_mut().filter(|it| it.as_str() == Some(&from)) {
        document::replace(value, to.as_str().into());
    }
    Some(())
}

/// Keeps `omit` naming the routines of a selector that is renamed, or with `None` removed.
fn rename_omitted(root: &mut Item, name: &str, to: Option<&str>) -> Option<()> {
    let omitted: &mut Array = root.as_table_like_mut()?.get_mut("omit")?.as_array_mut()?;
    let verb =
        |it: &Value| Some(it.as_str()?.rsplit_once('_').filter(|it| it.0 == name)?.1.to_owned());
    omitted.retain(|it| to.is_some() || verb(it).is_none());
    for value in omitted.iter_mut() {
        if let Some(verb) = verb(value) {
            document::replace(value, format!("{}_{verb}", to?).into());
        }
    }
    Some(())
}

fn add(root: &mut Item, kind: &Declaration) -> Option<()> {
    let mut headless = Table::new();
    headless.set_implicit(true);
    root.as_table_mut()?.entry("selectors").or_insert(Item::Table(headless));
    let selectors: &mut dyn TableLike = selectors(root)?;
    let stem: String = kind.name.replace('-', "_");
    let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}{number}")));
    let name: String = names.find(|name| !selectors.contains_key(name))?;
    selectors.insert(&name, Item::Table(change::example(kind)?.into_table()));
    Some(())
}

/// A selector's own comments go with it, but not those that an empty line sets apart from it.
fn remove(selectors: &mut dyn TableLike, name: &str, orphans: &mut String) {
    let next = selectors.iter().skip_while(|&(other, _)| other != name).nth(1);
    let next: Option<String> = next.map(|(next, _)| next.into());
    let Some(Item::Table(gone)) = selectors.remove(name) else { return };
    let space: &str = raw(gone.decor().prefix());
    let apart: &str = space.rfind("\n\n").map_or("", |end| &space[..=end]);
    match next.and_then(|next| selectors.get_mut(&next)?.as_table_mut()) {
        Some(next) if !apart.trim().is_empty() => {
            let prefix = format!("{apart}{}", raw(next.decor().prefix()));
            next.decor_mut().set_prefix(prefix);
        }
        _ => *orphans += &document::comments(apart),
    }
}

/// The new table is a copy of the last. A selector's `weights` become its first.
fn add_table(root: &mut Item, selector: &[Step], orphans: &mut String) -> Option<()> {
    let tables: Path = below(selector, "tables");
    if at(root, &tables).is_none() {
        let weights =
            at(root, &below(selector, "weights")).and_then(|it| it.clone().into_value().ok());
        let first: Value = weights.map_or(Value::from_iter([1, 1]), |it| it.decorated("", ""));
        let table: &mut dyn TableLike = at_mut(root, selector)?.as_table_like_mut()?;
        let decor = table.get("weights").and_then(Item::as_value).map(|it| it.decor().clone());
        document::rename(table, "weights", "tables");
        let mut all = Value::from_iter([first]);
        *all.decor_mut() = decor.unwrap_or_default();
        *table.entry("tables").or_insert(Item::None) = all.into();
    }
    each_table(root, selector, orphans, |list| {
        list.extend(
            list.last().and_then(|(_, last)| Some((None, typed::one_line(last).parse().ok()?))),
        )
    })
}

fn remove_table(
    root: &mut Item,
    selector: &[Step],
    index: usize,
    orphans: &mut String,
) -> Option<()> {
    each_table(root, selector, orphans, |list| {
        drop((index < list.len()).then(|| list.remove(index)))
    })
}

/// Changes `tables`, and `values` too if it has a list for each.
fn each_table(
    root: &mut Item,
    selector: &[Step],
    orphans: &mut String,
    change: impl Fn(&mut Vec<Entry>),
) -> Option<()> {
    for path in ["tables", "values"].map(|key| below(selector, key)) {
        let Some(item) = at_mut(root, &path) else { continue };
        item.make_value();
        let mut entries: Vec<Entry> = listing::entries(item)?;
        if entries.iter().all(|(_, it)| it.is_array() || it.is_inline_table()) {
            change(&mut entries);
            list(root, &path, entries, orphans)?;
        }
    }
    Some(())
}
