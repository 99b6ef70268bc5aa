//! Turns the symbols of the IR into short, distinct names that ca65 accepts.

use nespick_6502::Mnemonic;
use rustc_hash::FxHashSet;

use crate::error::source_name;

/// Registers and address-size prefixes, none of which can be a label.
const RESERVED: [&str; 7] = ["a", "f", "s", "x", "y", "z", "sp"];
const LONGEST_NAME: usize = 48;

pub struct Names {
    prefix: String,
    taken: FxHashSet<String>,
}

impl Names {
    pub fn new(prefix: &str) -> Self {
        Self { prefix: prefix.into(), taken: FxHashSet::default() }
    }

    /// `wanted` after the prefix, with a number added if that is taken.
    pub fn claim(&mut self, wanted: &str) -> String {
        let stem = format!("{}{wanted}", self.prefix);
        let candidates =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
        let name: String =
            candidates.into_iter().find(|name| self.is_free(name)).unwrap_or_default();
        self.taken.insert(name.clone());
        name
    }

    /// Takes exactly `name`, with no prefix, and says whether it was free.
    pub fn reserve(&mut self, name: &str) -> bool {
        self.is_free(name) && self.taken.insert(name.into())
    }

    fn is_free(&self, name: &str) -> bool {
        !self.taken.contains(name) && !is_reserved(name)
    }
}

/// Whether an assembler reads `name` as a register, an address size or an instruction.
pub fn is_reserved(name: &str) -> bool {
    Mnemonic::is_named(name) || RESERVED.iter().any(|word| word.eq_ignore_ascii_case(name))
}

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|each| each.is_ascii_alphanumeric() || each == '_')
}

/// Whether rustc made the name up, for a constant that has none in the source.
pub fn is_anonymous(symbol: &str) -> bool {
    ["alloc_", "anon.", "switch.table", "vtable.", "str."]
        .iter()
        .any(|start| symbol.starts_with(start))
        || !symbol.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
}

/// The last two steps of the path: `<game::Board<9> as Draw>::show` gives `board_show`.
pub fn readable(symbol: &str) -> String {
    let path = source_name(symbol);
    let (mut plain, mut depth): (String, usize) = (String::new(), 0);
    // A leading bracket holds the type; any other holds generic arguments.
    let (owner, rest) = path
        .strip_prefix('<')
        .and_then(|inner| inner.split_once(" as "))
        .unwrap_or((path.trim_start_matches('<'), ""));
    let method: &str = rest.rfind(">::").map_or("", |at| &rest[at + 1..]);
    for each in owner.chars().chain(method.chars()) {
        match each {
            '<' => depth += 1,
            '>' => depth = depth.saturating_sub(1),
            _ if depth == 0 => plain.push(each),
            _ => {}
        }
    }
    let steps: Vec<&str> = plain.split("::").filter(|step| !step.is_empty()).collect();
    let mut name = String::new();
    let mut previous = '_';
    for each in steps[steps.len().saturating_sub(2)..].join("_").chars().take(LONGEST_NAME) {
        let starts_word = !each.is_ascii_alphanumeric()
            || (each.is_ascii_uppercase() && previous.is_ascii_lowercase());
        if starts_word && !name.is_empty() && !name.ends_with('_') {
            name.push('_');
        }
        name.extend(each.is_ascii_alphanumeric().then(|| each.to_ascii_lowercase()));
        previous = each;
    }
    let name = name.trim_end_matches('_');
    if is_identifier(name) { name.into() } else { format!("item{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_become_short_names() {
        assert_eq!(
            readable("_ZN4game5board9GameBoard4show17h0123456789abcdefE"),
            "game_board_show"
        );
        assert_eq!(readable("_ZN27_$LT$u8$u20$as$u20$t..T$GT$1f17hf43002eacbfc48c9E"), "u8_f");
        assert_eq!(readable("_ZN4game5SCORE17h0123456789abcdefE.1"), "game_score_1");
        assert_eq!(readable("rt.mul16"), "rt_mul16");
        assert_eq!(readable("9;\n"), "item9");
    }

    #[test]
    fn names_are_distinct_and_never_mnemonics() {
        let mut names = Names::new("");
        assert_eq!(
            ["draw", "draw", "INC"].map(|name| names.claim(name)),
            ["draw", "draw_2", "INC_2"]
        );
    }
}
