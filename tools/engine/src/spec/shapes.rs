//! The forms of value that keys take, apart from lists.

use nespick_lower::Preserve;

use super::key::{Control, Shape};
use super::names;
use super::table::{Checked, Entry, whole_number};

/// A whole number from the first to the second.
pub struct Whole<T>(pub T, pub T);

impl<T: Copy + Into<i64> + TryFrom<i64>> Shape for Whole<T> {
    type Value = T;

    fn control(&self) -> Control {
        Control::Whole { min: self.0.into(), max: self.1.into() }
    }

    fn wanted(&self) -> String {
        whole_number(&(self.0.into()..=self.1.into()))
    }

    fn read(&self, entry: &Entry) -> Checked<T> {
        let number: i64 = entry.whole(self.0.into()..=self.1.into())?;
        T::try_from(number).map_err(|_| entry.expected(self.wanted()))
    }

    fn show(value: &T) -> Option<String> {
        Some((*value).into().to_string())
    }
}

/// A whole number of cycles.
pub struct Cycles(pub Whole<u32>);

impl Shape for Cycles {
    type Value = u32;

    fn control(&self) -> Control {
        Control::Cycles
    }

    fn wanted(&self) -> String {
        self.0.wanted()
    }

    fn read(&self, entry: &Entry) -> Checked<u32> {
        self.0.read(entry)
    }
}

pub struct Flag;

impl Shape for Flag {
    type Value = bool;

    fn control(&self) -> Control {
        Control::Flag
    }

    fn wanted(&self) -> String {
        "true or false".into()
    }

    fn read(&self, entry: &Entry) -> Checked<bool> {
        entry.flag()
    }

    fn show(value: &bool) -> Option<String> {
        value.then(|| "true".into())
    }
}

pub struct Choice(pub &'static [&'static str]);

impl Shape for Choice {
    type Value = &'static str;

    fn control(&self) -> Control {
        Control::Choice { choices: self.0 }
    }

    fn wanted(&self) -> String {
        format!("one of {}", self.0.join(", "))
    }

    fn read(&self, entry: &Entry) -> Checked<&'static str> {
        entry.choice(self.0)
    }

    fn show(value: &&'static str) -> Option<String> {
        Some(format!("\"{value}\""))
    }
}

/// One of these words, or a byte.
pub struct WordOrByte(pub &'static [&'static str]);

impl Shape for WordOrByte {
    type Value = Result<u8, &'static str>;

    fn control(&self) -> Control {
        Control::WordOrByte { choices: self.0 }
    }

    fn wanted(&self) -> String {
        format!("one of {}, in quotes, or a number from -128 to 255", self.0.join(", "))
    }

    fn read(&self, entry: &Entry) -> Checked<Self::Value> {
        if entry.is_text() {
            return entry
                .choice(self.0)
                .map(Err)
                .map_err(|it| it.followed_by(", or a bare number"));
        }
        Ok(Ok(entry.whole(-128..=255).map_err(|_| entry.expected(self.wanted()))? as u8))
    }

    fn show(value: &Self::Value) -> Option<String> {
        value.map_or_else(|word| Choice::show(&word), |byte| Some(byte.to_string()))
    }
}

pub struct Registers;

impl Shape for Registers {
    type Value = Preserve;

    fn control(&self) -> Control {
        Control::Registers
    }

    fn wanted(&self) -> String {
        "a list of registers, such as [\"x\", \"y\"]".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Preserve> {
        let elements: Vec<Entry> = entry.list(0..=2, &self.wanted())?;
        let names: Vec<&str> =
            elements.iter().map(|element| element.choice(&["x", "y"])).collect::<Checked<_>>()?;
        Ok(Preserve { x: names.contains(&"x"), y: names.contains(&"y") })
    }
}

/// A key that is read once the others are known.
pub struct Later(pub Control);

impl Shape for Later {
    type Value = ();

    fn control(&self) -> Control {
        self.0.clone()
    }

    fn wanted(&self) -> String {
        "a list or a table".into()
    }

    fn read(&self, _: &Entry) -> Checked<()> {
        Ok(())
    }
}

/// A name that goes into the game's code.
pub enum Symbol {
    /// It may have an offset.
    Address,
    Routine,
    Segment,
    Prefix,
}

impl Shape for Symbol {
    type Value = String;

    fn control(&self) -> Control {
        Control::Symbol
    }

    fn wanted(&self) -> String {
        let what: &str = match self {
            Self::Address => "an array",
            Self::Routine => "a routine",
            Self::Segment => "a segment",
            Self::Prefix => return "the start of a name, in quotes".into(),
        };
        format!("the name of {what} in the game, in quotes")
    }

    fn read(&self, entry: &Entry) -> Checked<String> {
        match self {
            Self::Address => names::game_address(entry),
            Self::Routine => names::game_symbol(entry),
            Self::Segment => names::segment_name(entry),
            Self::Prefix => names::prefix(entry),
        }
    }

    fn show(value: &String) -> Option<String> {
        Some(format!("\"{value}\""))
    }
}
