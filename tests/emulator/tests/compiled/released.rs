//! Specs and states that users stored with a release, which must open in every later one.
//!
//! Beside each spec in `released/` are the `.symbols` that its export had, each with its size if it
//! is a variable, and perhaps some `.saved` states. Add to these, but never edit them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nespick_bench::Bench;
use nespick_engine::export::{self, syntax::CA65};
use nespick_engine::measure::Costs;
use nespick_engine::unit::{Verb, Width};
use nespick_engine::{Spec, compile};

fn check(spec: &str, symbols: &str, saved: &str) -> Result<()> {
    let spec = Spec::parse(spec)?;
    let assembly = compile(&spec)?;
    let files = export::files(&spec, &assembly, &Costs::default(), &CA65)?;
    let exports = files[0].text.lines().filter(|line| line.starts_with(".export"));
    let exports = Vec::from_iter(exports.flat_map(|line| line.split([' ', ',', ':'])));
    for word in symbols.split_whitespace() {
        let (symbol, bytes) = word.split_once(':').unzip();
        ensure!(exports.contains(&symbol.unwrap_or(word)), "{word} is gone");
        let size = symbol.and_then(|symbol| Some(assembly.datum(symbol)?.bytes.to_string()));
        ensure!(size.as_deref() == bytes, "{word} has another size");
    }
    for line in saved.lines().filter(|line| !line.starts_with('#')) {
        go_on(&spec, &mut Bench::new(&spec, &assembly)?, line).with_context(|| line.to_owned())?;
    }
    Ok(())
}

fn go_on(spec: &Spec, bench: &mut Bench, line: &str) -> Result<()> {
    let [variable, hex, routine, results @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
        anyhow::bail!("it is too short");
    };
    let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16));
    bench.write(variable, &bytes.collect::<Result<Vec<u8>, _>>()?)?;
    let is_word = spec.units().iter().any(|unit| {
        let output = unit.routine(Verb::Next).and_then(|next| next.output.as_ref());
        unit.symbol("", "next") == *routine && output.is_some_and(|it| it.width == Width::Word)
    });
    let (mut expected, mut given) = (results.to_vec(), Vec::new());
    for _ in results {
        let registers = bench.call(routine, 0)?.registers;
        given.push(if is_word { registers.word() } else { registers.a.into() }.to_string());
    }
    expected.sort();
    given.sort();
    ensure!(given == expected, "it gives {given:?}");
    Ok(())
}

#[test]
fn released_specs_keep_their_symbols_and_their_saved_states_go_on() {
    let list = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = list(Path::new(env!("CARGO_MANIFEST_DIR")).join("released")).flat_map(list);
    let specs = Vec::from_iter(files.filter(|path| path.extension() == Some("toml".as_ref())));
    assert_eq!(specs.len(), 5);
    nespick_harness::parallel::map(&specs, |path| {
        let read = |ending| fs::read_to_string(path.with_extension(ending));
        check(
            &read("toml").unwrap(),
            &read("symbols").unwrap(),
            &read("saved").unwrap_or_default(),
        )
        .unwrap_or_else(|error| panic!("{path:?}, {error:#}"));
    });
}

#[test]
fn a_changed_result_size_or_symbol_is_noticed() {
    let spec = "[selectors.it]\nkind = 'bag'\nitems = 2";
    check(spec, "it_next it_state:3", "it_state 000101 it_next 0 1").unwrap();
    assert!(check(spec, "it_add", "").is_err());
    assert!(check(spec, "it_state:4", "").is_err());
    assert!(check(spec, "", "it_state 000101 it_next 1 1").is_err());
}
