//! Writes a command's files so that a failure leaves the earlier ones as they were.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use nespick_lower::Usage;
use tempfile::{Builder, NamedTempFile};

/// Writes every file in full beside its place, and only then moves them all in.
pub fn write_all(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let staged: Vec<NamedTempFile> = files
        .iter()
        .map(|(path, contents)| stage(path, contents.as_ref()).with_context(|| failure(path)))
        .collect::<Result<_>>()?;
    for (file, (path, _)) in staged.into_iter().zip(files) {
        file.persist(path).with_context(|| failure(path))?;
    }
    Ok(())
}

fn stage(path: &Path, contents: &[u8]) -> Result<NamedTempFile> {
    let ends_as_folder: bool = path.to_string_lossy().ends_with(path::is_separator);
    ensure!(!path.is_dir() && !ends_as_folder, "it is a folder");
    ensure!(!path.exists() || path.is_file(), "it is not an ordinary file");
    let folder: &Path = path.parent().context("it names no file")?;
    if let Some(file) = folder.ancestors().find(|ancestor| ancestor.is_file()) {
        bail!("{} is a file, not a folder", file.display());
    }
    fs::create_dir_all(folder)?;
    // Opening it ourselves gives the usual permissions, not a temporary file's private ones.
    let mut file = Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}

/// The memory that a program takes, in words.
pub fn describe(usage: Usage) -> String {
    let Usage { code, rodata, ram, zeropage } = usage;
    let rom: usize = code + rodata;
    format!(
        "{rom} bytes of ROM ({code} code, {rodata} data), {ram} of RAM, {zeropage} of zero page"
    )
}

/// Prints `text` and a newline. Unlike `println!`, it does not mind a reader that has left.
pub fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot print"),
        _ => Ok(()),
    }
}
