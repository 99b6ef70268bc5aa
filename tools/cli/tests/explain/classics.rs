use std::fs;
use std::path::Path;

use crate::printed;

#[test]
fn each_example_spec_exports_and_is_shown_in_the_guide() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let guide = fs::read_to_string(root.join("docs/choosing.md")).unwrap();
    let mut specs = 0;
    for entry in fs::read_dir(root.join("examples/specs")).unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        assert!(guide.contains(&format!("```toml\n{text}```")), "{path:?} differs from the guide");

        let folder = tempfile::tempdir().unwrap();
        printed(folder.path(), &["export", path.to_str().unwrap(), "--out", "."]);
        let name = text.split_once("[selectors.").unwrap().1.split_once(']').unwrap().0;
        let source = fs::read_to_string(folder.path().join("nespick.s")).unwrap();
        assert!(source.contains(&format!(".proc {name}_next")));
        specs += 1;
    }
    assert_eq!(specs, guide.matches("```toml").count());
}
