//! Lists of what a selector gives: counted, listed as numbers, or named.

use std::collections::BTreeMap;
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

    /// Names are the game's constants. Their values are not known, so bytes that no number has stand in.
    pub fn of_game(written: Vec<Item>) -> Option<Self> {
        let mut free = (0..=255).filter(|&byte| {
            !written
                .iter()
                .any(|item| matches!(item, Item::Number(number) if *number as u8 == byte))
        });
        let mut stand_ins: BTreeMap<&String, Option<u8>> = BTreeMap::new();
        let values = written.iter().map(|item| match item {
            Item::Number(number) => Some(*number as u8),
            Item::Name(name) => *stand_ins.entry(name).or_insert_with(|| free.next()),
        });
        Some(Self { values: values.collect::<Option<_>>()?, written })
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

impl Item {
    pub fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self { Some(name) } else { None }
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
        "a whole number from 1 to 255, a list of values or names, or how many of each, as in { coin = 6, heart = 3 }".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Items> {
        if entry.is_list() {
            return read_list(entry, 255).map(Items::listed);
        }
        if entry.is_table() {
            let mut written: Vec<Item> = Vec::new();
            for named in &entry.table(&self.wanted())?.entries {
                names::check_item(named, named.key)?;
                written.extend(vec![Item::Name(named.key.into()); named.whole(1..=255)? as usize]);
                entry.check_length(written.len(), 0..=255)?;
            }
            return Ok(Items::listed(written));
        }
        let count: i64 = entry.whole(0..=255).map_err(|_| entry.expected(self.wanted()))?;
        Ok(Items::counting(count as u8))
    }

    fn show(items: &Items) -> Option<String> {
        let runs = Vec::from_iter(items.written.chunk_by(|a, b| a == b));
        if runs.len() == items.names().len() && runs.len() < items.written.len() {
            let counts = runs.iter().map(|run| format!("{} = {}", run[0], run.len()));
            return Some(format!("{{ {} }}", Vec::from_iter(counts).join(", ")));
        }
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

/// What a selector gives for each weight: one list, or one for each table. A name is a constant of
/// the game's.
pub struct ResultLists;

impl ResultLists {
    pub(super) fn read_one(entry: &Entry) -> Checked<Vec<Item>> {
        let item = |element: &Entry| match element.is_text() {
            true => names::game_symbol(element).map(Item::Name),
            false => Ok(Item::Number(element.whole(-128..=255)? as i16)),
        };
        entry.list(0..=256, &Self.wanted())?.iter().map(item).collect()
    }
}

impl Shape for ResultLists {
    type Value = Vec<Vec<Item>>;

    fn control(&self) -> Control {
        Control::Values
    }

    fn wanted(&self) -> String {
        "a list of numbers or of the game's constants, such as [\"OBJ_COIN\", 7]".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Vec<Vec<Item>>> {
        let elements: Vec<Entry> = entry.list(0..=256, &self.wanted())?;
        let lists =
            if elements.iter().any(Entry::is_list) { elements } else { vec![entry.clone()] };
        let lists: Vec<Vec<Item>> = lists.iter().map(Self::read_one).collect::<Checked<_>>()?;
        check_bytes_differ(entry, &lists.concat()).map(|()| lists)
    }

    fn show(lists: &Vec<Vec<Item>>) -> Option<String> {
        let all: String = Vec::from_iter(lists.iter().flat_map(ValueList::show)).join(", ");
        Some(if lists.len() == 1 { all } else { format!("[{all}]") })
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
    let number = |element: &Entry| Ok(Item::Number(element.whole(-128..=255)? as i16));
    let items: Vec<Item> = elements.iter().map(number).collect::<Checked<_>>()?;
    check_bytes_differ(entry, &items).map(|()| items)
}

fn check_bytes_differ(entry: &Entry, items: &[Item]) -> Checked<()> {
    let has = |number: i16| items.contains(&Item::Number(number));
    match (-128..0).find(|&low| has(low) && has(low + 256)) {
        Some(low) => {
            Err(entry
                .fault(format!("{low} and {} are the same byte; change one of them", low + 256)))
        }
        None => Ok(()),
    }
}
