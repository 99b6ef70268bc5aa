//! Our cycles and bytes, against the checked-in table and against the limits that we promise.

use std::fs;
use std::sync::LazyLock;

use nespick_bench::setting::{self, FORMS, Form, OPTIONS, Options, PLAIN, USUAL};
use nespick_bench::{self as bench, AIMS, Row, cases, compare, ordinary, record, report, runs};
use nespick_harness::parallel;

const KEEPING_NONE: Options = OPTIONS[1];
const INSTANCES: Options = OPTIONS[3];
/// Means are stated to a tenth of a cycle.
const ROUNDING: f64 = 0.1;

/// Every form, and a few options of the usual one. Measuring also checks that each hand-written
/// baseline gives the library's sequence.
static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let options = [KEEPING_NONE, OPTIONS[2], INSTANCES].map(|options| (USUAL, options));
    bench::run("", &[&FORMS.map(|form| (form, PLAIN))[..], &options].concat(), false).unwrap()
});

static ORDINARY: LazyLock<Vec<ordinary::Row>> = LazyLock::new(|| ordinary::run().unwrap());

fn row(form: Form, job: &str, routine: &str) -> &'static Row {
    let row = report::find(&ROWS, (form, PLAIN), job, routine);
    row.unwrap_or_else(|| panic!("{job} {routine} was not measured"))
}

/// Takes a name, a figure and its limit for each check, and reports all that fail.
fn assert_within(checks: impl IntoIterator<Item = (String, f64, f64)>) {
    let checks: Vec<_> = checks.into_iter().collect();
    let over = checks.iter().filter(|(_, figure, limit)| *figure > limit + 1e-6);
    let over: Vec<_> = over
        .map(|(name, figure, limit)| format!("{name}: {figure:.1} is over {limit:.1}"))
        .collect();
    assert!(!checks.is_empty() && over.is_empty(), "{}", over.join("\n"));
}

/// The checks of a row's mean, worst case and ROM against these ratios to its baseline.
fn beside_baseline(row: &Row, ratios: [f64; 3]) -> [(String, f64, f64); 3] {
    let (ours, by_hand) = (row.ours.compared(), row.by_hand.unwrap().compared());
    [0, 1, 2].map(|index| {
        let name = format!("{} of {}", ["mean", "worst", "ROM"][index], row.name());
        (name, ours[index], by_hand[index] * ratios[index])
    })
}

#[test]
fn no_figure_is_worse_than_the_checked_in_table() {
    let worse = record::regressions(
        &fs::read_to_string(record::path()).unwrap(),
        &record::table(&ROWS, &ORDINARY),
    );
    let remedy = "If that is meant, run `make figures`.";
    assert!(worse.is_empty(), "{}\n{remedy}", worse.join("\n"));
}

#[test]
fn a_worse_or_missing_figure_is_noticed_and_a_better_one_is_not() {
    let table = |job: &str, figures: &str| {
        format!("header\nfair16\tfast\tplain\t{job}\tnext\t{figures}\t75.0\t190\t38\t-\t-\n")
    };
    let before = table("bag 7", "70\t80.5\t200\t40\t8");
    assert_eq!(record::regressions(&before, &table("bag 7", "69\t80.5\t200\t39\t8")), [""; 0]);
    let worse = record::regressions(&before, &table("bag 7", "70\t80.6\t200\t40\t8"));
    assert_eq!(worse, ["fair16, fast, plain, bag 7, next: mean rose from 80.5 to 80.6"]);
    assert_eq!(record::regressions(&before, &table("bag 8", "70\t80.5\t200\t40\t8")).len(), 2);
}

#[test]
fn a_byte_takes_a_mean_of_36_cycles_or_67_on_fair16_and_56_on_fair32() {
    let limits = [(35.5, 36.0), (66.5, 67.0), (56.0, 56.0)];
    assert_within(FORMS.into_iter().zip(limits).flat_map(|(form, (mean, worst))| {
        let ours = row(form, "generator", "next").ours;
        [
            (format!("mean of {form}"), ours.mean, mean + ROUNDING),
            (format!("worst of {form}"), ours.worst.into(), worst),
        ]
    }));
}

