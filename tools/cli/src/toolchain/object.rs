//! Assembles one of a game's own files, and asks od65 what it holds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::process;
use crate::output;

/// An assembled file.
#[derive(Debug, Clone, Default)]
pub struct Object {
    /// The source file.
    pub path: PathBuf,
    /// The symbols that it defines for other files.
    pub exports: Vec<String>,
    /// The symbols that it takes from them.
    pub imports: Vec<String>,
    /// What it puts in each segment that it does not leave empty.
    pub parts: Vec<Part>,
    pub(super) bytes: Vec<u8>,
}

/// One file's share of a segment.
#[derive(Debug, Clone, Default)]
pub struct Part {
    /// The segment's name.
    pub segment: String,
    /// Its bytes.
    pub size: usize,
    /// Its address is a multiple of this.
    pub align: usize,
}

impl Object {
    /// `path` is absolute. What the file includes is looked for beside it, and then in `folder`.
    pub fn assemble(path: &Path, folder: &Path) -> Result<Self> {
        ensure!(path.is_file(), "there is no file {}", path.display());
        let scratch = TempDir::new()?;
        let output: PathBuf = scratch.path().join("object.o");
        let mut ca65 = Command::new("ca65");
        for place in path.parent().into_iter().chain([folder]) {
            ca65.arg("--include-dir").arg(place).arg("--bin-include-dir").arg(place);
        }
        ca65.current_dir(&scratch).args(["-g", "-o", "object.o"]).arg(path);
        process::run(&mut ca65)?.stderr.lines().for_each(output::remark);

        let mut od65 = Command::new("od65");
        od65.current_dir(&scratch);
        od65.args(["--dump-segments", "--dump-imports", "--dump-exports", "object.o"]);
        let object = Self { path: path.into(), bytes: fs::read(output)?, ..Self::default() };
        object.described(&process::run(&mut od65)?.stdout).context("cannot understand od65")
    }

    /// The bytes that `objects` put in `segments`, with the most padding they can need.
    pub fn bytes_in(objects: &[Self], segments: &[&str]) -> usize {
        let parts = objects.iter().flat_map(|object| &object.parts);
        let parts = parts.filter(|part| segments.contains(&part.segment.as_str()));
        parts.map(|part| part.size.next_multiple_of(part.align.max(1))).sum()
    }

    /// `dump` has a heading for each list, and then lines such as `Name: "CODE"`.
    fn described(mut self, dump: &str) -> Option<Self> {
        let mut list: &str = "";
        for (key, value) in dump.lines().filter_map(|line| line.trim().split_once(':')) {
            let value: &str = value.trim().trim_matches('"');
            match (list, key) {
                (_, "Segments" | "Imports" | "Exports") => list = key,
                ("Imports", "Name") => self.imports.push(value.into()),
                ("Exports", "Name") => self.exports.push(value.into()),
                ("Segments", "Name") => {
                    self.parts.push(Part { segment: value.into(), ..Part::default() })
                }
                ("Segments", "Size") => self.parts.last_mut()?.size = value.parse().ok()?,
                ("Segments", "Alignment") => self.parts.last_mut()?.align = value.parse().ok()?,
                _ => {}
            }
        }
        // ca65 always opens a few segments.
        self.parts.first()?;
        self.parts.retain(|part| part.size > 0);
        Some(self)
    }
}
