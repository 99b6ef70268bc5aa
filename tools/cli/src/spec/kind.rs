//! The kinds of selector, their keys, and the values that each allows.

use std::fmt;

use super::parse::TOP_KEYS;
use super::table::{Checked, Entry, Table};

/// A selector's kind and parameters. Each field is the key of the same name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    /// A value below `count`.
    Range { count: u16 },
    /// One of the `window` least recently used items.
    Lru { items: Items, window: u8 },
    /// The same distribution as `Lru`, in constant time.
    RingLru { items: Items, window: u8 },
    /// A value below `count`, other than the last.
    NoRepeat { count: u16 },
    /// A coin with at most `max_run` equal results in a row.
    Balancer { max_run: u8 },
    /// An empty cell of a board.
    FreeCells { width: u8, height: u8 },
    /// Every item once, and then a refill.
    Bag { items: Items, no_repeat: bool, not_first: Vec<u8> },
    /// Up to `rolls` tries for a value that is not among the last `depth`.
    History { count: u16, depth: u8, rolls: u8, not_first: Vec<u8> },
    /// An index, in proportion to its weight.
    Weighted { weights: Vec<u8> },
    /// A chance that grows with each failure.
    Pity { percent: u8, cap: Option<u16> },
    /// Each value below `count` once, in scattered order.
    Sweep { count: u16 },
}

/// What a selector picks among.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Items {
    /// The values below this number.
    Count(u8),
    /// These values, in opening order.
    List(Vec<u8>),
}

/// Each kind's name and its own keys.
const KINDS: [(&str, &[&str]); 11] = [
    ("range", &["count"]),
    ("lru", &["items", "window"]),
    ("ring-lru", &["items", "window"]),
    ("no-repeat", &["count"]),
    ("balancer", &["max_run"]),
    ("free-cells", &["width", "height"]),
    ("bag", &["items", "no_repeat", "not_first"]),
    ("history", &["count", "depth", "rolls", "not_first"]),
    ("weighted", &["weights"]),
    ("pity", &["percent", "cap"]),
    ("sweep", &["count"]),
];

impl Kind {
    /// Its name in a spec.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Range { .. } => "range",
            Self::Lru { .. } => "lru",
            Self::RingLru { .. } => "ring-lru",
            Self::NoRepeat { .. } => "no-repeat",
            Self::Balancer { .. } => "balancer",
            Self::FreeCells { .. } => "free-cells",
            Self::Bag { .. } => "bag",
            Self::History { .. } => "history",
            Self::Weighted { .. } => "weighted",
            Self::Pity { .. } => "pity",
            Self::Sweep { .. } => "sweep",
        }
    }

    /// The size of `NAME_state`. Every export checks this against the library's own type.
    pub fn state_bytes(&self) -> usize {
        match self {
            Self::Range { .. } | Self::Weighted { .. } => 0,
            Self::Lru { items, .. } => items.len(),
            Self::RingLru { items, .. } | Self::Bag { items, .. } => items.len() + 1,
            Self::NoRepeat { .. } => 1,
            Self::Balancer { .. } => 3,
            Self::FreeCells { .. } => 2 * self.board_bytes() + 2,
            Self::History { depth, .. } => usize::from(*depth),
            Self::Pity { .. } => 2,
            Self::Sweep { .. } => 5,
        }
    }

    /// The size of `NAME_board`, or 0 if there is none.
    pub fn board_bytes(&self) -> usize {
        match *self {
            Self::FreeCells { width, height } => usize::from(width) * usize::from(height),
            _ => 0,
        }
    }

    pub(super) fn parse(table: &Table) -> Checked<Self> {
        let names: [&str; 11] = KINDS.map(|(name, _)| name);
        let name: Option<&str> = table.get("kind").map(|entry| entry.choice(&names)).transpose()?;
        check_keys(table, name)?;
        table.require("kind", format!("one of {}", names.join(", ")))?;
        Ok(match name.unwrap_or_default() {
            "range" => Self::Range { count: table.number("count", 1..=256)? },
            "lru" => windowed(table).map(|(items, window)| Self::Lru { items, window })?,
            "ring-lru" => windowed(table).map(|(items, window)| Self::RingLru { items, window })?,
            "no-repeat" => Self::NoRepeat { count: table.number("count", 2..=256)? },
            "balancer" => Self::Balancer { max_run: table.number("max_run", 1..=255)? },
            "free-cells" => free_cells(table)?,
            "bag" => bag(table)?,
            "history" => history(table)?,
            "weighted" => weighted(table)?,
            "pity" => Self::Pity {
                percent: table.number("percent", 1..=99)?,
                cap: table.get("cap").map(|entry| entry.number(1..=u16::MAX)).transpose()?,
            },
            _ => Self::Sweep { count: table.number("count", 1..=u16::MAX)? },
        })
    }
}

