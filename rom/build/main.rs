//! Turns the text files in `art/` into tiles and screens, for `src/art.rs` to include.

mod screens;
mod tiles;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use tiles::Tiles;

type Result<T> = std::result::Result<T, String>;

/// A line of an art file that is neither blank nor a comment.
struct Line {
    place: String,
    text: String,
}

impl Line {
    fn error(&self, problem: &str) -> String {
        format!("{}: {problem}", self.place)
    }
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=art");
    convert().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn convert() -> Result<()> {
    let mut tiles = Tiles::new();
    tiles.add_font(&read(Path::new("art/font.txt"))?)?;
    let mut source: String = tiles.add_pictures(&read(Path::new("art/tiles.txt"))?)?;

    let folder = fs::read_dir("art/screens").map_err(|error| format!("art/screens: {error}"))?;
    let mut paths: Vec<PathBuf> = folder.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    for path in paths {
        let name: String = path.file_stem().unwrap_or_default().to_string_lossy().to_uppercase();
        let screen: String = screens::to_rust(&read(&path)?, &tiles)?;
        source += &format!("pub static {name}_SCREEN: Screen = {screen};\n");
    }

    write("tiles.chr", tiles.chr())?;
    write("art.rs", source.as_bytes())
}

/// Gives at least one line.
fn read(path: &Path) -> Result<Vec<Line>> {
    let name = path.display();
    let text: String = fs::read_to_string(path).map_err(|error| format!("{name}: {error}"))?;
    let lines: Vec<Line> = (1..)
        .zip(text.trim_start_matches('\u{FEFF}').lines().map(str::trim))
        .filter(|(_, text)| !text.is_empty() && !text.starts_with(';'))
        .map(|(number, text)| Line { place: format!("{name}:{number}"), text: text.into() })
        .collect();
    if lines.is_empty() {
        return Err(format!("{name} is empty"));
    }
    Ok(lines)
}

fn write(name: &str, bytes: &[u8]) -> Result<()> {
    let folder: PathBuf = env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?.into();
    fs::write(folder.join(name), bytes).map_err(|error| format!("cannot write {name}: {error}"))
}
