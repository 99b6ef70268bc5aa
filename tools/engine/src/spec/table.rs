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

impl Fault {
    pub fn followed_by(self, text: &str) -> Self {
        Self { message: self.message + text, ..self }
    }
}

pub type Checked<T> = Result<T, Fault>;

/// A value, with the dotted path and the place of its key.
#[derive(Clone)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub offset: usize,
    path: String,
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

    /// A fault of the whole table, reported at its heading.
    pub fn fault(&self, message: impl Display) -> Fault {
        let colon: &str = if self.path.is_empty() { "" } else { ": " };
        Fault { offset: self.offset, message: format!("{}{colon}{message}", self.path) }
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

    pub fn choice(&self, choices: &[&'static str]) -> Checked<&'static str> {
        let text: &str =
            self.value.get_ref().as_str().ok_or_else(|| {
                self.expected(format!("one of {}, in quotes", choices.join(", ")))
            })?;
        let clean: String = choice_of(text);
        choices.iter().copied().find(|&choice| choice == clean).ok_or_else(|| {
            self.fault(format!(
                "unknown {} \"{}\"; {}",
                self.key,
                excerpt(text),
                suggest(&clean, choices)
            ))
        })
    }

    pub fn flag(&self) -> Checked<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn whole(&self, range: RangeInclusive<i64>) -> Checked<i64> {
        let number: Option<i64> = self.as_whole().filter(|number| range.contains(number));
        number.ok_or_else(|| self.expected(whole_number(&range)))
    }

    pub fn as_whole(&self) -> Option<i64> {
        let integer = self.value.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    /// A finite number, with or without decimals.
    pub fn as_decimal(&self) -> Option<f64> {
        let decimal: Option<f64> = match self.value.get_ref() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => self.as_whole().map(|number| number as f64),
        };
        decimal.filter(|number| number.is_finite())
    }

    pub fn is_list(&self) -> bool {
        self.value.get_ref().is_array()
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn is_text(&self) -> bool {
        self.value.get_ref().is_str()
    }

    /// The elements of a list. `wanted` describes it, for when this is none.
    pub fn list(&self, lengths: RangeInclusive<usize>, wanted: &str) -> Checked<Vec<Self>> {
        let list = self.value.get_ref().as_array().ok_or_else(|| self.expected(wanted))?;
        self.check_length(list.len(), lengths)?;
        let element = |value: &'a Spanned<DeValue<'a>>| Self {
            value,
            offset: value.span().start,
            ..self.clone()
        };
        Ok(list.iter().map(element).collect())
    }

    pub fn check_length(&self, found: usize, lengths: RangeInclusive<usize>) -> Checked<()> {
        if lengths.contains(&found) {
            return Ok(());
        }
        let (least, most) = lengths.into_inner();
        Err(self.fault(format!("the list has {found} entries, but must have {least} to {most}")))
    }
}

/// The choice that `text` names. It may be in any letter case, and have `_` for `-`.
pub fn choice_of(text: &str) -> String {
    text.trim().to_lowercase().replace('_', "-")
}

pub fn whole_number(range: &RangeInclusive<i64>) -> String {
    format!("a whole number from {} to {}", range.start(), range.end())
}

/// The choice that `word` is a slip of: one edit in a short word, or one in three letters.
pub fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    let word: String = excerpt(word).to_lowercase();
    let edits = |choice: &&str| strsim::damerau_levenshtein(&word, &choice.to_lowercase());
    let is_close = |choice: &&str| edits(choice) <= word.chars().count().max(choice.len()) / 3;
    choices.iter().copied().filter(is_close).min_by_key(edits)
}

pub fn suggest(word: &str, choices: &[&str]) -> String {
    let all: String = choices.join(", ");
    match nearest(word, choices) {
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