/// The kind and its keys on one line, such as `lru: items = 12, window = 8`.
impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: ", self.name())?;
        match self {
            Self::Range { count } | Self::NoRepeat { count } | Self::Sweep { count } => {
                write!(out, "count = {count}")
            }
            Self::Lru { items, window } | Self::RingLru { items, window } => {
                write!(out, "items = {items}, window = {window}")
            }
            Self::Balancer { max_run } => write!(out, "max_run = {max_run}"),
            Self::FreeCells { width, height } => write!(out, "width = {width}, height = {height}"),
            Self::Bag { items, no_repeat: false, .. } => write!(out, "items = {items}"),
            Self::Bag { items, no_repeat: true, .. } => {
                write!(out, "items = {items}, no_repeat = true")
            }
            Self::History { count, depth, rolls, .. } => {
                write!(out, "count = {count}, depth = {depth}, rolls = {rolls}")
            }
            Self::Weighted { weights } => write!(out, "weights = {weights:?}"),
            Self::Pity { percent, cap: None } => write!(out, "percent = {percent}"),
            Self::Pity { percent, cap: Some(cap) } => {
                write!(out, "percent = {percent}, cap = {cap}")
            }
        }?;
        match self {
            Self::Bag { not_first, .. } | Self::History { not_first, .. }
                if !not_first.is_empty() =>
            {
                write!(out, ", not_first = {not_first:?}")
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Items {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => write!(out, "{count}"),
            Self::List(values) => write!(out, "{values:?}"),
        }
    }
}

impl Items {
    /// How many entries there are, which is at least 1.
    #[expect(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        match self {
            Self::Count(count) => usize::from(*count),
            Self::List(values) => values.len(),
        }
    }

    /// The entries, in opening order.
    pub fn values(&self) -> Vec<u8> {
        match self {
            Self::Count(count) => (0..*count).collect(),
            Self::List(values) => values.clone(),
        }
    }
}

/// With no kind, any kind's keys pass, so that a misspelt `kind` is what gets reported.
fn check_keys(table: &Table, kind: Option<&str>) -> Checked<()> {
    let kinds = KINDS.iter().filter(|(name, _)| kind.is_none_or(|kind| kind == *name));
    let mut known: Vec<&str> = kinds.flat_map(|(_, keys)| *keys).copied().collect();
    known.extend(["kind", "zeropage"]);
    known.sort_unstable();
    known.dedup();
    match table.stranger(&known) {
        Some(entry) if TOP_KEYS.contains(&entry.key) => {
            Err(entry.fault("this is a setting of the whole file; move it above the first [table]"))
        }
        _ => table.allow_only(&known),
    }
}

fn items(table: &Table) -> Checked<Items> {
    const WANTED: &str = "a whole number from 1 to 255, or a list of values";
    let entry: &Entry = table.require("items", WANTED)?;
    if entry.is_list() {
        entry.bytes(1..=255).map(Items::List)
    } else {
        entry.number(1..=255).map(Items::Count).map_err(|_| entry.expected(WANTED))
    }
}

fn windowed(table: &Table) -> Checked<(Items, u8)> {
    let items: Items = items(table)?;
    let wanted = format!("a whole number from 1 to {}, the number of items", items.len());
    let entry: &Entry = table.require("window", &wanted)?;
    let window: u8 = entry.number(1..=items.len() as u8).map_err(|_| entry.expected(wanted))?;
    Ok((items, window))
}

fn free_cells(table: &Table) -> Checked<Kind> {
    let width: u8 = table.number("width", 1..=255)?;
    let tallest: u8 = 255 / width;
    let wanted = format!("a whole number from 1 to {tallest}, since a board has at most 255 cells");
    let entry: &Entry = table.require("height", &wanted)?;
    let height: u8 = entry.number(1..=tallest).map_err(|_| entry.expected(wanted))?;
    Ok(Kind::FreeCells { width, height })
}

fn bag(table: &Table) -> Checked<Kind> {
    let items: Items = items(table)?;
    let no_repeat: bool = table.flag("no_repeat")?;
    if let Some(entry) = table.get("no_repeat").filter(|_| no_repeat && items.len() == 1) {
        return Err(entry.fault("one item cannot avoid repeating; add items, or remove this key"));
    }
    Ok(Kind::Bag { not_first: not_first(table, &items.values())?, items, no_repeat })
}

fn history(table: &Table) -> Checked<Kind> {
    let count: u8 = table.number("count", 2..=255)?;
    Ok(Kind::History {
        count: count.into(),
        depth: table.number("depth", 1..=255)?,
        rolls: table.number("rolls", 1..=255)?,
        not_first: not_first(table, &Items::Count(count).values())?,
    })
}

fn not_first(table: &Table, values: &[u8]) -> Checked<Vec<u8>> {
    let Some(entry) = table.get("not_first") else { return Ok(Vec::new()) };
    let barred: Vec<u8> = entry.bytes(0..=255)?;
    if let Some(stray) = barred.iter().find(|value| !values.contains(value)) {
        return Err(entry
            .fault(format!("{stray} never comes up; list only values that this selector gives")));
    }
    if values.iter().all(|value| barred.contains(value)) {
        return Err(entry.fault("every item is barred from coming first; leave at least one out"));
    }
    Ok(barred)
}

fn weighted(table: &Table) -> Checked<Kind> {
    let entry: &Entry = table.require("weights", "a list of numbers, such as [3, 1]")?;
    let weights: Vec<u8> = entry.bytes(1..=256)?;
    match weights.iter().copied().map(usize::from).sum::<usize>() {
        0 => Err(entry.fault("every weight is 0, so nothing can be picked; make one at least 1")),
        1..=256 => Ok(Kind::Weighted { weights }),
        sum => {
            Err(entry.fault(format!("the weights add up to {sum}; scale them down to 256 or less")))
        }
    }
}
