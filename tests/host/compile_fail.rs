//! Impossible parameters fail to compile, and the error says why.

use std::fs;
use std::path::Path;
use std::process::Command;

/// An expression, and what its error must say.
const CASES: &[(&str, &str)] = &[
    ("below::<0>(&mut || 0)", "a range must have 1 to 256 values"),
    ("below::<257>(&mut || 0)", "a range must have 1 to 256 values"),
    ("Lru::<4, 0>::new()", "the window must hold at least one item"),
    ("Lru::<4, 5>::new()", "the window cannot be larger than the list"),
    ("Lru::<256, 4>::new()", "a list must have 1 to 255 items"),
    ("Lru::<3, 2, Pair>::new()", "N must be the length of the list"),
    ("RingLru::<4, 5>::new()", "the window cannot be larger than the list"),
    ("RingLru::<256, 4>::default()", "a list must have 1 to 255 items"),
    ("NoRepeat::<1>::new()", "avoiding a repeat takes at least two values"),
    ("NoRepeat::<257>::new()", "at most 256 values"),
    ("Balancer::new::<0>()", "cap must be at least 1"),
    ("Bag::<0>::new()", "a list must have 1 to 255 items"),
    ("Bag::<1, Counting, true>::new()", "avoiding a repeat takes at least two items"),
    ("Bag::<2, Counting, false, Pair>::new()", "NotFirst bars every item"),
    ("Bag::<2, Heavy, false, Pair>::new()", "NotFirst names a value that is not an item"),
    ("History::<1, 1, 1>::new()", "avoiding a repeat takes at least two values"),
    ("History::<256, 4, 4>::new()", "1 to 255 items"),
    ("History::<7, 0, 4>::new()", "depth must be 1 to 255"),
    ("History::<7, 4, 0>::new()", "rolls must be 1 to 255"),
    ("History::<2, 1, 4, Pair>::new()", "NotFirst bars every item"),
    ("Weighted::<0, Empty>::new()", "there must be 1 to 256 weights"),
    ("Weighted::<3, Pair>::new()", "N must be the number of weights"),
    ("Weighted::<2, Zeros>::new()", "at least one weight must be above zero"),
    ("Weighted::<2, Heavy>::new()", "the weights must sum to at most 256"),
    ("GrowingLru::<0, 1>::new()", "the capacity must be 1 to 255"),
    ("GrowingLru::<4, 5>::new()", "the window cannot be larger than the list"),
    ("GrowingLru::<1, 1, Pair>::new()", "the opening list is longer than the capacity"),
    ("GrowingBag::<256>::new()", "the capacity must be 1 to 255"),
    ("PreviewBag::<7, 0>::new()", "a preview must show 1 to 255 deals"),
    ("Bag::<2, Heavy>::new().next_from(&[0; 200], &mut || 0)", "a value for each result"),
    ("Pity::<0>::new()", "the percentage must be 1 to 99"),
    ("Pity::<100>::new()", "the percentage must be 1 to 99"),
    ("Weighted::<2, Pair, Empty>::new()", "there must be one value for each weight"),
    ("FineWeighted::<3, Lopsided>::new()", "N must be the number of weights"),
    ("FineWeighted::<2, Lopsided>::new()", "share is under 1 in 65,536"),
    ("FineWeighted::<2, Levels>::new()", "several tables of weights need WeightedTables"),
    ("WeightedTables::<3, 2, Levels>::new()", "TABLES must be the number of tables"),
    ("WeightedTables::<2, 2, Levels>::new()", "not negative"),
    ("chance::<1, 200_000>(&mut || 0)", "the chance is under 1 in 65,536"),
    ("chance::<1, 0>(&mut || 0)", "out of at least one try"),
    ("steady_below::<65_537>(&mut || 0)", "a range must have 1 to 65,536 values"),
    ("FinePity::<1, 2000>::new()", "rate must be at least 0.1%"),
    ("RampPity::<5, 10, 0>::new()", "needs a ramp of at least 1 in 65,536, or a cap"),
    ("RareRepeat::<3, 100>::new()", "the chance must be under 100%"),
    ("Sweep::<0>::new()", "a sweep must have at least one cell"),
    ("FreeCells::<9, 9, 80>::new()", "AREA must be WIDTH times HEIGHT"),
    ("FreeCells::<4, { (1 << 62) + 3 }, 12>::new()", "AREA must be WIDTH times HEIGHT"),
    ("FreeCells::<41, 25, 1025, u16>::new()", "a board must have 1 to 1,024 cells"),
    ("FreeCells::<16, 16, 256>::new()", "a board must have 1 to 255 cells"),
    ("FreeCells::<0, 9, 0>::new()", "a board must have 1 to 255 cells"),
];

/// Compiles a library in `folder`, and gives the errors if that fails.
fn rustc(folder: &Path, name: &str, root: &str, extra: &[&str]) -> Result<(), String> {
    let output = Command::new(Path::new(env!("CARGO")).with_file_name("rustc"))
        .current_dir(folder)
        .args(["--edition=2021", "--crate-type=lib", "--crate-name", name, root])
        .args(extra)
        .output()
        .expect("rustc should be beside cargo");
    output
        .status
        .success()
        .then_some(())
        .ok_or_else(|| String::from_utf8_lossy(&output.stderr).into())
}

#[test]
fn impossible_parameters_are_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    nespick::SOURCE.extract(folder).unwrap();
    rustc(folder, "nespick", "lib.rs", &[]).unwrap();

    let compile = |expression: &str, optimisation: &str| {
        let lists = "list!(Pair = [0, 1]); list!(Zeros = [0, 0]); list!(Heavy = [200, 57]); \
            weights!(Lopsided = [1e6, 1]); weights!(Levels = [[1, 2], [3, -1]]);";
        let game = format!(
            "use nespick::*; {lists} #[no_mangle] pub fn game() {{ let _ = {expression}; }}"
        );
        fs::write(folder.join("game.rs"), game).unwrap();
        rustc(folder, "game", "game.rs", &["--extern=nespick=libnespick.rlib", optimisation])
    };
    compile("Lru::<2, 2, Pair>::new()", "-Copt-level=0").unwrap();
    let claims_to_count = "{ struct Short; impl List for Short { \
        const VALUES: &'static [u8] = &[9]; const COUNTS: bool = true; } }";
    assert!(compile(claims_to_count, "-Copt-level=0")
        .unwrap_err()
        .contains("not a member of trait"));
    for (expression, reason) in CASES {
        for optimisation in ["-Copt-level=0", "-Copt-level=3"] {
            let errors = compile(expression, optimisation).expect_err(expression);
            // Other lines quote the source, and so hold every message.
            let is_reason = |line: &str| line.contains("panicked") && line.contains(reason);
            assert!(errors.lines().any(is_reason), "{expression}:\n{errors}");
        }
    }
}
