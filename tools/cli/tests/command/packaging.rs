//! An installed `nespick` must need nothing from the checkout.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::user::{Folder, repository, succeed};

const PACKAGES: [(&str, &str); 7] = [
    ("nespick", ""),
    ("nespick-cli", "tools/cli"),
    ("nespick-cycles", "tools/cycles"),
    ("nespick-engine", "tools/engine"),
    ("nespick-6502", "tools/6502"),
    ("nespick-link", "link"),
    ("nespick-lower", "tools/lower"),
];

/// Resolves `..`, or gives `None` if that leaves the package.
fn within_package(path: &Path) -> Option<PathBuf> {
    path.components().try_fold(PathBuf::new(), |mut resolved, part| match part {
        Component::ParentDir => resolved.pop().then_some(resolved),
        _ => Some(resolved.join(part)),
    })
}

#[test]
fn every_embedded_file_is_packaged() {
    let mut embedded = 0;
    for (name, folder) in PACKAGES {
        let mut cargo = Folder::new().command(env!("CARGO"));
        cargo.current_dir(repository()).args([
            "package",
            "--list",
            "--quiet",
            "--allow-dirty",
            "--offline",
            "-p",
            name,
        ]);
        let listing = succeed(&mut cargo);
        let files: Vec<&Path> = listing.lines().map(Path::new).collect();
        assert_eq!(listing.matches("LICENSE-").count(), 3, "{name} lacks a licence");
        for file in files.iter().filter(|file| file.starts_with("src")) {
            let text = fs::read_to_string(repository().join(folder).join(file)).unwrap_or_default();
            assert!(
                !text.contains("env!(\"CARGO_MANIFEST_DIR"),
                "{name}'s {file:?} reads the checkout"
            );
            for rest in
                text.split("include_str!(\"").skip(1).chain(text.split("include_bytes!(\"").skip(1))
            {
                let path = file.with_file_name(rest.split('"').next().unwrap());
                let packaged = within_package(&path).is_some_and(|path| files.contains(&&*path));
                assert!(packaged, "{name} does not package {path:?}");
                embedded += 1;
            }
        }
    }
    assert!(embedded >= 4);
}
