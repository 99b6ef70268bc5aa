//! The controls for a spec, from the keys that each kind declares.
//!
//! It reads only TOML, so a value that is out of range still has a control to mend it with.

use nespick_engine::kinds::{Declaration, KINDS};
use nespick_engine::spec::{self, Key, choice_of, common_keys, top_keys};
use serde::Serialize;
use toml_edit::{Item, TableLike};

use crate::document::{Path, Step, at, below};
use crate::edit::{self, Edit, selector_path};
use crate::rows::{self, Row};
use crate::typed::{self, Reading};
use crate::{Answer, change, listing, trial};

/// A longer list of weights is typed, not dragged.
const MOST_SLIDERS: usize = 24;
const UNSET: (&str, &str) = ("default", "");
const REGISTERS: [(&str, &str); 4] =
    [("neither", "[]"), ("X", "[\"x\"]"), ("Y", "[\"y\"]"), ("X and Y", "[\"x\", \"y\"]")];

#[derive(Serialize)]
pub struct Form {
    selectors: Vec<Selector>,
    settings: Vec<Field>,
}

#[derive(Serialize)]
struct Selector {
    name: String,
    /// Empty if the spec has none that is known.
    kind: &'static str,
    /// Empty unless they were asked for.
    fields: Vec<Field>,
}

#[derive(Serialize)]
struct Field {
    label: String,
    help: &'static str,
    path: Path,
    /// Whether it is folded away until asked for.
    extra: bool,
    control: Control,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Control {
    /// With `stops` it has a slider.
    Box {
        text: String,
        reading: Reading,
        example: String,
        stops: Option<Vec<f64>>,
    },
    Flag {
        on: bool,
    },
    /// Each option is a label and its TOML.
    Choice {
        options: Vec<(String, String)>,
        chosen: String,
    },
    Rows {
        rows: Vec<Row>,
        of_items: bool,
        values: Option<Path>,
        stops: Vec<Vec<f64>>,
    },
    Button {
        edit: Edit,
    },
}

/// Sliders take many trials, so only the selectors that are `shown` get fields.
pub fn form(spec: &str, shown: &[usize]) -> Answer<Form> {
    let document = edit::parse(spec)?;
    let root: &Item = document.as_item();
    let tables = root.get("selectors").and_then(Item::as_table_like).into_iter();
    let selector = |(index, (name, item)): (usize, (&str, &Item))| {
        let kind: String = choice_of(item.get("kind").and_then(Item::as_str).unwrap_or_default());
        let kind: Option<&Declaration> = KINDS.iter().find(|it| it.name == kind);
        let table = item.as_table_like().filter(|_| shown.contains(&index));
        let fields =
            table.map(|table| Maker { root, selector: Some((name, table)) }.selector(kind));
        Selector {
            name: name.into(),
            kind: kind.map_or("", |it| it.name),
            fields: fields.unwrap_or_default(),
        }
    };
    Ok(Form {
        selectors: tables.flat_map(TableLike::iter).enumerate().map(selector).collect(),
        settings: Maker { root, selector: None }.fields(&top_keys(), &[]),
    })
}

struct Maker<'a> {
    root: &'a Item,
    selector: Option<(&'a str, &'a dyn TableLike)>,
}

