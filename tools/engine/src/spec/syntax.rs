//! Names the cause of a line that is not TOML, where it is a habit from assembly, C or a word
//! processor.

use super::key::{Control, Key};
use super::odds::fraction;
use super::table::{Fault, excerpt};
use super::{common_keys, top_keys};
use crate::kinds::KINDS;

pub fn fault(text: &str, error: &toml::de::Error) -> Fault {
    let offset: usize = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let opened: Option<(usize, char)> = left_open(text, offset);
    let offset: usize = opened.map_or(offset, |(offset, _)| offset);
    let line: &str = line_around(text, offset);
    let unclosed = |(_, opener)| {
        format!("its {opener} is never closed; add a {}", if opener == '[' { ']' } else { '}' })
    };
    let cause: Option<String> = opened.map(unclosed).or_else(|| habit(&without_text(line)));
    let cause: String = cause.unwrap_or_else(|| error.message().into());
    Fault { offset, message: format!("`{}` is not valid TOML: {cause}", excerpt(line)) }
}

fn line_around(text: &str, offset: usize) -> &str {
    let start: usize = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    text[start..].lines().next().unwrap_or_default().trim()
}

/// The line that opens a bracket before `offset` which nothing in the file closes, and that bracket.
fn left_open(text: &str, offset: usize) -> Option<(usize, char)> {
    let (mut open, mut start): (Vec<(usize, char)>, usize) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let code: String = without_text(line);
        // A comment that TOML does not know may hold any bracket.
        for letter in
            code.split("//").flat_map(|it| it.split(';')).next().unwrap_or_default().chars()
        {
            match letter {
                '[' | '{' => open.push((start, letter)),
                ']' | '}' => drop(open.pop()),
                _ => {}
            }
        }
        start += line.len();
    }
    // An open quote hides the bracket that follows it.
    let quotes = |start: usize| without_text(line_around(text, start)).matches(['"', '\'']).count();
    open.first().copied().filter(|&(start, _)| start <= offset && quotes(start).is_multiple_of(2))
}

/// The line without its comment, and with nothing between its quotes.
fn without_text(line: &str) -> String {
    let mut quote: Option<char> = None;
    let mut code = String::new();
    for letter in line.chars() {
        match (quote, letter) {
            (None, '#') => break,
            (None, '"' | '\'') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            (Some(_), _) => continue,
            (None, _) => {}
        }
        code.push(letter);
    }
    code
}

fn habit(code: &str) -> Option<String> {
    if code.starts_with("```") {
        return Some("it marks a block of code in a web page; remove this line".into());
    }
    // What follows a foreign comment mark is prose, and may hold any of the others.
    foreign_comment(code)
        .or_else(|| typography(code))
        .or_else(|| words(code).find_map(foreign_number))
        .or_else(|| missing_commas(code))
        .or_else(|| missing_equals(code))
        .or_else(|| missing_quotes(code))
}

fn foreign_comment(code: &str) -> Option<String> {
    let mark: &str = [";", "//", "/*"].into_iter().find(|mark| code.contains(mark))?;
    Some(if mark == ";" && code.find(';') == Some(code.trim_end().len() - 1) {
        "a line needs no ; at its end, so remove it".into()
    } else {
        format!("a comment starts with #, so type # in place of {mark}")
    })
}

fn typography(code: &str) -> Option<String> {
    if code.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        return Some("it has curly quotes; type straight ones, \" and \"".into());
    }
    code.contains(['−', '–', '—', '‑']).then(|| "it has a typographic dash; type a plain -".into())
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split([' ', '\t', ',', '[', ']', '{', '}', '=']).filter(|word| !word.is_empty())
}

