//! CI lacks several assemblers, so it holds the text to what they were last seen to accept.
//! After a change, run the ignored tests beside this one, then these with `UPDATE_GOLDEN=1`.

use std::fs;
use std::path::Path;

use nespick_engine::export::syntax::{ASM6, CA65, LLVM_MOS, NESASM, NESFAB, WLA_DX};
use nespick_engine::export::{calling_lines, files};
use nespick_engine::measure::measure;
use nespick_engine::{Spec, compile};

fn check(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/export/golden").join(name);
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
    }
    let golden: String = fs::read_to_string(&path).unwrap();
    let difference = golden.lines().zip(text.lines()).find(|(old, new)| old != new);
    assert!(
        golden == text,
        "{name} has changed, first at {difference:?}; see tests/export/golden.rs"
    );
}

#[test]
fn the_files_are_as_last_checked() {
    let spec = Spec::parse(include_str!("golden/spec.toml")).unwrap();
    let assembly = compile(&spec).unwrap();
    let costs = measure(&spec, &assembly).unwrap();
    for syntax in [&CA65, &ASM6, &NESASM, &LLVM_MOS, &NESFAB, &WLA_DX] {
        let folder = syntax.name;
        for file in files(&spec, &assembly, &costs, syntax)
            .unwrap()
            .iter()
            .filter(|it| it.name != "nespick.h" || folder == "ca65")
        {
            check(&format!("{folder}/{}", file.name), &file.text);
        }
        check(&format!("{folder}/calling.txt"), &calling_lines(&spec, syntax));
    }
}
