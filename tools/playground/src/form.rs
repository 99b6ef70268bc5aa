//! The controls for a spec, from the keys that each kind declares.
//!
//! It reads only TOML, so a value that is out of range still has a control to mend it with.

use nespick_engine::kinds::KINDS;
use nespick_engine::spec::{self, Key, common_keys, top_keys};
use serde::Serialize;
use toml_edit::{Item, TableLike, Value};

use crate::edit::{self, Step};
use crate::{Answer, trial};

/// A longer list of weights is typed, not dragged.
const MOST_SLIDERS: usize = 24;
/// Where the slider for a number of items ends. The engine checks the real limit.
const MOST_ITEMS: i64 = 255;
/// The form is made at each keystroke, so a longer spec keeps the declared limits.
const MOST_NARROWED_BYTES: usize = 2000;

#[derive(Serialize)]
pub struct Form {
    selectors: Vec<Selector>,
    settings: Vec<Field>,
}

#[derive(Serialize)]
struct Selector {
    name: String,
    kind: String,
    help: String,
    fields: Vec<Field>,
}

#[derive(Clone, Serialize)]
struct Field {
    label: String,
    help: &'static str,
    path: Vec<Step>,
    value: Option<String>,
    example: &'static str,
    extra: bool,
    control: Control,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Control {
    Number { min: f64, max: f64, whole: bool },
    Flag,
    Choice { options: &'static [&'static str] },
    Text { quoted: bool },
}

pub fn form(spec: &str) -> Answer<Form> {
    let document = edit::parse(spec)?;
    let tables = document.get("selectors").and_then(Item::as_table_like);
    let tables = tables.into_iter().flat_map(TableLike::iter);
    let narrows = spec.len() <= MOST_NARROWED_BYTES;
    Ok(Form {
        selectors: tables
            .filter_map(|(name, it)| Some(selector(name, it.as_table_like()?, narrows)))
            .collect(),
        settings: top_keys()
            .iter()
            .flat_map(|key| fields(key, &[], document.as_table(), false))
            .collect(),
    })
}

fn selector(name: &str, table: &dyn TableLike, narrows: bool) -> Selector {
    let kind = table.get("kind").and_then(Item::as_str).unwrap_or_default();
    let declaration = KINDS.iter().find(|declaration| declaration.name == kind);
    let path = ["selectors", name].map(|key| Step::Key(key.into()));
    let own = declaration.map(|declaration| declaration.keys()).unwrap_or_default();
    let common = common_keys();
    let common = common.iter().flat_map(|key| fields(key, &path, table, false));
    let usual = declaration.and_then(|it| it.examples.first()).copied().unwrap_or_default();
    let is_usual = |key: &Key| usual.lines().any(|line| line.split(' ').next() == Some(key.name));
    // A selector with no keys yet shows those that it most likely needs.
    let is_bare = own.iter().all(|key| !table.contains_key(key.name));
    let own = own.iter().flat_map(|key| {
        let is_wanted = is_bare && is_usual(key);
        let fields = fields(key, &path, table, narrows).into_iter();
        fields.map(move |field| Field { extra: field.extra && !is_wanted, ..field })
    });
    Selector {
        name: name.into(),
        kind: kind.into(),
        help: declaration.map(|it| format!("Picks {}.", it.picks)).unwrap_or_default(),
        fields: own.chain(common).collect(),
    }
}

fn fields(key: &Key, table_path: &[Step], table: &dyn TableLike, narrows: bool) -> Vec<Field> {
    let item = table.get(key.name);
    let whole = |declared: [i64; 2]| {
        let [min, max] =
            if narrows { trial::narrowed(table, key.name, declared) } else { declared };
        Control::Number { min: min as f64, max: max as f64, whole: true }
    };
    let control = match key.control {
        spec::Control::Whole { min, max } => whole([min, max]),
        spec::Control::Percent => Control::Number { min: 0.0, max: 100.0, whole: false },
        spec::Control::Flag => Control::Flag,
        spec::Control::Choice { choices } => Control::Choice { options: choices },
        spec::Control::Symbol => Control::Text { quoted: true },
        spec::Control::Items if item.is_none_or(Item::is_integer) => whole([1, MOST_ITEMS]),
        spec::Control::Percents if item.is_none_or(|it| !it.is_array() && !it.is_str()) => {
            Control::Number { min: 0.0, max: 100.0, whole: false }
        }
        spec::Control::Generator { choices } => Control::Choice { options: choices },
        _ => Control::Text { quoted: false },
    };
    let field = Field {
        label: key.label.into(),
        help: key.help,
        path: [table_path, &[Step::Key(key.name.into())]].concat(),
        value: item.map(|item| match item.as_str() {
            Some(text) if !matches!(control, Control::Text { quoted: false }) => text.into(),
            _ => item.clone().into_value().map(one_line).unwrap_or_default(),
        }),
        example: key.example,
        extra: item.is_none(),
        control,
    };
    let sliders = item.filter(|_| key.control == spec::Control::Weights);
    let sliders = sliders.and_then(|weights| weight_sliders(&field, weights)).unwrap_or_default();
    // With a slider for each, the list is needed only to add or remove one.
    let list = Field { extra: field.extra || !sliders.is_empty(), ..field };
    // A box of text would turn a [table] of weights into a line, and lose its comments.
    sliders.into_iter().chain(item.is_none_or(Item::is_value).then_some(list)).collect()
}

fn weight_sliders(list: &Field, weights: &Item) -> Option<Vec<Field>> {
    let entries: Vec<(String, Step, &Value)> = match weights.as_table_like() {
        Some(table) => (table.iter())
            .map(|(name, weight)| Some((name.into(), Step::Key(name.into()), weight.as_value()?)))
            .collect::<Option<_>>()?,
        None => (weights.as_array()?.iter().enumerate())
            .map(|(index, weight)| (format!("Weight of {index}"), Step::Index(index), weight))
            .collect(),
    };
    let amount = |weight: &Value| weight.as_float().or(weight.as_integer().map(|it| it as f64));
    let largest = entries.iter().filter_map(|(_, _, weight)| amount(weight)).fold(100.0, f64::max);
    let max = 10f64.powf(largest.min(1e15).log10().ceil());
    let slider = |(label, step, weight): (String, Step, &Value)| Field {
        label,
        help: "",
        path: [&list.path[..], &[step]].concat(),
        value: Some(one_line(weight.clone())),
        example: "",
        extra: false,
        control: Control::Number { min: 0.0, max, whole: false },
    };
    (entries.len() <= MOST_SLIDERS).then(|| entries.into_iter().map(slider).collect())
}

/// As TOML, with no comments or line breaks, and a number in decimal.
fn one_line(value: Value) -> String {
    match value {
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Array(list) => {
            format!("[{}]", Vec::from_iter(list.into_iter().map(one_line)).join(", "))
        }
        Value::InlineTable(table) => {
            let entry =
                |(key, value)| format!("{} = {}", toml_edit::Key::new(key), one_line(value));
            format!("{{ {} }}", Vec::from_iter(table.into_iter().map(entry)).join(", "))
        }
        other => other.decorated("", "").to_string(),
    }
}