fn foreign_number(word: &str) -> Option<String> {
    let digits = |text: &str, radix: u32| {
        !text.is_empty() && text.len() <= 32 && text.chars().all(|digit| digit.is_digit(radix))
    };
    if let Some(hex) = word.strip_prefix('$').filter(|rest| digits(rest, 16)) {
        return Some(format!("a hexadecimal number starts with 0x, so type 0x{hex} for {word}"));
    }
    if let Some(bits) = word.strip_prefix('%').filter(|rest| digits(rest, 2)) {
        return Some(format!("a binary number starts with 0b, so type 0b{bits} for {word}"));
    }
    if let Some(decimals) = word.strip_prefix('.').filter(|rest| digits(rest, 10)) {
        return Some(format!("a number starts with a digit, so type 0.{decimals} for {word}"));
    }
    let is_padded: bool = word.len() > 1 && word.starts_with('0') && digits(word, 10);
    is_padded.then(|| format!("a number has no 0 in front, so remove that from {word}"))
}

fn missing_commas(code: &str) -> Option<String> {
    let value: &str = code.split_once('=').map_or(code, |(_, value)| value).trim();
    let is_element = |word: &str| word.starts_with('"') || word.parse::<f64>().is_ok();
    let runs_on = |part: &str| words(part).count() > 1 && words(part).all(is_element);
    let is_bare: bool = code.contains('=') && !value.starts_with(['[', '{']);
    if is_bare && runs_on(value) {
        let advice = "a list goes in brackets, as in [1, 2], and decimals after a point, as in 0.5";
        return Some(advice.into());
    }
    let advice = "the entries of a list need commas between them, as in [1, 2]";
    value.split(',').any(runs_on).then(|| advice.into())
}

fn missing_equals(code: &str) -> Option<String> {
    (code.contains(':') && !code.contains('=')).then(|| "type = in place of :".into())
}

/// Advises quotes only for a key that would take them.
fn missing_quotes(code: &str) -> Option<String> {
    let is_bare_key = |it: char| it.is_ascii_alphanumeric() || "_-.\"'".contains(it);
    let parts = Vec::from_iter(code.split(['{', '}', '[', ']', ',']).map(str::trim));
    let pairs = || parts.iter().map(|it| it.split_once('=').unwrap_or(("", it)));
    if let Some((name, _)) = pairs().find(|(name, _)| !name.trim().chars().all(is_bare_key)) {
        return Some(format!("such a name needs quotes, so type \"{}\"", excerpt(name.trim())));
    }
    let is_toml = |value: &str| value.is_empty() || toml::de::DeValue::parse(value).is_ok();
    let mut name: &str = "";
    let value: &str = pairs().find_map(|(key, value)| {
        name = if key.is_empty() { name } else { key.trim() };
        Some(value.trim())
            .filter(|it| !is_toml(it) && !it.contains(['"', '\'']) && !code.starts_with('['))
    })?;
    let keys = KINDS.iter().flat_map(|kind| kind.keys()).chain(common_keys()).chain(top_keys());
    let control: Option<Control> =
        keys.into_iter().find(|key| key.name == name).map(|it: Key| it.control);
    let is_name: bool = value.starts_with(|first: char| first.is_alphabetic() || first == '_');
    let takes: &str = match control {
        Some(Control::Whole { .. } | Control::Cycles) => "a whole number, in digits",
        Some(Control::Flag) => "true or false, in small letters",
        Some(Control::OneIn) => "a number, such as 19.2",
        Some(Control::Percent | Control::Percents | Control::Weights | Control::Tables)
            if fraction(value).is_none() =>
        {
            "numbers, such as 12.5, or fractions in quotes, such as \"5/96\""
        }
        Some(Control::Items | Control::Values) if !is_name => "whole numbers, or names in quotes",
        Some(Control::Items) if !code.contains('[') => {
            "a whole number in digits, or a list in brackets"
        }
        _ if name.is_empty() && !code.contains(',') => return None,
        _ => return Some(format!("that needs quotes, so type \"{}\"", excerpt(value))),
    };
    Some(format!("`{name}` takes {takes}"))
}
