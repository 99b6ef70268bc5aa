//! The spec file, in which a game describes its selectors.

mod kind;
mod parse;
mod table;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use nespick_lower::Segments;

pub use kind::{Items, Kind};

const MAX_FILE_BYTES: usize = 1 << 20;

/// The size of the zero page.
pub(crate) const ZEROPAGE_BYTES: usize = 256;
/// The console's RAM, less the zero page and the stack.
pub(crate) const RAM_BYTES: usize = 1536;

/// A spec file that has passed every check.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Spec {
    /// How the generator is compiled.
    pub profile: Profile,
    /// Whether the generator's tables start on pages.
    pub align_tables: bool,
    /// Put before every symbol.
    pub prefix: String,
    /// Where the output goes.
    pub segments: Segments,
    /// In the order of the file.
    pub selectors: Vec<Selector>,
}

/// The two forms of the generator, which give the same sequence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Profile {
    /// With 512 bytes of tables.
    #[default]
    Fast,
    /// With none.
    Small,
}

/// One `[selectors.NAME]` table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Selector {
    /// The start of each of its symbols, after the prefix.
    pub name: String,
    /// Whether its state is in the zero page.
    pub zeropage: bool,
    /// What it does.
    pub kind: Kind,
}

impl Spec {
    /// Reads and checks the file at `path`.
    pub fn load(path: &Path) -> Result<Self> {
        let mut bytes: Vec<u8> = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", path.display()))?;
        let file_name: String = path.display().to_string();
        ensure!(
            bytes.len() <= MAX_FILE_BYTES,
            "{file_name}: over 1 MiB, which is too big for a spec"
        );
        Self::parse(&decode(&bytes), &file_name)
    }

    /// Checks `text`. An error is one line that starts with `file_name`, the line and the key.
    pub fn parse(text: &str, file_name: &str) -> Result<Self> {
        let text: String =
            text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        parse::spec(&text).map_err(|fault| {
            let line: usize =
                1 + text.bytes().take(fault.offset).filter(|&byte| byte == b'\n').count();
            anyhow!("{file_name}:{line}: {}", fault.message)
        })
    }
}

/// Everything that counts in a spec is ASCII, so a comment in some other encoding does no harm.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
