//! The lowering, on ordinary and on random programs.

use nespick_programs::random;
use nespick_programs::{self as programs, Fault, Program, Route};

fn assert_all_agree(programs: &[Program], per_rom: usize, route: Route) {
    let failures = programs::check_all(programs, per_rom, route).unwrap();
    let lines: Vec<_> = failures.iter().map(ToString::to_string).collect();
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

#[test]
fn the_corpus_agrees_with_the_host() {
    assert_all_agree(&programs::corpus().unwrap(), 1, Route::Stock);
}

#[test]
#[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
fn the_corpus_agrees_with_the_host_through_llvm_mos() {
    let failures = programs::check_all(&programs::corpus().unwrap(), 1, Route::Mos).unwrap();
    let found = Vec::from_iter(failures.iter().map(|it| (&*it.program.name, it.fault)));
    // These fit in RAM only because our lowering builds a static in place and overlays locals.
    let too_large = [("large_state", Fault::Refused), ("shared_locals", Fault::Refused)];
    assert_eq!(found, too_large, "{failures:#?}");
}

#[test]
fn random_programs_agree_with_the_host() {
    assert_all_agree(
        &(0..18).map(random::program).collect::<Vec<_>>(),
        random::PER_ROM,
        Route::Stock,
    );
}

#[test]
fn a_difference_is_reported_with_its_line() {
    let source = "pub fn run() {\ncrate::put(1u8);\ncrate::put(usize::BITS as u8);\n}";
    let program = Program { name: "pointer_width".into(), source: source.into() };
    let failures = programs::check_all(&[program], 1, Route::Stock).unwrap();
    assert_eq!(failures[0].fault, Fault::Miscompiled);
    assert!(failures[0].detail.contains("byte 1 (line 3,"), "{}", failures[0]);
}

#[test]
fn the_reducer_keeps_the_fault_and_little_else() {
    let has_fault = |source: &str| source.contains("saturating_add");
    let mut programs = (0..).map(random::generate);
    let original = programs.find(|program| has_fault(&program.to_string())).unwrap();
    let source = random::reduce(original.clone(), has_fault).to_string();
    assert!(has_fault(&source) && source.len() * 4 < original.to_string().len(), "{source}");
    programs::run_on_host(&[Program { name: "reduced".into(), source }]).unwrap();
}
