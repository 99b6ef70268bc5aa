//! Items and weights as the rows of a small table.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use toml_edit::{Item, Value};

use crate::listing::{self, Entry};
use crate::typed::{self, bare, word};
use crate::{Answer, Mistake};

/// As typed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    /// An empty one stands for the row's number.
    pub name: String,
    /// Its weight, or how many copies there are.
    pub amount: String,
    /// Its entry in `values`, if it has one.
    pub value: String,
}

pub fn of_weights(item: &Item) -> Option<Vec<Row>> {
    let row = |(name, weight): Entry| Row {
        name: name.unwrap_or_default(),
        amount: bare(&weight),
        ..Row::default()
    };
    Some(listing::entries(item)?.into_iter().map(row).collect())
}

pub fn of_items(item: &Item) -> Option<Vec<Row>> {
    let Some(list) = item.as_array() else {
        let quoted = |row: Row| Row { name: bare(&row.name.as_str().into()), ..row };
        return Some(of_weights(item)?.into_iter().map(quoted).collect());
    };
    let names: Vec<String> = list.iter().map(bare).collect();
    let row = |run: &[String]| Row {
        name: run[0].clone(),
        amount: run.len().to_string(),
        ..Row::default()
    };
    Some(names.chunk_by(|a, b| a == b).map(row).collect())
}

pub fn names(rows: &[Row]) -> Vec<String> {
    let name = |(index, row): (usize, &Row)| match row.name.trim() {
        "" => index.to_string(),
        name => name.into(),
    };
    rows.iter().enumerate().map(name).collect()
}

fn repeated(names: &[String]) -> Option<String> {
    let mut seen: BTreeSet<String> = BTreeSet::new();
    names.iter().find_map(|name| seen.replace(typed::name(name)))
}

/// `needs_names` is for a `[table]`, which cannot become a list.
pub fn weights(rows: &[Row], needs_names: bool) -> Answer<Vec<Entry>> {
    let names: Vec<String> = names(rows);
    if let Some(name) = repeated(&names) {
        return Err(Mistake::new(format!("two rows are named {name}; rename one")));
    }
    let has_names: bool = needs_names || rows.iter().any(|row| !row.name.trim().is_empty());
    let entry =
        |(name, row): (&String, &Row)| (has_names.then(|| typed::name(name)), word(&row.amount));
    Ok(names.iter().zip(rows).map(entry).collect())
}

/// How many of each, if that says it more shortly than a list.
pub fn items(rows: &[Row], needs_names: bool) -> Answer<Vec<Entry>> {
    let copies = |row: &Row| row.amount.trim().parse::<u8>().ok().filter(|&copies| copies != 0);
    let copies: Vec<u8> = (rows.iter().map(copies).collect::<Option<_>>())
        .ok_or_else(|| Mistake::new("each row needs a number of copies, from 1 to 255"))?;
    let names: Vec<String> = names(rows);
    let values: Vec<Value> = typed::items(&Vec::from_iter(names.iter().map(String::as_str)));
    let suits_table: bool = values.iter().any(Value::is_str) && repeated(&names).is_none();
    if needs_names || (suits_table && copies.iter().any(|&it| it != 1)) {
        return weights(rows, true);
    }
    let run = |(value, copies): (Value, u8)| vec![(None, value); copies.into()];
    Ok(values.into_iter().zip(copies).flat_map(run).collect())
}
