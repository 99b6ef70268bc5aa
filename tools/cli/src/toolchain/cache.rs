//! The per-user folder that keeps what is slow to make.

use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use crate::output;

const VARIABLE: &str = "NESPICK_CACHE_DIR";
/// The file that is written last in each folder.
const FINISHED: &str = "finished";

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
    // A version that marks its folders in another way must not share them.
    (FINISHED, inputs).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Has `make` fill `folder`, unless it has done so to the end. Other processes
/// wait meanwhile, and an attempt that was interrupted is thrown away.
pub fn fill_once(folder: &Path, make: impl FnOnce() -> Result<()>) -> Result<()> {
    if folder.join(FINISHED).exists() {
        return Ok(());
    }
    let mut lock_path = folder.as_os_str().to_owned();
    lock_path.push(".lock");
    let _lock: File = lock(lock_path.as_ref())
        .with_context(|| format!("cannot write to the cache; name another folder in {VARIABLE}"))?;
    if folder.join(FINISHED).exists() {
        return Ok(());
    }
    let emptied = match fs::symlink_metadata(folder) {
        Ok(found) if found.is_dir() => fs::remove_dir_all(folder),
        Ok(_) => fs::remove_file(folder),
        Err(_) => Ok(()),
    };
    let failure = || format!("cannot write {}", folder.display());
    emptied.and_then(|()| fs::create_dir(folder)).with_context(failure)?;
    make()?;
    fs::write(folder.join(FINISHED), "").with_context(failure)
}

/// Waits for sole use of `path`, which lasts until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let open = || -> std::io::Result<File> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file = File::create(path)?;
        if file.try_lock().is_err() {
            output::remark(format!("Waiting for another nespick, which holds {}", path.display()));
            file.lock()?;
        }
        Ok(file)
    };
    open().with_context(|| format!("cannot lock {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_filled_again_only_after_an_attempt_that_did_not_finish() {
        let root = tempfile::TempDir::new().unwrap();
        let folder = root.path().join("sysroot");
        let stop_half_way = || {
            fs::write(folder.join("half"), "")?;
            anyhow::bail!("interrupted")
        };
        assert!(fill_once(&folder, stop_half_way).is_err());
        fill_once(&folder, || Ok(fs::write(folder.join("core"), "")?)).unwrap();
        fill_once(&folder, || panic!("it was finished")).unwrap();
        assert!(folder.join("core").exists() && !folder.join("half").exists());
    }
}