#[test]
fn only_the_fast_profile_has_a_table() {
    for (form, bytes) in [(FORMS[0], 256), (FORMS[1], 0), (FORMS[2], 0)] {
        let assembly = nespick_engine::compile(&setting::spec(&form.keys(), &[""; 0]).unwrap());
        assert_eq!(assembly.unwrap().usage().rodata, bytes);
    }
}

#[test]
fn a_sample_of_fair32_stays_within_its_longest_runs() {
    let found = runs::longest(0..2, 1 << 16);
    let limits = nespick::rule::fair32::LONGEST_RUNS;
    for (found, limit) in found.as_flattened().iter().zip(limits.as_flattened()) {
        assert!((limit / 2..=*limit).contains(found), "{found} beside {limit}");
    }
}

#[test]
fn range_is_level_with_hand_written_code_at_sizes_outside_the_table() {
    let counts = [2, 3, 5, 7, 9, 31, 33, 64, 65, 127, 128, 200, 255, 256];
    let tasks: Vec<(Form, u32)> =
        counts.into_iter().flat_map(|count| FORMS.map(|form| (form, count))).collect();
    let rows = parallel::map(&tasks, |&(form, count)| {
        compare::run(form, PLAIN, Some(&cases::range(count)), false).unwrap()
    });
    assert_within(rows.concat().iter().flat_map(|row| beside_baseline(row, AIMS)));
}

#[test]
fn other_draws_are_level_with_hand_written_code_at_sizes_outside_the_table() {
    let mut all = Vec::new();
    for (items, window) in [(2, 1), (6, 4), (16, 16), (17, 3), (64, 32), (129, 100), (200, 128)] {
        all.push(cases::windowed("lru", "lru", items, window));
        all.push(cases::windowed("ring-lru", "ring_lru", items, window));
    }
    all.extend([3, 4, 16, 17, 129, 255].map(cases::no_repeat));
    all.extend([3, 4, 15, 64, 255].map(cases::fixed_balancer));
    let histories = [(4, 1, 2), (7, 2, 4), (16, 3, 8), (10, 5, 4), (100, 16, 4)];
    all.extend(histories.map(|(count, depth, rolls)| cases::history(count, depth, rolls)));
    all.extend([&[1, 1][..], &[1, 2, 3], &[8, 4, 2, 1, 1], &[20; 12]].map(cases::weighted));
    all.extend([1, 10, 50, 90].map(|percent| cases::pity(percent, None)));
    all.extend([257, 500, 1024, 2000].map(cases::sweep));
    all.extend([2, 5, 16].map(cases::choose));
    all.extend([2, 3, 16, 200].map(cases::shuffle));
    all.extend([(7, 1), (14, 3), (20, 10)].map(|(items, ahead)| cases::preview(items, ahead)));
    let rows = parallel::map(&all, |case| compare::run(USUAL, PLAIN, Some(case), false).unwrap());
    let rows = rows.concat();
    assert_within(rows.iter().filter(|it| it.is_draw()).flat_map(|it| beside_baseline(it, AIMS)));
}

#[test]
fn a_long_table_of_weights_is_quicker_than_walking_it() {
    let all = [&[10; 13][..], &[8; 30], &[2; 96], &[2; 110]].map(cases::weighted);
    let rows = parallel::map(&all, |case| compare::run(USUAL, PLAIN, Some(case), false).unwrap());
    let rows = rows.concat();
    let limits = [0.85, 1.0, 1.45];
    assert_within(rows.iter().filter(|it| it.is_draw()).flat_map(|it| beside_baseline(it, limits)));
}

