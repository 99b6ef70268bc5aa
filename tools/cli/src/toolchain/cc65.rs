//! Assembles and links with ca65 and ld65.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::process;

/// A linked program.
#[derive(Debug, Clone)]
pub struct Linked {
    /// The file that the linker wrote.
    pub image: Vec<u8>,
    /// ld65's debug file, which Mesen reads.
    pub debug: String,
    /// The labels outside any `.proc`, and the `.proc`s themselves, in order of address.
    pub labels: Vec<Label>,
}

/// A named address.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    /// Where it is when the program runs.
    pub address: u16,
    /// Its symbol.
    pub name: String,
    /// The bytes of its `.proc` or `.res`, or of the rest of its line.
    pub size: Option<u16>,
    /// The segment that holds it.
    pub segment: String,
}

impl Linked {
    /// The address of the label `name`.
    pub fn address(&self, name: &str) -> Result<u16> {
        let label: Option<&Label> = self.labels.iter().find(|label| label.name == name);
        label.map(|label| label.address).with_context(|| format!("there is no label `{name}`"))
    }
}

/// Links `files`, given as names and contents, by the ld65 configuration `config`. Those whose
/// names end in `.s` are assembled, in order; the others are there to be included. The debug file
/// knows the image as `image_name`.
pub fn link(image_name: &str, files: &[(&str, &str)], config: &str) -> Result<Linked> {
    let scratch = TempDir::new()?;
    let tool = |name: &str| -> Command {
        let mut command = Command::new(name);
        command.current_dir(&scratch);
        command
    };
    // The tools would read a name that starts with `-` or `@` as an option.
    let argument = |name: &str| -> String {
        if name.starts_with(['-', '@']) { format!("./{name}") } else { name.into() }
    };
    for (name, text) in files.iter().chain(&[("link.cfg", config)]) {
        fs::write(scratch.path().join(name), text)?;
    }
    let mut ld65: Command = tool("ld65");
    ld65.args(["-C", "link.cfg", "--dbgfile", "link.dbg", "-o", &argument(image_name)]);
    for (index, (name, _)) in files.iter().filter(|(name, _)| name.ends_with(".s")).enumerate() {
        let object = format!("{index}.o");
        process::run(tool("ca65").args(["-g", "-o", &object, &argument(name)]))?;
        ld65.arg(object);
    }
    let warnings: String = process::run(&mut ld65)?.stderr;
    // ld65 only warns of this, though the code would then be wrong.
    ensure!(!warnings.contains("aligned properly"), "the data cannot be aligned\n{warnings}");
    let debug: String = fs::read_to_string(scratch.path().join("link.dbg"))?;
    Ok(Linked { image: fs::read(scratch.path().join(image_name))?, labels: labels(&debug), debug })
}

/// The fields of one line of a debug file, such as `sym id=0,name="main",val=0x8000`.
type Record<'a> = HashMap<&'a str, &'a str>;

fn records<'a>(debug: &'a str, kind: &'a str) -> impl Iterator<Item = Record<'a>> {
    debug.lines().filter_map(move |line| {
        let fields: &str = line.strip_prefix(kind)?.strip_prefix('\t')?;
        let pairs = fields.split(',').filter_map(|field| field.split_once('='));
        Some(pairs.map(|(key, value)| (key, value.trim_matches('"'))).collect())
    })
}

fn labels(debug: &str) -> Vec<Label> {
    let names_by_id = |kind: &'static str| -> HashMap<&str, &str> {
        let entries = records(debug, kind);
        entries.filter_map(|record| Some((*record.get("id")?, *record.get("name")?))).collect()
    };
    let (scopes, segments) = (names_by_id("scope"), names_by_id("seg"));
    let label = |symbol: Record| -> Option<Label> {
        let outermost: bool = scopes.get(symbol.get("scope")?)?.is_empty();
        (outermost && *symbol.get("type")? == "lab").then_some(Label {
            address: u16::from_str_radix(symbol.get("val")?.strip_prefix("0x")?, 16).ok()?,
            name: symbol.get("name")?.to_string(),
            size: symbol.get("size").and_then(|size| size.parse().ok()),
            segment: segments.get(symbol.get("seg")?)?.to_string(),
        })
    };
    let mut labels: Vec<Label> = records(debug, "sym").filter_map(label).collect();
    labels.sort();
    labels
}
