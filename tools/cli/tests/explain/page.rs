//! The text and the page, and what happens to bad input.

use std::fs;

use crate::{nespick, printed};

const PILLS: &str = "[selectors.pill]\nkind = 'no-repeat'\ncount = 9\n";

#[test]
fn prints_a_report_and_writes_a_self_contained_page() {
    let folder = tempfile::tempdir().unwrap();
    let name = "R&D's pills.toml";
    fs::write(folder.path().join(name), PILLS).unwrap();
    let text = printed(folder.path(), &["explain", name, "--html", "out/page.html"]);
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for wanted in [
        "pill (no-repeat: count = 9)",
        "guaranteed observed memoryless",
        "Shortest gap at least 1 1 0",
        "11.1%",
    ] {
        assert!(words.contains(wanted), "no {wanted:?} in:\n{text}");
    }
    assert!(text.lines().all(|line| line.len() <= 80));

    let page = fs::read_to_string(folder.path().join("out/page.html")).unwrap();
    assert!(page.contains("R&amp;D's pills.toml") && page.contains("<td>at least 1</td>"));
    assert_eq!(page.matches("<svg").count(), 4);
    for outside in ["<script", "<link", "src=", "url(", "href=\"http"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn the_seed_and_the_length_of_a_play_can_be_chosen() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.toml"), PILLS).unwrap();
    let text = printed(folder.path(), &["explain", "game.toml", "--seed", "77", "--draws", "50"]);
    assert!(text.contains("from seed 77") && text.contains("a play of 50 draws"), "{text}");
    for (flag, value) in [("--seed", "65536"), ("--draws", "0"), ("--draws", "many")] {
        let output = nespick(folder.path(), &["explain", "game.toml", flag, value]);
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(flag));
    }
}

#[test]
fn a_spec_with_no_selectors_gets_the_generators_cost() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.toml"), "").unwrap();
    assert!(printed(folder.path(), &["explain", "game.toml"]).contains("fair16, takes"));
}

#[test]
fn mistakes_leave_files_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("good.toml", PILLS), ("bad.toml", &PILLS.replace('9', "1")), ("page.html", "earlier")];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (spec, page, complaint) in [
        ("bad.toml", "page.html", "bad.toml:3"),
        ("missing.toml", "page.html", "cannot read missing.toml"),
        ("good.toml", "pages/", "it is a folder"),
        ("good.toml", "./good.toml", "names the spec itself"),
    ] {
        let output = nespick(folder.path(), &["explain", spec, "--html", page]);
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(complaint));
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}
