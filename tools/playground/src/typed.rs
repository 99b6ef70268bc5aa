//! What a designer types in a box, and the TOML that it stands for.
//!
//! Any text gives a value, however wrong, so that the spec always holds what its controls show and
//! the engine can say what is amiss.

use nespick_engine::spec::tidy;
use serde::{Deserialize, Serialize};
use toml_edit::{Key, Value};

/// What a box takes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    Name,
    One,
    OneOrList,
    List,
    /// A count, a list, or how many of each name.
    Items,
    Toml,
}

/// `None` for an empty box.
pub fn value(typed: &str, reading: Reading) -> Option<Value> {
    let text: String = tidy(typed);
    let text: &str = Some(text.trim()).filter(|it| !it.is_empty())?;
    let is_whole = |it: &Value| reading == Reading::Toml || it.is_array() || it.is_inline_table();
    if let Some(value) = text.parse().ok().filter(is_whole) {
        return Some(value);
    }
    Some(match reading {
        Reading::Name => name(text).into(),
        Reading::One | Reading::Toml => word(text),
        // "0,5" is more likely a half than two chances.
        Reading::OneOrList if !text.contains(", ") && !text.ends_with(',') => word(text),
        Reading::Items if !word(text).is_str() => word(text),
        Reading::Items if text.contains('=') => {
            let pair = |entry: &str| {
                let (key, count) = entry.split_once('=').unwrap_or((entry, "1"));
                (name(key), word(count))
            };
            let pairs: Vec<(String, Value)> = entries(text).into_iter().map(pair).collect();
            let copies = |(name, count): &(String, Value)| {
                Some(vec![Value::from(name); u8::try_from(count.as_integer()?).ok()?.into()])
            };
            let table = toml_edit::InlineTable::from_iter(pairs.clone());
            // A table cannot hold a name twice.
            match pairs.iter().map(copies).collect::<Option<Vec<_>>>() {
                Some(all) if table.len() < pairs.len() => Value::from_iter(all.concat()),
                _ => table.into(),
            }
        }
        Reading::Items => Value::from_iter(items(&entries(text))),
        _ => (format!("[{text}]").parse())
            .unwrap_or_else(|_| entries(text).into_iter().map(word).collect()),
    })
}

fn entries(text: &str) -> Vec<&str> {
    let text: &str = text.trim_matches(['[', ']', '{', '}']);
    let are_numbers: bool = text.split_whitespace().all(|it| !word(it).is_str());
    let parts = text.split(|it: char| ",\t\n".contains(it) || (are_numbers && it == ' '));
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// A number if it looks like one, and else a string.
pub fn word(text: &str) -> Value {
    let text: &str = text.trim();
    let is_decimal: bool = text.chars().all(|it| it.is_ascii_digit() || "-.".contains(it));
    let whole = text.parse::<i64>().ok().map(Value::from);
    let decimal = || text.parse::<f64>().ok().filter(|_| is_decimal).map(Value::from);
    let toml = || text.parse().ok().filter(|it: &Value| it.is_integer() || it.is_str());
    whole.or_else(decimal).or_else(toml).unwrap_or_else(|| text.into())
}

/// With or without its quotes.
pub fn name(text: &str) -> String {
    word(text).as_str().unwrap_or(text.trim()).into()
}

/// A list of items is all numbers or all names.
pub fn items(words: &[&str]) -> Vec<Value> {
    let has_names: bool = words.iter().any(|it| word(it).is_str());
    words.iter().map(|it| if has_names { name(it).into() } else { word(it) }).collect()
}

/// What to type for `value`.
pub fn text(value: &Value, reading: Reading) -> String {
    let plain: String = match value {
        Value::Array(list) => Vec::from_iter(list.iter().map(bare)).join(", "),
        Value::InlineTable(table) => {
            Vec::from_iter(table.iter().map(|(key, it)| format!("{key} = {}", bare(it)))).join(", ")
        }
        _ => value.as_str().map_or_else(|| one_line(value), String::from),
    };
    let is_same = |typed: Value| one_line(&typed) == one_line(value);
    if self::value(&plain, reading).is_some_and(is_same) { plain } else { one_line(value) }
}

/// What [`word`] takes for `value`.
pub fn bare(value: &Value) -> String {
    let unquoted = value.as_str().filter(|&text| word(text).as_str() == Some(text));
    unquoted.map_or_else(|| one_line(value), String::from)
}

/// As TOML, with no comments or line breaks, and a number in decimal.
pub fn one_line(value: &Value) -> String {
    match value {
        Value::String(text) => Value::from(text.value()).to_string(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Array(list) => format!("[{}]", Vec::from_iter(list.iter().map(one_line)).join(", ")),
        Value::InlineTable(table) => {
            let entry = |(key, value)| format!("{} = {}", Key::new(key), one_line(value));
            format!("{{ {} }}", Vec::from_iter(table.iter().map(entry)).join(", "))
        }
        other => other.clone().decorated("", "").to_string(),
    }
}
