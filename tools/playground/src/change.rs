//! Changes a selector's kind, and keeps what the new kind can take.

use nespick_engine::kinds::Declaration;
use nespick_engine::spec::{Control, common_keys};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};

use crate::document::{put, remove, rename};
use crate::listing;
use crate::rows::{self, Row};
use crate::trial::{self, is_valid};
use crate::typed::{one_line, word};

/// The keys of the kind's usual example.
pub fn example(kind: &Declaration) -> Option<InlineTable> {
    let text = format!("kind = \"{}\"\n{}\n", kind.name, kind.examples.first()?);
    Some(text.parse::<DocumentMut>().ok()?.into_table().into_inline_table())
}

/// Gives the keys that had to go.
pub fn change(
    table: &mut dyn TableLike,
    kind: &Declaration,
    orphans: &mut String,
) -> Option<Vec<String>> {
    let mut old: InlineTable = trial::copy(table);
    old.retain(|key, _| key != "kind" && common_keys().iter().all(|it| it.name != key));
    let takes = |key: &str| kind.keys().iter().any(|it| it.name == key);
    let mut carried: Vec<(&str, &str, Value)> = Vec::new();
    for (from, value) in &old {
        let others = ["items", "weights", "count"].into_iter().filter(|&to| !old.contains_key(to));
        let mut forms = [from].into_iter().chain(others).filter(|&to| takes(to));
        carried.extend(forms.find_map(|to| Some((from, to, converted(from, value, to)?))));
    }
    let new: InlineTable = fitted(kind, &carried)?;
    let mut dropped: Vec<String> = Vec::new();
    for (key, value) in &old {
        let moved = carried.iter().find(|(from, to, _)| *from == key && new.contains_key(to));
        match moved {
            Some((_, to, _)) => rename(table, key, to),
            None => remove(table, key, orphans),
        }
        let is_whole = |(_, to, it): &(&str, &str, Value)| {
            one_line(it) == one_line(&new[*to]) && it.is_integer() == value.is_integer()
        };
        dropped.extend((!moved.is_some_and(is_whole)).then(|| key.to_owned()));
    }
    let present: InlineTable = trial::copy(table);
    for (key, value) in &new {
        if present.get(key).map(one_line) != Some(one_line(value)) {
            put(table, key, value.clone(), orphans);
        }
    }
    Some(dropped)
}

/// `items`, `weights` and `count` each say what there is to pick.
fn converted(from: &str, value: &Value, to: &str) -> Option<Value> {
    let item = Item::Value(value.clone());
    let named =
        |rows: &[Row]| rows.iter().any(|row| word(&row.name).is_str() && !row.name.is_empty());
    let entries = match (from, to) {
        _ if from == to => return Some(value.clone()),
        ("items" | "count", "items" | "count") if value.is_integer() => return Some(value.clone()),
        ("items" | "count", "weights") if value.is_integer() => {
            return Some(Value::from_iter(vec![1; u8::try_from(value.as_integer()?).ok()?.into()]));
        }
        ("items" | "weights", "count") => {
            return Some((rows::of_weights(&item)?.len() as i64).into());
        }
        ("items", "weights") => {
            let mut rows: Vec<Row> = Vec::new();
            for row in rows::of_items(&item).filter(|rows| named(rows))? {
                let Some(same) = rows.iter_mut().find(|it| it.name == row.name) else {
                    rows.push(row);
                    continue;
                };
                same.amount = (same.amount.parse::<u32>().ok()?
                    + row.amount.parse::<u32>().ok()?)
                .to_string();
            }
            rows::weights(&rows, true).ok()?
        }
        ("weights", "items") => {
            let mut rows: Vec<Row> = rows::of_weights(&item)?;
            if rows::items(&rows, false).is_err() || copies(&rows) > 255 {
                rows.iter_mut().for_each(|row| row.amount = "1".into());
            }
            rows::items(&rows, false).ok()?
        }
        _ => return None,
    };
    Some(match entries.iter().all(|(name, _)| name.is_some()) {
        true => entries
            .into_iter()
            .filter_map(|(name, it)| Some((name?, it)))
            .collect::<InlineTable>()
            .into(),
        false => entries.into_iter().map(|(_, it)| it).collect(),
    })
}

fn copies(rows: &[Row]) -> usize {
    rows.iter().filter_map(|row| row.amount.parse::<usize>().ok()).sum()
}

/// The carried keys if they are enough, and else the example with each of them that can go in.
fn fitted(kind: &Declaration, carried: &[(&str, &str, Value)]) -> Option<InlineTable> {
    let mut alone = InlineTable::from_iter([("kind", kind.name)]);
    alone.extend(carried.iter().map(|(_, to, value)| (*to, value.clone())));
    if is_valid(&alone) {
        return Some(alone);
    }
    let mut table: InlineTable = example(kind)?;
    for (_, key, value) in carried {
        let mut trial: InlineTable = table.clone();
        trial.insert(*key, value.clone());
        // A list is the designer's work, and stays even with a mistake in it.
        let is_list: bool = ["items", "weights"].contains(key)
            && listing::entries(&value.into()).is_some_and(|it| !it.is_empty());
        table = mended(kind, &trial, key).or(is_list.then_some(trial)).unwrap_or(table);
    }
    Some(table)
}

/// `table`, with at most one number other than `kept` lowered until it is valid.
fn mended(kind: &Declaration, table: &InlineTable, kept: &str) -> Option<InlineTable> {
    let keys = kind.keys().into_iter().filter(|key| key.name != kept);
    let lowered = keys.filter(|key| matches!(key.control, Control::Whole { .. })).flat_map(|key| {
        let present: i64 = table.get(key.name).and_then(Value::as_integer).unwrap_or(0);
        (1..present.min(256)).rev().map(move |number| {
            let mut trial: InlineTable = table.clone();
            trial.insert(key.name, number.into());
            trial
        })
    });
    [table.clone()].into_iter().chain(lowered).find(is_valid)
}