/// The tightest hand-written code known from elsewhere, which need not give the library's sequence.
/// Each takes that many cycles beside so many draws, keeps no register, and leaves any flags.
#[test]
fn the_baselines_are_as_tight_as_the_best_known() {
    const FLAGS: f64 = 2.0;
    let draw = row(USUAL, "generator", "next").by_hand.unwrap().mean - 12.0;
    let known = [
        ("lru 12, window 8", 125.0, 1.0),
        ("ring-lru 22, window 4", 55.0, 1.0),
        ("no-repeat 9", 23.0, 1.0),
        ("balancer 5", 32.0, 1.0),
        ("range 6", 20.5, 8.0 / 6.0),
    ];
    assert_within(known.map(|(job, cycles, draws)| {
        let row = report::find(&ROWS, (USUAL, KEEPING_NONE), job, "next").unwrap();
        (row.name(), row.by_hand.unwrap().mean, (cycles + FLAGS + draws * draw) * 1.03)
    }));
}

#[test]
fn a_steady_draw_of_up_to_10_outcomes_takes_at_most_125_cycles() {
    let ranges = (2..=10).map(|count| format!("kind = 'range', count = {count}"));
    let weights = [
        "[1, 1, 1, 1, 1, 1, 1, 1, 1, 9000]",
        "[9000, 1, 1, 1, 1, 1, 1, 1, 1, 1]",
        "[30, 20, 15, 10, 8, 6, 5, 3, 2, 1]",
    ];
    let all =
        ranges.chain(weights.map(|weights| format!("kind = 'weighted', weights = {weights}")));
    let keys: Vec<String> = all.map(|keys| keys + ", steady = true").collect();
    let spec = setting::spec(&USUAL.keys(), &keys).unwrap();
    let costs =
        nespick_engine::measure::measure(&spec, &nespick_engine::compile(&spec).unwrap()).unwrap();
    assert_within(keys.into_iter().enumerate().map(|(index, keys)| {
        (keys, costs.get(&format!("s{index}_next")).unwrap().worst.into(), 125.0)
    }));
}

#[test]
fn the_smallest_lru_export_takes_at_most_130_bytes() {
    let settings = format!("{}{}omit = ['rng_stir']", FORMS[1].keys(), OPTIONS[4].keys());
    let keys = "kind = 'lru', items = 12, window = 8, zeropage = true";
    let usage =
        nespick_engine::compile(&setting::spec(&settings, &[keys]).unwrap()).unwrap().usage();
    assert_within([("ROM".into(), (usage.code + usage.rodata) as f64, 130.0)]);
}

#[test]
fn the_simplest_routines_cost_what_a_person_would_write() {
    let spec = setting::spec("", &["kind = 'chance', one_in = 8"]).unwrap();
    let built = nespick_engine::Built::new(&spec).unwrap();
    let bytes = |name: &str| built.assembly.routine(name).unwrap().bytes as f64;
    let worst = |name: &str| f64::from(built.costs.get(name).unwrap().worst);
    assert_within([
        ("bytes of one in 8".into(), bytes("s0_next"), 26.0),
        ("its cycles beyond a draw".into(), worst("s0_next") - worst("rng_next"), 10.0),
        ("its init".into(), bytes("s0_init"), 0.0),
        ("seeding and stirring".into(), bytes("rng_seed") + bytes("rng_stir"), 40.0),
    ]);
}

#[test]
fn a_move_among_free_cells_grows_more_slowly_than_a_scan() {
    let mean =
        |side: u8, routine| row(USUAL, &format!("playouts {side}×{side}"), routine).ours.mean;
    let growth = |routine| mean(15, routine) - mean(9, routine);
    assert_within([("growth".into(), growth("move"), growth("scan") / 10.0)]);
}

#[test]
fn ordinary_routines_are_no_slower_than_cc65() {
    let beside_c = ORDINARY.iter().map(|row| (row.job.into(), row.ours.mean, row.c.mean));
    let sparse = ("a sparse static".into(), ordinary::sparse_static_rom().unwrap() as f64, 40.0);
    assert_within(beside_c.chain([sparse]));
}
