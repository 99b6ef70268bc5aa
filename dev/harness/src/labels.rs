//! The addresses of a linked program's symbols.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

/// Symbols and their addresses, from the file that `ld65 -Ln` writes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Labels(BTreeMap<String, u16>);

impl Labels {
    /// Reads lines such as `al 00C000 .main`. Of two labels with one name, the first is kept.
    pub fn parse(text: &str) -> Result<Self> {
        let mut labels: BTreeMap<String, u16> = BTreeMap::new();
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let (name, value) =
                parse_line(line).with_context(|| format!("{line:?} is not an ld65 label"))?;
            // ld65 also lists constants, which need not be addresses.
            if let Ok(address) = u16::try_from(value) {
                labels.entry(name.into()).or_insert(address);
            }
        }
        Ok(Self(labels))
    }

    /// The address of `name`.
    pub fn address(&self, name: &str) -> Result<u16> {
        self.0.get(name).copied().with_context(|| format!("the program has no label `{name}`"))
    }

    /// Every label, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u16)> {
        self.0.iter().map(|(name, &address)| (name.as_str(), address))
    }
}

fn parse_line(line: &str) -> Option<(&str, u32)> {
    let (value, name) = line.trim().strip_prefix("al ")?.split_once(" .")?;
    Some((name, u32::from_str_radix(value, 16).ok()?))
}
