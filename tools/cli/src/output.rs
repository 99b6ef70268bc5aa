//! Writes a command's files so that a failure leaves the earlier ones as they were.

use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::{Builder, TempPath};

/// Files that are written in full beside their places. Dropping this removes them.
pub struct Staged(Vec<Replacement>);

struct Replacement {
    path: PathBuf,
    new: TempPath,
    /// A copy of what is there now.
    old: Option<TempPath>,
}

/// Refuses to go on if `path` holds anything but an earlier output. `what` describes one.
pub fn check_replaceable(path: &Path, what: &str, is_earlier: impl Fn(&str) -> bool) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let bytes: Vec<u8> =
        fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.is_empty() || is_earlier(&String::from_utf8_lossy(&bytes)),
        "{} is not {what}; write somewhere else, or add --force to replace it",
        path.display()
    );
    Ok(())
}

/// Writes every file, or none.
pub fn write_all(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    Staged::new(files)?.commit()
}

impl Staged {
    /// Does all that needs room on the disk.
    pub fn new(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<Self> {
        let replacement = |path: &PathBuf, contents: &[u8]| -> Result<Replacement> {
            let path: &PathBuf = &through_links(path)?;
            let new: TempPath = stage(path, contents)?;
            let old: Option<TempPath> =
                fs::read(path).ok().map(|old| stage(path, &old)).transpose()?;
            Ok(Replacement { path: path.clone(), new, old })
        };
        let staged = files.iter().map(|(path, contents)| {
            replacement(path, contents.as_ref()).with_context(|| failure(path))
        });
        staged.collect::<Result<_>>().map(Self)
    }

    /// Moves them in. Windows refuses while another program holds a file, and then those that
    /// were moved already are put back.
    pub fn commit(self) -> Result<()> {
        let mut done: Vec<(PathBuf, Option<TempPath>)> = Vec::new();
        for Replacement { path, new, old } in self.0 {
            if let Err(refusal) = new.persist(&path) {
                for (path, old) in done {
                    // The first failure is the one to report.
                    let _ = match old {
                        Some(old) => old.persist(&path).map_err(io::Error::from),
                        None => fs::remove_file(&path),
                    };
                }
                return Err(refusal.error).context(failure(&path));
            }
            done.push((path, old));
        }
        Ok(())
    }
}

/// What `path` leads to, which need not exist. Moving a file onto a link would replace the link.
fn through_links(path: &Path) -> Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    let last = std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last();
    last.filter(|path| !path.is_symlink()).context("its symbolic links go round in a circle")
}

fn failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn stage(path: &Path, contents: &[u8]) -> Result<TempPath> {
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
    file.as_file_mut().write_all(contents)?;
    if let Ok(permissions) = fs::metadata(path).map(|old| old.permissions()) {
        ensure!(!permissions.readonly(), "it is read-only");
        file.as_file().set_permissions(permissions)?;
    }
    Ok(file.into_temp_path())
}

/// Prints `text` and a newline. Unlike `println!`, it does not mind a reader that has left.
pub fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot print"),
        _ => Ok(()),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it goes on if that cannot be done.
pub fn remark(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_moved_in_undoes_the_others() {
        let folder = tempfile::tempdir().unwrap();
        let [kept, fresh, blocked] = ["kept", "fresh", "blocked"].map(|it| folder.path().join(it));
        fs::write(&kept, "old").unwrap();
        let files = [&kept, &fresh, &blocked].map(|path| (path.clone(), "new"));
        let staged = Staged::new(&files).unwrap();
        fs::create_dir(&blocked).unwrap();

        assert!(staged.commit().unwrap_err().to_string().contains("blocked"));
        assert_eq!(fs::read_to_string(&kept).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
