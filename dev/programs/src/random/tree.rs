//! A program as nested pieces of text, each of which knows what could stand in for it.

use std::fmt;

/// An integer type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Int {
    pub signed: bool,
    pub bits: u32,
}

impl Int {
    pub const U8: Self = Self { signed: false, bits: 8 };
    pub const U16: Self = Self { signed: false, bits: 16 };
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.signed { 'i' } else { 'u' }, self.bits)
    }
}

/// What a piece is. Pieces of one role can replace each other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Role {
    /// Text that has no simpler form.
    Fixed,
    /// The definition of this name, which can go once nothing uses it.
    Definition(String),
    /// Any number of statements.
    Statements,
    Condition,
    Value(Int),
}

/// A piece of a program. Each `$` in its text stands for the next of its children.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    pub(super) role: Role,
    pub(super) text: String,
    pub(super) children: Vec<Tree>,
}

impl Tree {
    pub(super) fn new(role: Role, text: impl Into<String>, children: impl Into<Vec<Tree>>) -> Self {
        let tree = Self { role, text: text.into(), children: children.into() };
        assert_eq!(tree.text.matches('$').count(), tree.children.len(), "{}", tree.text);
        tree
    }

    pub(super) fn fixed(text: impl Into<String>) -> Self {
        Self::new(Role::Fixed, text, [])
    }

    /// The pieces one after another, with `separator` after each.
    pub(super) fn list(role: Role, separator: &str, children: Vec<Tree>) -> Self {
        Self::new(role, format!("${separator}").repeat(children.len()), children)
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut children = self.children.iter();
        self.text.split('$').try_for_each(|text| {
            f.write_str(text)?;
            children.next().map_or(Ok(()), |child| child.fmt(f))
        })
    }
}
