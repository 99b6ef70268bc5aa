//! Rewrites a list or a table entry by entry, so that each comment stays with its entry.

use toml_edit::{Item, Key, Value};

use crate::document::{comments, raw, replace};
use crate::typed::one_line;

/// A value, and its name if it is in a table.
pub type Entry = (Option<String>, Value);

#[derive(Clone)]
struct Line {
    entry: Entry,
    above: String,
    beside: String,
}

pub fn entries(item: &Item) -> Option<Vec<Entry>> {
    match item.as_table_like() {
        Some(table) => {
            table.iter().map(|(key, it)| Some((Some(key.into()), it.as_value()?.clone()))).collect()
        }
        None => Some(item.as_array()?.iter().map(|value| (None, value.clone())).collect()),
    }
}

/// The entries of a `[table]` need names. Comments of entries that are gone go to `orphans`.
pub fn rewrite(item: &mut Item, new: Vec<Entry>, orphans: &mut String) -> Option<()> {
    let old: Vec<Line> = lines(item, orphans)?;
    let moved = old.iter().zip(&new).filter(|(old, new)| identity(&old.entry) != identity(new));
    let has_names: bool = item.is_table_like() || new.iter().any(|(name, _)| name.is_some());
    if old.len() == new.len() && moved.count() <= usize::from(!has_names) {
        for (index, (name, value)) in new.into_iter().enumerate() {
            let place =
                if let Some(name) = name { item.get_mut(name) } else { item.get_mut(index) };
            let place: &mut Value = place?.as_value_mut()?;
            if one_line(place) != one_line(&value) {
                replace(place, value);
            }
        }
        return Some(());
    }
    let lines: Vec<Line> = matched(old, new, orphans);
    let Item::Value(old) = item else {
        let table = item.as_table_mut()?;
        table.clear();
        for Line { entry: (name, value), above, beside } in lines {
            let mut key = Key::new(name?);
            key.leaf_decor_mut().set_prefix(above);
            table.insert_formatted(&key, value.decorated(" ", spaced(&beside)).into());
        }
        return Some(());
    };
    let is_tall: bool = old.clone().decorated("", "").to_string().contains('\n');
    let mut value: Value = bracketed(lines, is_tall).parse().ok()?;
    *value.decor_mut() = old.decor().clone();
    *old = value;
    Some(())
}

fn identity((name, value): &Entry) -> String {
    name.clone().unwrap_or_else(|| one_line(value))
}

fn spaced(comment: &str) -> String {
    comment.lines().map(|line| format!(" {line}")).collect()
}

fn lines(item: &Item, orphans: &mut String) -> Option<Vec<Line>> {
    let mut lines: Vec<Line> = Vec::new();
    // Between brackets, a comment after a comma is in the space before the next entry.
    let split =
        |lines: &mut Vec<Line>, space: &str| match (lines.last_mut(), space.split_once('\n')) {
            (Some(last), Some((beside, above))) if item.is_value() => {
                last.beside += &comments(beside);
                comments(above)
            }
            _ => comments(space),
        };
    for (name, value) in entries(item)? {
        let key = name.as_ref().and_then(|name| item.as_table_like()?.key(name));
        let space: &str = raw(key.map_or(value.decor(), Key::leaf_decor).prefix());
        let (above, beside) = (split(&mut lines, space), comments(raw(value.decor().suffix())));
        lines.push(Line { entry: (name, value), above, beside });
    }
    let trailing =
        item.as_array().map(|it| it.trailing()).or(item.as_inline_table().map(|it| it.trailing()));
    let last: String = split(&mut lines, raw(trailing));
    match lines.last_mut() {
        Some(line) => line.beside += &last,
        None => *orphans += &last,
    }
    Some(lines)
}

/// Each new entry takes the comments of the old one like it, or else of the one in its place.
fn matched(old: Vec<Line>, new: Vec<Entry>, orphans: &mut String) -> Vec<Line> {
    let mut old: Vec<Option<Line>> = old.into_iter().map(Some).collect();
    let mut alike = |entry: &Entry| {
        old.iter_mut().find_map(|it| it.take_if(|line| identity(&line.entry) == identity(entry)))
    };
    let found: Vec<Option<Line>> = new.iter().map(&mut alike).collect();
    let line = |(index, (entry, found)): (usize, (Entry, Option<Line>))| {
        match found.or_else(|| old.get_mut(index)?.take()) {
            // An unchanged number keeps its base.
            Some(line) if one_line(&line.entry.1) == one_line(&entry.1) => {
                Line { entry: (entry.0, line.entry.1), ..line }
            }
            Some(line) => Line { entry, ..line },
            None => Line { entry, above: String::new(), beside: String::new() },
        }
    };
    let lines: Vec<Line> = new.into_iter().zip(found).enumerate().map(line).collect();
    orphans.extend(old.into_iter().flatten().map(|line| line.above + &line.beside));
    lines
}

fn bracketed(lines: Vec<Line>, is_tall: bool) -> String {
    let has_names: bool = lines.iter().any(|line| line.entry.0.is_some());
    let (open, space, close) = if has_names { ('{', " ", '}') } else { ('[', "", ']') };
    let text = |(name, value): Entry| {
        let key: String = name.map(|it| format!("{} = ", Key::new(it))).unwrap_or_default();
        format!("{key}{}", value.decorated("", ""))
    };
    if !is_tall {
        let entries: Vec<String> = lines.into_iter().map(|line| text(line.entry)).collect();
        return format!("{open}{space}{}{space}{close}", entries.join(", "));
    }
    let tall = |Line { entry, above, beside }: Line| {
        let above: String = above.lines().map(|line| format!("    {line}\n")).collect();
        format!("{above}    {},{}\n", text(entry), spaced(&beside))
    };
    format!("{open}\n{}{close}", String::from_iter(lines.into_iter().map(tall)))
}
