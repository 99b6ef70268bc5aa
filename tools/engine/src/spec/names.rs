//! Checks the words of a spec that end up in assembly and C, so that they can be nothing but names.

use nespick_lower::is_reserved;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::table::{Checked, Entry, excerpt};

/// cc65 cuts identifiers at 64 letters, and we add up to 16 to a prefix and name.
pub const LONGEST_NAME: usize = 48;
/// That leaves room for the `_` that cc65 puts in front.
pub const LONGEST_SYMBOL: usize = 63;

fn is_word(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

fn refuse_unless(is_fine: bool, entry: &Entry, name: &str, advice: &str) -> Checked<()> {
    if is_fine {
        return Ok(());
    }
    Err(entry.fault(format!("\"{}\" cannot be used in a symbol; {advice}", excerpt(name))))
}

fn check_length(entry: &Entry, name: &str, longest: usize) -> Checked<()> {
    if name.len() > longest {
        return Err(entry.fault(format!("too long for cc65; use at most {longest} characters")));
    }
    Ok(())
}

/// C keeps names that start with `_` for itself, and cc65's symbols are ours with one in front.
pub fn check_start(entry: &Entry, name: &str, longest: usize) -> Checked<()> {
    let is_fine: bool = is_word(name) && name.starts_with(|first: char| first.is_alphabetic());
    refuse_unless(is_fine, entry, name, "start with a letter, and use only A-Z, a-z, 0-9 and _")?;
    check_length(entry, name, longest)
}

/// The end of the symbol for an item of this name.
pub fn constant(name: &str) -> String {
    let mut plain = String::new();
    for letter in name.trim().nfd().filter(|&letter| !is_combining_mark(letter)) {
        match UNCOMBINED.iter().find(|(own, _)| *own == letter) {
            Some((_, letters)) => plain += letters,
            None => plain.push(letter),
        }
    }
    plain
}

/// What stands for a space, a hyphen, and the letters that are no letter with an accent to Unicode.
#[rustfmt::skip]
const UNCOMBINED: [(char, &str); 14] = [
    (' ', "_"), ('-', "_"), ('ß', "ss"), ('æ', "ae"), ('Æ', "Ae"), ('œ', "oe"), ('Œ', "Oe"),
    ('ø', "o"), ('Ø', "O"), ('ł', "l"), ('Ł', "L"), ('đ', "d"), ('Đ', "D"), ('ı', "i"),
];

/// An item's name comes after its selector's, so it may start with a digit.
pub fn check_item(entry: &Entry, name: &str) -> Checked<()> {
    let advice = "use only Latin letters, digits, spaces, - and _";
    refuse_unless(is_word(&constant(name)), entry, name, advice)?;
    check_length(entry, &constant(name), LONGEST_NAME)
}

pub fn prefix(entry: &Entry) -> Checked<String> {
    let prefix: &str = entry.text()?;
    if !prefix.is_empty() {
        check_start(entry, prefix, LONGEST_NAME / 2)?;
    }
    Ok(prefix.into())
}

/// A symbol, perhaps within scopes, as in `Enemy::hp` or `enemy.hp`.
pub fn game_symbol(entry: &Entry) -> Checked<String> {
    let name: &str = entry.text()?.trim();
    check_scoped(entry, name).map(|()| name.into())
}

fn check_scoped(entry: &Entry, name: &str) -> Checked<()> {
    let is_step = |step: &str| is_word(step) && !step.starts_with(|it: char| it.is_ascii_digit());
    let mut steps =
        name.strip_prefix("::").unwrap_or(name).split("::").flat_map(|it| it.split('.'));
    let advice = "use only A-Z, a-z, 0-9 and _, with no digit first";
    refuse_unless(steps.all(is_step), entry, name, advice)?;
    let is_free: bool = !is_reserved(name);
    refuse_unless(is_free, entry, name, "an assembler reads it as a register or an instruction")?;
    check_length(entry, name, LONGEST_SYMBOL)
}

/// A symbol, with any numbers and symbols added or taken away. The numbers come out as decimals,
/// which every assembler reads.
pub fn game_address(entry: &Entry) -> Checked<String> {
    let (written, mut address) = (entry.text()?, String::new());
    let signs = written.matches(['+', '-']);
    for (term, sign) in written.split(['+', '-']).map(str::trim).zip([""].into_iter().chain(signs))
    {
        let number = match term.strip_prefix('$').or(term.strip_prefix("0x")) {
            Some(digits) => u16::from_str_radix(digits, 16),
            None => term.parse(),
        };
        address += sign;
        match number {
            Ok(number) if !sign.is_empty() => address += &number.to_string(),
            _ if term.is_empty() => {
                refuse_unless(false, entry, written, "write it as in \"map+128\"")?
            }
            _ => address += check_scoped(entry, term).map(|()| term)?,
        }
    }
    check_length(entry, &address, 2 * LONGEST_SYMBOL).map(|()| address)
}

pub fn segment_name(entry: &Entry) -> Checked<String> {
    let name: &str = entry.text()?;
    if is_word(name) && name.len() <= 80 && name.starts_with(|first: char| !first.is_ascii_digit())
    {
        Ok(name.into())
    } else {
        Err(entry
            .expected("a segment's name: up to 80 of A-Z, a-z, 0-9 and _, with no digit first"))
    }
}
