//! Typed access to a TOML table, with errors that say where, and what would be right.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// What is wrong with a spec, and at which byte.
pub struct Fault {
    pub offset: usize,
    pub message: String,
}

pub type Checked<T> = Result<T, Fault>;

/// A value, with the dotted path and the place of its key.
#[derive(Clone)]
pub struct Entry<'a> {
    pub key: &'a str,
    path: String,
    offset: usize,
    value: &'a Spanned<DeValue<'a>>,
    source: &'a str,
}

/// A table's entries, in the order of the file.
pub struct Table<'a> {
    pub entries: Vec<Entry<'a>>,
    path: String,
    offset: usize,
}

impl<'a> Table<'a> {
    pub fn root(table: &'a DeTable<'a>, source: &'a str) -> Self {
        Self::new(table, source, String::new(), 0)
    }

    fn new(table: &'a DeTable<'a>, source: &'a str, path: String, offset: usize) -> Self {
        let dot: &str = if path.is_empty() { "" } else { "." };
        let mut entries: Vec<Entry> = Vec::new();
        for (key, value) in table {
            let path = format!("{path}{dot}{}", excerpt(key.get_ref()));
            entries.push(Entry {
                key: key.get_ref(),
                path,
                offset: key.span().start,
                value,
                source,
            });
        }
        entries.sort_by_key(|entry| entry.offset);
        Self { entries, path, offset }
    }

    pub fn get(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// `wanted` describes the value, for when the key is missing.
    pub fn require(&self, key: &str, wanted: impl Display) -> Checked<&Entry<'a>> {
        self.get(key).ok_or_else(|| Fault {
            offset: self.offset,
            message: format!("{}: `{key}` is missing; it takes {wanted}", self.path),
        })
    }

    pub fn number<T: Number>(&self, key: &str, range: RangeInclusive<T>) -> Checked<T> {
        self.require(key, whole_number(&range))?.number(range)
    }

    /// A flag that is false unless given.
    pub fn flag(&self, key: &str) -> Checked<bool> {
        let Some(entry) = self.get(key) else { return Ok(false) };
        entry.value.get_ref().as_bool().ok_or_else(|| entry.expected("true or false"))
    }

    /// The first entry whose key is not among `known`.
    pub fn stranger(&self, known: &[&str]) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| !known.contains(&entry.key))
    }

    pub fn allow_only(&self, known: &[&str]) -> Checked<()> {
        match self.stranger(known) {
            Some(entry) => Err(entry.fault(format!("unknown key; {}", suggest(entry.key, known)))),
            None => Ok(()),
        }
    }
}

pub trait Number: TryFrom<i64> + PartialOrd + Display + Copy {}
impl Number for u8 {}
impl Number for u16 {}

impl<'a> Entry<'a> {
    pub fn fault(&self, message: impl Display) -> Fault {
        Fault { offset: self.offset, message: format!("{}: {message}", self.path) }
    }

    pub fn expected(&self, wanted: impl Display) -> Fault {
        let found: String = match self.value.get_ref() {
            DeValue::Table(_) => "a table".into(),
            DeValue::Array(_) => "a list".into(),
            _ => excerpt(self.source.get(self.value.span()).unwrap_or_default()),
        };
        self.fault(format!("found {found}, but this must be {wanted}"))
    }

    pub fn table(&self, wanted: &str) -> Checked<Table<'a>> {
        let table: &DeTable =
            self.value.get_ref().as_table().ok_or_else(|| self.expected(wanted))?;
        Ok(Table::new(table, self.source, self.path.clone(), self.offset))
    }

    pub fn text(&self) -> Checked<&'a str> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    /// One of `choices`, in any letter case and with `_` for `-`.
    pub fn choice(&self, choices: &[&'static str]) -> Checked<&'static str> {
        let text: &str =
            self.value.get_ref().as_str().ok_or_else(|| {
                self.expected(format!("one of {}, in quotes", choices.join(", ")))
            })?;
        let clean: String = text.trim().to_lowercase().replace('_', "-");
        choices.iter().copied().find(|&choice| choice == clean).ok_or_else(|| {
            self.fault(format!(
                "unknown {} \"{}\"; {}",
                self.key,
                excerpt(text),
                suggest(&clean, choices)
            ))
        })
    }

    pub fn number<T: Number>(&self, range: RangeInclusive<T>) -> Checked<T> {
        let integer = self.value.get_ref().as_integer();
        integer
            .and_then(|integer| i64::from_str_radix(integer.as_str(), integer.radix()).ok())
            .and_then(|number| T::try_from(number).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(whole_number(&range)))
    }

    pub fn is_list(&self) -> bool {
        self.value.get_ref().is_array()
    }

    pub fn bytes(&self, lengths: RangeInclusive<usize>) -> Checked<Vec<u8>> {
        let list = self.value.get_ref().as_array();
        let list = list.ok_or_else(|| self.expected("a list of numbers, such as [1, 2]"))?;
        if !lengths.contains(&list.len()) {
            let (found, least, most) = (list.len(), lengths.start(), lengths.end());
            return Err(self
                .fault(format!("the list has {found} entries, but must have {least} to {most}")));
        }
        let element = |value: &'a Spanned<DeValue<'a>>| Self {
            value,
            offset: value.span().start,
            ..self.clone()
        };
        list.iter().map(|value| element(value).number(0..=u8::MAX)).collect()
    }
}

fn whole_number<T: Number>(range: &RangeInclusive<T>) -> String {
    format!("a whole number from {} to {}", range.start(), range.end())
}

fn suggest(word: &str, choices: &[&str]) -> String {
    let word: String = excerpt(word).to_lowercase();
    let likeness = |choice: &str| strsim::normalized_damerau_levenshtein(&word, choice);
    let nearest: Option<&&str> = choices.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let all: String = choices.join(", ");
    match nearest.filter(|choice| likeness(choice) >= 0.5) {
        Some(choice) => format!("did you mean `{choice}`? The choices are {all}"),
        None => format!("the choices are {all}"),
    }
}

/// The user's text, made short and safe for one line of a terminal.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = |letter: char| match letter {
        '"' | '\'' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    let start: String = text.chars().take(LONGEST).map(shown).collect();
    if text.chars().nth(LONGEST).is_some() { start + "..." } else { start }
}
