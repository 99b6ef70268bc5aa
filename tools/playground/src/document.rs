//! Small changes to TOML that lose no comment.

use serde::{Deserialize, Serialize};
use toml_edit::{Item, Key, RawString, TableLike, Value};

/// One step from a table or a list to a value in it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Step {
    Index(usize),
    Key(String),
}

pub type Path = Vec<Step>;

pub fn below(path: &[Step], key: &str) -> Path {
    [path, &[Step::Key(key.into())]].concat()
}

pub fn at<'a>(root: &'a Item, path: &[Step]) -> Option<&'a Item> {
    path.iter().try_fold(root, |item, step| match step {
        Step::Index(index) => item.get(index),
        Step::Key(key) => item.get(key),
    })
}

pub fn at_mut<'a>(root: &'a mut Item, path: &[Step]) -> Option<&'a mut Item> {
    path.iter().try_fold(root, |item, step| match step {
        Step::Index(index) => item.get_mut(index),
        Step::Key(key) => item.as_table_like_mut()?.get_mut(key),
    })
}

/// `None` removes a key. Comments that have nothing left to stand by are added to `orphans`.
pub fn set(
    root: &mut Item,
    path: &[Step],
    value: Option<Value>,
    orphans: &mut String,
) -> Option<()> {
    let (last, parents) = path.split_last()?;
    let Some(parent) = at_mut(root, parents) else {
        let (Step::Key(key), Some(value)) = (last, value) else { return Some(()) };
        let is_setting: bool = parents.len() == 1;
        return set(
            root,
            parents,
            Some(is_setting.then(|| [(key, value)].into_iter().collect())?),
            orphans,
        );
    };
    match (last, value) {
        (Step::Index(index), value) => replace(parent.get_mut(index)?.as_value_mut()?, value?),
        (Step::Key(key), Some(value)) => put(parent.as_table_like_mut()?, key, value, orphans),
        (Step::Key(key), None) => remove(parent.as_table_like_mut()?, key, orphans),
    }
    Some(())
}

pub fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    // A list typed on one line has no place for the comments between its entries.
    let inner: String = inner_comments(old);
    if !inner.is_empty() {
        new.decor_mut().set_suffix(format!("{}\n{}", raw(old.decor().suffix()), inner.trim_end()));
    }
    *old = new;
}

pub fn put(table: &mut dyn TableLike, key: &str, mut value: Value, orphans: &mut String) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        return replace(old, value);
    }
    remove(table, key, orphans);
    value.decor_mut().clear();
    table.insert(key, Item::Value(value));
}

/// A key's comments move to the next key.
pub fn remove(table: &mut dyn TableLike, key: &str, orphans: &mut String) {
    let Some((found, item)) = table.get_key_value(key) else { return };
    let kept: String = comments_of(found, item);
    let next = table.iter().skip_while(|&(other, _)| other != key).nth(1);
    let next = next.filter(|(_, item)| item.is_value()).map(|(next, _)| next.to_owned());
    table.remove(key);
    match next.and_then(|next| table.key_mut(&next)) {
        Some(mut next) => {
            let prefix: String = kept + raw(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(prefix);
        }
        None => *orphans += &kept,
    }
}

/// The key keeps its place and its comments.
pub fn rename(table: &mut dyn TableLike, from: &str, to: &str) {
    let all = table.iter().filter_map(|(key, item)| Some((table.key(key)?.clone(), item.clone())));
    let all: Vec<(Key, Item)> = all.collect();
    table.clear();
    for (mut key, item) in all {
        if key.get() == from {
            key = Key::new(to).with_leaf_decor(key.leaf_decor().clone());
        }
        table.entry_format(&key).or_insert(item);
    }
}

pub fn raw(space: Option<&RawString>) -> &str {
    space.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments in a stretch of space, one to a line.
pub fn comments(space: &str) -> String {
    let lines = space.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| format!("{line}\n")).collect()
}

fn comments_of(key: &Key, item: &Item) -> String {
    let of_table = |table: &toml_edit::Table| {
        let entries = table.iter().filter_map(|(key, it)| Some(comments_of(table.key(key)?, it)));
        comments(raw(table.decor().prefix()))
            + &comments(raw(table.decor().suffix()))
            + &String::from_iter(entries)
    };
    comments(raw(key.leaf_decor().prefix()))
        + &match item {
            Item::Value(value) => around(value),
            Item::Table(table) => of_table(table),
            Item::ArrayOfTables(tables) => tables.iter().map(of_table).collect(),
            Item::None => String::new(),
        }
}

fn around(value: &Value) -> String {
    let decor = value.decor();
    comments(raw(decor.prefix())) + &inner_comments(value) + &comments(raw(decor.suffix()))
}

fn inner_comments(value: &Value) -> String {
    match value {
        Value::Array(list) => {
            String::from_iter(list.iter().map(around)) + &comments(raw(Some(list.trailing())))
        }
        Value::InlineTable(table) => {
            let entries = table.iter().filter_map(|(key, _)| table.get_key_value(key));
            String::from_iter(entries.map(|(key, item)| comments_of(key, item)))
                + &comments(raw(Some(table.trailing())))
        }
        _ => String::new(),
    }
}