impl Maker<'_> {
    fn name(&self) -> &str {
        self.selector.map_or("", |(name, _)| name)
    }

    fn selector(&self, kind: Option<&Declaration>) -> Vec<Field> {
        let path: Path = selector_path(self.name());
        let mut fields: Vec<Field> =
            self.fields(&kind.map(Declaration::keys).unwrap_or_default(), &path);
        // A selector with no keys yet shows those that it most likely needs.
        if fields.iter().all(|field| field.extra) {
            let usual = kind.and_then(change::example).unwrap_or_default();
            for field in &mut fields {
                field.extra = usual.iter().all(|(key, _)| field.path != below(&path, key));
            }
        }
        // A list may be long, and would push the other keys out of sight.
        let items: Path = below(&path, "items");
        fields.sort_by_key(|it| it.path == items && !matches!(it.control, Control::Box { .. }));
        fields.extend(self.fields(&common_keys(), &path));
        fields
    }

    fn fields(&self, keys: &[Key], table: &[Step]) -> Vec<Field> {
        keys.iter().flat_map(|key| self.key(key, &below(table, key.name))).collect()
    }

    fn key(&self, key: &Key, path: &Path) -> Vec<Field> {
        use spec::Control::*;
        let item: Option<&Item> = at(self.root, path);
        let field = |label: &str, control: Control| Field {
            label: label.into(),
            help: key.help,
            path: path.clone(),
            extra: item.is_none(),
            control,
        };
        let value = item.and_then(|item| item.clone().into_value().ok());
        let boxed = |reading: Reading, slider: Option<([i64; 2], bool)>| Control::Box {
            text: value.as_ref().map(|it| typed::text(it, reading)).unwrap_or_default(),
            reading,
            example: key.example.parse().map(|it| typed::text(&it, reading)).unwrap_or_default(),
            stops: (slider.filter(|_| item.is_none_or(|it| !it.is_array() && !it.is_table_like())))
                .map(|(limits, is_whole)| self.stops(path, limits, is_whole)),
        };
        let words = |words: &[&str]| {
            Vec::from_iter(words.iter().map(|it| (it.to_string(), format!("{it:?}"))))
        };
        let chosen: String = value.as_ref().map(typed::one_line).unwrap_or_default();
        let mut more: Vec<Field> = Vec::new();
        let control: Control = match &key.control {
            &Whole { min, max } => boxed(Reading::One, Some(([min, max], true))),
            Percent => boxed(Reading::One, Some(([0, 100], false))),
            Percents => boxed(Reading::OneOrList, Some(([0, 100], false))),
            OneIn => boxed(Reading::OneOrList, Some(([1, 65_536], false))),
            Cycles | WordOrByte { .. } => boxed(Reading::One, None),
            Symbol => boxed(Reading::Name, None),
            Values => boxed(Reading::List, None),
            // A flag's example is not its default.
            Flag => {
                Control::Flag { on: item.and_then(Item::as_bool).unwrap_or(key.example == "false") }
            }
            Choice { choices } => choice(words(choices), chosen),
            Registers => {
                choice(REGISTERS.map(|(label, it)| (label.into(), it.into())).into(), chosen)
            }
            Generator { choices, keys } => {
                let is_own: bool = item.is_some_and(Item::is_table_like);
                let own: String =
                    if is_own { chosen.clone() } else { "{ call = \"rand\" }".into() };
                more.extend(if is_own { self.fields(keys, path) } else { Vec::new() });
                choice([words(choices), vec![("the game's own".into(), own)]].concat(), chosen)
            }
            Table { keys } => return self.fields(keys, path),
            Items => {
                let (label, list) = item_list(item, path);
                more.push(Field { help: "", ..field(label, list) });
                boxed(Reading::Items, Some(([1, 255], true)))
            }
            Weights => {
                let values: Path = below(&path[..path.len() - 1], "values");
                self.weights(path, values)
            }
            Tables => {
                return self.tables(
                    path,
                    field(
                        "Add a table",
                        Control::Button { edit: Edit::AddTable { name: self.name().into() } },
                    ),
                );
            }
        };
        [field(key.label, control)].into_iter().chain(more).collect()
    }

    fn stops(&self, path: &[Step], limits: [i64; 2], is_whole: bool) -> Vec<f64> {
        let within: &[Step] = &path[selector_path("").len()..];
        self.selector
            .map(|(_, table)| trial::stops(table, within, limits, is_whole))
            .unwrap_or_default()
    }

    /// The rows have a column for the list at `values`, if that has an entry for each.
    fn weights(&self, path: &Path, values: Path) -> Control {
        let item: Option<&Item> = at(self.root, path);
        let mut rows: Vec<Row> = item.and_then(rows::of_weights).unwrap_or_default();
        let gives = at(self.root, &values).and_then(listing::entries);
        let gives = gives.filter(|gives| gives.len() == rows.len());
        for (row, (_, value)) in rows.iter_mut().zip(gives.iter().flatten()) {
            row.value = typed::bare(value);
        }
        // A fraction has no place on a scale of plain numbers.
        let amounts = rows
            .iter()
            .filter(|row| !row.amount.is_empty())
            .map(|row| row.amount.parse::<f64>().ok());
        let amounts = amounts.collect::<Option<Vec<f64>>>().filter(|_| rows.len() <= MOST_SLIDERS);
        let most = amounts
            .map(|all| 10f64.powf(all.into_iter().fold(100.0, f64::max).min(1e15).log10().ceil()));
        let stops = rows.iter().enumerate().filter_map(|(index, row)| {
            let step =
                if item?.is_array() { Step::Index(index) } else { Step::Key(row.name.clone()) };
            Some(self.stops(&[&path[..], &[step]].concat(), [0, most? as i64], false))
        });
        Control::Rows {
            stops: stops.collect(),
            rows,
            of_items: false,
            values: gives.map(|_| values),
        }
    }

    fn tables(&self, path: &Path, adder: Field) -> Vec<Field> {
        let mut fields: Vec<Field> = Vec::new();
        for index in 0.. {
            let nth = |list: &[Step]| [list, &[Step::Index(index)]].concat();
            let Some(table) = at(self.root, &nth(path)) else { break };
            let (weights, values) =
                match table.get("weights").is_some_and(|it| it.is_array() || it.is_table_like()) {
                    true => (below(&nth(path), "weights"), below(&nth(path), "values")),
                    false => (nth(path), nth(&below(&path[..path.len() - 1], "values"))),
                };
            let remover =
                Control::Button { edit: Edit::RemoveTable { name: self.name().into(), index } };
            let parts = [
                (format!("Table {index}"), self.weights(&weights, values)),
                (format!("Remove table {index}"), remover),
            ];
            fields.extend(parts.map(|(label, control)| Field {
                label,
                help: "",
                path: weights.clone(),
                extra: false,
                control,
            }));
        }
        fields.push(Field {
            help: "One table for each zone or level. NAME_next then takes the number of one in A.",
            ..adder
        });
        fields
    }
}

