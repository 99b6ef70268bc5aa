//! The per-user folder that keeps what is slow to make.

use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

const VARIABLE: &str = "NESPICK_CACHE_DIR";

pub fn root() -> Result<PathBuf> {
    match env::var_os(VARIABLE).filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(path::absolute(folder)?),
        None => dirs::cache_dir()
            .map(|folder| folder.join("nespick"))
            .with_context(|| format!("there is no cache folder; name one in {VARIABLE}")),
    }
}

/// A part of a file name that changes whenever `inputs` do.
pub fn key(inputs: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Has `make` fill `folder`, unless that has been done. Other processes wait meanwhile, and an
/// attempt that was interrupted is thrown away.
pub fn fill_once(folder: &Path, make: impl FnOnce() -> Result<()>) -> Result<()> {
    let finished: PathBuf = folder.join("finished");
    if finished.exists() {
        return Ok(());
    }
    let mut lock_path = folder.as_os_str().to_owned();
    lock_path.push(".lock");
    let _lock: File = lock(lock_path.as_ref())
        .with_context(|| format!("cannot write to the cache; name another folder in {VARIABLE}"))?;
    if !finished.exists() {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir(folder)?;
        make()?;
        File::create(finished)?;
    }
    Ok(())
}

/// Waits for sole use of `path`, which lasts until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let open = || -> std::io::Result<File> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file = File::create(path)?;
        if file.try_lock().is_err() {
            eprintln!("Waiting for another nespick, which holds {}", path.display());
            file.lock()?;
        }
        Ok(file)
    };
    open().with_context(|| format!("cannot lock {}", path.display()))
}
