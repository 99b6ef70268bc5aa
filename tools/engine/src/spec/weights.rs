//! Weights as designers write them: any numbers, in a list or by name.

use std::fmt;

use super::items::{Item, ResultLists, ValueList};
use super::key::{Control, Shape};
use super::names;
use super::odds::fraction;
use super::table::{Checked, Entry};

/// At least one is above 0.
#[derive(Debug, Clone, PartialEq)]
pub struct Weights {
    /// Fractions are put over one denominator, so that they are drawn exactly if they can be.
    pub numbers: Vec<f64>,
    /// The same as the spec has them.
    pub written: Vec<String>,
    /// What they add up to, if each is a fraction or a percentage.
    pub whole: Option<f64>,
    /// One for each number, or none.
    pub names: Vec<String>,
    /// Those of a table that has its own beside its weights.
    pub values: Option<Vec<Item>>,
}

impl Weights {
    /// So many, all alike.
    pub fn even(count: usize) -> Self {
        let (written, names) = Default::default();
        Self { numbers: vec![1.0; count], written, whole: None, names, values: None }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pair = |(name, weight): (&String, &String)| match names::constant(name) == *name {
            true => format!("{name} = {weight}"),
            false => format!("\"{name}\" = {weight}"),
        };
        let weights: String = match self.names.is_empty() {
            true => format!("[{}]", self.written.join(", ")),
            false => format!(
                "{{ {} }}",
                Vec::from_iter(self.names.iter().zip(&self.written).map(pair)).join(", ")
            ),
        };
        match self.values.as_ref().and_then(ValueList::show) {
            Some(values) => write!(out, "{{ weights = {weights}, values = {values} }}"),
            None => out.write_str(&weights),
        }
    }
}

pub struct WeightList;

impl Shape for WeightList {
    type Value = Weights;

    fn control(&self) -> Control {
        Control::Weights
    }

    fn wanted(&self) -> String {
        "a list of numbers, such as [3, 1], or a table, such as { coin = 3, heart = 1 }".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Weights> {
        let mut names: Vec<String> = Vec::new();
        let elements: Vec<Entry> = if entry.is_table() {
            let entries: Vec<Entry> = entry.table(&self.wanted())?.entries;
            entry.check_length(entries.len(), 1..=256)?;
            for named in &entries {
                names::check_item(named, named.key)?;
                names.push(named.key.into());
            }
            entries
        } else {
            entry.list(1..=256, &self.wanted())?
        };
        let amounts: Vec<(f64, f64)> = elements.iter().map(weight).collect::<Checked<_>>()?;
        if amounts.iter().all(|&(above, _)| above == 0.0) {
            return Err(entry.fault("every weight is 0, so nothing can be picked; raise one"));
        }
        let write = |(element, (above, _)): (&Entry, &(f64, f64))| match element.text() {
            Ok(text) => format!("\"{}\"", text.split_whitespace().collect::<String>()),
            Err(_) => above.to_string(),
        };
        let written: Vec<String> = elements.iter().zip(&amounts).map(write).collect();
        let bare = || elements.iter().filter_map(Entry::as_decimal).filter(|&it| it != 0.0);
        if let Some(number) = bare().next().filter(|_| written.iter().any(|it| it.contains('%'))) {
            return Err(entry.fault(format!(
                "{number} could mean \"{number}%\" or {number} in all; write each weight with % or as a fraction"
            )));
        }
        let shares = amounts.iter().map(|(above, below)| above / below);
        let whole: Option<f64> = bare().next().is_none().then(|| shares.clone().sum());
        let numbers = elements.iter().any(Entry::is_text).then(|| numerators(&amounts)).flatten();
        Ok(Weights {
            numbers: numbers.unwrap_or_else(|| shares.collect()),
            written,
            whole,
            names,
            values: None,
        })
    }

    fn show(weights: &Weights) -> Option<String> {
        Some(weights.to_string())
    }
}

/// As a numerator and a denominator.
fn weight(entry: &Entry) -> Checked<(f64, f64)> {
    let number: Option<f64> = entry.as_decimal().filter(|number| (0.0..=1e18).contains(number));
    let amount = number.map(|it| (it.abs(), 1.0)).or_else(|| fraction(entry.text().ok()?));
    amount.ok_or_else(|| {
        entry.expected("a number from 0 to 1e18, or a share such as \"5/96\" or \"12.5%\"")
    })
}

/// The smallest whole numbers in the same proportions, if they sum to at most 256.
fn numerators(amounts: &[(f64, f64)]) -> Option<Vec<f64>> {
    let sum: f64 = amounts.iter().map(|(above, below)| above / below).sum();
    (1..=256).find_map(|total: u16| {
        let exact = amounts.iter().map(|(above, below)| above / below / sum * f64::from(total));
        let is_whole = |it: f64| (it - it.round()).abs() <= 1e-12 * it;
        exact.clone().all(is_whole).then(|| exact.map(f64::round).collect())
    })
}

/// Several sets of weights, of which the game names one for each draw.
pub struct WeightTables;

impl Shape for WeightTables {
    type Value = Vec<Weights>;

    fn control(&self) -> Control {
        Control::Tables
    }

    fn wanted(&self) -> String {
        "a list of lists of weights, such as [[3, 1], [1, 1]]".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Vec<Weights>> {
        let mut tables: Vec<Weights> = Vec::new();
        for element in entry.list(1..=255, &self.wanted())? {
            if !element.is_list() && !element.is_table() {
                return Err(element.expected(self.wanted()));
            }
            // Among weights by name, none is a list.
            let parts = element.table("").ok().filter(|it| it.entries.iter().any(Entry::is_list));
            tables.push(match parts {
                None => WeightList.read(&element)?,
                Some(parts) => {
                    parts.allow_only(&["weights", "values"])?;
                    let weights =
                        parts.get("weights").ok_or_else(|| parts.fault("`weights` is missing"))?;
                    let values = parts.get("values").map(ResultLists::read_one).transpose()?;
                    Weights { values, ..WeightList.read(weights)? }
                }
            });
        }
        Ok(tables)
    }

    fn show(tables: &Vec<Weights>) -> Option<String> {
        Some(format!("[{}]", Vec::from_iter(tables.iter().map(Weights::to_string)).join(", ")))
    }
}