/// The rows of a list of items, or a button that makes rows of a count. Each has its label.
fn item_list(item: Option<&Item>, path: &Path) -> (&'static str, Control) {
    if let Some(rows) = item.and_then(rows::of_items) {
        let list = Control::Rows { rows, of_items: true, values: None, stops: Vec::new() };
        return ("List of items", list);
    }
    let count = item.and_then(Item::as_integer).filter(|count| (0..=255).contains(count));
    let row = |number: i64| Row { name: number.to_string(), amount: "1".into(), ..Row::default() };
    let rows: Vec<Row> = (0..count.unwrap_or(1)).map(row).collect();
    (
        "Name the items",
        Control::Button { edit: Edit::Rows { path: path.clone(), rows, values: None } },
    )
}

/// A value that is not among the options becomes one, so that it is seen.
fn choice(mut options: Vec<(String, String)>, chosen: String) -> Control {
    options.insert(0, (UNSET.0.into(), UNSET.1.into()));
    let known = options.iter().find(|(_, toml)| choice_of(toml) == choice_of(&chosen));
    let chosen: String = known.map_or(chosen, |(_, toml)| toml.clone());
    if options.iter().all(|(_, toml)| *toml != chosen) {
        options.push((typed::name(&chosen), chosen.clone()));
    }
    Control::Choice { options, chosen }
}
