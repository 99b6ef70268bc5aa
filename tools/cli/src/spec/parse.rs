//! Reads a spec's settings and selectors, and checks them against each other.

use nespick_lower::Segments;
use toml::de::DeTable;

use super::table::{Checked, Entry, Fault, Table, excerpt};
use super::{Kind, Profile, RAM_BYTES, Selector, Spec, ZEROPAGE_BYTES};

pub const TOP_KEYS: [&str; 5] = ["profile", "align_tables", "prefix", "segments", "selectors"];

/// cc65 cuts identifiers at 64 letters, and we add up to 16 to a prefix and name.
const LONGEST_NAME: usize = 48;
/// Far more than a game needs, and few enough to compile in reasonable time.
const MOST_SELECTORS: usize = 256;
const GENERATOR_BYTES: usize = 2;

pub fn spec(text: &str) -> Checked<Spec> {
    let document = DeTable::parse(text).map_err(|error| syntax_fault(text, &error))?;
    let root = Table::root(document.get_ref(), text);
    root.allow_only(&TOP_KEYS)?;
    let profile: Option<&str> =
        root.get("profile").map(|entry| entry.choice(&["fast", "small"])).transpose()?;
    let prefix: String = root.get("prefix").map(prefix).transpose()?.unwrap_or_default();
    Ok(Spec {
        profile: if profile == Some("small") { Profile::Small } else { Profile::Fast },
        align_tables: root.flag("align_tables")?,
        segments: root.get("segments").map(segments).transpose()?.unwrap_or_default(),
        selectors: root
            .get("selectors")
            .map_or(Ok(Vec::new()), |entry| selectors(entry, &prefix))?,
        prefix,
    })
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let offset: usize = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let line_start: usize = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line: &str = text[line_start..].lines().next().unwrap_or_default();
    let message = format!("`{}` is not valid TOML: {}", excerpt(line.trim()), error.message());
    Fault { offset, message }
}

/// C keeps names that start with `_` for itself, and cc65's symbols are ours with one in front.
fn check_name(entry: &Entry, name: &str, longest: usize) -> Checked<()> {
    let is_word: bool = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if !is_word || !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return Err(entry.fault(format!(
            "\"{}\" cannot be used in a symbol; start with a letter, and use only A-Z, a-z, 0-9 and _",
            excerpt(name)
        )));
    }
    if name.len() > longest {
        return Err(entry.fault(format!("too long for cc65; use at most {longest} characters")));
    }
    Ok(())
}

fn prefix(entry: &Entry) -> Checked<String> {
    let prefix: &str = entry.text()?;
    if !prefix.is_empty() {
        check_name(entry, prefix, LONGEST_NAME / 2)?;
    }
    Ok(prefix.into())
}

fn segments(entry: &Entry) -> Checked<Segments> {
    /// ca65 declares these itself, with 16-bit addresses.
    const ABSOLUTE: [&str; 5] = ["CODE", "RODATA", "BSS", "DATA", "NULL"];

    let table: Table = entry.table("a table, headed [segments]")?;
    table.allow_only(&["code", "rodata", "bss", "zeropage"])?;
    let name = |key: &str, default: String| table.get(key).map_or(Ok(default), segment_name);
    let usual = Segments::default();
    let segments = Segments {
        code: name("code", usual.code)?,
        rodata: name("rodata", usual.rodata)?,
        bss: name("bss", usual.bss)?,
        zeropage: name("zeropage", usual.zeropage)?,
    };
    let Segments { code, rodata, bss, zeropage } = &segments;
    for entry in &table.entries {
        let name: &str = entry.text()?;
        let in_rom: bool = name == code || name == rodata;
        let wanted: &str = match entry.key {
            "zeropage" if in_rom || name == bss || ABSOLUTE.contains(&name) => "the zero page",
            "bss" if in_rom || name == zeropage || name == "ZEROPAGE" => {
                "RAM outside the zero page"
            }
            "code" | "rodata" if name == bss || name == zeropage || name == "ZEROPAGE" => "ROM",
            _ => continue,
        };
        return Err(entry.fault(format!(
            "\"{name}\" is also another kind of memory; name a segment in {wanted}"
        )));
    }
    Ok(segments)
}

fn segment_name(entry: &Entry) -> Checked<String> {
    let name: &str = entry.text()?;
    let is_word: bool = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if is_word && name.len() <= 80 && name.starts_with(|first: char| !first.is_ascii_digit()) {
        Ok(name.into())
    } else {
        Err(entry
            .expected("a segment's name: up to 80 of A-Z, a-z, 0-9 and _, with no digit first"))
    }
}

fn selectors(entry: &Entry, prefix: &str) -> Checked<Vec<Selector>> {
    const SHAPE: &str = "a table for each selector, headed [selectors.NAME]";
    let mut selectors: Vec<Selector> = Vec::new();
    let (mut zeropage_used, mut ram_used): (usize, usize) = (GENERATOR_BYTES, 0);
    for entry in &entry.table(SHAPE)?.entries {
        let table: Table = entry.table(SHAPE)?;
        check_name(entry, entry.key, LONGEST_NAME - prefix.len())?;
        if entry.key == "rng" {
            return Err(
                entry.fault("`rng_next` and `rng_state` are the generator's; choose another name")
            );
        }
        if selectors.len() == MOST_SELECTORS {
            return Err(entry.fault(format!("a spec holds at most {MOST_SELECTORS} selectors")));
        }
        let kind = Kind::parse(&table)?;
        let zeropage: bool = table.flag("zeropage")?;

        *(if zeropage { &mut zeropage_used } else { &mut ram_used }) += kind.state_bytes();
        ram_used += kind.board_bytes();
        if zeropage_used > ZEROPAGE_BYTES {
            return Err(table.get("zeropage").unwrap_or(entry).fault(format!(
                "this brings the state in the zero page to {zeropage_used} bytes, but it holds \
                 {ZEROPAGE_BYTES}; set zeropage = false"
            )));
        }
        if ram_used > RAM_BYTES {
            return Err(entry.fault(format!(
                "this brings the state to {ram_used} bytes, but the console has {RAM_BYTES} \
                 beside the zero page and stack; use fewer or smaller selectors"
            )));
        }
        selectors.push(Selector { name: entry.key.into(), zeropage, kind });
    }
    Ok(selectors)
}
