//! How a table declares its keys once, for reading, for `--help` and for the playground's controls.

use std::fmt::Display;

use serde::Serialize;

use super::table::{Checked, Entry, Fault, Table};

/// One key, as a person meets it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Key {
    /// As written in a spec.
    pub name: &'static str,
    /// A few words to stand beside its control.
    pub label: &'static str,
    /// A sentence or two.
    pub help: &'static str,
    /// A value in TOML, for when someone adds the key.
    pub example: &'static str,
    /// What it takes.
    pub control: Control,
}

/// What a key takes. Other keys may narrow the limits.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Control {
    /// A whole number.
    Whole { min: i64, max: i64 },
    /// A limit on cycles. Only compiling tells how low it can go.
    Cycles,
    /// A number from 0 to 100, which may have decimals, or a fraction in quotes.
    Percent,
    /// The same, or a list of them.
    Percents,
    /// A number of tries, which may have decimals, or a list of them.
    OneIn,
    /// `true` or `false`.
    Flag,
    /// One of these words.
    Choice { choices: &'static [&'static str] },
    /// One of these words, or a byte.
    WordOrByte { choices: &'static [&'static str] },
    /// One of these words, or a table with these keys.
    Generator { choices: &'static [&'static str], keys: Vec<Key> },
    /// A table with these keys.
    Table { keys: Vec<Key> },
    /// A list that may hold `"x"` and `"y"`.
    Registers,
    /// A number of items, a list of values or of names, or how many of each name.
    Items,
    /// A list of values or of names.
    Values,
    /// A list of numbers, or a table of them by name.
    Weights,
    /// A list of lists of weights.
    Tables,
    /// A name that goes into the game's code.
    Symbol,
}

/// A form of value: how to read it, and how to say it.
pub trait Shape {
    type Value;

    fn control(&self) -> Control;

    /// Completes "it takes".
    fn wanted(&self) -> String;

    fn read(&self, entry: &Entry) -> Checked<Self::Value>;

    /// As in a spec, or `None` if a selector's title need not show it.
    fn show(_: &Self::Value) -> Option<String> {
        None
    }
}

/// A key of one table, whether or not it is there.
pub struct Given<'a, S: Shape> {
    pub value: Option<S::Value>,
    name: &'static str,
    shape: S,
    table: &'a Table<'a>,
}

impl<'a, S: Shape<Value: Clone>> Given<'a, S> {
    pub fn read(table: &'a Table<'a>, name: &'static str, shape: S) -> Checked<Self> {
        let value: Option<S::Value> = table.get(name).map(|entry| shape.read(entry)).transpose()?;
        Ok(Self { value, name, shape, table })
    }

    pub fn entry(&self) -> Option<&'a Entry<'a>> {
        self.table.get(self.name)
    }

    pub fn require(&self) -> Checked<S::Value> {
        self.value.clone().ok_or_else(|| self.expected(self.shape.wanted()))
    }

    /// Requires a value that suits the other keys too. `wanted` describes such a one.
    pub fn require_that(
        &self,
        suits: impl FnOnce(&S::Value) -> bool,
        wanted: impl Display,
    ) -> Checked<S::Value> {
        self.value.clone().filter(suits).ok_or_else(|| self.expected(wanted))
    }

    /// Refuses this key beside `other`.
    pub fn excludes<T: Shape>(&self, other: &Given<T>, reason: &str) -> Checked<()> {
        if self.value.is_some() && other.value.is_some() {
            return Err(self.fault(format!("this cannot go with `{}`: {reason}", other.name)));
        }
        Ok(())
    }

    pub fn fault(&self, message: impl Display) -> Fault {
        match self.entry() {
            Some(entry) => entry.fault(message),
            None => self.table.fault(message),
        }
    }

    pub fn expected(&self, wanted: impl Display) -> Fault {
        match self.entry() {
            Some(entry) => entry.expected(wanted),
            None => self.table.fault(format!("`{}` is missing; it takes {wanted}", self.name)),
        }
    }

    pub fn show(&self) -> Option<String> {
        Some(format!("{} = {}", self.name, S::show(self.value.as_ref()?)?))
    }
}

/// The keys of a table. [`keys!`] implements it.
pub trait KeySet<'a>: Sized {
    fn declared() -> Vec<Key>;

    fn read(table: &'a Table<'a>) -> Checked<Self>;

    /// Refuses any other key.
    fn read_only(table: &'a Table<'a>) -> Checked<Self> {
        table.allow_only(&Vec::from_iter(Self::declared().iter().map(|key| key.name)))?;
        Self::read(table)
    }

    /// Those that are given, as `key = value`.
    fn show(&self) -> Vec<String>;
}

/// The keys of a kind that has none of its own.
pub struct NoKeys;

impl KeySet<'_> for NoKeys {
    fn declared() -> Vec<Key> {
        Vec::new()
    }

    fn read(_: &Table) -> Checked<Self> {
        Ok(Self)
    }

    fn show(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Declares a struct `Keys`, with a [`Given`] for each line of the form
/// `name: Shape = shape, "Label", "example";` and the doc comment as its help.
///
/// Take it apart with a pattern that has no `..`. A key that is then not used does not compile.
macro_rules! keys {
    ($(
        $(#[doc = $help:literal])+
        $name:ident: $shape:ty = $value:expr, $label:literal, $example:literal;
    )*) => {
        pub struct Keys<'a> {
            $($name: $crate::spec::Given<'a, $shape>,)*
        }

        impl<'a> $crate::spec::KeySet<'a> for Keys<'a> {
            fn declared() -> Vec<$crate::spec::Key> {
                vec![$($crate::spec::Key {
                    name: stringify!($name).trim_start_matches("r#"),
                    label: $label,
                    help: concat!($($help),+).trim(),
                    example: $example,
                    control: <$shape as $crate::spec::Shape>::control(&$value),
                }),*]
            }

            fn read(table: &'a $crate::spec::Table<'a>) -> $crate::spec::Checked<Self> {
                Ok(Self {$(
                    $name: $crate::spec::Given::read(
                        table,
                        stringify!($name).trim_start_matches("r#"),
                        $value,
                    )?,
                )*})
            }

            fn show(&self) -> Vec<String> {
                [$(self.$name.show()),*].into_iter().flatten().collect()
            }
        }
    };
}

pub(crate) use keys;
