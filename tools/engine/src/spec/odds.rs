//! Odds as designers write them: `5`, `0.6`, `"12.5%"` or `"5/96"`.

use super::key::{Control, Shape};
use super::table::{Checked, Entry};

/// What is written in quotes, as a numerator and a denominator. Neither is negative.
pub fn fraction(text: &str) -> Option<(f64, f64)> {
    let number = |text: &str| {
        let is_plain: bool = text.trim().chars().all(|it| it.is_ascii_digit() || it == '.');
        text.trim().parse::<f64>().ok().filter(|it| is_plain && *it <= 1e9)
    };
    match text.split_once('/') {
        Some((above, below)) => number(above).zip(number(below).filter(|&it| it > 0.0)),
        None => number(text.trim().strip_suffix('%')?).zip(Some(100.0)),
    }
}

pub struct Percent;

impl Shape for Percent {
    type Value = f64;

    fn control(&self) -> Control {
        Control::Percent
    }

    fn wanted(&self) -> String {
        "a percentage from 0 to 100, such as 5 or 0.6, or a fraction such as \"5/96\"".into()
    }

    fn read(&self, entry: &Entry) -> Checked<f64> {
        let quoted = || fraction(entry.text().ok()?).map(|(above, below)| above * (100.0 / below));
        // 100 / 3 * 3 is not quite 100.
        let tidied = |percent: f64| {
            if (percent - percent.round()).abs() < 1e-9 { percent.round() } else { percent }
        };
        let percent = entry.as_decimal().or_else(|| quoted().map(tidied));
        // Adding 0 turns -0.0 into 0.0.
        let percent = percent.filter(|it| (0.0..=100.0).contains(it)).map(|percent| percent + 0.0);
        percent.ok_or_else(|| entry.expected(self.wanted()))
    }

    fn show(value: &f64) -> Option<String> {
        Some(((value * 1e6).round() / 1e6).to_string())
    }
}

/// One number, or one for each entry that a game can name.
#[derive(Debug, Clone)]
pub struct Chances {
    pub numbers: Vec<f64>,
    pub is_list: bool,
}

impl Chances {
    fn read(entry: &Entry, one: impl Fn(&Entry) -> Checked<f64>) -> Checked<Self> {
        let is_list: bool = entry.is_list();
        let elements = if is_list { entry.list(1..=256, "a list")? } else { vec![entry.clone()] };
        Ok(Self { numbers: elements.iter().map(one).collect::<Checked<_>>()?, is_list })
    }

    fn show(&self) -> Option<String> {
        let all: String = Vec::from_iter(self.numbers.iter().flat_map(Percent::show)).join(", ");
        Some(if self.is_list { format!("[{all}]") } else { all })
    }
}

/// A [`Percent`], or a list of them.
pub struct Percents;

impl Shape for Percents {
    type Value = Chances;

    fn control(&self) -> Control {
        Control::Percents
    }

    fn wanted(&self) -> String {
        Percent.wanted()
    }

    fn read(&self, entry: &Entry) -> Checked<Chances> {
        Chances::read(entry, |element| Percent.read(element))
    }

    fn show(chances: &Chances) -> Option<String> {
        chances.show()
    }
}

/// A mean number of tries, or a list of them.
pub struct OneIn;

impl Shape for OneIn {
    type Value = Chances;

    fn control(&self) -> Control {
        Control::OneIn
    }

    fn wanted(&self) -> String {
        "a number from 1 to 65536, such as 8 or 19.2".into()
    }

    fn read(&self, entry: &Entry) -> Checked<Chances> {
        Chances::read(entry, |element| {
            let tries = element.as_decimal().filter(|it| (1.0..=65_536.0).contains(it));
            tries.ok_or_else(|| element.expected(self.wanted()))
        })
    }

    fn show(chances: &Chances) -> Option<String> {
        chances.show()
    }
}
