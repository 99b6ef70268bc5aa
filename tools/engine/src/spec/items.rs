//! Lists of what a selector gives: counted, listed as numbers, or named.

use std::fmt;

use super::key::{Control, Shape};
use super::names;
use super::table::{Checked, Entry};

/// One entry of a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    /// From -128 to 255.
    Number(i16),
    Name(String),
}

/// What a selector picks among, in opening order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Items {
    /// What the routines give.
    pub values: Vec<u8>,
    /// The same entries as the spec has them. Empty if it gives only their number.
    pub written: Vec<Item>,
}

impl Items {
    pub fn counting(count: u8) -> Self {
        Self { values: (0..count).collect(), written: Vec::new() }
    }

    /// Names stand for 0, 1, 2 in the order of their first use.
    pub fn listed(written: Vec<Item>) -> Self {
        let mut names: Vec<&String> = Vec::new();
        let mut values: Vec<u8> = Vec::new();
        for item in &written {
            values.push(match item {
                Item::Number(number) => *number as u8,
                Item::Name(name) => names.iter().position(|&it| it == name).unwrap_or_else(|| {
                    names.push(name);
                    names.len() - 1
                }) as u8,
            });
        }
        Self { values, written }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether the values are 0, 1, 2 and so on.
    pub fn counts(&self) -> bool {
        self.values.iter().enumerate().all(|(position, &value)| position == value.into())
    }

    /// Whether any is written as a negative number.
    pub fn is_signed(&self) -> bool {
        self.written.iter().any(|item| matches!(item, Item::Number(..0)))
    }

    /// How often the commonest value is listed.
    pub fn copies(&self) -> usize {
        let mut values: Vec<u8> = self.values.clone();
        values.sort_unstable();
        values.chunk_by(|a, b| a == b).map(<[u8]>::len).max().unwrap_or(0)
    }

    /// What the spec calls `value`, if that is not the number itself.
    pub fn label(&self, value: u8) -> Option<String> {
        let position: usize = self.values.iter().position(|&other| other == value)?;
        match self.written.get(position)? {
            Item::Number(0..) => None,
            Item::Number(negative) => Some(negative.to_string()),
            Item::Name(name) => Some(name.clone()),
        }
    }

    /// Each name once, with its value.
    pub fn names(&self) -> Vec<(String, u8)> {
        let mut names: Vec<(String, u8)> = Vec::new();
        for (item, &value) in self.written.iter().zip(&self.values) {
            if let (Item::Name(name), true) = (item, usize::from(value) == names.len()) {
                names.push((name.clone(), value));
            }
        }
        names
    }

    /// The value of `item`, if it is one of these.
    pub fn find(&self, item: &Item) -> Option<u8> {
        match item {
            Item::Number(number) => Some(*number as u8).filter(|it| self.values.contains(it)),
            Item::Name(_) => Some(self.values[self.written.iter().position(|it| it == item)?]),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Name(name) => write!(out, "\"{name}\""),
        }
    }
}

/// A number of items, or a list of them. There may be none.
pub struct ItemList;

impl Shape for ItemList {
    type Value = Items;

    fn control(&self) -> Control {
        Control::Items
    }

    fn wanted(&self) -> String {
        "a whole number from 1 to 255, or a list of values or names".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Items> {
        if entry.is_list() {
            return read_list(entry, 255).map(Items::listed);
        }
        let count: i64 = entry.whole(0..=255).map_err(|_| entry.expected(self.wanted()))?;
        Ok(Items::counting(count as u8))
    }

    fn show(items: &Items) -> Option<String> {
        ValueList::show(&items.written).or(Some(items.len().to_string()))
    }
}

/// Up to 256 numbers or names.
pub struct ValueList;

impl Shape for ValueList {
    type Value = Vec<Item>;

    fn control(&self) -> Control {
        Control::Values
    }

    fn wanted(&self) -> String {
        "a list of numbers, such as [1, 2]".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Vec<Item>> {
        read_list(entry, 256)
    }

    fn show(items: &Vec<Item>) -> Option<String> {
        let items: Vec<String> = items.iter().map(Item::to_string).collect();
        (!items.is_empty()).then(|| format!("[{}]", items.join(", ")))
    }
}

fn read_list(entry: &Entry, longest: usize) -> Checked<Vec<Item>> {
    let elements: Vec<Entry> = entry.list(0..=longest, &ValueList.wanted())?;
    if elements.iter().any(Entry::is_text) {
        let name = |element: &Entry| match element.text() {
            Ok(name) => names::check_item(element, name).map(|()| Item::Name(name.into())),
            Err(_) => Err(element.expected("a name in quotes, like the rest of the list")),
        };
        return elements.iter().map(name).collect();
    }
    let numbers: Vec<i64> =
        elements.iter().map(|element| element.whole(-128..=255)).collect::<Checked<_>>()?;
    if let Some(low) = numbers.iter().find(|&&number| numbers.contains(&(number + 256))) {
        let high: i64 = low + 256;
        return Err(entry.fault(format!("{low} and {high} are the same byte; change one of them")));
    }
    Ok(numbers.into_iter().map(|number| Item::Number(number as i16)).collect())
}
