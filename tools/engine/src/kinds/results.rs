//! What a weighted selector gives for each weight: its index, a number or a constant of the game's.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::call::{Argument, Table};
use crate::spec::{Item, Items, Weights};

const TOO_MANY: &str = "there are over 256 different results, but each must be a byte";

#[derive(Debug)]
pub struct Results {
    /// Those of each table, end to end.
    pub all: Items,
    lengths: Vec<usize>,
    /// The name of each weight that has one, with its result.
    pub named: Vec<(String, Item, u8)>,
}

impl Results {
    /// `lists` is one list of values for all `tables`, or one for each, or nothing.
    pub fn new(tables: &[Weights], lists: Option<&[Vec<Item>]>) -> Result<Self, String> {
        if tables.iter().any(|table| table.names.is_empty() != tables[0].names.is_empty()) {
            return Err("name the weights of every table, or of none".into());
        }
        // A name is the same outcome in every table.
        let mut names: Vec<&String> = Vec::new();
        for name in tables.iter().flat_map(|table| &table.names) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        let outcomes: usize =
            tables.iter().map(|it| it.numbers.len()).fold(names.len(), usize::max);
        let own: Vec<&Vec<Item>> = tables.iter().flat_map(|table| &table.values).collect();
        let counting = [Vec::from_iter((0..outcomes as i16).map(Item::Number))];
        let lists: Vec<&Vec<Item>> = match lists {
            None if own.is_empty() && outcomes > 256 => return Err(TOO_MANY.into()),
            None if own.is_empty() => counting.iter().collect(),
            Some(lists) if own.is_empty() => lists.iter().collect(),
            None if own.len() == tables.len() => own,
            _ => return Err("give values in every table, or only beside them".into()),
        };
        let mut written: Vec<Item> = Vec::new();
        for (number, Weights { numbers, names: own_names, .. }) in tables.iter().enumerate() {
            let (list, wanted) = match lists[..] {
                [list] => (list, outcomes),
                _ if lists.len() == tables.len() => (lists[number], numbers.len()),
                _ => {
                    return Err(format!(
                        "there are {} lists of values, but {} of weights; give one each",
                        lists.len(),
                        tables.len()
                    ));
                }
            };
            if list.len() != wanted {
                let place =
                    if lists.len() == 1 { String::new() } else { format!("in table {number}, ") };
                return Err(format!(
                    "{place}there are {} values, but {wanted} weights; give one each",
                    list.len()
                ));
            }
            let outcome = |index: usize| {
                let name: &String = own_names.get(index).filter(|_| lists.len() == 1)?;
                names.iter().position(|&other| other == name)
            };
            written.extend(
                (0..numbers.len()).map(|index| list[outcome(index).unwrap_or(index)].clone()),
            );
        }
        let all: Items = Items::of_game(written).ok_or(TOO_MANY)?;
        let mut named: Vec<(String, Item, u8)> = Vec::new();
        let results = all.written.iter().zip(&all.values);
        for (name, (item, &value)) in tables.iter().flat_map(|table| &table.names).zip(results) {
            match named.iter().find(|(other, ..)| other == name) {
                None => named.push((name.clone(), item.clone(), value)),
                Some((_, other, _)) if other == item => {}
                Some((_, other, _)) => {
                    return Err(format!("\"{name}\" would be both {other} and {item}; rename one"));
                }
            }
        }
        Ok(Self { all, lengths: tables.iter().map(|table| table.numbers.len()).collect(), named })
    }

    /// The places in `all` of each table's results.
    pub fn tables(&self) -> impl Iterator<Item = Range<usize>> {
        self.lengths.iter().scan(0, |end: &mut usize, length| {
            *end += length;
            Some(*end - length..*end)
        })
    }

    /// The places of a table that every other starts as, so that an index decides the result.
    pub fn shared(&self) -> Option<Range<usize>> {
        let longest: Range<usize> = self.tables().max_by_key(Range::len)?;
        let written = |places: Range<usize>| &self.all.written[places];
        self.tables().all(|it| written(longest.clone()).starts_with(written(it))).then_some(longest)
    }

    /// Whether each result is its weight's index.
    pub fn are_indices(&self) -> bool {
        let counts = |places: Range<usize>| {
            self.all.written[places]
                .iter()
                .zip(0..)
                .all(|(item, index)| *item == Item::Number(index))
        };
        self.shared().is_some_and(counts)
    }

    /// Those in `places`, as a table in ROM.
    pub fn table(&self, places: Range<usize>) -> Argument {
        let constants = self.all.written[places.clone()].iter().enumerate();
        let constants = constants.filter_map(|(offset, item)| Some((offset, item.name()?.into())));
        Argument::Table(Table {
            name: "values",
            comment: "The value of each outcome.",
            bytes: self.all.values[places].into(),
            constants: constants.collect(),
            shared: false,
        })
    }

    /// The names of weights, but for those that the game has a constant for already.
    pub fn constants(&self) -> Vec<(String, u8)> {
        let numbered = self.named.iter().filter(|(_, item, _)| item.name().is_none());
        numbered.map(|(name, _, value)| (name.clone(), *value)).collect()
    }

    pub fn game_constants(&self) -> Vec<(String, u8)> {
        let results = self.all.written.iter().zip(&self.all.values);
        let named = results.filter_map(|(item, &value)| Some((item.name()?.into(), value)));
        BTreeMap::from_iter(named).into_iter().collect()
    }
}
